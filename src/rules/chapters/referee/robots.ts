import * as v from "valibot";
import { flag, whole } from "../../base/fields.ts";
import { found } from "../../base/rule-error.ts";
import { ROUNDS } from "../../base/time.ts";
import { rollTable } from "../../core/outcomes.ts";
import { sayWith } from "../../engine/dice-steps.ts";
import { procedure, type Scene, type Thrown } from "../../engine/scene.ts";
import type { Member } from "../../model/desk.ts";
import { ID_CARDS } from "../../model/world-entries.ts";
import { memberOf, someoneWith } from "./creatures.ts";

export const CARD_NAMES: Record<(typeof ID_CARDS)[number], string> = {
  citizenship: "Citizenship Card",
  technician: "Technician's Access Card",
  security: "Security Card",
  military: "Military Access Card",
};

const hacker = { id: v.string(), technical: v.optional(whole(-1, 99), -1) };

function robotOf(
  scene: Scene,
  id: string,
): ReturnType<typeof memberOf> & {
  robot: NonNullable<Member["robot"]>;
  card: string;
  override: number;
  failSafes: boolean;
} {
  const all = memberOf(scene, id);
  return { ...all, ...found(all.creature.robot, "robot"), robot: found(all.member.robot, "robot") };
}

function tinker(scene: Scene, label: string, technical: number, target: number): Thrown {
  return scene.throw({
    label,
    target,
    skill: "technical",
    by: someoneWith("technical", technical),
    say: sayWith("It works", "It fails"),
  });
}

function turnHostile(scene: Scene, robot: NonNullable<Member["robot"]>): void {
  robot.state = "hostile";
  scene.note("Its fail-safes trip, and it attacks.", "bad");
}

export function rollRobotBehaviour(scene: Scene, members: readonly Member[]): void {
  const { name } = rollTable(scene, "robot-behavior");
  for (const { robot } of members)
    if (robot) Object.assign(robot, { behaviour: name, state: /berserk/i.test(name) ? "berserk" : robot.state });
}

export const robotBehaviour = procedure("robot-behaviour", v.object({ id: v.string() }), (scene, { id }) => {
  const { member } = robotOf(scene, id);
  scene.title(`${member.name}: behaviour`);
  rollRobotBehaviour(scene, [member]);
});

/** With a card there is no throw, but it must be the right card. */
export const overrideRobot = procedure(
  "override-robot",
  v.object({ ...hacker, card: v.optional(v.picklist(ID_CARDS)) }),
  (scene, { id, technical, card }) => {
    const { member, robot, override, failSafes, card: needed } = robotOf(scene, id);
    scene.title(`Override ${member.name}`);
    if (card && card !== needed) scene.refuse(`A ${CARD_NAMES[card]} means nothing to it.`);
    if (card || tinker(scene, "Recall the codes", technical, override).success) {
      Object.assign(robot, { state: "overridden", rounds: ROUNDS.turns });
      scene.note("It obeys for ten minutes.", "good");
    } else if (failSafes) turnHostile(scene, robot);
  },
);

export const shutDownRobot = procedure(
  "shut-down-robot",
  v.object({ ...hacker, militaryCard: flag() }),
  (scene, { id, technical, militaryCard }) => {
    const { member, robot, failSafes } = robotOf(scene, id);
    scene.title(`Shut down ${member.name}`);
    if (robot.state !== "overridden") scene.refuse("It must be overridden first.");
    if (failSafes && !militaryCard && !tinker(scene, "Beat the fail-safes", technical, 6).success)
      return turnHostile(scene, robot);
    robot.state = "offline";
    scene.note("It goes dark.", "good");
  },
);

export const reprogramRobot = procedure("reprogram-robot", v.object(hacker), (scene, { id, technical }) => {
  const { member, robot } = robotOf(scene, id);
  scene.title(`Reprogram ${member.name}`);
  if (robot.state !== "offline") scene.refuse("It must be shut down first.");
  const { success, natural } = tinker(scene, "Reprogram", technical, 8);
  robot.state = success ? "reprogrammed" : natural === 2 ? "berserk" : "offline";
  if (robot.state !== "offline")
    scene.note(success ? "It is theirs for good." : "It boots up Berserk.", success ? "good" : "bad");
});

/** Units of each kind of part, mechanical and electronic. */
export function partsForHits(hits: number): number {
  return Math.max(1, Math.floor(hits / 10));
}

export const repairRobot = procedure("repair-robot", v.object(hacker), (scene, { id, technical }) => {
  const { member, creature } = robotOf(scene, id);
  const hits = creature.lifeblood - member.lifeblood;
  scene.title(`Repair ${hits} Hits`);
  if (hits <= 0) return scene.note("It is undamaged.");
  if (member.dead) scene.refuse("It is destroyed.");
  const parts = partsForHits(hits);
  if (!tinker(scene, "Repair", technical, 6).success)
    return scene.note(`That wastes half of the ${2 * parts} parts: ${parts}.`, "bad");
  Object.assign(member, { lifeblood: creature.lifeblood, dead: false });
  scene.note(`It takes ${parts} mechanical and ${parts} electronic parts.`, "good");
});
