import { byId } from "../content/library.ts";
import { FROM_AMBUSH } from "../content/packs/srd/shared-effects.ts";
import { rowFor } from "../content/table.ts";
import { ruleEffect } from "../effects/effect.ts";
import { applyOutcomes } from "../effects/outcomes.ts";
import { found, NoArgs, procedure, type Scene, type ThrowCall } from "../procedure/scene.ts";
import { passTime, refresh } from "../survival/rest.ts";
import { INITIATIVE } from "./weapons.ts";

export const SURPRISE = { target: 6, ambush: 3, conspicuous: -1, conspicuousSwitch: "Vehicles, or over 10" };

export function refuseIfOutOfFight(scene: Scene): void {
  const { death, locks } = scene.sheet();
  if (death) scene.refuse(`${scene.character.name} is dead.`);
  else if (locks.fighting) scene.refuse(`${locks.fighting}: you are out of the fight.`);
}

export function surpriseCall(): ThrowCall {
  return {
    label: "Surprise",
    skill: "stealth",
    target: SURPRISE.target,
    tags: ["surprise"],
    effects: [
      ruleEffect("Ambush", { kind: "dm", value: SURPRISE.ambush, when: FROM_AMBUSH }),
      ruleEffect("Hard to miss", { kind: "dm", value: SURPRISE.conspicuous, when: SURPRISE.conspicuousSwitch }),
    ],
  };
}

export const throwSurprise = procedure("throw-surprise", NoArgs, (scene) => {
  scene.title("Surprise");
  const { success } = scene.throw(surpriseCall());
  scene.note(
    success ? "If the other side fails, you have a free round." : "If the other side succeeds, it has a free round.",
  );
});

/** A first hit taken before initiative belongs to this fight, so only a throw during a fight starts a new one. */
export const throwInitiative = procedure("throw-initiative", NoArgs, (scene) => {
  scene.title(INITIATIVE.label);
  if (scene.character.fight) refresh(scene, "fight");
  scene.character.fight = { initiative: scene.throw(INITIATIVE).total, round: 1 };
});

export const nextRound = procedure("next-round", NoArgs, (scene) => {
  const fight = found(scene.character.fight, "fight");
  fight.round += 1;
  scene.title(`Round ${fight.round}`);
  for (const { entry } of scene.sheet().statuses) applyOutcomes(scene, entry.eachRound);
  passTime(scene, 1);
});

export const endFight = procedure("end-fight", NoArgs, (scene) => {
  scene.title("The fight ends");
  refresh(scene, "fight");
});

/** The other side's throw, so only traits that sway Reactions touch it. */
export const throwReaction = procedure("throw-reaction", NoArgs, (scene) => {
  scene.title("Reaction");
  const table = byId(scene.library.tables, "reactions") ?? { rows: [] };
  const { total } = scene.throw({
    label: "Reaction",
    table: true,
    theirs: true,
    tags: ["reaction"],
    say: (verdict) => ({ text: rowFor(table, verdict.total)?.name ?? "", tone: "plain" }),
  });
  const row = rowFor(table, total);
  if (!row) return;
  const better = rowFor(table, row.to + 1);
  const swayed =
    better !== row &&
    scene.offer("Talk them round: Social 6+") &&
    scene.throw({ label: "Talk them round", skill: "social", target: 6 }).success;
  const { name, text } = swayed && better ? better : row;
  scene.note(`${name}: ${text}`, "warn");
});
