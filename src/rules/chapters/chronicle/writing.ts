import * as v from "valibot";
import { tableProcedure } from "../../engine/procedure.ts";

/** In characters. It keeps a journal of written entries within a backup. */
export const MOST_WRITING = 20_000;

const Writing = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MOST_WRITING));

export const writeInJournal = tableProcedure("write-in-journal", v.object({ text: Writing }), (scene, { text }) => {
  scene.title("Written down");
  for (const line of text.split("\n")) if (line.trim()) scene.note(line);
  scene.tell({ kind: "written" });
});

/** `session` is a game session's key. With no `text`, the app's own lines return. */
export const retell = tableProcedure(
  "retell",
  v.object({ session: v.string(), text: v.optional(Writing) }),
  (scene, { session, text }) => {
    scene.title("Edited the chronicle");
    scene.tell({ kind: "retelling", name: session, text });
  },
);
