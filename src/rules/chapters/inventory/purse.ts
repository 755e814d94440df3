import type { Scene } from "../../engine/scene.ts";
import { formatMoney } from "../../model/settings.ts";
import { shift } from "../../sheet/gauges.ts";

/** `cost` words a price that the player is not to see. */
export function pay(scene: Scene, price: number, cost?: string): void {
  const { money, settings } = scene.character;
  if (price > 0 && price > money) {
    scene.refuse(
      "too-little-money",
      `That costs ${cost ?? formatMoney(price, settings.currency)}, and you have ${formatMoney(money, settings.currency)}.`,
    );
  }
  shift(scene.character, "money", -price);
}
