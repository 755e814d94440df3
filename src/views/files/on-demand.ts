import { onDemand } from "../../ui/on-demand.tsx";

export const ImportFlow = onDemand(async () => (await import("./ImportFlow.tsx")).ImportFlow);
