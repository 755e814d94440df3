import { parseDice } from "@quantum-sheet/rules/base";

export function needsName(text: string): string | undefined {
  return text.trim() ? undefined : "A name is needed.";
}

export function needsDice(text: string): string | undefined {
  return parseDice(text) ? undefined : "Write dice as 2D or 3D+1, or a plain number.";
}
