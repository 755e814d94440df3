import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { scanCodes } from "../../platform/camera.ts";
import { Button } from "../../ui/Button.tsx";
import { Callout } from "../../ui/layout.tsx";

/** Outlasts the dialog, so that a player who said no and comes back to paste is not asked again. */
let refused = false;

/** Each scan starts a new stream, since an installed iOS app's camera can stay dead after a spell in the background. */
export function Scanner({ onScan }: { onScan(text: string): void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<"on" | "off" | "failed">(refused ? "failed" : "on");
  const on = state === "on";
  const report = useEffectEvent(onScan);
  useEffect(() => {
    if (!on || !video.current) return;
    const scan = new AbortController();
    const { signal } = scan;
    function end(error?: unknown): void {
      if (signal.aborted) return;
      refused = error instanceof Error && error.name === "NotAllowedError";
      setState(error ? "failed" : "off");
    }
    document.addEventListener("visibilitychange", () => document.hidden && end(), { signal });
    refused = false;
    scanCodes(video.current, report, signal).then(end, end);
    return () => scan.abort();
  }, [on]);
  if (!on)
    return (
      <>
        {state === "failed" && (
          <Callout>
            The camera is not available here. It needs HTTPS and your permission. Pasting works everywhere.
          </Callout>
        )}
        <Button onClick={() => setState("on")}>Turn the camera on</Button>
      </>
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
