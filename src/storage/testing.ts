import * as rules from "@quantum-sheet/rules";
import { library, scripted } from "../rules/testing.ts";
import { playAction } from "./actions.ts";
import { newId } from "./ids.ts";
import { newRow } from "./records.ts";
import { EMPTY_SHELF, newestEntry, withWrites } from "./shelf.ts";
import { turnAction } from "./undo.ts";

export const occasion = () => ({ stamp: newId(), now: 1 });
export const shelfOf = (...characters) =>
  withWrites(EMPTY_SHELF, { characters: characters.map((each) => newRow(each, 0)) });
export const stored = (shelf, id = "hero") => shelf.characters.get(id).character;
export const pool = (shelf) => rules.groupPool(shelf.ledger).points;

export function act(
  shelf,
  procedure,
  args,
  { faces = [], source = { die: scripted(faces) }, id = newId(), answers, ...rest } = {},
) {
  const { played, writes } = playAction(
    shelf,
    { ...rest, action: { id, actor: "hero", procedure, args, answers } },
    library,
    source,
    occasion(),
  );
  const next = withWrites(shelf, writes);
  const amend = (reply, more, onto = next) =>
    act(onto, procedure, args, {
      id,
      faces: more,
      source: source.typed ? source : undefined,
      answers: rules.withReply(played.answers, { key: played.steps[0].key, ...reply }),
    });
  return { shelf: next, played, amend };
}

export function turn(shelf, undone = true, entry = newestEntry(shelf, "hero")) {
  return withWrites(shelf, turnAction(shelf, entry.undo.actionId, entry.undo.party, undone, occasion()));
}
