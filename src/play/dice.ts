import type { Die } from "@quantum-sheet/rules/base";

const WORDS = 2 ** 32;

/** Draws again above the last whole multiple of `sides`, so that no face is favoured. */
export const rollDie: Die = (sides) => {
  for (;;) {
    const [word = WORDS] = crypto.getRandomValues(new Uint32Array(1));
    if (word < WORDS - (WORDS % sides)) return (word % sides) + 1;
  }
};
