export { CharacterCodeDialog } from "./CodeDialog.tsx";
export { Calls } from "./calls/Calls.tsx";
export { GiftsOut } from "./calls/GiftsOut.tsx";
export { InviteScreen } from "./joining/InviteScreen.tsx";
export { PartyScreen } from "./PartyScreen.tsx";
export { ScanDialog } from "./ScanDialog.tsx";
export { LiveDot } from "./Status.tsx";
export { TogetherDialogs } from "./together/Together.tsx";
