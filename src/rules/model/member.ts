import * as v from "valibot";

/** Another member of the party, as far as a party's throw needs one. */
export const Member = v.object({ name: v.string(), skills: v.record(v.string(), v.number()) });
export type Member = v.InferOutput<typeof Member>;
