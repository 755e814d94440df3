import { LIMITS, parseDice } from "@quantum-sheet/rules/base";
import { rollFreely } from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Callout } from "../../ui/layout.tsx";
import { Key, Pad } from "../../ui/Pad.tsx";

const USUAL = ["1D", "2D", "3D", "4D", "5D", "6D", "d3", "d4", "D66"];

export function RollerDialog({ onClose }: { onClose(): void }): ReactNode {
  const { act } = usePlaying();
  return <Roller onRoll={(dice) => void act(rollFreely, { dice })} onClose={onClose} />;
}

export function Roller({ onRoll, onClose }: { onRoll(dice: string): void; onClose(): void }): ReactNode {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState<string>();
  function roll(dice: string): void {
    if (!parseDice(dice)?.count) {
      setRefused(dice);
      return;
    }
    onClose();
    onRoll(dice);
  }
  return (
    <Dialog title="Roll any dice" onClose={onClose}>
      <form
        className="grid grid-cols-[1fr_auto] items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          roll(text);
        }}
      >
        <TextField label="Other dice" placeholder="8D+2" autoCapitalize="characters" value={text} onChange={setText} />
        <Button type="submit" className="min-h-12 px-5">
          Roll
        </Button>
      </form>
      {refused === text && (
        <Callout alert>
          Write dice as 8D, 3D+2, 2d4 or D66, with at most {LIMITS.dice} dice of {LIMITS.sides} sides.
        </Callout>
      )}
      <Pad columns={3}>
        {USUAL.map((dice) => (
          <Key key={dice} onClick={() => roll(dice)}>
            {dice}
          </Key>
        ))}
      </Pad>
    </Dialog>
  );
}
