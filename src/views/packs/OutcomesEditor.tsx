import { read, slug, withChanges } from "@quantum-sheet/rules/base";
import { GRADES, isLink, MAKE_TAGS, Outcome, POOLS } from "@quantum-sheet/rules/model";
import { describeOutcome, GAUGES } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { NumberField, TextField } from "../../ui/fields.tsx";
import { Hint, List } from "../../ui/layout.tsx";
import { needsDice, needsName } from "../parts/checks.ts";
import { LinkFields } from "./LinkFields.tsx";
import { ListEditor } from "./ListEditor.tsx";
import { choicesOf, DurationFields, including, SaveFields } from "./SaveFields.tsx";
import { useShownLibrary } from "./shown-library.ts";
import { HARMS, TagsField } from "./TagsField.tsx";

const KINDS = [
  { id: "gain", label: "Gain or heal", start: { pool: "lifeblood", amount: "1D" } },
  { id: "lose", label: "Lose", start: { pool: "points", amount: "1D" } },
  { id: "damage", label: "Take damage", start: { amount: "2D" } },
  { id: "condition", label: "Get a condition", start: { ref: "stunned" } },
  { id: "cure", label: "Cure a condition", start: { ref: "fatigue" } },
  { id: "fatigue", label: "Become Fatigued", start: {} },
  { id: "fed", label: "Be fed for the day", start: {} },
  { id: "mutation", label: "Mutate", start: {} },
  { id: "ruin", label: "Lose a weapon or armor", start: { tags: ["weapon", "armor"] } },
  { id: "die", label: "Die", start: { cause: "Slain" } },
  { id: "unsettle", label: "Change mutations", start: {} },
];

/** Only a table's rows can call something by name. */
const ROW_KINDS = [
  ...KINDS,
  { id: "item", label: "Find an item", start: { ref: "fuel", called: "Fuel" } },
  { id: "creature", label: "Meet creatures", start: { ref: "wolf", called: "Wolf" } },
  { id: "table", label: "Roll on a table", start: { ref: "trinkets", called: "Trinkets" } },
];

/** Whom it falls on and the throw that avoids it suit any kind, so they outlast a change of kind. */
function blankOf(kind: string, before?: Outcome): Outcome {
  return read(Outcome, {
    kind,
    aim: before?.aim,
    unless: before?.unless,
    ...ROW_KINDS.find(({ id }) => id === kind)?.start,
  });
}

type Aim = NonNullable<Outcome["aim"]>;

const AIMS = [
  { id: "self", label: "Whoever uses it" },
  { id: "target", label: "Their target" },
] as const;

const RUINED = ["weapon", "armor", "shield", "metal", "wood"];

/** The kinds with an amount or a time that a throw can halve. */
const HALVED: readonly Outcome["kind"][] = ["gain", "lose", "damage", "condition"];

/** An attack's outcomes are limited so, and no list needs more. */
const MOST_OUTCOMES = 50;

interface OutcomeFormProps {
  outcome: Outcome;
  aim?: Aim;
  inRow?: boolean;
  onChange(outcome: Outcome): void;
}

function OutcomeForm({ outcome, aim, inRow, onChange }: OutcomeFormProps): ReactNode {
  const edit = (changes: Record<string, unknown>): void => onChange(read(Outcome, withChanges(outcome, changes)));
  const conditions = useShownLibrary()
    .conditions.filter((entry) => !entry.derived)
    .map(({ id, name }) => ({ id, label: name }));
  const cures = [
    { id: "fatigue", label: "Fatigue" },
    { id: "spell", label: "Any one spell" },
    { id: "disease", label: "Any disease" },
    ...conditions.filter(({ id }) => id !== "disease"),
  ];
  const { kind } = outcome;
  return (
    <>
      <Select
        label="What happens"
        options={including(inRow ? ROW_KINDS : KINDS, kind)}
        value={kind}
        onChange={(next) => onChange(blankOf(next, outcome))}
      />
      {aim && (
        <Select
          label="To whom"
          options={AIMS}
          value={outcome.aim ?? aim}
          onChange={(next) => edit({ aim: next === aim ? null : next })}
        />
      )}
      {aim && (outcome.aim ?? aim) === "target" && (
        <Hint>Where the app has no target to apply it to, it is read out.</Hint>
      )}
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
      {inRow && isLink(outcome) && <LinkFields link={outcome} edit={edit} />}
      {kind === "mutation" && !outcome.ref && (
        <Select label="Grade" options={choicesOf(GRADES)} value={outcome.grade} onChange={(grade) => edit({ grade })} />
      )}
      {kind === "damage" && (
        <List>
          <SwitchRow label="Ignores armor" on={outcome.ignoreArmor} onChange={(ignoreArmor) => edit({ ignoreArmor })} />
        </List>
      )}
      {kind === "damage" && (
        <TagsField
          label="It counts as"
          offered={[...MAKE_TAGS, ...HARMS]}
          tags={outcome.tags}
          onChange={(tags) => edit({ tags })}
        />
      )}
      {(kind === "condition" || kind === "cure") && (
        <Select
          label="Condition"
          options={including(kind === "cure" ? cures : conditions, outcome.ref)}
          value={outcome.ref}
          onChange={(ref) => edit({ ref })}
        />
      )}
      {kind === "condition" && <DurationFields lasts={outcome.lasts} onChange={(lasts) => edit({ lasts })} />}
      {kind === "die" && (
        <TextField
          label="Cause of death"
          value={outcome.cause}
          check={needsName}
          onChange={(cause) => edit({ cause })}
        />
      )}
      {kind === "ruin" && (
        <>
          <TagsField label="One piece of" offered={RUINED} tags={outcome.tags} onChange={(tags) => edit({ tags })} />
          <TagsField label="Except" offered={MAKE_TAGS} tags={outcome.except} onChange={(except) => edit({ except })} />
        </>
      )}
      {aim === "target" && (
        <>
          <NumberField
            label="Only on a hit by this much"
            min={1}
            max={20}
            placeholder="any"
            value={outcome.margin}
            onChange={(margin) => edit({ margin })}
            onClear={() => edit({ margin: null })}
          />
          <List>
            <SwitchRow
              label="Only if damage gets through"
              on={outcome.ifHurt === true}
              onChange={(on) => edit({ ifHurt: on || null })}
            />
            {kind === "condition" && (
              <SwitchRow
                label="At most once a round"
                on={outcome.oncePerRound === true}
                onChange={(on) => edit({ oncePerRound: on || null })}
              />
            )}
          </List>
        </>
      )}
      {kind === "die" && (
        <TextField
          label="Only a creature that counts as (empty for anyone)"
          placeholder="summoned"
          value={outcome.only ?? ""}
          onChange={(text) => edit({ only: text.trim() ? slug(text.trim()) : null })}
        />
      )}
      <SaveFields label="A throw that avoids it" save={outcome.unless} onChange={(unless) => edit({ unless })} />
      {HALVED.includes(kind) && (
        <SaveFields
          label="A throw that halves it"
          save={outcome.halvedBy}
          onChange={(halvedBy) => edit({ halvedBy })}
        />
      )}
    </>
  );
}

export function OutcomesEditor({
  title,
  aim,
  inRow,
  outcomes,
  onChange,
}: {
  title: string;
  /** Whom its outcomes fall on unless they say otherwise. Without it, there is nobody else to aim at. */
  aim?: Aim;
  /** They are a table row's. */
  inRow?: boolean;
  outcomes: Outcome[];
  onChange(outcomes: Outcome[]): void;
}): ReactNode {
  const library = useShownLibrary();
  return (
    <ListEditor
      title={title}
      add="Add an outcome"
      entries={outcomes}
      schema={Outcome}
      most={MOST_OUTCOMES}
      blank={blankOf(aim === "target" ? "condition" : "gain")}
      describe={(outcome) => describeOutcome(outcome, library)}
      form={(draft, setDraft) => <OutcomeForm outcome={draft} aim={aim} inRow={inRow} onChange={setDraft} />}
      onChange={onChange}
    />
  );
}
