import { onDemand } from "../../ui/on-demand.tsx";

export const AddCompanion = onDemand(async () => (await import("./index.ts")).AddCompanion, true);
export const CompanionDialog = onDemand(async () => (await import("./index.ts")).CompanionDialog, true);
export const HireDialog = onDemand(async () => (await import("./index.ts")).HireDialog, true);
