import type { Step } from "@quantum-sheet/rules/engine";
import type { Character } from "@quantum-sheet/rules/model";
import { deriveSheet } from "@quantum-sheet/rules/sheet";
import { Lock, Star } from "lucide-react";
import type { ReactNode } from "react";
import { reply } from "../../play/actions.ts";
import { useGroupPool } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";

interface PersonalRerollProps {
  step: Step;
  payer: Character;
  /** The action is someone else's, so it has to be said whose point this is. */
  named: boolean;
}

/** Never disabled: a tap with no point to spend says why, and lets the Referee overrule that. */
export function PersonalReroll({ step, payer, named }: PersonalRerollProps): ReactNode {
  const locked = deriveSheet(payer).locks.heroPoints !== undefined;
  return (
    <Button icon={locked ? Lock : Star} onClick={() => void reply({ key: step.key, reroll: "personal" })}>
      {step.forced ? "Force a reroll" : "Reroll with a Hero Point"} · {named && `${payer.name}: `}
      {locked ? "locked" : `${payer.heroPoints} left`}
    </Button>
  );
}

export function GroupReroll({ step }: { step: Step }): ReactNode {
  const { points } = useGroupPool();
  return <Button onClick={() => void reply({ key: step.key, reroll: "group" })}>Group pool · {points}</Button>;
}

/** The player pays on their own sheet. */
export function ForcedReroll({ step }: { step: Step }): ReactNode {
  return (
    <Button icon={Star} onClick={() => void reply({ key: step.key, reroll: "personal" })}>
      Reroll, for a player's Hero Point
    </Button>
  );
}
