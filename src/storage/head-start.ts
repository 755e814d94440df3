import { textIds } from "./long-texts.ts";
import { DATABASE_VERSION, openAsItIs, versionOf } from "./raw.ts";
import { freshReader, type Reader, remembering } from "./reader.ts";

export interface HeadStart {
  database: IDBDatabase;
  /** It has the answers that a launch is likely to want. There is none for another version, or after a fault. */
  ahead?: Reader;
}

export function characterAt(route: string): string | undefined {
  return /^\/c\/([\w-]+)\//.exec(route)?.[1];
}

/** A wrong guess costs only time, since what is not asked here is asked later. */
async function askAhead({ get, all, standing }: Reader): Promise<void> {
  async function character(): Promise<unknown> {
    const id = characterAt(location.hash.slice(1) || String(Object(await get("meta", "preferences")).route));
    return id && Promise.all([get("characters", id), ...textIds(id).map((text) => get("texts", text)), standing(id)]);
  }
  const meta = ["last-write", "preferences", "party", "~referee"].map((id) => get("meta", id));
  await Promise.all([...meta, character(), all("packs"), all("records")]);
}

async function begin(database: IDBDatabase): Promise<HeadStart> {
  // This connection must never hold up another window's upgrade.
  database.addEventListener("versionchange", () => database.close());
  if (versionOf(database) !== DATABASE_VERSION) return { database };
  let first: Reader | undefined = freshReader(database);
  const ahead = remembering(() => first ?? freshReader(database));
  await askAhead(ahead);
  first = undefined;
  return { database, ahead };
}

/** The app imports this first, so that the browser reads the database while the rest of the script runs. */
export const headStart: Promise<HeadStart | "none" | "failed"> = openAsItIs().then(
  (database) => begin(database).catch(() => ({ database })),
  (error: unknown) => (error instanceof DOMException && error.name === "AbortError" ? "none" : "failed"),
);
