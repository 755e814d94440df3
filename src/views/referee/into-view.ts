/** A `ref` for what the Referee must see as soon as it is drawn. */
export function intoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
