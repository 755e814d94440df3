import { onDemand } from "../../ui/on-demand.tsx";

export const PartyPanel = onDemand(async () => (await import("./PartyPanel.tsx")).PartyPanel, true);
export const JoinDialog = onDemand(async () => (await import("./JoinDialog.tsx")).JoinDialog, true);
export const SendToParty = onDemand(async () => (await import("./Gifts.tsx")).SendToParty, true);
export const ScanDialog = onDemand(async () => (await import("./ScanDialog.tsx")).ScanDialog, true);
export const CharacterCodeDialog = onDemand(async () => (await import("./CodeDialog.tsx")).CharacterCodeDialog, true);
export const Gifts = onDemand(async () => (await import("./Gifts.tsx")).Gifts, true);
