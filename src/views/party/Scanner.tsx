import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Callout } from "../../ui/layout.tsx";

/** Each scan starts a new stream, since an installed iOS app's camera can stay dead after a spell in the background. */
export function Scanner({ onScan }: { onScan(text: string): void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  const report = useEffectEvent(onScan);
  useEffect(() => {
    let wanted = true;
    let stop = (): void => undefined;
    async function start(): Promise<void> {
      const { default: QrScanner } = await import("qr-scanner");
      if (!wanted || !video.current) return;
      const scanner = new QrScanner(video.current, ({ data }) => report(data), {
        returnDetailedScanResult: true,
        // The whole picture at a fair size: the default crops it, and shrinks it too far for a dense code.
        calculateScanRegion: ({ videoWidth: width, videoHeight: height }) => {
          const scale = Math.min(1, 900 / Math.max(width, height, 1));
          return {
            x: 0,
            y: 0,
            width,
            height,
            downScaledWidth: Math.round(width * scale),
            downScaledHeight: Math.round(height * scale),
          };
        },
      });
      stop = () => scanner.destroy();
      await scanner.start();
    }
    start().catch(() => setFailed(true));
    return () => {
      wanted = false;
      stop();
    };
  }, []);
  if (failed)
    return (
      <Callout>The camera is not available here. It needs HTTPS and your permission. Pasting works everywhere.</Callout>
    );
  return (
    <video
      ref={video}
      muted
      playsInline
      aria-label="What the camera sees"
      className="aspect-square w-full rounded-2xl bg-ground object-cover"
    />
  );
}
