import * as v from "valibot";
import { FileError, fieldName, NewerVersionError } from "./file-error.ts";
import { isRecord, tidy } from "./tidy.ts";

const WANTED: Record<string, string> = {
  number: "a whole number",
  integer: "a whole number",
  string: "text",
  boolean: "true or false",
  array: "a list in [ ]",
  record: "a group of fields in { }",
  object: "a group of fields in { }",
  loose_object: "a group of fields in { }",
};

function complaint(issue: v.BaseIssue<unknown>): string {
  if (issue.input === undefined) return "is missing";
  const found = Array.isArray(issue.input) ? "a list" : isRecord(issue.input) ? "a group" : issue.received.slice(0, 60);
  switch (issue.type) {
    case "non_empty":
      return "is empty";
    case "min_value":
      return `must be at least ${issue.requirement}, not ${found}`;
    case "max_value":
      return `must be at most ${issue.requirement}, not ${found}`;
    case "max_length":
      return `is longer than the limit of ${issue.requirement}`;
    case "check":
    case "regex":
      return issue.message;
    default:
      return `must be ${WANTED[issue.type] ?? issue.expected?.replace(/[()]/g, "").replaceAll(" |", " or")}, not ${found}`;
  }
}

/** Tidies and validates, or throws a FileError that names the first field at fault. */
export function read<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, tidy(value, schema), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
  // Kinds of effect and outcome are added without a new format version.
  if (issue.type === "variant" && typeof issue.input === "string") {
    throw new NewerVersionError(
      `${fieldName(path)} is "${issue.input.slice(0, 60)}", which may come from a newer version of Quantum Sheet. Update the app to open it, or check its spelling: here it ${complaint(issue)}.`,
    );
  }
  throw new FileError(`${fieldName(path)} ${complaint(issue)}.`);
}

/** The same for a record that the app stored. It was tidied on its way in, so only one at fault is tidied again. */
export function readStored<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : read(schema, value);
}

/** Each step takes a copy of the version before it. Version 1 is the first, so the list starts empty. */
export type Migration = (older: Record<string, unknown>) => Record<string, unknown>;

const Header = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Brings a file up to the current version, which is one more than the number of migrations. */
export function migrate(value: unknown, migrations: readonly Migration[]): Record<string, unknown> {
  const file = read(Header, value);
  const current = migrations.length + 1;
  if (file.version > current) {
    throw new NewerVersionError(
      `This comes from a newer version of Quantum Sheet (format version ${file.version}; this app reads up to ${current}). Update the app to open it.`,
    );
  }
  const steps = migrations.slice(file.version - 1);
  const migrated = steps.reduce<Record<string, unknown>>(
    (older, step) => step(JSON.parse(JSON.stringify(older))),
    file,
  );
  return { ...migrated, version: current };
}

/** A record with some fields changed, still to be validated. `null` clears a field. */
export function withChanges(record: object, changes: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries({ ...record, ...changes }).filter(([field, value]) => value !== null || !(field in changes)),
  );
}
