import * as v from "valibot";
import { list, name } from "../../base/fields.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { chooseAmong, procedure, refereeProcedure } from "../../engine/procedure.ts";
import { isSeat, REFEREE } from "../../model/desk.ts";
import { turnOrder } from "../referee/creatures.ts";
import { moveOn } from "../referee/turns.ts";
import { isTurnOver, TurnEnd } from "./rounds.ts";

export const Delay = v.object({ ...TurnEnd.entries, after: name });

/** The seat takes the score of the one that it waits for, and the place just behind it. */
export const putTurnOff = refereeProcedure("put-turn-off", Delay, (scene, args) => {
  const { desk } = scene;
  const [group, after] = [byId(desk.groups, args.who), byId(desk.groups, args.after)];
  if (!group || !after || !isSeat(group) || isTurnOver(desk, args)) return scene.title("That turn was already over");
  scene.title(`${group.name} waits for ${after.name}`);
  const order = turnOrder(desk);
  // A late, higher score is ahead already, and waiting never raises a score.
  if (order.indexOf(after) > order.indexOf(group)) {
    group.initiative = after.initiative;
    // Ties go by the place on the desk.
    dropWhere(desk.groups, (each) => each === group);
    desk.groups.splice(desk.groups.indexOf(after) + 1, 0, group);
  }
  if (desk.turn === group.id) moveOn(scene);
});

/** `toAct` are the others whose turn in this round is still to come. */
export const delayTurn = procedure(
  "delay-turn",
  v.object({ ...v.omit(TurnEnd, ["who"]).entries, toAct: list(v.object({ id: name, label: name })) }),
  (scene, { toAct, ...turn }) => {
    scene.title("Delay my turn");
    const { id: after, label } = chooseAmong(scene, "after", "Act after whom?", toAct);
    scene.title(`Waiting for ${label}`);
    scene.call(REFEREE, putTurnOff, { ...turn, after, who: scene.character.id });
  },
);
