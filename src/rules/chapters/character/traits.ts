import { chooseAmong } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import { adopt, gainTrait } from "../../sheet/adopt.ts";

/** Gains a trait in play, asking which of its fixed options is meant. */
export function takeTrait(scene: Scene, ref: string): void {
  const { asks = "one", options } = adopt(scene.character, scene.library, "traits", ref);
  const choices = options.map((label) => ({ label, id: label }));
  const detail =
    options.length > 0 ? chooseAmong(scene, "which-option", `Which ${asks.toLowerCase()}?`, choices).id : "";
  gainTrait(scene.character, scene.library, scene.newId(), ref, detail);
}
