import type { Additions } from "@quantum-sheet/rules/model";
import { notify } from "../../play/notices.ts";
import { addToPack, ownPackFile } from "../../play/packs.ts";
import type { PastableGroup } from "../../play/pasting.ts";
import { offerFile } from "../files/exporting.ts";

/** Puts what was pasted in this phone's pack, says `text`, and offers the pack for the players. */
export async function keep(additions: Additions, text: string, replaces?: PastableGroup): Promise<boolean> {
  const kept = await addToPack(additions, undefined, replaces);
  if (kept) notify({ text, button: { label: "Hand the pack over", run: () => offerFile(ownPackFile()) } });
  return kept;
}
