import { type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { createPortal } from "react-dom";
import { useSpeech } from "../../play/speech.ts";
import { useDialogs } from "../../ui/Dialog.tsx";

/** Screen readers skip a live region that arrives with its words already in it. */
const SETTLE_MS = 150;
/** Then it is emptied, so that nobody reading down the page meets old news. */
const KEPT_MS = 3000;

function LiveRegion(): ReactNode {
  const unsaid = useSpeech((state) => state.unsaid);
  const [said, setSaid] = useState({ turn: 0, words: "" });
  useEffect(() => {
    const news = unsaid.length > 0;
    const words = unsaid.map((sentence) => sentence.replace(/\.$/, "").replaceAll("→", "to")).join(". ");
    const timer = setTimeout(
      () => {
        setSaid(({ turn }) => ({ words, turn: turn + 1 }));
        if (news) useSpeech.setState({ unsaid: [] });
      },
      news ? SETTLE_MS : KEPT_MS,
    );
    return () => clearTimeout(timer);
  }, [unsaid]);
  return (
    <div role="status" data-announcer className="sr-only">
      {/* A new element each time, or the same words twice over would be no change. */}
      <p key={said.turn}>{said.words}</p>
    </div>
  );
}

/** Tells a screen reader each result once. It follows the topmost dialog, since all behind that is inert. */
export function Announcer(): ReactNode {
  const dialog = useDialogs(({ open }) => open.at(-1));
  // One holder that moves, since React adds a hundred listeners to each new one.
  const [holder] = useState(() => Object.assign(document.createElement("div"), { className: "contents" }));
  useLayoutEffect(() => void (dialog ?? document.body).append(holder), [dialog, holder]);
  return createPortal(<LiveRegion />, holder);
}
