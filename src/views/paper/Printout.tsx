import { type ReactNode, useEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { PaperSheet, type PaperSheetProps } from "./PaperSheet.tsx";

/** Takes the screen's place on paper. It is first drawn when the browser is about to print, so play never pays for it. */
export function Printout(props: PaperSheetProps): ReactNode {
  const [wanted, setWanted] = useState(() => matchMedia("print").matches);
  useEffect(() => {
    const stop = new AbortController();
    // It then stays, since phones lay the page out again after they have said that printing is over.
    const draw = (): void => flushSync(() => setWanted(true));
    addEventListener("beforeprint", draw, { signal: stop.signal });
    matchMedia("print").addEventListener("change", draw, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return wanted && createPortal(<PaperSheet {...props} />, document.body);
}
