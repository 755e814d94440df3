import { type Mode, odds } from "../base/odds.ts";
import { found } from "../base/rule-error.ts";
import { hasCharacter, type Stage, type ThrowCall, type Thrown } from "../engine/scene.ts";
import type { Character } from "../model/character.ts";
import type { Edge, Member } from "../model/member.ts";
import { type Thrower, type ThrowSpec, weigh } from "../sheet/weigh.ts";

/** A throw that the party makes once, with whichever of these skills is best. */
export interface PartyCall extends ThrowCall {
  skills: readonly string[];
}

/** Someone who might make it. One with no `thrower` is known only by their card. */
export interface Candidate extends Member {
  thrower?: Thrower;
}

export interface Best {
  by: Candidate;
  /** The throw as they would make it. */
  call: ThrowCall;
  chance: number;
}

const UNTRAINED = -1;

function edgeKey(skill: string, [tag]: readonly string[] = []): string {
  return tag ? `${skill}/${tag}` : skill;
}

export function edgeOf(thrower: Thrower, spec: ThrowSpec): Edge {
  const { dm, mode } = weigh(thrower, spec);
  return mode === "normal" ? { dm } : { dm, mode };
}

function edgeOn({ edges, skills }: Member, skill: string, tags?: readonly string[]): Edge {
  return edges?.[edgeKey(skill, tags)] ?? edges?.[skill] ?? { dm: skills[skill] ?? UNTRAINED };
}

/** What a card must say for these throws to be made as the sheet would make them. */
export function edgesOf({ name, skills }: Character, sheet: Thrower, calls: readonly PartyCall[]): Member["edges"] {
  const edges: Record<string, Edge> = {};
  for (const call of calls)
    for (const skill of call.skills)
      for (const tags of [undefined, call.tags]) {
        const [edge, known] = [edgeOf(sheet, { label: "", skill, tags }), edgeOn({ name, skills, edges }, skill, tags)];
        if (edge.dm !== known.dm || edge.mode !== known.mode) edges[edgeKey(skill, tags)] = edge;
      }
  return Object.keys(edges).length > 0 ? edges : undefined;
}

function byCard(member: Member, skill: string, call: ThrowCall): ThrowCall {
  const { dm, mode } = edgeOn(member, skill, call.tags);
  const modes: Exclude<Mode, "normal">[] = mode ? [mode] : [];
  return {
    ...call,
    skill,
    label: `${call.label}, by ${member.name}`,
    by: { levels: { [skill]: dm }, untrained: UNTRAINED, effects: [] },
    modifiers: [...modes.map((mode) => ({ mode, label: member.name })), ...(call.modifiers ?? [])],
  };
}

/** The likeliest to succeed. The earlier wins a tie. */
export function bestAt(candidates: readonly Candidate[], { skills, ...asked }: PartyCall): Best | undefined {
  const all = candidates.flatMap((by) =>
    skills.flatMap((skill) => {
      const call = by.thrower ? { ...asked, skill } : byCard(by, skill, asked);
      const thrower = by.thrower ?? call.by;
      const weighed = thrower && weigh(thrower, call);
      return weighed ? [{ by, call, dm: weighed.dm, chance: odds({ ...weighed, target: call.target ?? 7 }) }] : [];
    }),
  );
  return all.sort((a, b) => b.chance - a.chance || b.dm - a.dm)[0];
}

/** The actor, then the others in the action, then those on other phones. With `who`, only those. */
export function candidatesIn(stage: Stage, who?: readonly string[]): Candidate[] {
  const actor = hasCharacter(stage) ? stage.character.id : undefined;
  const here = Object.values(stage.characters)
    .sort((a, b) => Number(b.id === actor) - Number(a.id === actor))
    .filter(({ id }) => (who ? who.includes(id) : id === actor))
    .map((each) => ({ id: each.id, name: each.name, skills: each.skills, thrower: stage.as(each).sheet() }));
  const others = stage.members.filter(
    ({ id }) => !id || (!here.some((each) => each.id === id) && (who?.includes(id) ?? true)),
  );
  return [...here, ...others];
}

/** One who is in the action throws on their own sheet, and pays for their own rerolls. */
export function throwAs(stage: Stage, { by, call }: Best): Thrown {
  const character = by.thrower && stage.characters[by.id ?? ""];
  if (!character)
    return stage.throw({ ...call, by: call.by ?? { levels: by.skills, untrained: UNTRAINED, effects: [] } });
  return (hasCharacter(stage) && stage.character.id === character.id ? stage : stage.as(character)).throw(call);
}

export function partyThrow(stage: Stage, call: PartyCall, who?: readonly string[]): Thrown {
  return throwAs(stage, found(bestAt(candidatesIn(stage, who), call), "member"));
}
