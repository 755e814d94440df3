import * as v from "valibot";
import { count, flag, list, name, whole } from "../../base/fields.ts";
import { ROUNDS } from "../../base/time.ts";
import { NoArgs, procedure, tableProcedure } from "../../engine/procedure.ts";
import type { Character } from "../../model/character.ts";
import { REFEREE } from "../../model/desk.ts";
import { WANDERING } from "../referee/rolls.ts";
import { keepWatch } from "../referee/watch.ts";
import { addLight, delveOf, explore, exploreTurn } from "../road/underground.ts";
import { restFor } from "../survival/rest.ts";

/** `light` is the Turns left in the party's one light as this Turn begins. A Turn of rest counts too. */
export const PartysTurn = v.object({ turn: whole(1), light: count, dimFor: v.optional(whole()), rest: flag() });

export function hasTakenTurn({ delve }: Character, turn: number): boolean {
  return (delve?.turns ?? 0) >= turn;
}

export const takePartyTurn = procedure("take-party-turn", PartysTurn, (scene, { turn, light, dimFor, rest }) => {
  scene.deed(rest ? "Rest," : "Explore,", rest ? "Rested," : "Explored,", `Turn ${turn}`);
  if (hasTakenTurn(scene.character, turn)) return scene.note("That Turn has already been taken.");
  const delve = delveOf(scene.character);
  addLight(scene.character, light, dimFor);
  if (rest) restFor(scene, ROUNDS.turns);
  else explore(scene);
  delve.turns = turn;
});

/** For one who explores with no party. */
export const exploreWatching = procedure("explore-watching", NoArgs, (scene) => {
  exploreTurn.play(scene, {});
  const { turns: turn } = delveOf(scene.character);
  if (turn > 0 && turn % WANDERING.everyTurns === 0)
    scene.call(REFEREE, keepWatch, { turn, terrain: WANDERING.terrain });
});

export const turnTogether = tableProcedure(
  "turn-together",
  v.object({ ...PartysTurn.entries, who: list(name), monsters: flag() }),
  (scene, { who, monsters, ...each }) => {
    const { turn, rest } = each;
    scene.deed(rest ? "Rest" : "Explore", rest ? "Rested" : "Explored", `together, Turn ${turn}`);
    for (const id of who) scene.call(id, takePartyTurn, each);
    if (monsters && turn % WANDERING.everyTurns === 0)
      scene.call(REFEREE, keepWatch, { turn, terrain: WANDERING.terrain });
  },
);
