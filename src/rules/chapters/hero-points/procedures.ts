import * as v from "valibot";
import { whole } from "../../base/fields.ts";
import { PAYERS } from "../../engine/answers.ts";
import { NoArgs, procedure } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import { type Character, SESSION_HERO_POINTS } from "../../model/character.ts";
import { groupPool } from "../../model/pool.ts";
import { payHeroPoint } from "./spend.ts";

function resetFor(scene: Scene, character: Character): void {
  character.heroPoints = SESSION_HERO_POINTS;
  character.gameSession = groupPool(scene.ledger()).session;
}

/** For a game session that someone else has started. */
export const joinGameSession = procedure("join-game-session", NoArgs, (scene) => {
  scene.title(`Join game session ${groupPool(scene.ledger()).session}`);
  resetFor(scene, scene.character);
});

/** Resets the group pool, and the personal points of every character in the scene. */
export const startGameSession = procedure("start-game-session", v.object({ present: whole(1, 99) }), (scene, args) => {
  scene.movePool({ kind: "start", amount: args.present });
  scene.title(`Game session ${groupPool(scene.ledger()).session}`);
  for (const character of Object.values(scene.characters)) resetFor(scene, character);
});

export const HERO_USE_IDS = ["reroll", "referee", "fate"] as const;
export type HeroUse = (typeof HERO_USE_IDS)[number];

export const HERO_USES: Record<HeroUse, { title: string; text: string }> = {
  reroll: { title: "Reroll your own dice", text: "Any throw, damage too. Keep the better result." },
  referee: { title: "Make the Referee reroll", text: "One NPC's throw, damage too. The new result stands." },
  fate: { title: "Reroll a Mortal Wound or mishap", text: "Keep the result that you prefer." },
};

/** For dice that are rolled at the table. A throw in the app is rerolled by amending it. */
export const spendHeroPoint = procedure(
  "spend-hero-point",
  v.object({ payer: v.picklist(PAYERS), use: v.optional(v.picklist(HERO_USE_IDS)) }),
  (scene, { payer, use }) => {
    scene.title(use ? HERO_USES[use].title : `Spend a ${payer === "group" ? "group point" : "Hero Point"}`);
    payHeroPoint(scene, payer);
  },
);

export const adjustGroupPool = procedure("adjust-group-pool", v.object({ by: whole(-999, 999) }), (scene, { by }) => {
  scene.title("Edit the group pool");
  scene.movePool({ kind: "adjust", amount: by });
});
