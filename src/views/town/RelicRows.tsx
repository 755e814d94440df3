import {
  editItem,
  formatMoney,
  hireTinker,
  type Item,
  identify,
  partsToRepair,
  plural,
  RESEARCH,
  repairRelic,
  tinkersFee,
} from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { List, Row } from "../../ui/layout.tsx";

/** What can be done about an item that is broken or unidentified. */
export function RelicRows({ item }: { item: Item }): ReactNode {
  const { character, act } = usePlaying();
  const { id, broken, unidentified, enchanted } = item;
  const money = (amount: number): string => formatMoney(amount, character.settings.currency);
  const mark = (changes: Partial<Item>): void => void act(editItem, { id, changes }, { quiet: true });
  return (
    <>
      <Toggles>
        <Toggle on={broken} onChange={(on) => mark({ broken: on })}>
          Broken
        </Toggle>
        <Toggle on={unidentified} onChange={(on) => mark({ unidentified: on })}>
          Unidentified
        </Toggle>
      </Toggles>
      <List>
        {unidentified && (
          <Row
            title="Identify it"
            detail={enchanted ? `A week, ${money(RESEARCH.price)} and Sorcery 6+.` : "Knowledge 6+."}
            onClick={() => void act(identify, { id })}
          />
        )}
        {unidentified && !enchanted && (
          <Row
            title="Have a tinker identify it"
            value={money(tinkersFee(item, "identify"))}
            onClick={() => void act(hireTinker, { id, job: "identify" })}
          />
        )}
        {broken && (
          <Row
            title="Repair it"
            detail={`A day, ${plural(partsToRepair(item), "spare part")} and Technical 6+. A natural 2 destroys it.`}
            onClick={() => void act(repairRelic, { id })}
          />
        )}
        {broken && (
          <Row
            title="Have a tinker repair it"
            value={money(tinkersFee(item, "repair"))}
            onClick={() => void act(hireTinker, { id, job: "repair" })}
          />
        )}
      </List>
    </>
  );
}
