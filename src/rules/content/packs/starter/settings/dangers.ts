// Written by `npm run danger`.
export const DANGER_MARKS: Record<string, Record<string, number>> = {};
