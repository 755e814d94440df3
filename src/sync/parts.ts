import { LIMITS, whole } from "@quantum-sheet/rules/base";
import * as v from "valibot";

/** The schemas of small things. Their bounds keep one phone's record from making the party unusable for the rest. */
export const text = v.pipe(v.string(), v.maxLength(LIMITS.name));
export const small = whole(-99_999, 99_999);
export const counter = whole(0, 8e15);
export const WriterId = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

export function few<I, O>(
  item: v.GenericSchema<I, O>,
  most: number,
): v.OptionalSchema<v.GenericSchema<I[], O[]>, () => I[]> {
  return v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);
}

export function brief(words: string): string {
  return words.slice(0, LIMITS.name);
}
