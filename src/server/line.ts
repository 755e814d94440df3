import { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { allowance, type Limits } from "./limits.ts";

/** MQTT 3.1.1 has no words for a refusal, so the WebSocket's last frame carries them. */
const CLOSE_CODES = { phone: 4400, message: 4413 };
const RETAINED_PUBLISH = 0x31;
const FRAME_BYTES = 16 * 1024;

/** Slices of a large payload, so that a party's sockets share one copy, and a phone on a slow line sees it coming. */
function framesOf(chunks: Buffer[]): Buffer[] {
  if (chunks.every(({ length }) => length <= FRAME_BYTES)) return [Buffer.concat(chunks)];
  return chunks.flatMap((chunk) =>
    Array.from({ length: Math.ceil(chunk.length / FRAME_BYTES) }, (_, at) =>
      chunk.subarray(at * FRAME_BYTES, (at + 1) * FRAME_BYTES),
    ),
  );
}

/** A phone's WebSocket as the stream that aedes reads, held to the caps on sizes and rates. */
export class Line extends Duplex {
  private readonly socket: WebSocket;
  private readonly limits: Limits;
  private readonly mayTalk: (cost: number) => boolean;
  private readonly maySend: (cost: number) => boolean;
  /** The next MQTT packet's fixed header, so far: a type, then a length in bytes of seven bits. */
  private readonly header: number[] = [];
  private bodyLeft = 0;

  constructor(socket: WebSocket, limits: Limits) {
    super();
    this.socket = socket;
    this.limits = limits;
    this.mayTalk = allowance(limits.messagesPerSecond, limits.burst);
    this.maySend = allowance(limits.bytesPerSecond, limits.burstBytes);
    socket.on("message", (data: Buffer) => this.destroyed || (this.admits(data) && this.push(data)));
    socket.on("close", () => this.destroy());
    // ws raises this after it has closed the socket with a code that says why.
    socket.on("error", () => this.destroy());
  }

  refuse(what: keyof typeof CLOSE_CODES, reason: string): false {
    this.socket.close(CLOSE_CODES[what], reason);
    this.destroy();
    return false;
  }

  /** A packet may span any number of frames, and aedes would gather one of 256 MB. So each is judged by its header. */
  private admits(data: Buffer): boolean {
    const tooFast = (): false => this.refuse("phone", "This phone sent the relay too much at once.");
    // Every frame costs something, or empty ones would be free.
    if (!this.maySend(data.length + 64)) return tooFast();
    let at = this.bodyLeft;
    while (at < data.length) {
      const byte = data.readUInt8(at++);
      this.header.push(byte);
      if (this.header.length === 1 || (byte >= 0x80 && this.header.length < 5)) continue;
      const [type, ...digits] = this.header.splice(0);
      const length = digits.reduce((sum, digit, place) => sum + (digit & 0x7f) * 128 ** place, 0);
      if (length > (type === RETAINED_PUBLISH ? this.limits.messageBytes : this.limits.smallMessageBytes))
        return this.refuse("message", "The relay would not take something this large, so the others do not have it.");
      if (!this.mayTalk(1)) return tooFast();
      at += length;
    }
    this.bodyLeft = at - data.length;
    return true;
  }

  override _read(): void {}

  /** Never waits, so a slow phone holds nobody else up. One that falls far behind is dropped, and catches up afresh. */
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    if (this.socket.bufferedAmount > 2 * this.limits.retainedBytesPerParty) this.socket.terminate();
    else for (const frame of framesOf(writes.map(({ chunk }) => chunk))) this.socket.send(frame);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket.close();
    // A dead phone never answers the last frame.
    setTimeout(() => this.socket.terminate(), 1000).unref();
    done(error);
  }
}
