import { FileError, fieldName, type Path } from "../base/file-error.ts";
import { folded } from "../base/tidy.ts";
import type { Character } from "../model/character.ts";
import type { Carried, CarriedKind } from "../model/entries.ts";
import type { Library } from "../model/library.ts";
import { lookUp } from "../rule-texts/packs.ts";
import { adopt } from "./adopt.ts";
import { HELD_LISTS } from "./file.ts";
import { identifySpent } from "./spent.ts";
import { capVitals } from "./vitals.ts";

/**
 * Ties a freshly read file to its entries, in place. A name does as well as an id. Anything that neither
 * the file nor the library defines is refused, since the character would compute wrongly without it.
 */
export function resolveRefs(character: Character, library: Library): Character {
  function resolve(kind: CarriedKind, ref: string, path: Path): string {
    if (lookUp(character.content, kind, ref)) return ref;
    const offered: Carried = library;
    const entries: { id: string; name: string }[] = [...character.content[kind], ...offered[kind]];
    const match =
      entries.find(({ id }) => id === ref) ??
      entries.find(({ id, name }) => [id, name].some((text) => folded(text) === folded(ref)));
    if (match) return adopt(character, library, kind, match.id).id;
    throw new FileError(
      `${fieldName(path)} is "${ref}", which is not among the ${kind} of this file or of any pack here. Check its spelling, or import its pack first.`,
    );
  }
  character.species = resolve("species", character.species, ["species"]);
  for (const kind of HELD_LISTS) {
    for (const [index, held] of character[kind].entries()) held.ref = resolve(kind, held.ref, [kind, index]);
  }
  capVitals(character);
  identifySpent(character);
  return character;
}
