import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** `CHROMIUM`, else `chromium` on the PATH, else Playwright's own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
