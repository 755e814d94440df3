import { openAsItIs } from "./raw.ts";

/** The app imports this first, so that the browser opens the database while the rest of the script runs. */
export const headStart: Promise<IDBDatabase | "none" | "failed"> = openAsItIs().catch((error: unknown) =>
  error instanceof DOMException && error.name === "AbortError" ? "none" : "failed",
);
