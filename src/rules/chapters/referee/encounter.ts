import * as v from "valibot";
import { flag, key, name, whole } from "../../base/fields.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { dice } from "../../base/notation.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { rollTable } from "../../core/outcomes.ts";
import { NoArgs, procedure, type Scene } from "../../engine/scene.ts";
import { Desk, type Group, type Member } from "../../model/desk.ts";
import { INITIATIVE } from "../../sheet/attacks.ts";
import { SURPRISE, surpriseCall } from "../combat/fight.ts";
import { countDown } from "../survival/rest.ts";
import { sufferEachRound } from "./blows.ts";
import { groupOf, isStanding, memberOf, SPECIAL_RULES, someoneWith, turnOrder } from "./creatures.ts";

export const MOST_IN_A_GROUP = 50;
const LARGE_PARTY = 10;

/** A skill level, where −1 is untrained. */
export const Level = whole(-1, 99);
const byGroup = v.object({ id: v.string() });

function throwGroupInitiative(scene: Scene, group: Group): void {
  const by = someoneWith("combat", group.creature?.skills.combat ?? -1);
  group.initiative = scene.throw({ ...INITIATIVE, by, label: group.name }).total;
}

export function addGroup(scene: Scene, ref: string, count: number): Group {
  const { desk, library } = scene;
  const creature = found(byId(library.creatures, ref), "creature");
  const before = desk.groups.filter((group) => group.creature?.id === ref).flatMap((group) => group.members).length;
  const members = range(1, Math.min(count, MOST_IN_A_GROUP)).map(
    (place): Member => ({
      id: scene.newId(),
      name: count + before > 1 ? `${creature.name.slice(0, 190)} ${before + place}` : creature.name,
      endurance: creature.endurance,
      lifeblood: creature.lifeblood,
      stable: false,
      dead: false,
      conditions: [],
      robot: creature.robot && { state: "active", asimov: creature.robot.asimov, behaviour: "", rounds: 0 },
    }),
  );
  const mutations = (byId(desk.evolved, ref)?.mutations ?? []).map(({ name, text }) => ({ name, text }));
  const group: Group = { id: scene.newId(), name: creature.name, creature, members, mutations, fled: false };
  desk.groups.push(group);
  if (creature.specials.includes("fear")) scene.note(`Fear: ${SPECIAL_RULES.fear.text}`, "warn");
  if (desk.round > 0) throwGroupInitiative(scene, group);
  return group;
}

export const addCreatures = procedure(
  "add-creatures",
  v.object({ ref: key, count: whole(1, MOST_IN_A_GROUP) }),
  (scene, { ref, count }) => {
    scene.title(`Add ${count} × ${addGroup(scene, ref, count).name}`);
  },
);

const Player = v.object({ id: name, name, initiative: v.optional(whole(-99, 999)), combat: v.optional(whole(0, 99)) });

/** Adds player characters, and brings the initiative and Combat of those already here up to date. */
export const seatPlayers = procedure("seat-players", v.object({ players: v.array(Player) }), (scene, { players }) => {
  scene.title("Seat the players");
  for (const { id, name, initiative, combat } of players) {
    const seated = byId(scene.desk.groups, id);
    if (seated) Object.assign(seated, { initiative: initiative ?? seated.initiative, combat: combat ?? seated.combat });
    else scene.desk.groups.push({ id, name, initiative, combat, members: [], mutations: [], fled: false });
  }
});

export const clearSeats = procedure("clear-seats", NoArgs, (scene) => {
  const { desk } = scene;
  scene.title("The seats are cleared");
  // Whoever is acting leaves last, so that the turn passes on from their place in the order.
  dropWhere(desk.groups, (group) => !group.creature && group.id !== desk.turn);
  if (desk.groups.some((group) => !group.creature)) passTurn(scene);
  dropWhere(desk.groups, (group) => !group.creature);
  if (!desk.groups.some((group) => group.id === desk.turn)) delete desk.turn;
});

export const setInitiative = procedure(
  "set-initiative",
  v.object({ id: v.string(), initiative: v.optional(whole(-99, 999)) }),
  (scene, { id, initiative }) => {
    scene.title("Edit initiative");
    groupOf(scene, id).initiative = initiative;
  },
);

export const removeGroup = procedure("remove-group", byGroup, (scene, { id }) => {
  scene.title(`Remove ${groupOf(scene, id).name}`);
  if (scene.desk.turn === id) passTurn(scene);
  dropWhere(scene.desk.groups, (group) => group.id === id);
});

export const endEncounter = procedure("end-encounter", NoArgs, (scene) => {
  const { desk } = scene;
  scene.title("The encounter is over");
  if (desk.groups.some((group) => !group.creature)) scene.note("The players stay seated, with no initiative.");
  dropWhere(desk.groups, (group) => group.creature !== undefined);
  for (const player of desk.groups) delete player.initiative;
  desk.round = 0;
  delete desk.turn;
  delete desk.surprise;
});

export const replaceDesk = procedure("replace-desk", v.object({ by: Desk }), (scene, { by }) => {
  scene.title("Replace from a file");
  for (const field of Object.keys(scene.desk)) Reflect.deleteProperty(scene.desk, field);
  Object.assign(scene.desk, by);
});

export const throwBothSurprises = procedure(
  "throw-both-surprises",
  v.object({ stealth: Level }),
  (scene, { stealth }) => {
    const { desk } = scene;
    const foes = desk.groups.flatMap(({ creature, members }) => members.map(() => creature?.skills.stealth ?? -1));
    const hidden = (label: string, level: number, many: boolean): boolean =>
      scene.throw({
        ...surpriseCall(),
        label,
        by: someoneWith("stealth", level),
        situation: { switches: many ? [SURPRISE.conspicuousSwitch] : [] },
      }).success === true;
    scene.title("Surprise");
    const party = hidden("The party", stealth, false);
    const others = hidden("The other side", Math.max(-1, ...foes), foes.length > LARGE_PARTY);
    desk.surprise = party === others ? "neither" : party ? "foes" : "party";
    const words = {
      neither: "Neither side is surprised.",
      foes: "The party has a free round. The other side may need a Morale check.",
      party: "The party is surprised: the other side has a free round.",
    };
    scene.note(words[desk.surprise], "warn");
  },
);

function canAct(scene: Scene, { creature, members, fled }: Group): boolean {
  return !creature || (!fled && members.some((member) => isStanding(creature, member, scene.library)));
}

function endRound(scene: Scene): void {
  scene.desk.round += 1;
  for (const member of scene.desk.groups.flatMap((group) => group.members)) {
    sufferEachRound(scene, member.id);
    countDown(member.conditions, 1);
    if (member.robot?.state !== "overridden") continue;
    member.robot.rounds = Math.max(0, member.robot.rounds - 1);
    if (member.robot.rounds === 0) member.robot.state = "active";
  }
}

function passTurn(scene: Scene): void {
  const { desk } = scene;
  const order = turnOrder(desk);
  const next = order
    .slice(order.findIndex((group) => group.id === desk.turn) + 1)
    .find((group) => canAct(scene, group));
  if (!next) endRound(scene);
  desk.turn = (next ?? order.find((group) => canAct(scene, group)))?.id;
}

export const beginRounds = procedure("begin-rounds", NoArgs, (scene) => {
  const { desk } = scene;
  scene.title("Initiative");
  for (const group of desk.groups) if (group.creature) throwGroupInitiative(scene, group);
  desk.round = 1;
  desk.turn = turnOrder(desk)[0]?.id;
});

export const nextTurn = procedure("next-turn", NoArgs, (scene) => {
  passTurn(scene);
  scene.title(`Round ${scene.desk.round}: ${byId(scene.desk.groups, scene.desk.turn ?? "")?.name ?? "nobody can act"}`);
});

const LEADER_KILLED = [{ label: "Leader killed", value: -2 }];

export const checkMorale = procedure(
  "check-morale",
  v.object({ id: v.string(), social: Level, leaderDead: flag(), partyLeaderDead: flag() }),
  (scene, args) => {
    const group = groupOf(scene, args.id);
    const nerve = (label: string, level: number, dead: boolean): number =>
      scene.throw({
        label,
        skill: "social",
        table: true,
        by: someoneWith("social", level),
        modifiers: dead ? LEADER_KILLED : [],
      }).total;
    scene.title(`Morale: ${group.name}`);
    const party = nerve("The party", args.social, args.partyLeaderDead);
    const foes = nerve(group.name, group.creature?.skills.social ?? -1, args.leaderDead);
    group.fled = party > foes && party >= 2 * foes;
    if (group.fled) scene.note("They flee, and anyone fighting them gets a free attack.", "good");
    else
      scene.note(
        foes > party && foes >= 2 * party ? "They hold, and any hirelings of the party flee." : "They hold.",
        "warn",
      );
  },
);

export const rallyGroup = procedure("rally-group", byGroup, (scene, { id }) => {
  scene.title("They rally");
  groupOf(scene, id).fled = false;
});

/** A mutation that they already have goes instead. Their kind keeps the result for the next meeting. */
export const evolveGroup = procedure("evolve-group", byGroup, (scene, { id }) => {
  const { evolved } = scene.desk;
  const group = groupOf(scene, id);
  const ref = found(group.creature, "creature").id;
  scene.title(`${group.name} mutates`);
  const { name, text } = rollTable(scene, "monster-mutations");
  const others = group.mutations.filter((each) => each.name !== name).map((each) => ({ ...each }));
  const lost = others.length < group.mutations.length;
  if (lost) scene.note(`They had ${name}, so they lose it.`);
  group.mutations = lost ? others : [...others, { name, text }];
  dropWhere(evolved, (kind) => kind.id === ref);
  evolved.push({ id: ref, mutations: group.mutations.map((each) => ({ ...each })) });
});

export const rollContamination = procedure("roll-contamination", byGroup, (scene, { id }) => {
  scene.title("Wasteland Contamination");
  for (const member of groupOf(scene, id).members)
    member.contamination = scene.roll({
      label: member.name,
      dice: { ...dice(1), plus: -1 },
      say: (level) => `level ${level}`,
    });
});

export const editMember = procedure(
  "edit-member",
  v.object({
    id: v.string(),
    endurance: v.optional(whole(0, 9999)),
    lifeblood: v.optional(whole(0, 9999)),
    dead: v.optional(v.boolean()),
    asimov: v.optional(v.boolean()),
  }),
  (scene, { id, asimov, ...changes }) => {
    const { member } = memberOf(scene, id);
    scene.title(`Edit ${member.name}`);
    Object.assign(member, changes);
    if (member.robot) member.robot.asimov = asimov ?? member.robot.asimov;
  },
);
