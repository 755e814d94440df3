// Holds 500 parties of 5 on the built relay and on Mosquitto, on loopback, and reports delay, loss and memory.
import { randomBytes, randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { runnerImport } from "vite";

const [PARTIES, PHONES, UPDATES_EACH, EVERY_MS, GOAL_MS] = [500, 5, 6, 5000, 50];

const load = async (file) => (await runnerImport(file)).module;
const { Seal, topicOf } = await load("./src/party/carriers/seal.ts");
const { startMosquitto } = await load("./e2e/support/mosquitto.ts");
const { startCommand } = await load("./e2e/support/server.ts");

const hex = (bytes) => randomBytes(bytes).toString("hex");
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** About 500 bytes once sealed. */
function record(writer) {
  return {
    writer,
    cards: [{ id: hex(12), name: hex(5), lifeblood: [randomInt(14), 14], conditions: ["winded"], heroPoints: 2 }],
    pool: times(10, () => ({ id: hex(8), kind: "spend", amount: -randomInt(1, 3) })),
    calls: times(4, () => ({ id: hex(12), to: hex(8), procedure: "take-damage", args: { amount: randomInt(20) } })),
  };
}

// Sealing is each phone's own work, so it is done before the clock starts.
const phones = [];
for (let party = 0; party < PARTIES; party++) {
  const key = hex(16);
  for (const writer of times(PHONES, () => hex(8))) {
    const path = `post/r/${writer}`;
    const sealing = times(UPDATES_EACH, (version) => new Seal(key).close(path, { version, body: record(writer) }));
    phones.push({ topic: topicOf(key), path, records: (await Promise.all(sealing)).map(Buffer.from) });
  }
}
const sizes = phones.flatMap(({ records }) => records.map(({ length }) => length));
console.log(
  `${PARTIES} parties of ${PHONES}, ${(phones.length * 1000) / EVERY_MS} records a second,`,
  `of ${Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length)} bytes on average`,
);

async function measure(name, url, pid) {
  const megabytes = (field) =>
    Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024);
  const idle = megabytes("VmRSS");
  const [sentAt, delays, clients] = [new Map(), [], []];
  const nonceOf = (sealed) => sealed.toString("latin1", 0, 24);

  async function connect({ topic, path }) {
    const will = { topic: `${topic}/here/${hex(11)}`, payload: randomBytes(110) };
    const client = await mqtt.connectAsync(url, { clientId: hex(11), keepalive: 10, reconnectPeriod: 0, will }, false);
    client.on("message", (from, sealed) => {
      const at = sentAt.get(nonceOf(sealed));
      if (at && !from.endsWith(path)) delays.push(performance.now() - at);
    });
    await client.subscribeAsync(`${topic}/#`);
    return client;
  }
  for (let at = 0; at < phones.length; at += 25)
    clients.push(...(await Promise.all(phones.slice(at, at + 25).map(connect))));

  await Promise.all(
    phones.map(async ({ topic, path, records }, index) => {
      await sleep((index * 7919) % EVERY_MS);
      for (const sealed of records) {
        sentAt.set(nonceOf(sealed), performance.now());
        clients[index].publish(`${topic}/${path}`, sealed, { retain: true });
        await sleep(EVERY_MS);
      }
    }),
  );

  const due = sizes.length * (PHONES - 1);
  delays.sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))];
  console.log(`${name}: ${due - delays.length} of ${due} deliveries lost`);
  console.log(`  Delay: median ${at(0.5).toFixed(1)} ms, p95 ${at(0.95).toFixed(1)} ms, worst ${at(1).toFixed(1)} ms`);
  console.log(`  Resident memory: ${idle} MB idle, ${megabytes("VmHWM")} MB at its peak`);
  console.log(`  The machine's load average: ${loadavg()[0].toFixed(1)}`);
  if (delays.length !== due || at(0.95) >= GOAL_MS) process.exitCode = 1;
  for (const client of clients) client.end(true);
}

const command = await startCommand();
await measure("The command", `${command.url.replace("http", "ws")}relay`, command.pid).finally(command.stop);
const mosquitto = await startMosquitto();
await measure("Mosquitto", mosquitto.url, mosquitto.pid).finally(mosquitto.stop);
