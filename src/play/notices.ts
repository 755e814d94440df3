import { FileError, RuleError } from "@quantum-sheet/rules/base";
import { create } from "zustand";
import { say } from "./speech.ts";

export interface Notice {
  id: number;
  text: string;
  detail?: string;
  /** A refusal stays until it is dismissed or replaced. */
  refusal?: boolean;
  button?: { label: string; run(): void };
}

export const useNotice = create<{ notice?: Notice }>(() => ({}));

let count = 0;

export function notify(notice: Omit<Notice, "id">): void {
  useNotice.setState({ notice: { ...notice, id: ++count } });
  // A refusal is an alert, which speaks for itself.
  if (!notice.refusal) say(notice.text, ...(notice.detail?.split(" · ") ?? []));
}

export function dismissNotice(): void {
  useNotice.setState({ notice: undefined });
}

export function reasonOf(error: unknown): string {
  if (error instanceof FileError || error instanceof RuleError) return error.message;
  return `That did not work, and nothing was changed. (${error instanceof Error ? error.message : String(error)})`;
}

export function notifyRefusal(error: unknown): void {
  notify({ text: reasonOf(error), refusal: true });
}
