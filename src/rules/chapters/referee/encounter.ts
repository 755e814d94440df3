import * as v from "valibot";
import { flag, key, name, whole } from "../../base/fields.ts";
import { LIMITS } from "../../base/limits.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { dice } from "../../base/notation.ts";
import { found } from "../../base/rule-error.ts";
import { rollTable } from "../../core/tables.ts";
import { NoArgs, refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { creatureFrom } from "../../model/combatant.ts";
import { creaturesOn, Desk, type Group, isSeat, statBlockOf } from "../../model/desk.ts";
import { TABLE } from "../../model/ids.ts";
import { MOST_IN_A_GROUP } from "../../model/prepared.ts";
import { SPECIAL_RULES } from "../../rule-texts/specials.ts";
import { adoptConditionsOf } from "../../sheet/adopt.ts";
import { INITIATIVE } from "../../sheet/attacks.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { BODY_GAUGES } from "../../sheet/gauges.ts";
import { VITALS } from "../../sheet/vitals.ts";
import { SURPRISE, surpriseCall } from "../combat/fight.ts";
import { freeNames, placesOf } from "./bands.ts";
import { creatureOf, groupOf, hasNerves, someoneWith } from "./creatures.ts";
import { settleMorale } from "./loose-ends.ts";
import { dropGroups, moveOn, setScore } from "./turns.ts";

const LARGE_PARTY = 10;

/** A skill level, where −1 is untrained. */
export const Level = whole(-1, 99);
const byGroup = v.object({ id: v.string() });

function throwGroupInitiative(scene: RefereeScene, group: Group): void {
  const by = someoneWith("combat", statBlockOf(group)?.skills.combat ?? -1);
  group.initiative = scene.throw({ ...INITIATIVE, by, id: `initiative:${group.id}`, label: group.name }).total;
}

export function addGroup(scene: RefereeScene, ref: string, count: number, library = scene.library): Group {
  const { desk } = scene;
  const statBlock = found(byId(library.creatures, ref), "creature");
  const creatures = freeNames(desk, statBlock, Math.min(count, MOST_IN_A_GROUP)).map((name) =>
    creatureFrom(statBlock, scene.newId(), name),
  );
  for (const creature of creatures) adoptConditionsOf(creature, library, statBlock);
  const mutations = (byId(desk.evolved, ref)?.mutations ?? []).map((each) => ({ ...each }));
  const group: Group = { id: scene.newId(), name: statBlock.name, creatures, mutations, fled: false };
  const places = placesOf(scene, group);
  desk.groups.push(...places);
  if (statBlock.specials.includes("fear")) scene.note(`Fear: ${SPECIAL_RULES.fear.text}`, "warn");
  if (desk.round > 0) for (const place of places) throwGroupInitiative(scene, place);
  return group;
}

export const addCreatures = refereeProcedure(
  "add-creatures",
  v.object({ ref: key, count: whole(1, MOST_IN_A_GROUP) }),
  (scene, { ref, count }) => {
    scene.title(`Add ${count} × ${addGroup(scene, ref, count).name}`);
  },
);

export const Seat = v.object({ id: name, name, initiative: v.optional(whole(-99, 999)) });

export function seat(scene: RefereeScene, { id, name, initiative }: v.InferOutput<typeof Seat>): void {
  const seated = byId(scene.desk.groups, id);
  if (!seated) scene.desk.groups.push({ id, name, initiative, creatures: [], mutations: [], fled: false });
  else if (isSeat(seated)) setScore(scene, seated, initiative ?? seated.initiative);
}

/** Adds player characters, and brings the initiative of those already here up to date. */
export const seatPlayers = refereeProcedure(
  "seat-players",
  v.object({ players: v.array(Seat) }),
  (scene, { players }) => {
    scene.title("Seat the players");
    for (const player of players) seat(scene, player);
  },
);

export const clearSeats = refereeProcedure("clear-seats", NoArgs, (scene) => {
  scene.title("The seats are cleared");
  dropGroups(scene, isSeat);
});

export function dropGroup(scene: RefereeScene, id: string): void {
  dropGroups(scene, (group) => group.id === id);
}

export const removeGroup = refereeProcedure("remove-group", byGroup, (scene, { id }) => {
  scene.title(`Remove ${groupOf(scene, id).name}`);
  dropGroup(scene, id);
});

export const endEncounter = refereeProcedure("end-encounter", NoArgs, (scene) => {
  const { desk } = scene;
  scene.title("The encounter is over");
  if (desk.groups.some(isSeat)) scene.note("The players stay seated, with no initiative.");
  dropWhere(desk.groups, (group) => !isSeat(group));
  for (const player of desk.groups) delete player.initiative;
  desk.round = 0;
  delete desk.turn;
  delete desk.acted;
  delete desk.fight;
  delete desk.surprise;
  delete desk.title;
  desk.notes = "";
});

export const replaceDesk = refereeProcedure("replace-desk", v.object({ by: Desk }), (scene, { by }) => {
  scene.title("Replace from a file");
  scene.tell({ kind: "replaced" });
  for (const field of Object.keys(scene.desk)) Reflect.deleteProperty(scene.desk, field);
  Object.assign(scene.desk, by);
});

export const throwBothSurprises = refereeProcedure(
  "throw-both-surprises",
  v.object({ stealth: Level }),
  (scene, { stealth }) => {
    const { desk } = scene;
    const foes = creaturesOn(desk).map(({ skills }) => skills.stealth ?? -1);
    const hidden = (id: string, label: string, level: number, many: boolean): boolean =>
      scene.throw({
        ...surpriseCall(),
        id,
        label,
        by: someoneWith("stealth", level),
        situation: { switches: many ? [SURPRISE.conspicuousSwitch] : [] },
      }).success === true;
    scene.title("Surprise");
    const party = hidden("party", "The party", stealth, false);
    const others = hidden("foes", "The other side", Math.max(-1, ...foes), foes.length > LARGE_PARTY);
    desk.surprise = party === others ? "neither" : party ? "foes" : "party";
    for (const group of desk.groups) group.moraleDue ||= desk.surprise === "foes" && hasNerves(group);
    const words = {
      neither: "Neither side is surprised.",
      foes: "The party has a free round. The other side may need a Morale check.",
      party: "The party is surprised: the other side has a free round.",
    };
    scene.note(words[desk.surprise], "warn");
  },
);

export function openRounds(scene: RefereeScene): void {
  const { desk } = scene;
  scene.title("Initiative");
  for (const group of desk.groups) if (!isSeat(group)) throwGroupInitiative(scene, group);
  desk.round = 1;
  desk.acted = [];
  if (!desk.fight?.awaited.length) moveOn(scene);
}

export const beginRounds = refereeProcedure("begin-rounds", NoArgs, openRounds);

const LEADER_KILLED = [{ label: "Leader killed", value: -2 }];

export const checkMorale = refereeProcedure(
  "check-morale",
  v.object({ id: v.string(), social: Level, leaderDead: flag(), partyLeaderDead: flag() }),
  (scene, args) => {
    const group = groupOf(scene, args.id);
    const nerve = (id: string, label: string, level: number, dead: boolean): number =>
      scene.throw({
        id,
        label,
        skill: "social",
        table: true,
        by: someoneWith("social", level),
        modifiers: dead ? LEADER_KILLED : [],
      }).total;
    scene.title(`Morale: ${group.name}`);
    const party = nerve("party", "The party", args.social, args.partyLeaderDead);
    const foes = nerve("foes", group.name, statBlockOf(group)?.skills.social ?? -1, args.leaderDead);
    settleMorale(scene.desk, group, party > foes && party >= 2 * foes);
    if (group.fled) scene.note("They flee, and anyone fighting them gets a free attack.", "good");
    else
      scene.note(
        foes > party && foes >= 2 * party ? "They hold, and any hirelings of the party flee." : "They hold.",
        "warn",
      );
  },
);

export const rallyGroup = refereeProcedure("rally-group", byGroup, (scene, { id }) => {
  scene.title("They rally");
  settleMorale(scene.desk, groupOf(scene, id), false);
});

/** A mutation that they already have goes instead. Their kind keeps the result for the next meeting. */
export const evolveGroup = refereeProcedure("evolve-group", byGroup, (scene, { id }) => {
  const { evolved } = scene.desk;
  const group = groupOf(scene, id);
  const ref = found(statBlockOf(group), "creature").id;
  scene.title(`${group.name} mutates`);
  const { id: row, name, text } = rollTable(scene, TABLE.monsterMutations);
  const others = group.mutations.filter((each) => each.id !== row).map((each) => ({ ...each }));
  const lost = others.length < group.mutations.length;
  if (lost) scene.note(`They had ${name}, so they lose it.`);
  group.mutations = lost ? others : [...others, { id: row, name, text }];
  dropWhere(evolved, (kind) => kind.id === ref);
  evolved.push({ id: ref, mutations: group.mutations.map((each) => ({ ...each })) });
});

export const rollContamination = refereeProcedure("roll-contamination", byGroup, (scene, { id }) => {
  scene.title("Wasteland Contamination");
  for (const creature of groupOf(scene, id).creatures) {
    const level = scene.as(creature).roll({
      id: "level",
      label: "Contamination",
      dice: { ...dice(1), plus: -1 },
      say: (rolled) => `level ${rolled}`,
    });
    BODY_GAUGES.level.set(creature, level);
  }
});

export const editCreature = refereeProcedure(
  "edit-creature",
  v.object({
    id: v.string(),
    endurance: v.optional(whole(0, LIMITS.vital)),
    lifeblood: v.optional(whole(0, LIMITS.vital)),
    dead: v.optional(v.boolean()),
    asimov: v.optional(v.boolean()),
  }),
  (scene, { id, asimov, dead, ...pools }) => {
    const creature = creatureOf(scene, id);
    scene.title(`Edit ${creature.name}`);
    for (const [pool, max] of VITALS) {
      const value = pools[pool];
      if (value === undefined) continue;
      // A number above the stat block's makes a tougher specimen.
      creature[pool].max += Math.max(0, value - creatureSheet(creature)[max].value);
      BODY_GAUGES[pool].set(creature, value);
    }
    if (dead) creature.death = "The Referee's word";
    else if (dead === false) {
      delete creature.death;
      if (creatureSheet(creature).death) BODY_GAUGES.lifeblood.set(creature, Math.max(1, creature.lifeblood.current));
    }
    if (creature.robot) creature.robot.asimov = asimov ?? creature.robot.asimov;
    if (asimov && creature.robot?.state === "berserk")
      Object.assign(creature.robot, { state: "active", behaviour: "" });
  },
);
