import { FileError } from "@quantum-sheet/rules/base";
import { decode } from "../files/decode.ts";

/** 500 characters make a QR code of at most 77 modules a side: over 4 px each on a phone. */
const FRAME_CHARS = 480;
export const MOST_FRAMES = 16;
const MOST_CHARS = 200_000;
const MOST_BYTES = 2_000_000;

const FRAME = /^QS1:(\w{6}):(\d{1,2})\/(\d{1,2}):([A-Za-z0-9+/=]+)$/;

export function isCode(text: string): boolean {
  return text.trimStart().startsWith("QS1:");
}

/** Compresses a text into one code, for pasting, and the same as frames that are each easy to scan. */
export async function makeCode(text: string): Promise<{ whole: string; frames: string[] }> {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const bytes = new Uint8Array(packed);
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // The stream's own checksum tells one code's frames from another's.
  const tag = Array.from(bytes.slice(-3), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const count = Math.ceil(data.length / FRAME_CHARS);
  const size = Math.ceil(data.length / count);
  const frames = Array.from(
    { length: count },
    (_, index) => `QS1:${tag}:${index + 1}/${count}:${data.slice(index * size, (index + 1) * size)}`,
  );
  return { frames, whole: `QS1:${tag}:1/1:${data}` };
}

/** Gathers frames in any order. `add` gives the whole code once it has them all. */
export class FrameCollector {
  private tag = "";
  private parts = new Map<number, string>();
  count = 0;

  get seen(): number {
    return this.parts.size;
  }

  add(frame: string): string | undefined {
    const [, tag, index, count, data] = FRAME.exec(frame) ?? [];
    if (!tag || !data) return undefined;
    if (tag !== this.tag) this.parts = new Map();
    [this.tag, this.count] = [tag, Number(count)];
    this.parts.set(Number(index), data);
    const ordered = Array.from({ length: this.count }, (_, place) => this.parts.get(place + 1));
    return ordered.every(Boolean) ? `QS1:${tag}:1/1:${ordered.join("")}` : undefined;
  }
}

async function inflate(data: string): Promise<Blob> {
  const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped))
    .blob()
    .catch(() => {
      throw new FileError(
        size > MOST_BYTES ? "That code holds too much." : "That code is cut short or damaged. Copy all of it again.",
      );
    });
}

/** The text inside a code. Text that is no code is given back as it is. */
export async function textBehind(text: string): Promise<string> {
  if (!isCode(text)) return text;
  if (text.length > MOST_CHARS) throw new FileError("That code holds too much.");
  const [, , , count, data] = FRAME.exec(text.replace(/\s/g, "")) ?? [];
  if (!data || count !== "1" || !/^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/.test(data)) {
    throw new FileError("That code is cut short or damaged. Copy all of it again.");
  }
  return decode(await (await inflate(data)).arrayBuffer());
}
