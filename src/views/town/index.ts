export { CraftingView } from "./CraftingView.tsx";
export { GambleDialog } from "./GambleDialog.tsx";
export { GiveDialog } from "./GiveDialog.tsx";
export { RelicRows } from "./RelicRows.tsx";
