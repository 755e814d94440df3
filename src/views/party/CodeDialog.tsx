import type { Character } from "@quantum-sheet/rules/model";
import { Copy } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { encode } from "uqr";
import { type Code, MOST_FRAMES, makeCode } from "../../party/codes.ts";
import { copyText } from "../../platform/files.ts";
import { notify, notifyRefusal } from "../../play/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Callout, Hint } from "../../ui/layout.tsx";
import { selectOnFocus } from "../../ui/select-on-focus.ts";

const FRAME_MS = 450;

export function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 4 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code"
      shapeRendering="crispEdges"
      className="mx-auto w-full max-w-[min(26rem,70dvh)] rounded-xl bg-[#fff]"
    >
      <path d={path} />
    </svg>
  );
}

export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  async function copy(): Promise<void> {
    const done = (await copyText(text)) === "done";
    notify({ text: done ? "Copied." : "This browser refused. Select the text, and copy it by hand.", refusal: !done });
  }
  return (
    <Button small icon={Copy} onClick={() => void copy()}>
      {children}
    </Button>
  );
}

/** A long code is shown as several pictures in turn, which the scanner gathers. */
export function CodeDialog({
  title,
  subtitle,
  make,
  onClose,
}: {
  title: string;
  subtitle: string;
  make(): Promise<Code>;
  onClose(): void;
}): ReactNode {
  const [code, setCode] = useState<Code>();
  const [tick, setTick] = useState(0);
  const draw = useEffectEvent(() =>
    make().then(setCode, (error: unknown) => {
      onClose();
      notifyRefusal(error);
    }),
  );
  useEffect(() => {
    void draw();
    const timer = setInterval(() => setTick((count) => count + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  if (!code) return null;
  const { whole, frames } = code;
  const at = tick % frames.length;
  return (
    <Dialog title={title} subtitle={subtitle} onClose={onClose}>
      {frames.length > MOST_FRAMES ? (
        <Callout>This is too big to scan. Send it as a file, or copy it.</Callout>
      ) : (
        <QrCode text={frames[at] ?? ""} />
      )}
      {frames.length > 1 && frames.length <= MOST_FRAMES && (
        <Hint>It comes in {frames.length} parts, shown in turn.</Hint>
      )}
      <input readOnly aria-label="The code as text" value={whole} onFocus={selectOnFocus} className="field" />
      <CopyButton text={whole}>Copy the code</CopyButton>
    </Dialog>
  );
}

export function CharacterCodeDialog({ character, onClose }: { character: Character; onClose(): void }): ReactNode {
  // A picture alone would fill dozens of codes.
  const { portrait, ...rest } = character;
  return (
    <CodeDialog
      title={character.name}
      subtitle={`The whole character, notes too${portrait ? ", but not the portrait" : ""}. On the other phone: Characters → Scan a code.`}
      make={() => makeCode(JSON.stringify(rest))}
      onClose={onClose}
    />
  );
}
