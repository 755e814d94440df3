import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";
import { TINT, type Tone } from "./tones.tsx";

export function Toggle({
  on,
  onChange,
  children,
}: {
  on: boolean;
  onChange(on: boolean): void;
  children: ReactNode;
}): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={on}
      onClick={() => onChange(!on)}
      className={`inline-flex min-h-11 min-w-11 grow items-center justify-center gap-1 rounded-lg border px-2 text-sm font-semibold ${on ? "border-warn bg-warn-ground text-warn" : "border-edge"}`}
    >
      {on && <Check size={14} aria-hidden />}
      {children}
    </button>
  );
}

/** A list with one member put in or taken out. */
export function toggled<T>(list: readonly T[], member: T, on: boolean): T[] {
  return [...list.filter((each) => each !== member), ...(on ? [member] : [])];
}

export function Toggles({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-1.5">{children}</div>;
}

export interface Choice<T> {
  id: T;
  label: string;
  text?: string;
  tone?: Tone;
  /** A small picture before the label, in a RadioList. */
  mark?: ReactNode;
}

interface ChoicesProps<T> {
  label: string;
  value: T | undefined;
  options: readonly Choice<T>[];
  onChange(value: NoInfer<T>): void;
}

export function Segmented<T extends string | number>({ label, value, options, onChange }: ChoicesProps<T>): ReactNode {
  return (
    <fieldset
      aria-label={label}
      className="flex min-w-0 flex-wrap gap-0.5 rounded-2xl bg-card p-0.75 in-[dialog]:bg-ground in-[li]:bg-ground"
    >
      {options.map(({ id, label, tone = "warn" }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === value}
          onClick={() => onChange(id)}
          className={`min-h-11 min-w-fit flex-1 rounded-[0.8125rem] px-2 font-semibold ${id === value ? `${TINT[tone]} ring-1 ring-current ring-inset` : "text-muted"}`}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function RadioList<T extends string>({ label, value, options, onChange }: ChoicesProps<T>): ReactNode {
  const group = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className="divide-y divide-line overflow-hidden rounded-2xl bg-card in-[dialog]:bg-ground"
    >
      {options.map(({ id, label, text, mark }) => (
        <label key={id} className="flex min-h-14 cursor-pointer items-center gap-3 px-3 py-2">
          <input
            type="radio"
            name={group}
            checked={id === value}
            onChange={() => onChange(id)}
            className="size-5 shrink-0 accent-accent"
          />
          <span>
            <span className="block text-[1.0625rem] font-semibold">
              {mark}
              {label}
            </span>{" "}
            {text && <span className="block text-sm leading-tight text-muted">{text}</span>}
          </span>
        </label>
      ))}
    </div>
  );
}

interface SelectProps<T extends string> extends ChoicesProps<T> {
  options: readonly { id: T; label: string; group?: string }[];
}

export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>): ReactNode {
  const id = useId();
  const listed = (group: string | undefined): ReactNode =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.id} value={option.id}>
          {option.label}
        </option>
      ));
  return (
    <div className="grid min-w-0 gap-1">
      <label htmlFor={id} className="text-sm text-muted">
        {label}
      </label>
      <select
        id={id}
        value={value}
        className="field"
        onChange={({ target }) => {
          const chosen = options.find((option) => option.id === target.value);
          if (chosen) onChange(chosen.id);
        }}
      >
        {listed(undefined)}
        {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {listed(group)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

/** A row of a List. */
export function SwitchRow({
  label,
  text,
  on,
  onChange,
}: {
  label: string;
  text?: string;
  on: boolean;
  onChange(on: boolean): void;
}): ReactNode {
  return (
    <li>
      <button
        type="button"
        role="switch"
        aria-checked={on}
        onClick={() => onChange(!on)}
        className="flex min-h-14 w-full items-center gap-3 px-3 py-1.5 text-left"
      >
        <span className="min-w-0 grow">
          <span className="block text-[1.0625rem] font-semibold">{label}</span>{" "}
          {text && <span className="block text-sm leading-tight text-muted">{text}</span>}
        </span>
        <span
          className={`flex h-[28px] w-[48px] shrink-0 items-center rounded-full border px-[3px] ${on ? "justify-end border-accent bg-accent" : "border-edge"}`}
        >
          <span className={`size-[20px] rounded-full ${on ? "bg-on-accent" : "bg-muted"}`} />
        </span>
      </button>
    </li>
  );
}
