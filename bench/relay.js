// Holds 200 parties of 5 on the built relay, on loopback, and reports delay, loss and memory.
import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { HocuspocusProvider } from "@hocuspocus/provider";
import { WebSocket } from "ws";
import * as Y from "yjs";

const [PARTIES, PHONES, UPDATES_EACH, EVERY_MS] = [200, 5, 15, 2000];
globalThis.WebSocket = WebSocket;
process.setMaxListeners(0);

const relay = spawn(process.execPath, ["bin/quantum-sheet.js", "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => relay.kill());
setTimeout(() => process.exit(1), 180_000).unref();
const url = `${/http:\S+/.exec(String(await once(relay.stdout, "data")))[0].replace("http", "ws")}relay`;
const megabytes = (field) =>
  Math.round(
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${relay.pid}/status`, "utf8"))[1]) / 1024,
  );
const idle = megabytes("VmRSS");

const delays = [];
async function connect(token) {
  const ledger = new Y.Doc().getMap("ledger");
  ledger.observe(({ keysChanged, transaction }) => {
    if (!transaction.local)
      for (const key of keysChanged) delays.push(performance.now() - JSON.parse(ledger.get(key)).at);
  });
  const name = createHash("sha256").update(token).digest("hex");
  await new Promise((onSynced) => new HocuspocusProvider({ url, name, token, onSynced, document: ledger.doc }));
  return ledger;
}

const phones = [];
for (let party = 0; party < PARTIES; party++) {
  const key = randomBytes(16).toString("hex");
  phones.push(...(await Promise.all(Array.from({ length: PHONES }, () => connect(key)))));
}

await Promise.all(
  phones.map(async (ledger, index) => {
    await sleep((index * 7919) % EVERY_MS);
    for (let update = 0; update < UPDATES_EACH; update++) {
      const id = randomBytes(12).toString("hex");
      ledger.set(
        id,
        JSON.stringify({ id, session: 1, kind: "spend", amount: -1, by: "Someone", at: performance.now() }),
      );
      await sleep(EVERY_MS);
    }
  }),
);

const lost = phones.reduce((total, ledger) => total + PHONES * UPDATES_EACH - ledger.size, 0);
delays.sort((a, b) => a - b);
const at = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(1);
console.log(
  `${PARTIES} parties of ${PHONES}, ${(phones.length * 1000) / EVERY_MS} updates a second, ${delays.length} deliveries, ${lost} lost`,
);
console.log(`Delay: median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms`);
console.log(`Relay's resident memory: ${idle} MB idle, ${megabytes("VmHWM")} MB at its peak`);
process.exit(lost === 0 ? 0 : 1);
