import * as v from "valibot";
import { whole } from "../../base/fields.ts";
import { dice, diceOf } from "../../base/notation.ts";
import { range } from "../../base/numbers.ts";
import { found, RuleError } from "../../base/rule-error.ts";
import { capital, signed } from "../../base/words.ts";
import { sayWith } from "../../engine/dice-steps.ts";
import { NoArgs, refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { SIDES, Side } from "../../model/desk.ts";
import { TABLE } from "../../model/ids.ts";
import type { Vehicle } from "../../model/world-entries.ts";
import { TO_HIT } from "../../sheet/attacks.ts";
import {
  aimOf,
  type Chase,
  damageCraft,
  handlingOf,
  harmOf,
  isDestroyed,
  isOut,
  type Role,
  takeOnWater,
  weaponsOf,
} from "./craft-damage.ts";
import { someoneWith } from "./creatures.ts";

export const CHASE_TURNS = 5;
const WITHOUT_EDGE = -4;

const VEHICLE_TABLES = { regular: TABLE.vehicleDamageRegular, critical: TABLE.vehicleDamageCritical };

export function craftName({ vehicle, ship }: Side): string {
  return vehicle?.name ?? ship?.name ?? "";
}

export function penetration({ armor }: Pick<Vehicle, "armor">, roll: number): "none" | "regular" | "critical" {
  return roll > armor.critical ? "critical" : roll > armor.regular ? "regular" : "none";
}

function chaseOf({ desk }: RefereeScene): Chase {
  return found(desk.chase, "chase");
}

/** Only Undo takes an ending back. */
function runningChase(scene: RefereeScene): Chase {
  const chase = chaseOf(scene);
  if (chase.ending) throw new RuleError(`The chase is over. ${chase.ending}`);
  return chase;
}

export const startChase = refereeProcedure("start-chase", v.object({ pursuer: Side, quarry: Side }), (scene, sides) => {
  scene.title(`${craftName(sides.pursuer)} chases ${craftName(sides.quarry)}`);
  scene.desk.chase = { ...sides, turn: 0 };
});

export const endChase = refereeProcedure("end-chase", NoArgs, (scene) => {
  scene.title("The chase is over");
  delete scene.desk.chase;
});

export const nextChaseTurn = refereeProcedure("next-chase-turn", NoArgs, (scene) => {
  const chase = runningChase(scene);
  for (const role of SIDES) takeOnWater(chase, role);
  if (chase.turn >= CHASE_TURNS) chase.ending ??= "The Quarry escapes.";
  if (chase.ending) return scene.title(chase.ending);
  chase.turn += 1;
  scene.title(`Chase, turn ${chase.turn}`);
  const [pursuer = 0, quarry = 0] = SIDES.map((role) => {
    const { pilot, ship } = chase[role];
    const handling = handlingOf(chase[role]);
    const reasons = [
      `${ship ? "Space" : "Technical"} ${signed(pilot)}`,
      `${ship ? "Acceleration" : "Agility"} ${signed(handling)}`,
    ];
    return scene.roll({
      id: role,
      label: capital(role),
      dice: { ...dice(1), plus: pilot + handling },
      reasons,
      better: "high",
    });
  });
  chase.edge = pursuer >= quarry ? "pursuer" : "quarry";
  scene.note(`The ${capital(chase.edge)} has the Edge.`, "warn");
});

function shoot(scene: RefereeScene, role: Role, label: string): boolean {
  const chase = chaseOf(scene);
  if (!chase.edge) scene.refuse("no-edge", "Throw for the Edge first.");
  const modifiers = chase.edge && chase.edge !== role ? [{ label: "Without the Edge", value: WITHOUT_EDGE }] : [];
  const aim = aimOf(chase[role]);
  if (aim) modifiers.push({ label: "Damage to the craft", value: aim });
  const by = someoneWith("combat", chase[role].gunner);
  return (
    scene.throw({
      by,
      id: `shot:${role}`,
      label,
      modifiers,
      skill: "combat",
      target: TO_HIT,
      goal: "to hit",
      say: sayWith("Hit", "Miss"),
    }).success === true
  );
}

export const chaseAttack = refereeProcedure(
  "chase-attack",
  v.object({ role: v.picklist(SIDES), weapon: v.optional(whole(), 0) }),
  (scene, { role, weapon }) => {
    const chase = runningChase(scene);
    const other = role === "pursuer" ? "quarry" : "pursuer";
    const { vehicle, ship } = chase[other];
    const gun = found(weaponsOf(chase[role])[weapon], "weapon");
    scene.title(`${capital(role)}: ${gun.name}`);
    if (gun.dead) scene.refuse("dead-weapon", "That weapon is out of action.");
    if (!shoot(scene, role, gun.name)) return;
    if (
      gun.missile &&
      weaponsOf(chase[other]).some(({ dead }) => !dead) &&
      scene.offer("shoot-missile", "The defender fires at the missile instead of attacking") &&
      shoot(scene, other, "Shoot the missile")
    ) {
      return scene.note("The missile is destroyed.", "good");
    }

    const penetrate = (say: (roll: number) => string): number =>
      scene.roll({ id: "penetration", label: "Penetration", dice: diceOf(gun.damage), better: "high", say });
    if (vehicle) {
      const column = penetration(
        vehicle,
        penetrate((roll) => `${penetration(vehicle, roll).replace("none", "no")} damage`),
      );
      if (column !== "none") damageCraft(scene, chase, other, VEHICLE_TABLES[column]);
    } else if (
      ship &&
      (ship.armor === 0 || penetrate((roll) => (roll >= ship.armor ? "through" : "stopped")) >= ship.armor)
    ) {
      for (const _hit of range(1, gun.hits)) damageCraft(scene, chase, other, TABLE.shipDamage);
    }
  },
);

export const repairCraft = refereeProcedure(
  "repair-craft",
  v.object({ role: v.picklist(SIDES), at: whole(), technical: whole(-1, 99) }),
  (scene, { role, at, technical }) => {
    const chase = chaseOf(scene);
    const side = chase[role];
    const system = found(side.damage[at], "damage");
    scene.title(`Repair: ${system.name}`);
    if (!chase.ending && !system.sinksIn) scene.refuse("mid-chase", "Repairs wait until the chase is over.");
    if (isDestroyed(side) || harmOf(side, system).beyondRepair)
      scene.refuse(
        "beyond-repair",
        "A craft that is Knocked Out needs a workshop, and one that is Destroyed is past saving.",
      );
    const { success } = scene.throw({
      id: "repair",
      label: "Repair",
      skill: "technical",
      target: 8,
      by: someoneWith("technical", technical),
    });
    scene.roll({ id: "parts-used", label: "Parts used", dice: dice(1), better: "low" });
    if (!success) return;
    side.damage.splice(at, 1);
    side.out = isOut(side);
  },
);
