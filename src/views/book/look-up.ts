import { create } from "zustand";

/** The label or key whose rule book entry is on show. */
export const useLookUp = create<{ label?: string }>(() => ({}));

export function lookUp(label: string): void {
  useLookUp.setState({ label });
}
