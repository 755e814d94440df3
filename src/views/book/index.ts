export { EntryDialog } from "./EntryDialog.tsx";
export { RulesScreen, RulesView } from "./RulesScreen.tsx";
