import type { Gear } from "@quantum-sheet/rules";
import { definePack, found, type Library, type Pack, readPack, writeFile } from "@quantum-sheet/rules";
import { newId } from "../storage/ids.ts";
import type { StoredPack } from "../storage/records.ts";
import type { Shelf } from "../storage/shelf.ts";
import type { Outgoing } from "./export.ts";
import { change, currentShelf } from "./saving.ts";

export type { StoredPack };

/** Entries to put into a pack, by kind. One with an id that is already there replaces it. */
export type Additions = Partial<Record<keyof Library, { id: string }[]>>;

/** Marks gear that came from a pasted list, which the next paste replaces. What was made by hand stays. */
const PASTED = "pasted-";

export function pastedId(): string {
  return PASTED + newId();
}

function packRow(shelf: Shelf, id: string): StoredPack {
  return found(shelf.packs.get(id), "pack");
}

function withAdditions(pack: Pack, additions: Additions): Pack {
  const lists: Record<string, unknown> = { ...pack };
  for (const [kind, added] of Object.entries(additions)) {
    const held: { id: string }[] = Object(lists[kind]);
    lists[kind] = [...new Map([...held, ...added].map((entry) => [entry.id, entry])).values()];
  }
  return readPack(lists);
}

/** With no `packId`, they go into this phone's own pack, which is made if need be. They may replace a group of gear. */
export function addToPack(additions: Additions, packId?: string, replaces?: Gear["group"]): Promise<boolean> {
  return change({ packs: true }, (shelf, { stamp, now }) => {
    const id = `homebrew-${stamp}`;
    const own = shelf.packs.get(shelf.preferences.ownPack) ?? {
      id,
      on: true,
      addedAt: now,
      pack: definePack({ id, name: "Homebrew" }),
    };
    const row = packId ? packRow(shelf, packId) : { ...own, on: true };
    const items = row.pack.items.filter(({ id, group }) => !(group === replaces && id.startsWith(PASTED)));
    const cleared = {
      ...row.pack,
      items,
      replaces: [...new Set([...row.pack.replaces, ...(replaces ? [replaces] : [])])],
    };
    return {
      packs: [{ ...row, pack: withAdditions(cleared, additions) }],
      preferences: packId ? undefined : { ownPack: row.id },
    };
  });
}

export function removeFromPack(packId: string, kind: keyof Library, entryId: string): Promise<boolean> {
  return change({ packs: true }, (shelf) => {
    const row = packRow(shelf, packId);
    const entries: { id: string }[] = row.pack[kind];
    const pack = readPack({ ...row.pack, [kind]: entries.filter(({ id }) => id !== entryId) });
    // With the last of its own gone, the starter gear comes back.
    const replaces = pack.replaces.filter((group) => pack.items.some((gear) => gear.group === group));
    return { packs: [{ ...row, pack: { ...pack, replaces } }] };
  });
}

export function renamePack(id: string, name: string): Promise<boolean> {
  return change({ packs: true }, (shelf) => ({
    packs: [{ ...packRow(shelf, id), pack: readPack({ ...packRow(shelf, id).pack, name }) }],
  }));
}

export function switchPack(id: string, on: boolean): Promise<boolean> {
  return change({ packs: true }, (shelf) => ({ packs: [{ ...packRow(shelf, id), on }] }));
}

export function erasePack(id: string): Promise<boolean> {
  return change({ packs: true }, () => ({ erasedPacks: [id] }));
}

export function packFile(pack: Pack): Outgoing {
  return { name: pack.name, text: writeFile(pack), characterIds: [] };
}

export function ownPackFile(): Outgoing {
  const shelf = currentShelf();
  return packFile(packRow(shelf, shelf.preferences.ownPack).pack);
}
