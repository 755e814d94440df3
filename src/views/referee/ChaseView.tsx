import { byId, capital, plural, signed } from "@quantum-sheet/rules/base";
import {
  aimOf,
  CHASE_TURNS,
  chaseAttack,
  craftName,
  endChase,
  handlingOf,
  harmOf,
  isDestroyed,
  nextChaseTurn,
  repairCraft,
  startChase,
  weaponsOf,
} from "@quantum-sheet/rules/chapters";
import { type Desk, type Library, SIDES, type Side, suiting } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { useLibrary, useTableSettings } from "../../play/library.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, Select, Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { FieldRow, TextField } from "../../ui/fields.tsx";
import { ActionBar, Badge, Body, Card, Hint, List, Row, Section } from "../../ui/layout.tsx";
import { Corner } from "../parts/Cover.tsx";
import { needsDice } from "../parts/checks.ts";
import { LevelRow } from "./LevelRow.tsx";
import { bestLevel, useKnownMembers } from "./members.ts";

type Role = (typeof SIDES)[number];

const KINDS = [
  { id: "vehicles", label: "Vehicles" },
  { id: "ships", label: "Spaceships" },
] as const;

/** A level that the Referee has not set is that of the best character aboard. */
interface Crew {
  craft: string;
  av: string;
  aboard: string[];
  pilot?: number;
  gunner?: number;
}

const CREW: Crew = { craft: "", av: "1D", aboard: [] };
const STRANGERS_LEVEL = 1;

function Setup(): ReactNode {
  const library = useLibrary();
  const members = useKnownMembers();
  const craftsOf = (kind: "vehicles" | "ships"): { id: string; name: string }[] =>
    suiting<Library["ships" | "vehicles"][number]>(library[kind], library.preset);
  const usual = useTableSettings().skills.includes("space") ? "ships" : "vehicles";
  const kinds = KINDS.filter(({ id }) => craftsOf(id).length > 0);
  const [picked, setKind] = useState<"vehicles" | "ships">();
  const kind = (byId(kinds, picked ?? usual) ?? kinds[0])?.id ?? "vehicles";
  const [crews, setCrews] = useState({ pursuer: CREW, quarry: CREW });
  const crafts = craftsOf(kind);
  const craftOf = (role: Role): string => (byId(crafts, crews[role].craft) ?? crafts[0])?.id ?? "";
  function bestAboard(role: Role, skill: string): number {
    const aboard = members.filter(({ id }) => crews[role].aboard.includes(id));
    return aboard.length > 0 ? bestLevel(aboard, skill) : STRANGERS_LEVEL;
  }
  function board(role: Role, id: string, on: boolean): void {
    const crewOf = (each: Role): Crew => ({
      ...crews[each],
      aboard: toggled(crews[each].aboard, id, on && each === role),
    });
    setCrews({ pursuer: crewOf("pursuer"), quarry: crewOf("quarry") });
  }
  const side = (role: Role): Pick<Side, "pilot" | "gunner" | "av" | "aboard" | "ship" | "vehicle"> => ({
    pilot: crews[role].pilot ?? bestAboard(role, kind === "ships" ? "space" : "technical"),
    gunner: crews[role].gunner ?? bestAboard(role, "combat"),
    av: crews[role].av,
    aboard: crews[role].aboard,
    ...(kind === "ships"
      ? { ship: byId(library.ships, craftOf(role)) }
      : { vehicle: byId(library.vehicles, craftOf(role)) }),
  });
  return (
    <>
      <Body>
        {kinds.length > 1 && <Segmented label="Kind of chase" options={kinds} value={kind} onChange={setKind} />}
        {SIDES.map((role) => {
          const change = (changes: Partial<Crew>): void =>
            setCrews({ ...crews, [role]: { ...crews[role], ...changes } });
          return (
            <Section key={role} title={role}>
              <FieldRow>
                <Select
                  label={`${capital(role)}'s craft`}
                  options={crafts.map(({ id, name }) => ({ id, label: name }))}
                  value={craftOf(role)}
                  onChange={(craft) => change({ craft })}
                />
                {kind === "vehicles" && (
                  <TextField
                    label={`${capital(role)}'s AV dice`}
                    value={crews[role].av}
                    check={needsDice}
                    onChange={(av) => change({ av })}
                  />
                )}
              </FieldRow>
              <List>
                <LevelRow
                  title={kind === "ships" ? "Pilot's Space" : "Driver's Technical"}
                  value={side(role).pilot}
                  onChange={(pilot) => change({ pilot })}
                />
                <LevelRow title="Gunner's Combat" value={side(role).gunner} onChange={(gunner) => change({ gunner })} />
              </List>
              {members.length > 0 && (
                <Toggles>
                  <span className="eyebrow self-center px-1">Aboard</span>
                  {members.map(({ id, name }) => (
                    <Toggle key={id} on={crews[role].aboard.includes(id)} onChange={(on) => board(role, id, on)}>
                      {name}
                    </Toggle>
                  ))}
                </Toggles>
              )}
            </Section>
          );
        })}
      </Body>
      <ActionBar>
        <Button
          look="primary"
          onClick={() =>
            void referee(startChase, { pursuer: side("pursuer"), quarry: side("quarry") }, { quiet: true })
          }
        >
          Start the chase
        </Button>
      </ActionBar>
    </>
  );
}

function SideCard({ role, chase }: { role: Role; chase: NonNullable<Desk["chase"]> }): ReactNode {
  const side = chase[role];
  const { vehicle, ship, aboard, damage, out } = side;
  const [technical, setTechnical] = useState(side.pilot);
  const members = useKnownMembers();
  const crew = members.filter(({ id }) => aboard.includes(id)).map(({ name }) => name);
  const others = members
    .filter(({ id, here }) => here && SIDES.some((each) => chase[each].aboard.includes(id)))
    .map(({ id }) => id);
  const destroyed = isDestroyed(side);
  const mendable = damage.filter((each) => !destroyed && !harmOf(side, each).beyondRepair);
  const guns = weaponsOf(side).map(({ name, damage, dead }) => ({
    dead,
    label: `${name}${ship ? "" : ", AV"} ${damage}`,
  }));
  return (
    <Card className="space-y-2">
      {(out || (chase.edge && !chase.ending)) && (
        <Corner>
          <Badge tone={out ? "bad" : chase.edge === role ? "good" : "plain"}>
            {destroyed ? "Destroyed" : out ? "Disabled" : chase.edge === role ? "Has the Edge" : "Attacks at −4"}
          </Badge>
        </Corner>
      )}
      <h2>
        <span className="eyebrow block">{role}</span> <span className="font-display text-2xl">{craftName(side)}</span>
      </h2>
      <Hint>
        {vehicle
          ? `Armor ${vehicle.armor.regular}/${vehicle.armor.critical} · Agility ${signed(handlingOf(side))}`
          : `Armor ${ship?.armor} · Acceleration ${handlingOf(side)}`}
        {aimOf(side) !== 0 && ` · ${signed(aimOf(side))} to hit`}
        {crew.length > 0 && ` · Aboard: ${crew.join(", ")}`}
      </Hint>
      <Toggles>
        {!chase.ending &&
          guns.map(({ label, dead }, weapon) => (
            <Button
              key={weapon}
              small
              className="grow"
              aria-label={`${capital(role)}: ${label}${dead ? ", out of action" : ""}`}
              onClick={() => void referee(chaseAttack, { role, weapon }, { others })}
            >
              {dead ? <s className="text-muted">{label}</s> : label}
            </Button>
          ))}
      </Toggles>
      <List>
        {mendable.some(({ sinksIn }) => chase.ending || sinksIn) && (
          <LevelRow title="Mechanic's Technical" value={technical} onChange={setTechnical} />
        )}
        {damage.map((system, at) => {
          const { name, sinksIn } = system;
          const title = <span className="text-bad">{name}</span>;
          if (!mendable.includes(system))
            return <Row key={at} title={title} detail={destroyed ? "Past saving." : "It needs a workshop."} />;
          const when = chase.ending || sinksIn ? "Tap to repair" : "Repair it after the chase";
          return (
            <Row
              key={at}
              title={title}
              detail={`${sinksIn ? `It sinks in ${plural(sinksIn, "turn")}. ` : ""}${when}: Technical 8+ and 1D parts.`}
              onClick={() => void referee(repairCraft, { role, at, technical })}
            />
          );
        })}
      </List>
    </Card>
  );
}

export function ChaseView(): ReactNode {
  const { chase } = useDesk();
  if (!chase) return <Setup />;
  return (
    <>
      <Body>
        <p role="status" className="font-display text-2xl">
          {chase.ending ?? (chase.turn > 0 ? `Turn ${chase.turn} of ${CHASE_TURNS}` : "Ready to go")}
        </p>
        {SIDES.map((role) => (
          <SideCard key={role} role={role} chase={chase} />
        ))}
      </Body>
      <ActionBar>
        <Button onClick={() => void referee(endChase, {})}>End the chase</Button>
        {!chase.ending && (
          <Button look="primary" onClick={() => void referee(nextChaseTurn, {}, { quiet: true })}>
            Next turn
          </Button>
        )}
      </ActionBar>
    </>
  );
}
