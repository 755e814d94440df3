import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { deflate, inflate, MOST_INFLATED_BYTES } from "../deflate.ts";

// Browsers withhold their own ciphers from a plain-HTTP page, so these come from a library.

const MOST_SEALED_BYTES = 600_000;

/** "foreign" is whatever was not sealed with this key under this name, or was changed since. */
export type Opened = { body: unknown } | { fault: "foreign" | "damaged" | "too large" };

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

function derive(key: string, purpose: string, bytes: number): Uint8Array {
  return hkdf(sha256, hexToBytes(key), undefined, utf8(`quantum-sheet ${purpose}`), bytes);
}

/** Where a party meets on a broker. It gives away neither the invite's key nor the cipher's. */
export function topicOf(key: string): string {
  return `quantum-sheet/${bytesToHex(derive(key, "topic", 16))}`;
}

/** Seals JSON for one party. A message opens only under the name that it was sealed with. */
export class Seal {
  private readonly cipherKey: Uint8Array;

  constructor(key: string) {
    this.cipherKey = derive(key, "cipher", 32);
  }

  private cipher(name: string): Record<"encrypt" | "decrypt", (bytes: Uint8Array) => Uint8Array> {
    return managedNonce(xchacha20poly1305)(this.cipherKey, utf8(name));
  }

  /** Gives nothing for a body so large that no phone would open it. */
  async close(name: string, body: unknown): Promise<Uint8Array | undefined> {
    const plain = utf8(JSON.stringify(body));
    if (plain.length > MOST_INFLATED_BYTES) return undefined;
    const sealed = this.cipher(name).encrypt(await deflate(plain));
    return sealed.length > MOST_SEALED_BYTES ? undefined : sealed;
  }

  async open(name: string, sealed: Uint8Array): Promise<Opened> {
    if (sealed.length > MOST_SEALED_BYTES) return { fault: "too large" };
    let packed: Uint8Array<ArrayBuffer>;
    try {
      packed = new Uint8Array(this.cipher(name).decrypt(new Uint8Array(sealed)));
    } catch {
      return { fault: "foreign" };
    }
    const plain = await inflate(packed);
    if (typeof plain === "string") return { fault: plain };
    try {
      return { body: JSON.parse(new TextDecoder().decode(plain)) };
    } catch {
      return { fault: "damaged" };
    }
  }
}
