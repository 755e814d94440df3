import { afterPaint } from "./after-paint.ts";

const INPUTS = ["pointerdown", "keydown", "focusin"];

/** Asks the dialog that is waiting to become modal now, so that the next lies over it. */
const NEXT_DIALOG = "quantum-sheet:dialog";

function makeModal(dialog: HTMLDialogElement): void {
  dialog.open = false;
  dialog.showModal();
  // A field with its own pad raises no keyboard, so it can be ready for a real one.
  dialog.querySelector<HTMLElement>("[inputmode=none]")?.focus({ preventScroll: true });
}

/**
 * Making the page inert restyles all of it, which takes longer than drawing the dialog. So the first dialog is painted
 * first, and made modal straight after, or as soon as the player does anything. Returns the way to close it.
 */
export function showModal(dialog: HTMLDialogElement, first: boolean): () => void {
  const opener = document.activeElement;
  const waiting = new AbortController();
  function settle(): void {
    waiting.abort();
    const focused = document.activeElement;
    makeModal(dialog);
    if (focused instanceof HTMLElement && dialog.contains(focused)) focused.focus();
  }
  if (first) {
    dialog.open = true;
    waiting.signal.addEventListener("abort", afterPaint(settle));
    for (const input of [...INPUTS, NEXT_DIALOG])
      addEventListener(input, settle, { capture: true, signal: waiting.signal });
  } else {
    dispatchEvent(new Event(NEXT_DIALOG));
    makeModal(dialog);
  }

  return () => {
    waiting.abort();
    // Closing before it leaves the page hands the focus back to whatever had it.
    dialog.close();
    if (opener instanceof HTMLElement && dialog.contains(document.activeElement)) opener.focus({ preventScroll: true });
  };
}
