import type { ReactNode } from "react";

/** Makes a whole Card tappable, and leaves the meter inside it a meter for screen readers. */
export function Cover({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" onClick={onClick} className="absolute inset-0 rounded-2xl active:bg-ink/5">
      <span className="sr-only">{label}</span>
    </button>
  );
}

export function Corner({ children }: { children: ReactNode }): ReactNode {
  return <div className="pointer-events-none float-right -mt-0.5 ml-2">{children}</div>;
}
