export async function deflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** The most that a code or a message may swell to. */
export const MOST_INFLATED_BYTES = 2_000_000;

/** Stops at the cap, so that a few bytes cannot fill a phone's memory. */
export async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array | "too large" | "damaged"> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_INFLATED_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    return size > MOST_INFLATED_BYTES ? "too large" : "damaged";
  }
}
