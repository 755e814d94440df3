export { AddCompanion, HireDialog } from "./Adding.tsx";
export { CompanionDialog } from "./CompanionDialog.tsx";
