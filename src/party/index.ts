export { FrameCollector, isCode, MOST_FRAMES, makeCode, textBehind } from "./codes.ts";
export { currentSession, followParty } from "./follow.ts";
export { inviteLink, isInvite, readInvite } from "./invite.ts";
export { markOf } from "./link.ts";
export * from "./membership.ts";
export type { Card } from "./records.ts";
export { type PartyView, useParty } from "./session.ts";
export { bundleOf, fateOf } from "./shared.ts";
