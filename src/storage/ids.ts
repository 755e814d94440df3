/** Built on getRandomValues, which unlike randomUUID also exists on a plain-HTTP page. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, "0")).join("");
}
