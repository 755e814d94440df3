import * as v from "valibot";
import { flag, name } from "../../base/fields.ts";
import { RuleError } from "../../base/rule-error.ts";
import { throwForLife } from "../../core/suffer.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { Creature } from "../../model/combatant.ts";
import { creaturesOn, type Desk, type Group, isSeat } from "../../model/desk.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { bandOf } from "./bands.ts";
import { creatureOf, groupOf } from "./creatures.ts";

const byId = v.object({ id: v.string() });

export function dyingIn({ creatures }: Group): Creature[] {
  return creatures.filter((creature) => creatureSheet(creature).mortalThrowDue);
}

/** For each of a group's dying. `wavedAway`, they die with no throw. */
export const settleMortalWounds = refereeProcedure(
  "settle-mortal-wounds",
  v.object({ ...byId.entries, wavedAway: flag() }),
  (scene, { id, wavedAway }) => {
    const dying = dyingIn(groupOf(scene, id));
    if (dying.length === 0) throw new RuleError("None of them has a Mortal Wound to throw for.");
    scene.title(`${wavedAway ? "Dead" : "Mortal Wound"}: ${dying.map((each) => each.name).join(", ")}`.slice(0, 200));
    for (const creature of dying) {
      if (wavedAway) creature.death = "Mortal Wound";
      else throwForLife(scene.as(creature));
    }
  },
);

/** A check has been made or waved away. Those who flee stay in reach for the free attacks. */
export function settleMorale(desk: Desk, group: Group, flee: boolean): void {
  for (const each of bandOf(desk, group)) Object.assign(each, { fled: flee, fleeing: flee, moraleDue: false });
}

export const waveMoraleAway = refereeProcedure("wave-morale-away", byId, (scene, { id }) => {
  scene.title("No Morale check");
  settleMorale(scene.desk, groupOf(scene, id), false);
});

export const letThemGo = refereeProcedure("let-them-go", byId, (scene, { id }) => {
  scene.title("They got away");
  for (const group of bandOf(scene.desk, groupOf(scene, id))) group.fleeing = false;
});

export function nameBar(desk: Desk, id: string, wanted: string): string | undefined {
  const everyone = [...creaturesOn(desk), ...desk.groups.filter(isSeat)];
  const taken = everyone.some((each) => each.id !== id && each.name === wanted.trim());
  return taken ? "Someone else here has that name." : undefined;
}

export const renameCreature = refereeProcedure("rename-creature", v.object({ id: v.string(), name }), (scene, args) => {
  const [creature, group] = [creatureOf(scene, args.id), groupOf(scene, args.id)];
  const bar = nameBar(scene.desk, args.id, args.name);
  if (bar) throw new RuleError(bar);
  scene.title(`Renamed ${creature.name}`);
  creature.name = args.name;
  if (group.creatures.length === 1) group.name = args.name;
});

/** By a creature's id, or by its group's for all of them. */
export const hideCreatures = refereeProcedure(
  "hide-creatures",
  v.object({ ...byId.entries, hidden: v.boolean() }),
  (scene, { id, hidden }) => {
    const group = groupOf(scene, id);
    const whole = group.id === id;
    scene.title(`${hidden ? "Hid" : "Revealed"} ${whole ? group.name : creatureOf(scene, id).name}`);
    for (const creature of group.creatures) if (whole || creature.id === id) creature.hidden = hidden;
  },
);
