export { EntryDialog } from "./EntryDialog.tsx";
export { RulesScreen } from "./RulesScreen.tsx";
