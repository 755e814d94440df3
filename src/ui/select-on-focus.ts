/**
 * Selects a field's text, so that typing replaces it. On iOS the tap that gave the focus can go on to place
 * a caret, so the first keystroke replaces the text regardless, unless the player has moved the caret on purpose.
 */
export function selectOnFocus({ target }: { target: HTMLInputElement | HTMLTextAreaElement }): void {
  target.select();
  const fresh = new AbortController();
  const field: HTMLElement = target;
  function on<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void {
    field.addEventListener(type, listener, { signal: fresh.signal });
  }
  // A mouse may have dragged over a part of it.
  on("click", () => {
    const selected = Number(target.selectionEnd) - Number(target.selectionStart);
    if (selected === 0) target.select();
    else if (selected < target.value.length) fresh.abort();
  });
  on("input", (event) => {
    fresh.abort();
    // This runs before React reads the field.
    if (event instanceof InputEvent && event.inputType === "insertText" && event.data)
      target.setRangeText(event.data, 0, target.value.length, "end");
  });
  on("keydown", ({ key }) => /^(Arrow|Home|End)/.test(key) && fresh.abort());
  for (const type of ["pointerdown", "blur"] as const) on(type, () => fresh.abort());
}
