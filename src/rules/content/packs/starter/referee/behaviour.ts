import { BERSERK_ROW } from "../../../../model/ids.ts";
import type { TableInput } from "../../../../model/table.ts";
import { table } from "../../../shorthand/rows.ts";

export const REACTIONS: TableInput = table(
  {
    id: "reactions",
    name: "Reactions",
    dice: "2D",
    text: "No skill adds to this. Afterwards, Social 6+ makes it one step better.",
  },
  [
    [[2, 3], "Hostile", "They attack, or slip off to fetch enough friends to."],
    [[4, 5], "Unfriendly", "Growls, threats or a demand. One wrong move starts a fight."],
    [[6, 8], "Wary", "They keep their distance and wait to see what you do."],
    [[9, 10], "Curious", "They come closer, ready to listen or to sniff your pack."],
    [[11, 12], "Friendly", "They are glad of you, and offer news, trade or a place by the fire."],
  ],
);

export const ROBOT_BEHAVIOR: TableInput = table({ id: "robot-behavior", name: "Robot behaviour", dice: "2D" }, [
  [2, "Berserk", "Any inhibitor has burnt out. It attacks whatever moves.", [], BERSERK_ROW],
  [[3, 4], "Territorial", "It orders you out and counts to ten. Then it uses what force it is allowed."],
  [5, "Muddled", "It takes you for someone or something else, such as its owner or a parcel."],
  [[6, 8], "At work", "It carries on with its old job, and ignores you unless you get in the way."],
  [9, "Dormant", "One light blinks under the dust. A touch wakes it: roll again."],
  [[10, 11], "In need", "It asks politely for power or a repair, and pays in what it knows."],
  [12, "Eager to serve", "It has waited years for an instruction, and will carry out one reasonable request."],
]);
