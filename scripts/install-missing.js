// Runs before `npm start`, and with --tests before `npm test`. It may use nothing from node_modules.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** Each program that the tests run, and the Debian package that has it. */
const PROGRAMS = {
  [process.env.CHROMIUM ?? "chromium-headless-shell"]: "chromium-headless-shell",
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb",
  xauth: "xauth",
  "dbus-launch": "dbus-x11",
  pdftotext: "poppler-utils",
  mosquitto: "mosquitto",
  mosquitto_passwd: "mosquitto",
  nginx: "nginx",
  openssl: "openssl",
};

// Debian keeps servers in /usr/sbin, which is not on a user's PATH. The tests look there too.
const FOLDERS = [...process.env.PATH.split(delimiter), "/usr/sbin"];
const found = (program) => FOLDERS.some((folder) => existsSync(resolve(folder, program)));
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);

function stop(message) {
  console.error(message);
  process.exit(1);
}

function run(command, ifItFails) {
  console.log(`> ${command}`);
  try {
    execSync(command, { stdio: "inherit" });
  } catch {
    stop(ifItFails);
  }
}

function installModules() {
  // npm writes this list last, so an install that was cut short has none.
  const installed = readJson("node_modules/.package-lock.json")?.packages ?? {};
  const lacking = Object.entries(readJson("package-lock.json").packages).some(
    ([path, { version, optional }]) => path && !optional && (!installed[path] || installed[path].version !== version),
  );
  // Without scripts, because `prepare` would build what both commands are about to build.
  if (lacking) run("npm ci --include=dev --ignore-scripts", "The npm packages could not be installed.");
}

function installPrograms() {
  const { CHROMIUM } = process.env;
  if (CHROMIUM !== undefined && !existsSync(CHROMIUM)) stop(`CHROMIUM must be a browser's path, not "${CHROMIUM}".`);
  const missing = Object.keys(PROGRAMS).filter((program) => !found(program));
  if (missing.length === 0) return;

  const packages = [...new Set(missing.map((program) => PROGRAMS[program]))].join(" ");
  const byHand = [
    `The tests need these programs on the PATH: ${missing.join(", ")}.`,
    `Debian has them in: ${packages}. CHROMIUM can give the path of another Chromium.`,
    "Install them and run `npm test` again, or run the tests regardless with `npm test --ignore-scripts`.",
  ].join("\n");
  if (!found("apt-get")) stop(byHand);

  const sudo = process.getuid() === 0 ? "" : "sudo ";
  run(`${sudo}apt-get update`, byHand);
  run(`${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages}`, byHand);
}

installModules();
if (process.argv.includes("--tests")) installPrograms();
