import * as v from "valibot";
import { byId } from "../../base/lists.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { befall, blowOf } from "../../core/blow.ts";
import { applyOutcomes, playTableForNew } from "../../core/outcomes.ts";
import { isInjured } from "../../core/recovery.ts";
import { refuseIfOutOfFight } from "../../core/strike.ts";
import { howMany } from "../../core/tables.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import { isSeat } from "../../model/desk.ts";
import { ofKind } from "../../model/effect.ts";
import { TABLE } from "../../model/ids.ts";
import { describeEffect } from "../../sheet/describe.ts";
import { abilitiesOf, spend } from "../../sheet/spent.ts";
import { creatureOf } from "./creatures.ts";

const byCreature = v.object({ id: v.string() });

/** Every seated character faces what the sight of this creature brings. */
export const showCreature = refereeProcedure("show-creature", byCreature, (scene, { id }) => {
  const creature = creatureOf(scene, id);
  const side = scene.as(creature);
  const seats = scene.desk.groups.filter(isSeat);
  scene.title(`They see ${creature.name}`);
  for (const { id: aura, source, effect } of ofKind(side.sheet().effects, "aura")) {
    const blow = blowOf(side, { by: source, outcomes: effect.outcomes });
    scene.note(`${describeEffect(effect, scene.library)}.`, "warn");
    for (const seat of seats) scene.within(aura).call(seat.id, befall, { blow, id: seat.id, player: seat.id });
  }
});

/** They are rolled when first wanted, since most meetings end without a spell. */
export const rollCreatureSpells = refereeProcedure("roll-creature-spells", byCreature, (scene, { id }) => {
  const creature = creatureOf(scene, id);
  const side = scene.as(creature);
  scene.title(`The spells of ${creature.name}`);
  const known = howMany(side, "spells", "Spells known", found(creature.statBlock.spells, "spell"));
  for (const _spell of range(creature.spells.length + 1, known))
    if (!playTableForNew(side, TABLE.spells, creature.spells)) return;
});

export const creatureAbility = refereeProcedure(
  "creature-ability",
  v.object({ id: v.string(), ability: v.string() }),
  (scene, args) => {
    const creature = creatureOf(scene, args.id);
    const side = scene.as(creature);
    const ability = found(byId(abilitiesOf(creature, side.sheet()), args.ability), "ability");
    const { label, needsInjury, outcomes } = ability.effect;
    scene.title(`${creature.name}: ${label}`);
    refuseIfOutOfFight(side);
    if (ability.spent) side.refuse("spent", `${label} is used up for now.`);
    if (needsInjury && !isInjured(side)) side.refuse("unhurt", `${label} needs it to be hurt first.`);
    spend(creature, ability);
    applyOutcomes(side, outcomes);
  },
);
