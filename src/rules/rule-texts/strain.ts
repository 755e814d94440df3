import { plural } from "../base/words.ts";

/** What a level of Strain does. `daysLeft` is given once the death clock runs. */
export function strainText(level: number, locks = true, daysLeft?: number): string {
  if (level === 1)
    return locks
      ? "You cannot spend Hero Points, your own or the group's."
      : "No penalty yet. The next level brings Disadvantage and half speed.";
  const weak = locks
    ? "No Hero Points, Disadvantage on every throw, and half speed."
    : "Disadvantage on every throw, and half speed.";
  if (level === 2) return weak;
  const clock = daysLeft
    ? `The death clock is running: ${plural(daysLeft, "more day")} without a full meal will kill you.`
    : "The next missed meal starts the death clock.";
  return `${weak} The Referee may ask for Knowledge 6+ to hold back from any food, whoever's it is. ${clock}`;
}
