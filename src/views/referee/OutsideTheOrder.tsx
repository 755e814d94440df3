import { found } from "@quantum-sheet/rules/base";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";

/** For a card's dialogs. A new score moves the card, and a dialog that is moved stops being modal. */
export function OutsideTheOrder({ children }: { children: ReactNode }): ReactNode {
  return createPortal(children, found(document.querySelector("main") ?? undefined, "screen"));
}
