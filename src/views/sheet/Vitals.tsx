import { formatRounds, plural, signed, sum } from "@quantum-sheet/rules/base";
import { CONDITION } from "@quantum-sheet/rules/model";
import { isFighting, type Status } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { useFight } from "../../play/fight.ts";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Badge, Callout, Card } from "../../ui/layout.tsx";
import { Meter } from "../../ui/Meter.tsx";
import { Cover } from "../parts/Cover.tsx";
import type { Opener } from "./sheet-dialog.ts";

function statusLabel({ name, entry, held }: Status): string {
  const onEverything = sum(
    entry.effects.map((effect) => (effect.kind === "dm" && effect.on.length === 0 && !effect.when ? effect.value : 0)),
  );
  return [name, onEverything ? signed(onEverything) : "", held?.rounds ? `· ${formatRounds(held.rounds)}` : ""]
    .join(" ")
    .trim();
}

function Fate(): ReactNode {
  const { character, sheet } = usePlaying();
  const start = useStart();
  if (sheet.mortalThrowDue) {
    return (
      <Button look="danger" className="mb-1 w-full" onClick={() => void start("throwMortalWound", {})}>
        Throw for the Mortal Wound
      </Button>
    );
  }
  if (!sheet.death) return null;
  return (
    <Callout tone="bad">
      <span className="font-display text-2xl">Dead: {sheet.death}</span>
      {character.death ? (
        <Button small look="outline" onClick={() => void start("revive", {})}>
          The Referee overrules it
        </Button>
      ) : (
        "If the Referee overrules it, lower that number on the Contamination tab."
      )}
    </Callout>
  );
}

function FightBar(): ReactNode {
  const { character, sheet } = usePlaying();
  const start = useStart();
  const { fight } = character;
  const shared = useFight(character.id).fight;
  if (shared || !isFighting(character, sheet)) return null;
  return (
    <div className="mb-1 flex flex-wrap items-center gap-1.5 rounded-xl border border-warn p-1 pl-3">
      <p role="status" className="grow font-display text-xl leading-5 text-warn">
        {fight ? `Initiative ${fight.initiative}` : "In a fight"}{" "}
        {fight && <span className="block font-sans text-sm font-normal text-muted">Round {fight.round}</span>}
      </p>
      {fight && (
        <Button small onClick={() => void start("nextRound", {}, { quiet: true })}>
          Next round
        </Button>
      )}
      <Button small onClick={() => void start("endFight", {})}>
        End fight
      </Button>
    </div>
  );
}

export function Vitals({ open }: { open: Opener }): ReactNode {
  const { character, sheet } = usePlaying();
  const { endurance, lifeblood, settings, zone } = character;
  const { daysOfFood, speed } = sheet;
  const slowed = speed.reasons.some((reason) => reason.value < 0);
  return (
    <div className="mb-0!">
      <div className="grid grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))] gap-2">
        <Card>
          <Meter label="Endurance" value={endurance.current} max={sheet.maxEndurance.value} tone="plain" />
          <Cover label="Edit Endurance" onClick={() => open({ name: "endurance" })} />
        </Card>
        <Card>
          <Meter label="Lifeblood" value={lifeblood.current} max={sheet.maxLifeblood.value} tone="bad" />
          <Cover label="Edit Lifeblood" onClick={() => open({ name: "lifeblood" })} />
        </Card>
      </div>
      <div className="flex flex-wrap gap-x-1.5 pt-0.5">
        {sheet.statuses
          .filter(({ entry }) => entry.id !== CONDITION.overloaded)
          .map((status) => (
            <Badge
              key={status.held?.id ?? status.entry.id}
              tone={status.entry.tone}
              onClick={() => open({ name: "status", id: status.held?.id ?? status.entry.id })}
            >
              {statusLabel(status)}
            </Badge>
          ))}
        {settings.hunger !== "off" && zone === "red" && !sheet.death && Number.isFinite(daysOfFood) && (
          <Badge
            tone={daysOfFood === 0 ? "bad" : daysOfFood === 1 ? "warn" : "plain"}
            onClick={() => open({ name: "food" })}
          >
            {daysOfFood === 0
              ? `No full meal${character.today.fed ? " tomorrow" : ""}`
              : `Food for ${plural(daysOfFood, "day")}`}
          </Badge>
        )}
        <Badge onClick={() => open({ name: "armor" })}>Armor {sheet.armor.value}</Badge>
        <Badge tone={slowed ? "warn" : "plain"} onClick={() => open({ name: "speed" })}>
          <span className="sr-only">Speed </span>
          {speed.value} m
        </Badge>
      </div>
      <Fate />
      <FightBar />
    </div>
  );
}
