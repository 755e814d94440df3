/** The action cannot be played at all, for a reason that the player should see. */
export class RuleError extends Error {
  override name = "RuleError";
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new RuleError(`That ${what} is no longer here.`);
  return value;
}
