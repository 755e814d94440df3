const LOOK_EVERY_MS = 40;
/** A smaller picture loses a dense code. */
const LONGEST_SIDE_PX = 900;

/**
 * Shows the camera in `video`, and reports each QR code in sight until `signal` aborts or the camera stops.
 * It asks once. The library's own scanner asks six times after a refusal, and Chrome blocks a site after three.
 */
export async function scanCodes(
  video: HTMLVideoElement,
  report: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
  let qrEngine: Awaited<ReturnType<typeof import("qr-scanner").default.createQrEngine>> | undefined;
  function release(): void {
    for (const track of stream.getTracks()) track.stop();
    if (qrEngine instanceof Worker) qrEngine.terminate();
  }
  signal.addEventListener("abort", release);
  try {
    const { default: QrScanner } = await import("qr-scanner");
    qrEngine = await QrScanner.createQrEngine();
    if (signal.aborted) return;
    video.srcObject = stream;
    await video.play();
    const canvas = document.createElement("canvas");
    while (stream.active) {
      const { videoWidth: width, videoHeight: height } = video;
      const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(width, height));
      const scanRegion = { downScaledWidth: Math.round(width * scale), downScaledHeight: Math.round(height * scale) };
      // A picture with no code in it is a rejection.
      const found = await QrScanner.scanImage(video, { qrEngine, canvas, scanRegion }).catch(() => undefined);
      if (found && !signal.aborted) report(found.data);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    release();
  }
}
