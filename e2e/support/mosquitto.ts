import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";

/** Debian keeps its servers where an ordinary user's PATH does not look. */
export const SERVERS_ENV = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * Runs Mosquitto with a WebSocket listener on a free loopback port. `url` holds the user and password, if any.
 * It keeps nothing on disk, so `restart` comes back empty, on the same port, whether or not it was stopped first.
 */
export async function startMosquitto({ user = "", password = "", settings = [] } = {}) {
  const port = await freePort();
  let stop = async () => {};

  async function start() {
    const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
    const [config, passwords] = [join(folder, "mosquitto.conf"), join(folder, "passwords")];
    if (user) execFileSync("mosquitto_passwd", ["-c", "-b", passwords, user, password]);
    const lines = [
      `user ${userInfo().username}`,
      user ? `password_file ${passwords}` : "allow_anonymous true",
      ...settings,
      // Mosquitto 2.0.11 will not start with WebSocket listeners alone.
      `listener 0 ${join(folder, "socket")}`,
      `listener ${port} 127.0.0.1`,
      "protocol websockets",
      "socket_domain ipv4",
    ];
    writeFileSync(config, `${lines.join("\n")}\n`);
    const child = spawn("mosquitto", ["-c", config], { env: SERVERS_ENV, stdio: ["ignore", "ignore", "pipe"] });
    const exited = once(child, "exit").finally(() => rmSync(folder, { recursive: true }));
    let log = "";
    await new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => {
        log = (log + text).slice(-2000);
        if (/version \S+ running/.test(log)) resolve();
      });
      exited.then(() => reject(new Error(`Mosquitto ended:\n${log}`)), reject);
    });
    stop = async () => {
      child.kill("SIGKILL");
      await exited;
    };
    return child.pid;
  }

  const login = user && `${encodeURIComponent(user)}:${encodeURIComponent(password)}@`;
  return {
    url: `ws://${login}127.0.0.1:${port}/mqtt`,
    pid: await start(),
    stop: () => stop(),
    async restart() {
      await stop();
      this.pid = await start();
    },
  };
}
