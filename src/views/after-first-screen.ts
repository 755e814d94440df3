/** The screens and dialogs of ordinary play that the first screen does not need. They arrive as one file. */
export { AboutScreen } from "./about/AboutScreen.tsx";
export { ActionDialog } from "./action/ActionDialog.tsx";
export { MenuDialog } from "./app/MenuDialog.tsx";
export { PhoneFittings } from "./app/PhoneFittings.tsx";
export { Companions } from "./companions/Companions.tsx";
export { ContaminationView } from "./contamination/ContaminationView.tsx";
export { EditView } from "./edit/EditView.tsx";
export { ExportDialog } from "./files/ExportDialog.tsx";
export { HeroPointsView } from "./hero-points/HeroPointsView.tsx";
export { InventoryView } from "./inventory/InventoryView.tsx";
export { JournalView } from "./journal/JournalView.tsx";
export { Printout } from "./paper/Printout.tsx";
export { RationsView } from "./rations/RationsView.tsx";
export { PhoneSettingsScreen, SettingsView } from "./settings/SettingsView.tsx";
export { HitWords } from "./sheet/HitWords.tsx";
export { Notes } from "./sheet/Notes.tsx";
export { SheetDialogs } from "./sheet/SheetDialogs.tsx";
