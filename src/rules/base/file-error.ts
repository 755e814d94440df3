export type Path = readonly (string | number)[];

/** A refusal to read something. Its message is written for the player. */
export class FileError extends Error {
  override name = "FileError";
}

/** The data is from a later release: it is not damaged, and must not be rewritten. */
export class NewerVersionError extends FileError {
  override name = "NewerVersionError";
}

export function fieldName(path: Path): string {
  const name = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
  return name ? `The field "${name.replace(/^\./, "").slice(0, 120)}"` : "The file";
}
