import { GRADES, NATURES, REFRESHES } from "@quantum-sheet/rules/model";
import { REFRESH_WORDS } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import { GoodsFields } from "../inventory/GoodsFields.tsx";
import { needsName } from "../parts/checks.ts";
import type { Edit } from "./AttackFields.tsx";
import { CreatureFields } from "./CreatureFields.tsx";
import type { Draft } from "./draft.ts";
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

export function OwnFields({ draft: { kind, entry }, edit }: { draft: Draft; edit: Edit }): ReactNode {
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
