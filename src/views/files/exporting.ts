import { plural } from "@quantum-sheet/rules/base";
import { create } from "zustand";
import { type Handover, saveFile } from "../../platform/files.ts";
import { backupFile, markExported, type Outgoing } from "../../play/export.ts";
import { notify, notifyRefusal } from "../../play/notices.ts";

/** The file that the export dialog is offering. `refused` means that one way of handing it over has failed. */
export const useExport = create<{ file?: Outgoing; refused?: boolean }>(() => ({}));

export function offerFile(file: Outgoing): void {
  useExport.setState({ file, refused: false });
}

export function offerBackup(): void {
  backupFile().then(offerFile, notifyRefusal);
}

/** A cancelled share is no export, and a finished one only means that the file left the app. */
export async function handOver(file: Outgoing, attempt: Promise<Handover>, done = "Shared"): Promise<void> {
  const outcome = await attempt;
  if (outcome === "refused") useExport.setState({ file, refused: true });
  if (outcome === "refused" || outcome === "cancelled") return;
  useExport.setState({ file: undefined });
  markExported(file);
  notify({ text: `${outcome === "done" ? done : "Download started"}: ${file.name}` });
}

export function exportNow(file: Outgoing): void {
  void handOver(file, saveFile(file.name, file.text, file.type));
}

/** The app knows when a file was handed over, and never whether it arrived. */
export function lastExported(at: number | undefined): string {
  if (at === undefined) return "Never exported";
  const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(at)) / 86_400_000);
  return `Last export started ${days < 1 ? "today" : `${plural(days, "day")} ago`}`;
}
