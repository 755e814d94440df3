import { createHash } from "node:crypto";
import type { Server } from "node:http";
import { Hocuspocus, IncomingMessage, MessageType } from "@hocuspocus/server";
import { WebSocket, WebSocketServer } from "ws";
import { encodeStateAsUpdate } from "yjs";

export const RELAY_PATH = "/relay";

export const RELAY_LIMITS = {
  messageBytes: 2 * 1024 * 1024,
  /** For anything but a change to the document. */
  smallMessageBytes: 8 * 1024,
  documentBytes: 2 * 1024 * 1024,
  messagesPerSecond: 40,
  /** How many messages may come at once, after a quiet spell. */
  burst: 400,
  bytesPerSecond: 256 * 1024,
  connections: 2500,
  connectionsPerParty: 24,
  parties: 500,
  /** A connection that has not shown a key by then is closed. */
  greetingMs: 10_000,
};
type Limits = typeof RELAY_LIMITS;

const SPOKEN = [
  MessageType.Sync,
  MessageType.SyncReply,
  MessageType.Awareness,
  MessageType.Auth,
  MessageType.QueryAwareness,
  MessageType.CLOSE,
];
const REFUSED = 4400;

/** Rooms are named by the hash of their key, so whatever logs a room's name gives nobody a way in. */
function roomOf(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}

/** Lets through `burst` at once, and `perSecond` after that. */
function allowance(perSecond: number, burst: number): (cost: number) => boolean {
  let [left, at] = [burst, performance.now()];
  return (cost) => {
    const now = performance.now();
    left = Math.min(burst, left + ((now - at) / 1000) * perSecond) - cost;
    at = now;
    return left >= 0;
  };
}

/** Hocuspocus listens for messages itself, so each is inspected before it is emitted at all. */
class InspectedSocket extends WebSocket {
  inspect?: (data: Buffer) => string | undefined;

  refuse(reason: string): void {
    this.close(REFUSED, reason);
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== "message") return super.emit(event, ...args);
    if (this.readyState !== WebSocket.OPEN || !Buffer.isBuffer(args[0])) return false;
    const reason = this.inspect?.(args[0]);
    if (reason) this.refuse(reason);
    return !reason && super.emit(event, ...args);
  }
}

interface Room {
  sockets: Set<InspectedSocket>;
  /** The document's size when last measured, plus all that has been sent since. */
  bytes: number;
}

/** Adds the party relay to an HTTP server. It holds parties in memory only, for as long as someone is connected. */
export function attachRelay(server: Server, limits: Limits = RELAY_LIMITS): void {
  const hocuspocus = new Hocuspocus({ quiet: true, extensions: [] });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes, WebSocket: InspectedSocket });
  const rooms = new Map<string, Room>();

  function isFull(name: string, room: Room, bytes: number): boolean {
    room.bytes += bytes;
    const document = hocuspocus.documents.get(name);
    if (room.bytes <= limits.documentBytes || !document) return false;
    const measured = encodeStateAsUpdate(document).length;
    room.bytes = measured + bytes;
    return measured > limits.documentBytes;
  }

  function enter(socket: InspectedSocket, name: string, key: string): string | undefined {
    if (!/^[0-9a-f]{32}$/.test(key) || roomOf(key) !== name) return "That is not this party's key.";
    if (!rooms.has(name) && rooms.size >= limits.parties) return "This relay has no room for another party.";
    const room = rooms.get(name) ?? { sockets: new Set(), bytes: 0 };
    if (room.sockets.size >= limits.connectionsPerParty)
      return `A party can have ${limits.connectionsPerParty} connections at once.`;
    rooms.set(name, room);
    room.sockets.add(socket);
    socket.on("close", () => room.sockets.delete(socket) && room.sockets.size === 0 && rooms.delete(name));
    return undefined;
  }

  function guard(socket: InspectedSocket): void {
    const mayTalk = allowance(limits.messagesPerSecond, limits.burst);
    const maySend = allowance(limits.bytesPerSecond, 3 * limits.messageBytes);
    const greeting = setTimeout(() => socket.refuse("No key was shown."), limits.greetingMs);
    socket.on("close", () => clearTimeout(greeting));
    let joined: string | undefined;
    let claimed: string | undefined;

    function inspect(data: Buffer): string | undefined {
      if (!mayTalk(1) || !maySend(data.length)) return "Too many messages. Slow down.";
      const message = new IncomingMessage(data);
      const [name, type] = [message.readVarString(), message.readVarUint()];
      const changes = type === MessageType.Sync || type === MessageType.SyncReply;
      claimed ??= name;
      if (!SPOKEN.includes(type) || name !== claimed) return "That is not a party message.";
      if (data.length > limits.smallMessageBytes && !(changes && joined)) return "That message is too large.";
      if (type === MessageType.Auth && !joined) {
        message.readVarUint();
        clearTimeout(greeting);
        joined = name;
        return enter(socket, name, message.readVarString());
      }
      const room = joined ? rooms.get(joined) : undefined;
      return changes && room && isFull(name, room, data.length)
        ? "This party's shared state is too large. Change its key to start it afresh."
        : undefined;
    }
    socket.inspect = (data) => {
      try {
        return inspect(data);
      } catch {
        return "That is not a party message.";
      }
    };
  }

  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    if (request.url !== RELAY_PATH) return void stream.end("HTTP/1.1 404 Not Found\r\n\r\n", () => stream.destroy());
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // An oversize frame raises this, after the socket has been closed with a code that says so.
      socket.on("error", () => undefined);
      if (sockets.clients.size > limits.connections) return socket.refuse("This relay is full.");
      guard(socket);
      hocuspocus.handleConnection(socket, request);
    });
  });
}
