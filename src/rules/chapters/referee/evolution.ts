import * as v from "valibot";
import { byId, dropWhere } from "../../base/lists.ts";
import { found } from "../../base/rule-error.ts";
import { cure } from "../../core/afflict.ts";
import { applyOutcomes } from "../../core/outcomes.ts";
import { rollTable } from "../../core/tables.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { type Group, statBlockOf } from "../../model/desk.ts";
import { TABLE } from "../../model/ids.ts";
import { capVitals } from "../../sheet/vitals.ts";
import { bandOf } from "./bands.ts";
import { groupOf } from "./creatures.ts";

/** Gives each creature what a row of the monsters' mutations brings, or takes its conditions away. */
export function mutate(scene: RefereeScene, { creatures }: Group, row: string, gained: boolean): void {
  const { outcomes = [] } = byId(byId(scene.library.tables, TABLE.monsterMutations)?.rows ?? [], row) ?? {};
  for (const creature of creatures) {
    const side = scene.as(creature);
    if (side.sheet().death) continue;
    if (gained) applyOutcomes(side, outcomes);
    else for (const outcome of outcomes) if (outcome.kind === "condition") cure(side, outcome.ref);
    capVitals(creature, side.sheet());
  }
}

/** A mutation that they already have goes instead. Their kind keeps the result for the next meeting. */
export const evolveGroup = refereeProcedure("evolve-group", v.object({ id: v.string() }), (scene, { id }) => {
  const { evolved } = scene.desk;
  const group = groupOf(scene, id);
  const ref = found(statBlockOf(group), "creature").id;
  scene.title(`${group.name} mutates`);
  const { id: row, name, text } = rollTable(scene, TABLE.monsterMutations);
  const others = group.mutations.filter((each) => each.id !== row).map((each) => ({ ...each }));
  const lost = others.length < group.mutations.length;
  if (lost) scene.note(`They had ${name}, so they lose it.`);
  for (const place of bandOf(scene.desk, group)) {
    place.mutations = (lost ? others : [...others, { id: row, name, text }]).map((each) => ({ ...each }));
    mutate(scene, place, row, !lost);
  }
  dropWhere(evolved, (kind) => kind.id === ref);
  evolved.push({ id: ref, mutations: group.mutations.map((each) => ({ ...each })) });
});
