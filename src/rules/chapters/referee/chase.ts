import * as v from "valibot";
import { whole } from "../../base/fields.ts";
import { dice, diceOf } from "../../base/notation.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { capital, plural } from "../../base/words.ts";
import { rollTable } from "../../core/tables.ts";
import { sayWith } from "../../engine/dice-steps.ts";
import { NoArgs, refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { type Desk, SIDES, Side } from "../../model/desk.ts";
import { DAMAGE_ROW, TABLE } from "../../model/ids.ts";
import type { Vehicle } from "../../model/world-entries.ts";
import { TO_HIT } from "../../sheet/attacks.ts";
import { someoneWith } from "./creatures.ts";

export const CHASE_TURNS = 5;
const WITHOUT_EDGE = -4;

type Role = (typeof SIDES)[number];

/** What a damage result does beyond its words, by the id of its row. */
const RESULTS: Record<
  string,
  { out?: boolean; crew?: { vehicle: number; ship?: number }; sinks?: boolean; critical?: boolean }
> = {
  [DAMAGE_ROW.breach]: { sinks: true },
  [DAMAGE_ROW.crew]: { crew: { vehicle: 2, ship: 4 } },
  [DAMAGE_ROW.locomotion]: { out: true },
  [DAMAGE_ROW.powerPlant]: { out: true },
  [DAMAGE_ROW.critical]: { critical: true },
  [DAMAGE_ROW.knockedOut]: { out: true },
  [DAMAGE_ROW.destroyed]: { out: true, crew: { vehicle: 5 } },
};

const BEYOND_REPAIR: string[] = [DAMAGE_ROW.knockedOut, DAMAGE_ROW.destroyed];

const VEHICLE_TABLES = { regular: TABLE.vehicleDamageRegular, critical: TABLE.vehicleDamageCritical };

export function craftName({ vehicle, ship }: Side): string {
  return vehicle?.name ?? ship?.name ?? "";
}

export function penetration({ armor }: Pick<Vehicle, "armor">, roll: number): "none" | "regular" | "critical" {
  return roll > armor.critical ? "critical" : roll > armor.regular ? "regular" : "none";
}

function chaseOf({ desk }: RefereeScene): NonNullable<Desk["chase"]> {
  return found(desk.chase, "chase");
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
  const chase = chaseOf(scene);
  if (chase.ending) scene.refuse("chase-over", chase.ending);
  else if (chase.turn >= CHASE_TURNS) {
    chase.ending = "The Quarry escapes.";
    return scene.title(chase.ending);
  }
  delete chase.ending;
  chase.turn += 1;
  scene.title(`Chase, turn ${chase.turn}`);
  const [pursuer = 0, quarry = 0] = SIDES.map((role) => {
    const { pilot, vehicle, ship } = chase[role];
    const reasons = [
      `${ship ? "Space" : "Technical"} ${pilot}`,
      ship ? `Acceleration ${ship.acceleration}` : `Agility ${vehicle?.agility}`,
    ];
    return scene.roll({
      id: role,
      label: capital(role),
      dice: { ...dice(1), plus: pilot + (ship?.acceleration ?? vehicle?.agility ?? 0) },
      reasons,
      better: "high",
    });
  });
  chase.edge = pursuer >= quarry ? "pursuer" : "quarry";
  scene.note(`The ${capital(chase.edge)} has the Edge.`, "warn");
});

function damageCraft(scene: RefereeScene, role: Role, tableId: string): void {
  const chase = chaseOf(scene);
  const side = chase[role];
  const { id, name } = rollTable(scene, tableId);
  const { out, crew, sinks, critical } = RESULTS[id] ?? {};
  if (critical && tableId === TABLE.vehicleDamageRegular) return damageCraft(scene, role, TABLE.vehicleDamageCritical);
  side.damage.push({ id, name });
  const crewDice = crew?.[side.ship ? "ship" : "vehicle"];
  if (crewDice) scene.roll({ id: "crew-damage", label: "Damage to all aboard", dice: dice(crewDice), better: "high" });
  if (sinks && side.vehicle?.water)
    scene.roll({
      id: "sinks",
      label: "It sinks in",
      dice: dice(1),
      better: "high",
      say: (rounds) => plural(rounds, "round"),
    });
  if (!out) return;
  side.out = true;
  chase.ending = `The ${capital(role)} is disabled.`;
}

function shoot(scene: RefereeScene, role: Role, label: string): boolean {
  const chase = chaseOf(scene);
  if (!chase.edge) scene.refuse("no-edge", "Throw for the Edge first.");
  const modifiers = chase.edge && chase.edge !== role ? [{ label: "Without the Edge", value: WITHOUT_EDGE }] : [];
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
    const chase = chaseOf(scene);
    const other = role === "pursuer" ? "quarry" : "pursuer";
    const { vehicle, ship } = chase[other];
    const gun = chase[role].ship?.weapons[weapon] ?? {
      name: "Attack",
      damage: chase[role].av,
      hits: 1,
      missile: false,
    };
    scene.title(`${capital(role)}: ${gun.name}`);
    if (!shoot(scene, role, gun.name)) return;
    if (
      gun.missile &&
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
      if (column !== "none") damageCraft(scene, other, VEHICLE_TABLES[column]);
    } else if (
      ship &&
      (ship.armor === 0 || penetrate((roll) => (roll >= ship.armor ? "through" : "stopped")) >= ship.armor)
    ) {
      for (const _hit of range(1, gun.hits)) damageCraft(scene, other, TABLE.shipDamage);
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
    if (!chase.ending) scene.refuse("mid-chase", "Repairs wait until the chase is over.");
    if (BEYOND_REPAIR.includes(system.id))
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
    side.out = side.damage.some(({ id }) => RESULTS[id]?.out);
  },
);
