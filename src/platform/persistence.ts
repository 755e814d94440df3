import { create } from "zustand";

/** Whether the browser has promised not to clear the data by itself. Undefined where it cannot be asked. */
export const usePersistence = create<{ granted?: boolean }>(() => ({}));

function record(answer: Promise<boolean> | undefined): void {
  answer?.then(
    (granted) => usePersistence.setState({ granted }),
    () => usePersistence.setState({ granted: false }),
  );
}

export function checkPersistence(): void {
  record(navigator.storage?.persisted?.());
}

/** Call it from a tap, since Firefox shows a prompt. Nothing waits for the answer. */
export function askForPersistence(): void {
  record(navigator.storage?.persist?.());
}
