import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { RELAY_LIMITS } from "../../server/limits.ts";
import { attachRelay } from "../../server/relay.ts";
import { randomHex } from "../invite.ts";
import { Link } from "./link.ts";
import { topicOf } from "./seal.ts";

// Node 20 has no WebSocket of its own.
vi.stubGlobal("WebSocket", WebSocket);

export const soon = (read, timeout = 15_000) => expect.poll(read, { timeout, interval: 10 });

/** The command's relay, with the same handles as `startMosquitto`. */
export async function startRelay(limits = {}) {
  let [port, stop] = [0, undefined];
  async function start() {
    const server = createServer();
    const stopRelay = await attachRelay(server, { ...RELAY_LIMITS, ...limits });
    await once(server.listen(port, "127.0.0.1"), "listening");
    port = server.address().port;
    stop = () => {
      stopRelay();
      server.close();
    };
  }
  await start();
  return {
    url: `ws://127.0.0.1:${port}/relay`,
    stop: () => stop(),
    async restart() {
      stop();
      await start();
    },
  };
}

/** Stops a broker when the test ends. */
export async function forTest(starting) {
  const broker = await starting;
  onTestFinished(() => broker.stop());
  return broker;
}

/** A phone that keeps every post that it hears, as the app does. */
export function phone(relay, key, writer) {
  const self = {
    held: new Map(),
    gone: new Set(),
    heard: [],
    state: {},
    body: (name) => self.held.get(name)?.body(),
    post(name, version, body) {
      self.held.set(name, { name, version, body: () => body });
      self.link.update();
    },
  };
  self.link = new Link({
    relay,
    key,
    writer,
    posts: () => [...self.held.values()],
    isGone: (name) => self.gone.has(name),
    onPost(name, version, body) {
      self.heard.push(`${name} ${version}`);
      self.post(name, version, body);
    },
    onState: (state) => Object.assign(self, { state }),
  });
  onTestFinished(() => self.link.close());
  return self;
}

export async function joined(relay, key, writer) {
  const self = phone(relay, key, writer);
  await soon(() => self.state.connected).toBe(true);
  return self;
}

/** A bare MQTT client that names a party. `closed` gives the relay's last words. */
export function bareClient(url, key, { headers, ca, ...options } = {}) {
  const topic = topicOf(key);
  const socket = new WebSocket(url, "mqtt", { headers, ca });
  const closed = new Promise((resolve) => socket.on("close", (_code, reason) => resolve(String(reason))));
  const client = mqtt.connect(url, {
    createWebsocket: () => socket,
    clientId: randomHex(8),
    reconnectPeriod: 0,
    will: { topic: `${topic}/here/bare`, payload: "bye" },
    ...options,
  });
  onTestFinished(() => void client.end(true));
  const seen = [];
  client.on("message", (name, payload) => seen.push({ path: name.slice(topic.length + 1), payload }));
  const outcome = Promise.race([closed, new Promise((resolve) => client.once("connect", () => resolve("in")))]);
  return { client, socket, topic, seen, closed, outcome, listen: () => client.subscribeAsync(`${topic}/#`) };
}

/** Stands between phones and a broker, and keeps all that passes. `freeze` kills the open lines without a word. */
export async function startWiretap(url, { hangUpAt = Infinity, msPerFrame = 0 } = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const [frames, lines] = [[], []];
  server.on("connection", (near, request) => {
    const far = new WebSocket(url, "mqtt");
    const line = { near, far, frozen: false };
    const opened = new Promise((resolve) => far.once("open", resolve));
    lines.push(line);
    frames.push(Buffer.from(request.url + request.rawHeaders.join()));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      let queue = opened;
      from.on("message", (data) => {
        frames.push(data);
        if (data.length > hangUpAt) return from.terminate();
        const slow = msPerFrame && data.length > 1000;
        queue = queue.then(() => slow && sleep(msPerFrame)).then(() => line.frozen || to.send(data));
      });
      from.on("close", () => line.frozen || to.terminate()).on("error", () => undefined);
    }
  });
  onTestFinished(() => {
    for (const { near, far } of lines) for (const socket of [near, far]) socket.terminate();
    server.close();
  });
  return {
    url: `ws://127.0.0.1:${server.address().port}/`,
    frames,
    lines,
    freeze() {
      for (const line of lines) line.frozen = true;
    },
  };
}
