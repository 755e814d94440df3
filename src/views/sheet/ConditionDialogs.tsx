import { addCondition, FATIGUE_CAUSES, formatRounds, removeHeld, setDetail, setFatigue } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Hint, List, Row } from "../../ui/layout.tsx";
import { Picker } from "../parts/Picker.tsx";

const FATIGUE_WORDS = {
  exertion: { title: "Fatigued", detail: "From a forced march or other exertion. Sleep ends it." },
  "no-sleep": { title: "Fatigued, without sleep", detail: "Less than half a night. Sleep ends it." },
  underground: { title: "Fatigued, underground", detail: "Five turns without a rest. A ten-minute break ends it." },
};

export function ConditionPicker({ onClose }: { onClose(): void }): ReactNode {
  const { act } = usePlaying();
  const entries = useLibrary().conditions.filter((entry) => !entry.derived);
  return (
    <Picker
      title="Add a condition"
      entries={entries}
      onPick={({ id }) => void act(addCondition, { ref: id })}
      onClose={onClose}
    >
      <List>
        {FATIGUE_CAUSES.map((cause) => (
          <Row
            key={cause}
            {...FATIGUE_WORDS[cause]}
            onClick={() => {
              onClose();
              void act(setFatigue, { cause });
            }}
          />
        ))}
      </List>
    </Picker>
  );
}

export function StatusDialog({ id, onClose }: { id?: string; onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const status = sheet.statuses.find(({ held, entry }) => (held?.id ?? entry.id) === id);
  if (!status) return null;
  const { held, entry } = status;
  const endable = held !== undefined || (entry.id === "fatigued" && character.fatigue.length > 0);
  function end(): void {
    onClose();
    void (held ? act(removeHeld, { kind: "conditions", id: held.id }) : act(setFatigue, { cause: null }));
  }
  return (
    <Dialog title={entry.name} subtitle={entry.pack} onClose={onClose}>
      <p className="leading-snug">{entry.text}</p>
      {held?.rounds && <Hint>{formatRounds(held.rounds)} left.</Hint>}
      {held && (
        <TextField
          label="Detail"
          value={held.detail}
          onChange={(detail, { field }) => act(setDetail, { kind: "conditions", id: held.id, detail }, { field })}
        />
      )}
      {endable ? (
        <Button onClick={end}>End this condition</Button>
      ) : (
        <Hint>It follows from your numbers, and ends when they change.</Hint>
      )}
    </Dialog>
  );
}
