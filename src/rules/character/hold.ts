import { CORE, lookUp } from "../content/core.ts";
import type { Carried, CarriedKind } from "../content/entries.ts";
import { byId, type Library } from "../content/library.ts";
import { type Effect, ofKind } from "../effects/effect.ts";
import { sum } from "../numbers.ts";
import { RuleError, type Scene } from "../procedure/scene.ts";
import type { Character } from "./character.ts";

/** Finds an entry for a character, and gives the character its own copy if the rule texts lack it. */
export function adopt<K extends CarriedKind>(
  character: Character,
  library: Library,
  kind: K,
  ref: string,
): Carried[K][number] {
  const [offered, core]: [Carried, Carried] = [library, CORE];
  const copies: Carried[K][number][] = character.content[kind];
  const entry = byId<Carried[K][number]>(offered[kind], ref);
  const isCore = entry?.pack === byId<Carried[K][number]>(core[kind], ref)?.pack;
  if (entry && !isCore && !byId(copies, ref)) copies.push(entry);
  const adopted = lookUp(character.content, kind, ref);
  if (!adopted) throw new RuleError(`"${ref}" is not among the ${kind} of any pack that is switched on.`);
  return adopted;
}

export function granted(effects: readonly Effect[], what: Extract<Effect, { kind: "grant" }>["what"]): number {
  const grants = ofKind(
    effects.map((effect) => ({ source: "", effect })),
    "grant",
  );
  return sum(grants.map(({ effect }) => (effect.what === what ? effect.value : 0)));
}

export function gainTrait(character: Character, library: Library, id: string, ref: string, detail = ""): void {
  const trait = adopt(character, library, "traits", ref);
  character.traits.push({ id, ref, detail });
  character.owed.randomSpells += granted(trait.effects, "randomSpells");
}

/** A condition that is already held is renewed, never doubled. */
export function gainCondition(scene: Scene, ref: string, rounds?: number, detail = ""): void {
  const { character } = scene;
  adopt(character, scene.library, "conditions", ref);
  const held = character.conditions.find((each) => each.ref === ref && each.detail === detail);
  if (!held) character.conditions.push({ id: scene.newId(), ref, detail, ...(rounds ? { rounds } : {}) });
  else if (!rounds) delete held.rounds;
  else if (held.rounds) held.rounds = Math.max(held.rounds, rounds);
}

/** Removes in place, so that undo records the entries that went and not the whole list. */
export function dropWhere<T>(entries: T[], goes: (entry: T) => boolean): void {
  for (let index = entries.length - 1; index >= 0; index--) {
    const entry = entries[index];
    if (entry !== undefined && goes(entry)) entries.splice(index, 1);
  }
}
