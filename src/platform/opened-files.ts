/** Where public/share-target.js leaves what the share sheet sent. */
const cacheName = "quantum-sheet:shared";

async function takeShared(): Promise<File[]> {
  // A plain-HTTP page has no caches.
  const kept = await window.caches?.match("share", { cacheName });
  if (!kept) return [];
  const form = await kept.formData().finally(() => caches.delete(cacheName));
  return form.getAll("files").filter((part) => part instanceof File);
}

/** Hands over the files that the app was opened with, from Android's share sheet or a computer's file manager. */
export function receiveFiles(open: (files: File[]) => void, fail: (error: unknown) => void): void {
  const deliver = (files: File[]): unknown => files.length > 0 && open(files);
  // A browser that bars storage refuses even to look, and then nothing was shared.
  takeShared().then(deliver, () => undefined);
  window.launchQueue?.setConsumer(({ files }) => Promise.all(files.map((file) => file.getFile())).then(deliver, fail));
}
