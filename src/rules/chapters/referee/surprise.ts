import * as v from "valibot";
import { refereeProcedure } from "../../engine/procedure.ts";
import { creaturesOn } from "../../model/desk.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { type Thrower, weigh } from "../../sheet/weigh.ts";
import { SURPRISE, surpriseCall } from "../combat/fight.ts";
import { hasNerves, someoneWith } from "./creatures.ts";
import { Level } from "./encounter.ts";

const LARGE_PARTY = 10;

const WORDS = {
  neither: "Neither side is surprised.",
  foes: "The party has a free round. The other side may need a Morale check.",
  party: "The party is surprised: the other side has a free round.",
};

export const throwBothSurprises = refereeProcedure(
  "throw-both-surprises",
  v.object({ stealth: Level }),
  (scene, { stealth }) => {
    const { desk } = scene;
    const foes = creaturesOn(desk).map((creature) => ({ ...creatureSheet(creature), name: creature.name }));
    const unseen = foes.find(({ locks }) => locks.sighting);
    const wary = foes.find(({ locks }) => locks.surprise);
    const hidden = (id: string, label: string, by: Thrower, many: boolean): boolean =>
      scene.throw({
        ...surpriseCall(),
        id,
        label,
        by,
        situation: { switches: many ? [SURPRISE.conspicuousSwitch] : [] },
      }).success === true;
    scene.title("Surprise");
    if (unseen && !scene.offer("seen", "Someone can see the invisible: throw for it")) {
      scene.note(`Nobody sees ${unseen.name} coming.`);
      desk.surprise = "party";
    } else {
      const skill = (thrower: Thrower): number => weigh(thrower, surpriseCall()).dm;
      const [stealthiest = someoneWith("stealth", -1)] = foes.toSorted((a, b) => skill(b) - skill(a));
      const party = hidden("party", "The party", someoneWith("stealth", stealth), false);
      const others = hidden("foes", "The other side", stealthiest, foes.length > LARGE_PARTY);
      if (wary && party && !others) scene.note(`${wary.name} is never surprised.`);
      desk.surprise = party === others ? "neither" : others ? "party" : wary ? "neither" : "foes";
    }
    for (const group of desk.groups) group.moraleDue ||= desk.surprise === "foes" && hasNerves(group);
    scene.note(WORDS[desk.surprise], "warn");
  },
);
