import { read, withChanges } from "@quantum-sheet/rules/base";
import {
  addCondition,
  addCreatures,
  addHeld,
  addItem,
  addTrait,
  refreshCopies,
  setSpecies,
} from "@quantum-sheet/rules/chapters";
import { GRADES, itemFrom, NATURES, REFRESHES } from "@quantum-sheet/rules/model";
import { REFRESH_WORDS } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { use } from "react";
import { referee } from "../../play/desk.ts";
import { notify } from "../../play/notices.ts";
import { type Act, PlayingContext } from "../../play/open-character.ts";
import { addToPack } from "../../play/packs.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FieldRow, NumberField, TextArea, TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import { GoodsFields } from "../inventory/GoodsFields.tsx";
import { needsName } from "../parts/checks.ts";
import type { Edit } from "./AttackFields.tsx";
import { CreatureFields } from "./CreatureFields.tsx";
import { Draft, HOMEBREW } from "./draft.ts";
import { EffectsEditor } from "./EffectsEditor.tsx";
import { DraftName } from "./ListEditor.tsx";
import { OutcomesEditor } from "./OutcomesEditor.tsx";
import { choicesOf, DurationFields, SaveFields } from "./SaveFields.tsx";
import { SmitingFields } from "./SmitingFields.tsx";
import { AFFLICTIONS, HARMS, TagsField } from "./TagsField.tsx";

const UNTIL = [
  { id: "", label: "Nothing ends it" },
  { id: "fight", label: "The end of the fight" },
  { id: "break", label: "A ten-minute break" },
  { id: "night", label: "A night's sleep" },
];

function OwnFields({ draft: { kind, entry }, edit }: { draft: Draft; edit: Edit }): ReactNode {
  const flag = (field: string, label: string, on: boolean, text?: string): ReactNode => (
    <List>
      <SwitchRow label={label} text={text} on={on} onChange={(value) => edit({ [field]: value })} />
    </List>
  );
  switch (kind) {
    case "traits":
      return (
        <NumberField
          label="Combat skill needed, for a Combat Move"
          min={1}
          max={99}
          placeholder="none"
          value={entry.combat}
          onChange={(combat) => edit({ combat })}
          onClear={() => edit({ combat: null })}
        />
      );
    case "species":
      return flag("human", "Counts as human", entry.human, "A starting trait, a skill point, and +2 to resist.");
    case "spells":
      return (
        <>
          <FieldRow>
            <NumberField
              label="Sorcery target"
              min={2}
              max={99}
              value={entry.target}
              onChange={(target) => edit({ target })}
            />
            <TextField label="Range" placeholder="touch" value={entry.range} onChange={(range) => edit({ range })} />
          </FieldRow>
          <OutcomesEditor
            title="Cast on yourself or an ally"
            outcomes={entry.outcomes}
            onChange={(outcomes) => edit({ outcomes })}
          />
          <SmitingFields atFoe={entry.atFoe} tags={["magic", "spell"]} onChange={(atFoe) => edit({ atFoe })} />
          <Select
            label="How often"
            options={[{ id: "", label: "Any time" }, ...choicesOf(REFRESHES, (id) => REFRESH_WORDS[id])]}
            value={entry.limit?.refresh ?? ""}
            onChange={(refresh) => edit({ limit: refresh ? { each: "caster", ...entry.limit, refresh } : null })}
          />
          {entry.limit && (
            <Select
              label="Counted"
              options={choicesOf(["caster", "target"], (id) => `for each ${id}`)}
              value={entry.limit.each}
              onChange={(each) => edit({ limit: { ...entry.limit, each } })}
            />
          )}
        </>
      );
    case "mutations":
      return (
        <>
          <FieldRow>
            <Select
              label="Grade"
              options={choicesOf(GRADES)}
              value={entry.grade}
              onChange={(grade) => edit({ grade })}
            />
            <Select
              label="Nature"
              options={choicesOf(NATURES)}
              value={entry.nature}
              onChange={(nature) => edit({ nature })}
            />
          </FieldRow>
          {flag("disfiguring", "Disfiguring", entry.disfiguring, "It makes its bearer a Mutant.")}
        </>
      );
    case "conditions":
      return (
        <>
          <SaveFields label="A throw that resists it" save={entry.resist} onChange={(resist) => edit({ resist })} />
          <DurationFields lasts={entry.lasts} onChange={(lasts) => edit({ lasts })} />
          <Select
            label="Ends with"
            options={UNTIL}
            value={entry.until ?? ""}
            onChange={(until) => edit({ until: until || null })}
          />
          <TagsField
            label="It counts as"
            offered={["spell", ...HARMS, ...AFFLICTIONS]}
            tags={entry.tags}
            onChange={(tags) => edit({ tags })}
          />
          <OutcomesEditor title="Each round" outcomes={entry.eachRound} onChange={(eachRound) => edit({ eachRound })} />
          <OutcomesEditor title="Each day" outcomes={entry.eachDay} onChange={(eachDay) => edit({ eachDay })} />
          <OutcomesEditor
            title="When its time runs out"
            outcomes={entry.onEnd ?? []}
            onChange={(onEnd) => edit({ onEnd })}
          />
          <SaveFields
            label="A throw each round that ends it"
            save={entry.escape}
            onChange={(save) => edit({ escape: save })}
          />
          {flag("endsOnHarm", "Any harm ends it", entry.endsOnHarm === true)}
          {flag("once", "A second dose adds nothing", entry.once === true)}
          <FieldRow>
            <NumberField
              label="Each dose adds"
              min={1}
              max={999}
              placeholder="nothing"
              value={entry.adds?.amount}
              onChange={(amount) => edit({ adds: { amount, unit: entry.adds?.unit ?? "years" } })}
              onClear={() => edit({ adds: null })}
            />
            {entry.adds && (
              <TextField
                label="Of what"
                value={entry.adds.unit}
                check={needsName}
                onChange={(unit) => edit({ adds: { ...entry.adds, unit } })}
              />
            )}
          </FieldRow>
        </>
      );
    case "creatures":
      return <CreatureFields creature={entry} edit={edit} />;
    case "items":
      return <GoodsFields goods={entry} edit={edit} />;
  }
}

function take({ kind, entry }: Draft, act: Act | undefined): Promise<boolean> | undefined {
  const ref = entry.id;
  if (kind === "creatures") return referee(addCreatures, { ref, count: 1 });
  if (!act) return undefined;
  if (kind === "items") return act(addItem, { item: itemFrom(entry) });
  if (kind === "traits") return act(addTrait, { ref });
  if (kind === "species") return act(setSpecies, { ref });
  return kind === "conditions" ? act(addCondition, { ref }) : act(addHeld, { kind, ref });
}

export function EntryDialog({
  draft,
  onChange,
  onClose,
  onTake,
}: {
  draft: Draft;
  onChange(draft: Draft): void;
  onClose(): void;
  /** In place of what taking it usually means. */
  onTake?(): void;
}): ReactNode {
  const { character, act } = use(PlayingContext) ?? {};
  const { kind, entry, packId } = draft;
  const edit: Edit = (changes) => onChange(read(Draft, { ...draft, entry: withChanges(entry, changes) }));
  async function keep(andTake: boolean): Promise<void> {
    if (!(await addToPack({ [kind]: [entry] }, packId))) return;
    onClose();
    await act?.(refreshCopies, {}, { quiet: true });
    if (andTake) await (onTake ? onTake() : take(draft, act));
    else notify({ text: `${entry.name} is in the pack.` });
  }
  return (
    <Dialog title={entry.name} subtitle="Closing this discards the changes." tall onClose={onClose}>
      {kind !== "items" && (
        <>
          <TextField
            label="Name"
            value={entry.name}
            check={needsName}
            onFocus={({ target }) => target.select()}
            onChange={(name) => edit({ name })}
          />
          <TextArea label="What it is" rows={2} value={entry.text} onChange={(text) => edit({ text })} />
        </>
      )}
      <DraftName value={`${HOMEBREW}/${entry.id}`}>
        <OwnFields draft={draft} edit={edit} />
        {kind !== "items" && kind !== "spells" && (
          <EffectsEditor
            title="Effects"
            forCreature={kind === "creatures"}
            effects={entry.effects}
            onChange={(effects) => edit({ effects })}
          />
        )}
      </DraftName>
      <div className="grow" />
      <ButtonRow>
        <Button onClick={() => void keep(false)}>Put it in the pack</Button>
        {(character || kind === "creatures") && (
          <Button look="primary" onClick={() => void keep(true)}>
            {kind === "creatures" ? "And add it to the encounter" : `And give it to ${character?.name}`}
          </Button>
        )}
      </ButtonRow>
    </Dialog>
  );
}
