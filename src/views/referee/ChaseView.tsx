import { byId, capital, signed } from "@quantum-sheet/rules/base";
import {
  CHASE_TURNS,
  chaseAttack,
  craftName,
  endChase,
  nextChaseTurn,
  repairCraft,
  startChase,
} from "@quantum-sheet/rules/chapters";
import { type Desk, SIDES, type Side } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { useRoster } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, Select, Toggles } from "../../ui/choices.tsx";
import { FieldRow, TextField } from "../../ui/fields.tsx";
import { ActionBar, Badge, Body, Card, Hint, List, Row, Section } from "../../ui/layout.tsx";
import { homeRoute, pathTo } from "../app/routes.ts";
import { Corner } from "../parts/Cover.tsx";
import { needsDice } from "../parts/checks.ts";
import { LevelRow } from "./LevelRow.tsx";

type Role = (typeof SIDES)[number];

const KINDS = [
  { id: "vehicles", label: "Vehicles" },
  { id: "ships", label: "Spaceships" },
] as const;

const CREW = { craft: "", pilot: 1, gunner: 1, av: "1D" };

function Setup(): ReactNode {
  const library = useLibrary();
  // The desk has no preset of its own, so it goes by the character who was open last.
  const last = useRoster()?.find(({ id }) => homeRoute().startsWith(pathTo(id, "")));
  const [picked, setKind] = useState<"vehicles" | "ships">();
  const kind = picked ?? (last?.character.settings.preset === "space" ? "ships" : "vehicles");
  const [crews, setCrews] = useState({ pursuer: CREW, quarry: CREW });
  const crafts: { id: string; name: string }[] = library[kind];
  const craftOf = (role: Role): string => (byId(crafts, crews[role].craft) ?? crafts[0])?.id ?? "";
  const side = (role: Role): Pick<Side, "pilot" | "gunner" | "av" | "ship" | "vehicle"> => ({
    pilot: crews[role].pilot,
    gunner: crews[role].gunner,
    av: crews[role].av,
    ...(kind === "ships"
      ? { ship: byId(library.ships, craftOf(role)) }
      : { vehicle: byId(library.vehicles, craftOf(role)) }),
  });
  return (
    <>
      <Body>
        <Segmented label="Kind of chase" options={KINDS} value={kind} onChange={setKind} />
        {SIDES.map((role) => {
          const change = (changes: Partial<typeof CREW>): void =>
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
                  value={crews[role].pilot}
                  onChange={(pilot) => change({ pilot })}
                />
                <LevelRow
                  title="Gunner's Combat"
                  value={crews[role].gunner}
                  onChange={(gunner) => change({ gunner })}
                />
              </List>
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
  const { vehicle, ship, av, damage, out } = side;
  const [technical, setTechnical] = useState(side.pilot);
  const guns = ship?.weapons.map(({ name, damage }) => `${name} ${damage}`) ?? [`Attack, AV ${av}`];
  return (
    <Card className="space-y-2">
      {chase.edge && (
        <Corner>
          <Badge tone={out ? "bad" : chase.edge === role ? "good" : "plain"}>
            {out ? "Disabled" : chase.edge === role ? "Has the Edge" : "Attacks at −4"}
          </Badge>
        </Corner>
      )}
      <h2>
        <span className="eyebrow block">{role}</span> <span className="font-display text-2xl">{craftName(side)}</span>
      </h2>
      <Hint>
        {vehicle
          ? `Armor ${vehicle.armor.regular}/${vehicle.armor.critical} · Agility ${signed(vehicle.agility)}`
          : `Armor ${ship?.armor} · Acceleration ${ship?.acceleration}`}
      </Hint>
      <Toggles>
        {guns.map((label, weapon) => (
          <Button
            key={label}
            small
            className="grow"
            aria-label={`${capital(role)}: ${label}`}
            onClick={() => void referee(chaseAttack, { role, weapon })}
          >
            {label}
          </Button>
        ))}
      </Toggles>
      <List>
        {chase.ending && damage.length > 0 && (
          <LevelRow title="Mechanic's Technical" value={technical} onChange={setTechnical} />
        )}
        {damage.map(({ name }, at) => (
          <Row
            key={at}
            title={<span className="text-bad">{name}</span>}
            detail="Tap to repair: Technical 8+ and 1D parts."
            onClick={() => void referee(repairCraft, { role, at, technical })}
          />
        ))}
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
        <Button
          look={chase.ending ? "plain" : "primary"}
          onClick={() => void referee(nextChaseTurn, {}, { quiet: true })}
        >
          Next turn
        </Button>
      </ActionBar>
    </>
  );
}
