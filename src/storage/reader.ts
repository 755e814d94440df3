import { settled } from "./raw.ts";
import type { TableName } from "./tables.ts";

/** All that reading asks of the database. It does without Dexie, so that the first screen can. */
export interface Reader {
  get(table: TableName, id: string): Promise<unknown>;
  all(table: TableName): Promise<unknown[]>;
  /** A character's journal entries that pass the test, newest first. */
  latest(characterId: string, most: number, passes: (row: unknown) => boolean): Promise<unknown[]>;
}

export const NOTHING_STORED: Reader = { get: async () => undefined, all: async () => [], latest: async () => [] };

export function readerOf(transaction: IDBTransaction): Reader {
  return {
    get: (table, id) => settled(transaction.objectStore(table).get(id)),
    all: (table) => settled(transaction.objectStore(table).getAll()),
    async latest(characterId, most, passes) {
      const own = IDBKeyRange.bound([characterId], [characterId, []]);
      const request = transaction.objectStore("journal").index("[characterId+seq]").openCursor(own, "prev");
      const rows: unknown[] = [];
      for (let cursor = await settled(request); cursor; cursor = await settled(request)) {
        if (passes(cursor.value) && rows.push(cursor.value) === most) break;
        cursor.continue();
      }
      return rows;
    },
  };
}
