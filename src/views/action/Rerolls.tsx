import type { Step } from "@quantum-sheet/rules/engine";
import { Lock, Star } from "lucide-react";
import type { ReactNode } from "react";
import { reply } from "../../play/actions.ts";
import { useGroupPool, usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";

/** Never disabled: a tap with no point to spend says why, and lets the Referee overrule that. */
export function PersonalReroll({ step }: { step: Step }): ReactNode {
  const { character, sheet } = usePlaying();
  const locked = sheet.locks.heroPoints !== undefined;
  const tempting = !locked && character.heroPoints > 0 && step.result?.tone !== "good";
  return (
    <Button
      look={tempting ? "primary" : "plain"}
      icon={locked ? Lock : Star}
      onClick={() => void reply({ key: step.key, reroll: "personal" })}
    >
      Reroll with a Hero Point · {locked ? "locked" : `${character.heroPoints} left`}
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
