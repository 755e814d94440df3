import { read, withChanges } from "@quantum-sheet/rules/base";
import { Outcome, POOLS } from "@quantum-sheet/rules/model";
import { describeOutcome, GAUGES } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import { needsDice } from "../parts/checks.ts";
import { ListEditor } from "./ListEditor.tsx";
import { choicesOf, DurationFields, SaveFields } from "./SaveFields.tsx";

const KINDS = [
  { id: "gain", label: "Gain or heal", start: { pool: "lifeblood", amount: "1D" } },
  { id: "lose", label: "Lose", start: { pool: "points", amount: "1D" } },
  { id: "damage", label: "Take damage", start: { amount: "2D" } },
  { id: "condition", label: "Get a condition", start: { ref: "stunned" } },
  { id: "cure", label: "Cure a condition", start: { ref: "fatigue" } },
  { id: "fatigue", label: "Become Fatigued", start: {} },
  { id: "fed", label: "Be fed for the day", start: {} },
  { id: "mutation", label: "Mutate", start: {} },
];

function blankOf(kind: string): Outcome {
  return read(Outcome, { kind, ...KINDS.find(({ id }) => id === kind)?.start });
}

function OutcomeForm({ outcome, onChange }: { outcome: Outcome; onChange(outcome: Outcome): void }): ReactNode {
  const edit = (changes: Record<string, unknown>): void => onChange(read(Outcome, withChanges(outcome, changes)));
  const conditions = useLibrary()
    .conditions.filter((entry) => !entry.derived)
    .map(({ id, name }) => ({ id, label: name }));
  const cures = [
    { id: "fatigue", label: "Fatigue" },
    { id: "disease", label: "Any disease" },
    ...conditions.filter(({ id }) => id !== "disease"),
  ];
  const { kind } = outcome;
  return (
    <>
      <Select label="What happens" options={KINDS} value={kind} onChange={(next) => onChange(blankOf(next))} />
      {(kind === "gain" || kind === "lose") && (
        <Select
          label="Which number"
          options={choicesOf(POOLS, (id) => GAUGES[id].label)}
          value={outcome.pool}
          onChange={(pool) => edit({ pool })}
        />
      )}
      {(kind === "gain" || kind === "lose" || kind === "damage") && (
        <TextField label="How much" value={outcome.amount} check={needsDice} onChange={(amount) => edit({ amount })} />
      )}
      {kind === "damage" && (
        <List>
          <SwitchRow label="Ignores armor" on={outcome.ignoreArmor} onChange={(ignoreArmor) => edit({ ignoreArmor })} />
        </List>
      )}
      {(kind === "condition" || kind === "cure") && (
        <Select
          label="Condition"
          options={kind === "cure" ? cures : conditions}
          value={outcome.ref}
          onChange={(ref) => edit({ ref })}
        />
      )}
      {kind === "condition" && <DurationFields lasts={outcome.lasts} onChange={(lasts) => edit({ lasts })} />}
      <SaveFields label="A throw that avoids it" save={outcome.unless} onChange={(unless) => edit({ unless })} />
    </>
  );
}

export function OutcomesEditor({
  title,
  outcomes,
  onChange,
}: {
  title: string;
  outcomes: Outcome[];
  onChange(outcomes: Outcome[]): void;
}): ReactNode {
  const library = useLibrary();
  return (
    <ListEditor
      title={title}
      add="Add an outcome"
      entries={outcomes}
      schema={Outcome}
      blank={blankOf("gain")}
      describe={(outcome) => describeOutcome(outcome, library)}
      form={(draft, setDraft) => <OutcomeForm outcome={draft} onChange={setDraft} />}
      onChange={onChange}
    />
  );
}
