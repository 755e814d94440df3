let turn: Promise<unknown> = Promise.resolve();

/** Each tap builds on what the one before it left. */
export function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const next = turn.then(step, step);
  turn = next;
  return next;
}
