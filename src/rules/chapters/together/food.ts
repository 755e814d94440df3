import * as v from "valibot";
import { list, name, whole } from "../../base/fields.ts";
import { sum } from "../../base/numbers.ts";
import { procedure, tableProcedure } from "../../engine/procedure.ts";
import { takeGift } from "../town/giving.ts";
import { takeParcel } from "../town/parcels.ts";

export interface Larder {
  id: string;
  name: string;
  rations: number;
  /** For a day. */
  need: number;
}

const Share = v.object({ to: name, toName: name, rations: whole(1) });
export const Shares = v.object({ shares: list(Share) });

const Handover = v.object({ ...Share.entries, from: name });
type Handover = v.InferOutput<typeof Handover>;

/** Brings everyone up to the whole days that the food would last all of them. What is over stays where it is. */
export function evenOut(larders: readonly Larder[]): { days: number; handovers: Handover[] } {
  const eaten = sum(larders.map(({ need }) => need));
  const days = eaten > 0 ? Math.floor(sum(larders.map(({ rations }) => rations)) / eaten) : 0;
  const spare = larders.map((each) => ({ ...each, over: each.rations - days * each.need }));
  const handovers: Handover[] = [];
  for (const taker of spare)
    for (const giver of [...spare].sort((a, b) => b.over - a.over)) {
      const rations = Math.min(giver.over, -taker.over);
      if (rations <= 0) break;
      giver.over -= rations;
      taker.over += rations;
      handovers.push({ rations, from: giver.id, to: taker.id, toName: taker.name });
    }
  return { days, handovers };
}

/** One who has eaten since it was asked gives what is left. */
export const handOutRations = procedure("hand-out-rations", Shares, (scene, { shares }) => {
  const { character } = scene;
  scene.deed("Share", "Shared", "food");
  for (const { to, toName, rations } of shares) {
    if (character.rations === 0) return scene.note(`Nothing is left for ${toName}.`, "warn");
    const gift = takeGift(scene, "rations", Math.min(rations, character.rations));
    const id = scene.newId();
    scene.call(to, takeParcel, { id, to, toName, gift, from: character.id, fromName: character.name }, id);
  }
});

export const shareFood = tableProcedure(
  "share-food",
  v.object({ handovers: list(Handover) }),
  (scene, { handovers }) => {
    scene.deed("Share", "Shared", "food");
    for (const giver of new Set(handovers.map(({ from }) => from)))
      scene.call(giver, handOutRations, {
        shares: handovers.flatMap(({ from, ...share }) => (from === giver ? [share] : [])),
      });
  },
);
