import { Minus, Plus } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useRef, useState } from "react";
import { IconButton } from "./Button.tsx";

export interface Keystroke {
  /** The same from focus to blur, so that one stretch of typing can be one undo. */
  field: string;
  /** What the field showed before this keystroke. */
  base: string;
}

interface TypingProps {
  value: string;
  onChange(text: string, keystroke: Keystroke): unknown;
}

interface Typing {
  value: string;
  onChange(event: { target: { value: string } }): void;
  onBlur(): void;
}

/**
 * Reports every keystroke, and shows what was typed while the stored value catches up.
 * With `hold` it shows that until blur, since the stored value may be trimmed or refused.
 */
function useTyping({ value, onChange }: TypingProps, hold: boolean): Typing {
  const [draft, setDraft] = useState<string>();
  const field = useRef("");
  const saving = useRef<unknown>(undefined);
  async function release(): Promise<void> {
    const awaited = saving.current;
    await awaited;
    if (saving.current === awaited) setDraft(undefined);
  }
  return {
    value: draft ?? value,
    onChange({ target }) {
      field.current ||= String(Math.random());
      setDraft(target.value);
      saving.current = onChange(target.value, { field: field.current, base: draft ?? value });
      if (!hold) void release();
    },
    onBlur() {
      field.current = "";
      void release();
    },
  };
}

function Labelled({
  label,
  id,
  error,
  children,
}: {
  label: string;
  id: string;
  error?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="text-sm text-muted">
        {label}
      </label>
      {children}
      {error && (
        <p role="alert" className="text-sm text-bad">
          {error}
        </p>
      )}
    </div>
  );
}

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange">;

interface TextFieldProps extends TypingProps, InputProps {
  label: string;
  /** Says what is wrong with a text. Such a text is not reported. */
  check?(text: string): string | undefined;
}

export function TextField({ label, value, onChange, check, className = "", ...rest }: TextFieldProps): ReactNode {
  const id = useId();
  const typing = useTyping({ value, onChange: (text, keystroke) => check?.(text) ?? onChange(text, keystroke) }, true);
  const error = typing.value === value ? undefined : check?.(typing.value);
  return (
    <Labelled label={label} id={id} error={error}>
      <input
        id={id}
        autoComplete="off"
        maxLength={200}
        aria-invalid={!!error}
        className={`field ${className}`}
        {...rest}
        {...typing}
      />
    </Labelled>
  );
}

interface TextAreaProps extends TypingProps {
  label: string;
  hideLabel?: boolean;
  placeholder?: string;
  rows?: number;
}

export function TextArea({ label, hideLabel, placeholder, rows = 4, ...props }: TextAreaProps): ReactNode {
  const id = useId();
  const area = (
    <textarea
      id={id}
      aria-label={hideLabel ? label : undefined}
      rows={rows}
      placeholder={placeholder}
      className="field leading-snug"
      {...useTyping(props, false)}
    />
  );
  return hideLabel ? (
    area
  ) : (
    <Labelled label={label} id={id}>
      {area}
    </Labelled>
  );
}

interface NumberFieldProps extends Omit<InputProps, "min" | "max"> {
  label: string;
  value: number | undefined;
  min?: number;
  max?: number;
  onChange(value: number, keystroke: Keystroke): unknown;
  /** Called when the field is emptied. Without it, an empty field changes nothing. */
  onClear?(keystroke: Keystroke): unknown;
}

export function NumberField({ value, min = 0, max = 1e9, onChange, onClear, ...rest }: NumberFieldProps): ReactNode {
  const numberIn = (text: string): number =>
    /^[+−-]?\d+$/.test(text.trim()) ? Number(text.replace("−", "-")) : Number.NaN;
  const blank = (text: string): boolean => /^[−-]?$/.test(text.trim());
  return (
    <TextField
      // A phone's number pad has no minus key.
      inputMode={min < 0 ? "text" : "numeric"}
      value={value === undefined ? "" : String(value)}
      onFocus={({ target }) => target.select()}
      check={(text) =>
        blank(text) || (numberIn(text) >= min && numberIn(text) <= max)
          ? undefined
          : `Type a whole number from ${min} to ${max}.`
      }
      onChange={(text, keystroke) => (blank(text) ? onClear?.(keystroke) : onChange(numberIn(text) + 0, keystroke))}
      {...rest}
    />
  );
}

interface StepperProps {
  /** What is counted, as in "More arrows". */
  label: string;
  value: number;
  /** What to show for the value. `null` shows nothing. */
  shown?: string | null;
  min?: number;
  max?: number;
  onStep(by: 1 | -1): void;
}

export function Stepper({ label, value, shown = String(value), min = 0, max = 1e9, onStep }: StepperProps): ReactNode {
  return (
    <div className="flex shrink-0 items-center gap-1">
      <IconButton
        label={`Less ${label}`}
        icon={Minus}
        className="bg-raised"
        data-repeats
        disabled={value <= min}
        onClick={() => onStep(-1)}
      />
      {shown !== null && <span className="min-w-8 text-center text-lg font-semibold">{shown}</span>}
      <IconButton
        label={`More ${label}`}
        icon={Plus}
        className="bg-raised"
        data-repeats
        disabled={value >= max}
        onClick={() => onStep(1)}
      />
    </div>
  );
}

/** Fields that share a row, and stack when they no longer fit. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2 *:grow *:basis-24">{children}</div>;
}
