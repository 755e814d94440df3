import * as v from "valibot";
import { LIMITS } from "./limits.ts";

type Plain<E extends v.ObjectEntries> = v.ObjectSchema<E, undefined>;
type Fields<E extends v.ObjectEntries> = v.GenericSchema<v.InferInput<Plain<E>>, v.InferOutput<Plain<E>>>;

/** An object that keeps fields it does not know, while its type lists only the known ones. */
export function fields<E extends v.ObjectEntries>(entries: E): Fields<E> {
  return v.looseObject(entries);
}

/** Schemas are built at launch, and most numbers have one of a few ranges. */
const ranges: Record<string, v.GenericSchema<number>> = {};

export function whole(min: number = 0, max: number = LIMITS.number): v.GenericSchema<number> {
  const range = `${min} ${max}`;
  ranges[range] ??= v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
  return ranges[range];
}

export function list<I, O>(item: v.GenericSchema<I, O>): v.OptionalSchema<v.GenericSchema<I[], O[]>, () => I[]> {
  return v.optional(v.pipe(v.array(item), v.maxLength(LIMITS.list)), () => []);
}

export function flag(fallback = false): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> {
  return v.optional(v.boolean(), fallback);
}

export const integer = whole(-LIMITS.number);
/** Milliseconds since 1970. */
export const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
export const count = v.optional(whole(), 0);
export const line = v.pipe(v.string(), v.trim(), v.maxLength(LIMITS.name));
export const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LIMITS.name));
export const prose = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.text)), "");

/** Names a record or a tag. Letter case carries no meaning. */
export const key = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.nonEmpty(), v.maxLength(LIMITS.name));

/** Left empty by a hand-written file, and filled in when the file is read. */
export const id = v.optional(line, "");
