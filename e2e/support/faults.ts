/** Runs `change(rows)` on one table of the real database, and stores what it returns. */
export function rewriteTable(page, table, change = (rows) => rows) {
  return page.evaluate(
    `(async () => {
      const settled = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
      const database = await settled(indexedDB.open("quantum-sheet"));
      const transaction = database.transaction(${JSON.stringify(table)}, "readwrite");
      const store = transaction.objectStore(${JSON.stringify(table)});
      const rows = (${change})(await settled(store.getAll()));
      for (const row of rows) store.put(row);
      await new Promise((resolve) => { transaction.oncomplete = resolve; });
      database.close();
      return rows;
    })()`,
  );
}

/** Makes every write throw the named error until `mendWrites`. */
export function breakWrites(page, name) {
  return page.evaluate((errorName) => {
    window.soundPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Injected", errorName);
    };
  }, name);
}

export function mendWrites(page) {
  return page.evaluate(() => {
    IDBObjectStore.prototype.put = window.soundPut;
  });
}

export const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4 Mobile/15E148 Safari/604.1";
