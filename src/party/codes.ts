import { FileError } from "@quantum-sheet/rules/base";
import { base32nopad, base64, hex } from "@scure/base";
import { decode } from "../files/decode.ts";
import { deflate, inflate } from "./deflate.ts";

/**
 * `room` is how many such characters fit a QR code of 77 modules a side, which is over 4 px each on a phone.
 * Capitals, digits, ":" and "/" take 5.5 bits each there, and anything else takes 8.
 */
const KINDS = {
  /** A character or a pack, which anyone may read. */
  QS1: { alphabet: base64, room: 497 },
  /** A party's sealed records. */
  QS2: { alphabet: base32nopad, room: 758 },
};
type Kind = keyof typeof KINDS;

export const MOST_FRAMES = 16;
const MOST_CHARS = 200_000;

const FRAME = /^(QS[12]:(\w{6})):(\d{1,2})\/(\d{1,2}):([A-Za-z0-9+/=]+)$/;

export const CODE_FAULTS = {
  damaged: "That code is cut short or damaged. Copy all of it again.",
  "too large": "That code holds too much.",
};

/** One code for pasting, and the same as frames that are each easy to scan. */
export interface Code {
  whole: string;
  frames: string[];
}

export function kindOf(text: string): Kind | undefined {
  const kind = /^\s*Q\s*S\s*([12])\s*:/.exec(text)?.[1];
  return kind ? (kind === "1" ? "QS1" : "QS2") : undefined;
}

export function isCode(text: string): boolean {
  return kindOf(text) !== undefined;
}

/** `tag` is six characters that tell one code's frames from another's. */
export function writeCode(kind: Kind, tag: string, bytes: Uint8Array): Code {
  const { alphabet, room } = KINDS[kind];
  const data = alphabet.encode(bytes);
  const head = (place: number, of: number): string => `${kind}:${tag}:${place}/${of}:`;
  let count = 1;
  while (head(count, count).length + Math.ceil(data.length / count) > room) count++;
  const size = Math.ceil(data.length / count);
  const frames = Array.from({ length: count }, (_, at) => head(at + 1, count) + data.slice(at * size, (at + 1) * size));
  return { frames, whole: head(1, 1) + data };
}

export function readCode(kind: Kind, text: string): { tag: string; bytes: Uint8Array<ArrayBuffer> } {
  const bare = text.replace(/\s/g, "");
  if (bare.length > MOST_CHARS) throw new FileError(CODE_FAULTS["too large"]);
  const [, , tag, , count, data] = FRAME.exec(bare) ?? [];
  if (!tag || !data || count !== "1") throw new FileError(CODE_FAULTS.damaged);
  try {
    return { tag, bytes: new Uint8Array(KINDS[kind].alphabet.decode(data)) };
  } catch {
    throw new FileError(CODE_FAULTS.damaged);
  }
}

/** Gathers the frames of a code of either kind, in any order. `add` gives the whole code once it has them all. */
export class FrameCollector {
  private head = "";
  private parts = new Map<number, string>();
  count = 0;

  get seen(): number {
    return this.parts.size;
  }

  add(frame: string): string | undefined {
    const [, head, , index, count, data] = FRAME.exec(frame.replace(/\s/g, "")) ?? [];
    if (!head || !data) return undefined;
    if (head !== this.head) this.parts = new Map();
    [this.head, this.count] = [head, Number(count)];
    this.parts.set(Number(index), data);
    const ordered = Array.from({ length: this.count }, (_, place) => this.parts.get(place + 1));
    return ordered.every(Boolean) ? `${head}:1/1:${ordered.join("")}` : undefined;
  }
}

/** Compresses a text into a code that anyone may read. */
export async function makeCode(text: string): Promise<Code> {
  const bytes = await deflate(new TextEncoder().encode(text));
  // The stream ends in its own checksum.
  return writeCode("QS1", hex.encode(bytes.slice(-3)), bytes);
}

/** The text inside a code. Text that is no code is given back as it is. */
export async function textBehind(text: string): Promise<string> {
  const kind = kindOf(text);
  if (!kind) return text;
  if (kind === "QS2") throw new FileError("That is a party's code. Join the party, then read it with Scan a code.");
  const bytes = await inflate(readCode(kind, text).bytes);
  if (typeof bytes === "string") throw new FileError(CODE_FAULTS[bytes]);
  return decode(bytes);
}
