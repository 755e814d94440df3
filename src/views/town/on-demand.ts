import { onDemand } from "../../ui/on-demand.tsx";

export const GambleDialog = onDemand(async () => (await import("./index.ts")).GambleDialog, true);
export const GiveDialog = onDemand(async () => (await import("./index.ts")).GiveDialog, true);
export const RelicRows = onDemand(async () => (await import("./index.ts")).RelicRows, true);
