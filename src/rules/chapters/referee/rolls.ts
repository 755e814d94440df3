import * as v from "valibot";
import { key, name, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { dice } from "../../base/notation.ts";
import { found } from "../../base/rule-error.ts";
import { howMany, rollTable } from "../../core/tables.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { describeLoot } from "../../model/gift.ts";
import { encounterTable } from "../../model/ids.ts";
import { skillName } from "../../model/skills.ts";
import { describeOutcome } from "../../sheet/describe-outcome.ts";
import { drawRelic } from "../road/loot.ts";
import { someoneWith } from "./creatures.ts";
import { addGroup } from "./encounter.ts";
import { stockDesk } from "./loot.ts";
import { rollRobotBehaviour } from "./robots.ts";

const level = whole(-1, 99);

/** Reads out a row, and follows it to any further table. Nothing is applied. */
function readOut(scene: RefereeScene, id: string): void {
  const { outcomes } = rollTable(scene, id);
  const { library } = scene;
  for (const outcome of outcomes) {
    const entries: readonly { id: string; text: string }[] =
      { spell: library.spells, mutation: library.mutations, item: library.items }[String(outcome.kind)] ?? [];
    const text = byId(entries, String(outcome.ref))?.text;
    if (outcome.kind === "table") readOut(scene, outcome.ref);
    else scene.note(text ? `${describeOutcome(outcome, library)}: ${text}` : describeOutcome(outcome, library));
  }
}

export const rollOnTable = refereeProcedure("roll-on-table", v.object({ id: key }), (scene, { id }) => {
  scene.title(found(byId(scene.library.tables, id), "table").name);
  readOut(scene, id);
});

function meet(scene: RefereeScene, tableId: string, asks: boolean): void {
  for (const outcome of rollTable(scene, tableId).outcomes) {
    if (outcome.kind === "table") meet(scene, outcome.ref, asks);
    const statBlock = outcome.kind === "creature" ? byId(scene.library.creatures, outcome.ref) : undefined;
    if (outcome.kind !== "creature" || !statBlock) continue;
    const count = Math.max(1, howMany(scene, `creature:${outcome.ref}`, "How many", outcome.amount));
    if (asks && !scene.offer("join-fight", `Add ${count} × ${statBlock.name} to the fight`)) {
      scene.note(`${count} × ${statBlock.name} on the way, while a fight is running.`, "warn");
      continue;
    }
    const { creatures } = addGroup(scene, statBlock.id, count);
    scene.note(`${count} × ${statBlock.name} now on the Encounter tab. ${statBlock.text}`, "bad");
    if (statBlock.robot) rollRobotBehaviour(scene, creatures);
    if (!byId(scene.library.tables, tableId)?.relics) continue;
    if (
      scene.roll({
        id: "relics",
        label: "Relics",
        dice: dice(1),
        better: "high",
        say: (face) => (face === 6 ? "they carry one" : "none"),
      }) < 6
    )
      continue;
    const goods = drawRelic(scene, "town");
    stockDesk(scene, `Carried by ${statBlock.name}`.slice(0, 200), goods);
    scene.note(`They carry ${describeLoot(goods, scene.currency)}, now on the Loot tab.`, "good");
  }
}

export function chanceOfMeeting(scene: RefereeScene, inSix: number): boolean {
  const say = (face: number): string => (face <= inSix ? "an encounter" : "nothing");
  return (
    scene.roll({ say, id: "encounter", label: `Encounter, ${inSix} in 6`, dice: dice(1), better: "high" }) <= inSix
  );
}

/** What comes `unasked` is not put into a running fight without a tap. */
export function meetOn(scene: RefereeScene, terrain: string, { unasked = false } = {}): void {
  meet(scene, encounterTable(terrain), unasked && scene.desk.round > 0);
}

export const rollEncounter = refereeProcedure("roll-encounter", v.object({ terrain: key }), (scene, args) => {
  const { id, name, encounter } = found(byId(scene.library.terrains, args.terrain), "terrain");
  scene.title(name);
  if (chanceOfMeeting(scene, encounter)) meetOn(scene, id);
});

/** One throw on the party's behalf, with its best level in a skill. */
export const throwInSecret = refereeProcedure(
  "throw-in-secret",
  v.object({ label: name, skill: key, level }),
  (scene, args) => {
    scene.title(args.label);
    scene.throw({
      id: "skill",
      label: skillName(args.skill),
      skill: args.skill,
      target: 6,
      by: someoneWith(args.skill, args.level),
    });
  },
);
