import * as v from "valibot";
import { count, name } from "../base/fields.ts";
import { byId } from "../base/lists.ts";
import { clamp } from "../base/numbers.ts";
import { tableProcedure } from "../engine/procedure.ts";
import { type CombatantScene, hasCharacter, hasCombatant, hasDesk } from "../engine/scene.ts";
import { Blow } from "../model/blow.ts";
import type { Combatant } from "../model/combatant.ts";
import { creaturesOn, REFEREE } from "../model/desk.ts";
import type { Condition } from "../model/entries.ts";
import { CONDITION } from "../model/ids.ts";
import type { Outcome } from "../model/outcome.ts";
import { alike } from "../model/stacks.ts";
import { lookUp, ruleText } from "../rule-texts/packs.ts";
import { adoptConditionsOf, conditionsIn } from "../sheet/adopt.ts";
import { armorMadeOf } from "../sheet/armor-made-of.ts";
import { meeting } from "../sheet/immunity.ts";
import { isSpent, REFRESH_WORDS, useUp } from "../sheet/spent.ts";
import { afflict } from "./afflict.ts";
import { aimOutcomes, applyOutcomes } from "./outcomes.ts";
import { heal } from "./recovery.ts";
import { resists, shrugsOff } from "./saves.ts";
import { PAST_ARMOR, suffer } from "./suffer.ts";

/** The conditions that these outcomes lead to, less those that every phone has. */
function copiesFor({ combatant, library }: CombatantScene, outcomes: readonly Outcome[]): Condition[] {
  const known = [...combatant.content.conditions, ...library.conditions];
  const refs = new Set(conditionsIn(outcomes));
  // A set's loop reaches what is added during it, so a condition's own conditions come too.
  for (const ref of refs) for (const next of conditionsIn(byId(known, ref))) refs.add(next);
  return [...refs]
    .flatMap((ref) => byId(known, ref) ?? [])
    .filter((entry) => !alike(entry, ruleText("conditions", entry.id)));
}

function makerOf({ combatant, characters }: CombatantScene): Blow["maker"] {
  const { id } = combatant;
  const player = Object.values(characters).find((each) => each.id === id || byId(each.companions, id));
  return { id, player: player?.id ?? REFEREE };
}

/** A blow of this combatant's. It shares nothing with any record, so it can be stored or sent. */
export function blowOf(
  scene: CombatantScene,
  parts: Omit<v.InferInput<typeof Blow>, "from" | "maker" | "conditions">,
): Blow {
  const blow = v.parse(Blow, { ...parts, from: scene.combatant.name, maker: makerOf(scene) });
  return v.parse(Blow, { ...blow, conditions: copiesFor(scene, [...blow.wound, ...blow.outcomes]) });
}

export function isEarned({ margin = 0 }: Outcome, blow: Blow): boolean {
  return margin <= blow.margin;
}

/** Counts something that works only once on each target. Returns false for a creature that has had it. */
export function takeOnce(scene: CombatantScene, by: string, once: Blow["once"]): boolean {
  const { combatant } = scene;
  if (!once) return true;
  if (isSpent(combatant, once)) {
    const reason = `${by} works on each target only ${REFRESH_WORDS[once.refresh]}.`;
    if (hasCharacter(scene)) scene.refuse("had-it", reason);
    else {
      scene.note(reason, "warn");
      return false;
    }
  }
  useUp(combatant, once.id, by, once.refresh);
  return true;
}

function piercedBy(scene: CombatantScene, { pastArmor, pierce, through }: Blow): number {
  if (pastArmor) return PAST_ARMOR;
  const ignored = through ? armorMadeOf(scene.combatant, scene.sheet(), scene.library, through) : 0;
  if (ignored > 0) scene.note(`It goes through ${through} armor.`);
  return pierce + ignored;
}

/** The victim's half of a hit. Returns false if it was shrugged off or avoided. `switches` are the victim's own. */
export function landBlow(scene: CombatantScene, blow: Blow, switches?: readonly string[]): boolean {
  const { from, amount, tags, wound, burns, outcomes } = blow;
  const conditions = [...blow.conditions, ...scene.library.conditions];
  if (shrugsOff(scene, tags) || (blow.unless && resists(scene, blow.unless))) return false;
  if (!takeOnce(scene, blow.by, blow.once)) return false;
  adoptConditionsOf(scene.combatant, { ...scene.library, conditions }, [wound, outcomes]);
  const halved = blow.halvedBy && resists(scene, blow.halvedBy);
  const pierce = piercedBy(scene, blow);
  const harm = { tags, pierce, from, switches, amount: halved ? Math.floor(amount / 2) : amount };
  const dealt = amount > 0 ? suffer(scene, harm) : 0;
  if (!scene.sheet().death) applyOutcomes(scene, wound);
  if (burns > 0) afflict(scene, CONDITION.burning, { amount: String(burns), unit: "rounds" });
  const due = outcomes.filter((outcome) => isEarned(outcome, blow) && (dealt > 0 || !outcome.ifHurt));
  if (!scene.sheet().death) aimOutcomes({ self: scene, target: scene, aim: "target" }, due);
  noteCaptor(scene.combatant, blow, due);
  recoil(scene, blow, dealt);
  return true;
}

function noteCaptor({ conditions, content }: Combatant, { maker }: Blow, outcomes: Outcome[]): void {
  const given = conditionsIn(outcomes);
  for (const held of conditions)
    if (maker && given.includes(held.ref) && lookUp(content, "conditions", held.ref)?.hold) held.captor ??= maker.id;
}

/** What a hit brings back on its maker: the life that it drains, or its victim's quills and acid. */
function recoil(scene: CombatantScene, { maker, drains, tags, by }: Blow, dealt: number): void {
  if (!maker) return;
  const heals = drains ? Math.floor(dealt / 2) : 0;
  if (heals > 0) scene.call(maker.player, befall, { ...maker, heals, blow: blowOf(scene, { by }) });
  for (const { id, source, effect } of meeting(scene.sheet(), "backlash", tags))
    scene
      .within(id)
      .call(maker.player, befall, { ...maker, blow: blowOf(scene, { by: source, outcomes: effect.outcomes }) });
}

/** `id` is a character, a companion or one of the Referee's creatures. `companion` is a name for the card. */
export const Befalling = v.object({ id: name, player: name, blow: Blow, heals: count, companion: v.optional(name) });

/** Something that reaches a combatant with no attack being made on them, such as fear. */
export const befall = tableProcedure("befall", Befalling, (scene, { id, blow, heals }) => {
  const everyone = [
    ...Object.values(scene.characters).flatMap((each): Combatant[] => [each, ...each.companions]),
    ...(hasDesk(scene) ? creaturesOn(scene.desk) : []),
  ];
  const combatant = byId(everyone, id);
  scene.title(heals > 0 ? blow.by : `${blow.from}: ${blow.by}`);
  if (!combatant) return scene.note("They have left the fight.");
  const side = hasCombatant(scene) && scene.combatant.id === id ? scene : scene.as(combatant);
  if (side.sheet().death) return;
  if (heals > 0) {
    const forLifeblood = clamp(side.sheet().maxLifeblood.value - combatant.lifeblood.current, 0, heals);
    side.note(`${blow.by} heals it by up to ${heals}.`);
    heal(side, "lifeblood", forLifeblood);
    heal(side, "endurance", heals - forLifeblood);
  }
  landBlow(side, blow);
});
