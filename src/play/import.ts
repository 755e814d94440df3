import { checkSize, decode } from "../storage/files/decode.ts";
import { type Clash, clashesOf, importWrites, type Resolution } from "../storage/files/import.ts";
import { type Incoming, readIncoming } from "../storage/files/incoming.ts";
import { libraryOf } from "./library.ts";
import { change, currentShelf, watch } from "./saving.ts";

export type { Clash, Incoming, Resolution };

export interface Arrival {
  incoming: Incoming;
  clashes: Clash[];
}

/** Reads a file or pasted text and stores nothing. The file's name and type are ignored: phones mangle both. */
export async function inspect(source: File | string): Promise<Arrival> {
  if (typeof source !== "string") checkSize(source.size);
  const text = typeof source === "string" ? source : decode(await source.arrayBuffer());
  const incoming = readIncoming(text, libraryOf(currentShelf()));
  await watch({ roster: true, packs: true });
  return { incoming, clashes: clashesOf(currentShelf(), incoming) };
}

/** Stores all of it or none. Resolves to the ids of the characters that it wrote. */
export async function takeIn(
  { incoming }: Arrival,
  resolutions: Record<string, Resolution>,
): Promise<string[] | undefined> {
  let ids: string[] = [];
  const characters = incoming.characters.map(({ character }) => character.id);
  const stored = await change({ characters, packs: true }, (shelf, occasion) => {
    const imported = importWrites(shelf, incoming, resolutions, libraryOf(shelf), occasion);
    ids = imported.ids;
    return imported.writes;
  });
  return stored ? ids : undefined;
}
