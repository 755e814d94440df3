import type { ReactNode } from "react";

const MOST_BOXES = 30;
/** Characters. A longer text may run on into the next column. */
const SHORT_TEXT = 400;

interface PartProps {
  title: string;
  aside?: string;
  /** It may run on into the next column or page. */
  long?: boolean;
  children: ReactNode;
}

export function Part({ title, aside, long, children }: PartProps): ReactNode {
  return (
    <section className={`pb-2.5 ${long ? "" : "break-inside-avoid"}`}>
      <h2 className="flex break-after-avoid items-baseline justify-between border-b-2 border-ink font-display text-[11pt] tracking-wider uppercase">
        {title} <span className="font-sans text-[8pt] font-normal tracking-normal normal-case">{aside}</span>
      </h2>
      {children}
    </section>
  );
}

/** A ruled line. Left empty, it is room to write. */
export function Rule({ name, text = "", value }: { name?: string; text?: string; value?: ReactNode }): ReactNode {
  const breaks = text.length > SHORT_TEXT ? "" : "break-inside-avoid";
  return (
    <div className={`flex min-h-[5.6mm] items-baseline gap-2 border-b border-line py-0.5 ${breaks}`}>
      <p className="min-w-0 grow">
        <bdi className="font-semibold">{name}</bdi> <span className="text-[8pt] whitespace-pre-line">{text}</span>
      </p>
      <p className="shrink-0 font-semibold">{value}</p>
    </div>
  );
}

/** Enough empty lines to bring a list of `used` up to `least`, and always one. */
export function Spare({ used = 0, least }: { used?: number; least: number }): ReactNode {
  return Array.from({ length: Math.max(1, least - used) }, (_, index) => <Rule key={index} />);
}

export function Figure({ label, value }: { label: string; value?: ReactNode }): ReactNode {
  return (
    <div className="min-h-[13mm] min-w-fit flex-1 rounded-md border border-ink px-2 py-1">
      <p className="font-display text-[8.5pt] tracking-wider uppercase">{label}</p>
      <p className="font-display text-[16pt] leading-none">{value}</p>
    </div>
  );
}

/** Boxes to cross off in pencil. Crosses are characters, since browsers leave backgrounds off paper. */
export function Track({ label, marked = 0, of }: { label: string; marked?: number; of: number }): ReactNode {
  return (
    <div className="flex items-center gap-2 pt-1">
      <p className="w-[34mm] shrink-0 font-semibold">{label}</p>
      <p className="flex flex-wrap gap-[0.6mm]">
        {of > MOST_BOXES
          ? `${marked} of ${of}`
          : Array.from({ length: of }, (_, index) => (
              <span
                key={index}
                className="size-[4mm] rounded-xs border border-ink text-center text-[11pt] leading-[3.2mm]"
              >
                {index < marked && "×"}
              </span>
            ))}
      </p>
    </div>
  );
}
