import * as v from "valibot";
import { count, flag, list, name, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { read } from "../../base/read.ts";
import { isRecord } from "../../base/tidy.ts";
import { HeldCondition } from "../../model/body.ts";
import { creatureFrom } from "../../model/combatant.ts";
import { creaturesOn, Desk } from "../../model/desk.ts";
import type { Library } from "../../model/library.ts";
import { StatBlock } from "../../model/world-entries.ts";
import { adopt } from "../../sheet/adopt.ts";

const FirstCreature = v.object({
  id: name,
  name,
  endurance: whole(),
  lifeblood: whole(),
  stable: flag(),
  dead: flag(),
  conditions: list(HeldCondition),
  contamination: count,
  robot: v.optional(v.unknown()),
});

/** Version 1 kept one stat block for a group, and bare numbers for each of its creatures. */
const FirstDesk = v.looseObject({
  groups: list(
    v.looseObject({ creature: v.optional(StatBlock), members: list(FirstCreature), combat: v.optional(v.unknown()) }),
  ),
  haul: v.optional(v.unknown()),
});

function upgraded(statBlock: StatBlock, first: v.InferOutput<typeof FirstCreature>, library: Library): unknown {
  const { id, name, stable, dead, conditions, robot } = first;
  const creature = creatureFrom(statBlock, id, name);
  for (const { ref } of conditions) if (byId(library.conditions, ref)) adopt(creature, library, "conditions", ref);
  const pool = (kind: "endurance" | "lifeblood"): object => ({
    current: first[kind],
    max: Math.max(first[kind], statBlock[kind]),
  });
  return {
    ...creature,
    stable,
    conditions,
    robot,
    endurance: pool("endurance"),
    lifeblood: pool("lifeblood"),
    contamination: { level: first.contamination },
    death: dead ? (statBlock.robot ? "Destroyed" : "Mortal Wound") : undefined,
  };
}

function anyVersion(value: unknown, library: Library): Desk {
  if (isRecord(value) && value.version !== undefined) return read(Desk, value);
  const { groups, haul, ...rest } = read(FirstDesk, value);
  return read(Desk, {
    ...rest,
    pile: haul,
    groups: groups.map(({ creature, members, combat: _combat, ...group }) => ({
      ...group,
      creatures: creature ? members.map((each) => upgraded(creature, each, library)) : [],
    })),
  });
}

/** Reads a desk of any version. `library` supplies the conditions that version 1 only named. */
export function readDesk(value: unknown, library: Library): Desk {
  const desk = anyVersion(value, library);
  // Earlier releases left a berserk robot its inhibitors.
  for (const { robot } of creaturesOn(desk)) if (robot?.state === "berserk") robot.asimov = false;
  return desk;
}
