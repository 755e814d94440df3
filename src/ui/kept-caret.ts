import { type RefObject, useLayoutEffect, useRef } from "react";

/** A browser sends the caret to the end when a field's text is replaced, as it is when another window writes. */
export function useKeptCaret(): RefObject<HTMLTextAreaElement | null> {
  const ref = useRef<HTMLTextAreaElement>(null);
  const field = ref.current;
  // Read while drawing, since React will have replaced the text by the time of any effect.
  const shown = field && field === document.activeElement ? field.value : undefined;
  const caret = field?.selectionEnd ?? 0;
  useLayoutEffect(() => {
    if (!field || shown === undefined || field.value === shown) return;
    const grown = field.value.length - shown.length;
    const place = field.value.startsWith(shown.slice(0, caret)) ? caret : Math.max(0, caret + grown);
    field.setSelectionRange(place, place);
  });
  return ref;
}
