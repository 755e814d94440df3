import * as v from "valibot";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { creaturesOn, type Desk, type Group } from "../../model/desk.ts";
import { alike } from "../../model/stacks.ts";
import type { StatBlock } from "../../model/world-entries.ts";

/** The groups that came as one, and so share their Morale. */
export function bandOf({ groups }: Desk, { id, band }: Group): Group[] {
  return groups.filter((group) => group.id === id || (band !== undefined && group.band === band));
}

/** Names for newcomers, with numbers that nobody on the desk has. */
export function freeNames(desk: Desk, { id, name }: StatBlock, count: number): string[] {
  const here = creaturesOn(desk);
  const taken = new Set(here.map((creature) => creature.name));
  const before = here.filter(({ statBlock }) => statBlock.id === id).length;
  if (count + before === 1 && !taken.has(name)) return [name];
  const names: string[] = [];
  for (let number = before + 1; names.length < count; number++) {
    const numbered = `${name.slice(0, 190)} ${number}`;
    if (!taken.has(numbered)) names.push(numbered);
  }
  return names;
}

/** The places that a group takes in the order: one, or one for each creature where each throws its own initiative. */
export function placesOf(scene: RefereeScene, group: Group): Group[] {
  if (scene.desk.groupInitiative || group.creatures.length < 2) return [group];
  return group.creatures.map((creature, at) => ({
    ...group,
    id: at === 0 ? group.id : scene.newId(),
    name: creature.name,
    band: group.band ?? group.id,
    creatures: [creature],
    mutations: group.mutations.map((each) => ({ ...each })),
  }));
}

function rejoined(groups: readonly Group[]): Group[] {
  const joined: Group[] = [];
  for (const group of groups) {
    const { band, fled, mutations, creatures } = group;
    const first = joined.find(
      (each) => band !== undefined && each.band === band && each.fled === fled && alike(each.mutations, mutations),
    );
    if (!first) joined.push(group);
    else Object.assign(first, { name: creatures[0]?.statBlock.name, creatures: [...first.creatures, ...creatures] });
  }
  return joined;
}

/** An order that has been thrown stays as it is. */
export const setGroupInitiative = refereeProcedure(
  "set-group-initiative",
  v.object({ on: v.boolean() }),
  (scene, { on }) => {
    const { desk } = scene;
    scene.title(on ? "Initiative by group" : "Initiative for each creature");
    desk.groupInitiative = on;
    if (desk.round === 0)
      desk.groups = on ? rejoined(desk.groups) : desk.groups.flatMap((each) => placesOf(scene, each));
  },
);
