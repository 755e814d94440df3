import { odds, percent, sum } from "@quantum-sheet/rules/base";
import {
  CASTING_WAYS,
  castingBar,
  castingSpec,
  castSpell,
  FOCUS_PRICE,
  fociFor,
  limitBar,
  makeFoci,
  studyTome,
} from "@quantum-sheet/rules/chapters";
import { formatMoney } from "@quantum-sheet/rules/model";
import { weigh } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { useFight } from "../../play/fight.ts";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog, Gone } from "../../ui/Dialog.tsx";
import { Hint, List, Row } from "../../ui/layout.tsx";
import { shortPack } from "../parts/FeatureRow.tsx";
import { Picker } from "../parts/Picker.tsx";

export function SpellDialog({ id, onClose }: { id?: string; onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const { aim, atDesk } = useFight(character.id);
  const spell = sheet.spells.find(({ held }) => held.id === id)?.entry;
  if (!spell) return <Gone onClose={onClose} />;
  const ref = spell.id;
  const foci = sum(fociFor(character, ref).map((item) => item.quantity));
  const ways = {
    turn: { title: "Cast with care", detail: "Ten minutes." },
    focus: { title: "Cast with a focus", detail: `One round, and uses it up. You have ${foci}.` },
    hasty: { title: "Cast hastily", detail: "One round, at −2." },
  };
  return (
    <Dialog
      title={spell.name}
      subtitle={[`Sorcery ${spell.target}+`, spell.range, shortPack(spell.pack)].filter(Boolean).join(" · ")}
      onClose={onClose}
    >
      <p dir="auto" className="leading-snug">
        {spell.text}
      </p>
      <Button small look="outline" onClick={() => void act(makeFoci, { ref }, { quiet: true })}>
        Make a focus for {formatMoney(FOCUS_PRICE, character.settings.currency)}
      </Button>
      <List>
        {(character.fight ? CASTING_WAYS.toReversed() : CASTING_WAYS).map((way) => (
          <Row
            key={way}
            title={ways[way].title}
            detail={castingBar(character, sheet, way) ?? limitBar(character, spell) ?? ways[way].detail}
            value={percent(odds(weigh(sheet, castingSpec(spell, way))))}
            onClick={() => {
              onClose();
              void act(castSpell, { ref, way, aim }, spell.atFoe && atDesk);
            }}
          />
        ))}
      </List>
    </Dialog>
  );
}

export function StudyPicker({ onClose }: { onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const unknown = useLibrary().spells.filter(({ id }) => !character.spells.some((held) => held.ref === id));
  return (
    <Picker
      title="Study a tome"
      entries={unknown.map((spell) => ({ ...spell, name: `${spell.name} · ${spell.target}+` }))}
      onPick={({ id }) => void act(studyTome, { ref: id })}
      onClose={onClose}
    >
      <Hint>Seven days pass, and you throw as if to cast it. A natural 2 ruins the formula.</Hint>
    </Picker>
  );
}
