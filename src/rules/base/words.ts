import { LIMITS } from "./limits.ts";

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Fences in a right-to-left name, which would draw the figure that follows it over to its other side. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** For a name whose plural is not known: "Knight", or "Knight ×3". */
export function counted(name: string, count: number | string): string {
  return String(count) === "1" ? name : `${isolated(name)} ×${count}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance short of certainty never reads as 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** The id that a label stands for where none is given. An id stands for itself. */
export function slug(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? text
  );
}

/** Makes an id that came from a name fit where it is stored. Lower case can be longer than upper. */
export function fitted(id: string): string {
  return id.slice(0, LIMITS.name).trim();
}
