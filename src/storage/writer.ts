import { settled } from "./raw.ts";
import { type Reader, readerOf } from "./reader.ts";
import type { TableName } from "./tables.ts";

/** All that writing asks of the database. No request is waited for, since one that fails aborts the transaction. */
export interface Writer extends Reader {
  put(table: TableName, rows?: readonly unknown[]): IDBRequest | undefined;
  remove(table: TableName, ids?: readonly IDBValidKey[]): void;
  removeRange(table: TableName, index: string, range: IDBKeyRange): Promise<void>;
}

function writerOf(transaction: IDBTransaction): Writer {
  function remove(table: TableName, ids: readonly IDBValidKey[] = []): void {
    for (const id of ids) transaction.objectStore(table).delete(id);
  }
  return {
    ...readerOf(transaction),
    put: (table, rows = []) => rows.map((row) => transaction.objectStore(table).put(row)).at(-1),
    remove,
    removeRange: async (table, index, range) =>
      remove(table, await settled(transaction.objectStore(table).index(index).getAllKeys(range))),
  };
}

/**
 * Resolves once all that `work` wrote is on disk, or else stores none of it. Dexie's own transaction hears back from
 * each request before it commits, which a tap would wait for.
 */
export async function inOneWrite<T>(database: IDBDatabase, work: (writer: Writer) => Promise<T>): Promise<T> {
  const transaction = database.transaction([...database.objectStoreNames], "readwrite", { durability: "strict" });
  const stored = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  async function write(): Promise<T> {
    try {
      const result = await work(writerOf(transaction));
      transaction.commit();
      return result;
    } catch (error) {
      // Once the browser has aborted it, every request fails, and only the transaction knows why.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
  }
  return (await Promise.all([write(), stored]))[0];
}
