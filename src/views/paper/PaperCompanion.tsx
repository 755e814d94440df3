import { formatDice, signed } from "@quantum-sheet/rules/base";
import { type Character, type Creature, skillName } from "@quantum-sheet/rules/model";
import { attacksOf, companionSheet, rationsOn } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { describeKeep } from "../companions/describe.ts";
import { attackName } from "../sheet/describe.ts";
import { Part, Rule } from "./parts.tsx";

export function PaperCompanion({ owner, companion }: { owner: Character; companion: Creature }): ReactNode {
  const { name, statBlock, endurance, lifeblood, skills, robot, shared } = companion;
  const sheet = companionSheet(owner, companion);
  const { load, death, statuses } = sheet;
  const rations = rationsOn(owner, companion);
  const levels = Object.entries(skills).map(([skill, level]) => `${skillName(skill)} ${level}`);
  return (
    <Part title={name} aside={shared ? `${statBlock.name}, the party's` : statBlock.name}>
      {!robot && <Rule name="Endurance" value={`${endurance.current}/${sheet.maxEndurance.value}`} />}
      <Rule
        name={robot ? "Hits" : "Lifeblood"}
        text={death && `Dead: ${death}`}
        value={`${lifeblood.current}/${sheet.maxLifeblood.value}`}
      />
      <Rule
        text={[`Armor ${sheet.armor.value}`, statBlock.move, ...levels, describeKeep(statBlock, owner.settings)].join(
          " · ",
        )}
      />
      {attacksOf(companion, sheet).map((attack) => (
        <Rule
          key={attack.id}
          name={attackName(attack)}
          text={
            attack.weapon.damage === "0" ? statBlock.text : `${formatDice(attack.damage)} ${attack.weapon.type ?? ""}`
          }
          value={!attack.weapon.sure && signed(attack.weighed.dm)}
        />
      ))}
      {statuses.map(({ name, entry }) => (
        <Rule key={entry.id} name={name} text={entry.text} />
      ))}
      {rations > 0 && <Rule name="Rations" text={`of the ${owner.rations} above`} value={rations} />}
      {owner.settings.encumbrance && <Rule name="Load" value={`${load.value} of ${load.capacity.value}`} />}
    </Part>
  );
}
