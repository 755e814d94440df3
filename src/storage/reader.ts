import { settled } from "./raw.ts";
import type { TableName } from "./tables.ts";

export const RECENT_ENTRIES = 8;

/** The journal's index of each character's entries. */
export const IN_ORDER = "[characterId+seq]";

export function journalRange(characterId: string): IDBKeyRange {
  return IDBKeyRange.bound([characterId], [characterId, []]);
}

/** All that reading asks of the database. It does without Dexie, so that the first screen can. */
export interface Reader {
  get(table: TableName, id: string): Promise<unknown>;
  all(table: TableName): Promise<unknown[]>;
  /** A character's latest journal entries that have not been undone, newest first. */
  standing(characterId: string): Promise<unknown[]>;
}

export const NOTHING_STORED: Reader = { get: async () => undefined, all: async () => [], standing: async () => [] };

export function readerOf(transaction: IDBTransaction): Reader {
  return {
    get: (table, id) => settled(transaction.objectStore(table).get(id)),
    all: (table) => settled(transaction.objectStore(table).getAll()),
    async standing(characterId) {
      const request = transaction.objectStore("journal").index(IN_ORDER).openCursor(journalRange(characterId), "prev");
      const rows: unknown[] = [];
      for (let cursor = await settled(request); cursor; cursor = await settled(request)) {
        if (Object(cursor.value).undone !== true && rows.push(cursor.value) === RECENT_ENTRIES) break;
        cursor.continue();
      }
      return rows;
    },
  };
}

/** Each reader is one transaction. */
export function freshReader(database: IDBDatabase): Reader {
  return readerOf(database.transaction([...database.objectStoreNames]));
}

/** Asks each question once, so that it can be asked before its answer is wanted. */
export function remembering(reader: () => Reader): Reader {
  function once<Args extends string[], T>(ask: (...args: Args) => Promise<T>): (...args: Args) => Promise<T> {
    const answers = new Map<string, Promise<T>>();
    return (...args) => {
      const answer = answers.get(args.join()) ?? ask(...args);
      answers.set(args.join(), answer);
      return answer;
    };
  }
  return {
    get: once((table: TableName, id: string) => reader().get(table, id)),
    all: once((table: TableName) => reader().all(table)),
    standing: once((characterId: string) => reader().standing(characterId)),
  };
}
