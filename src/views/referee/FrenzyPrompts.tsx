import { creatureFrenzyDue, isStanding, waveFrenzyAway } from "@quantum-sheet/rules/chapters";
import type { ReactNode } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { Button } from "../../ui/Button.tsx";
import { TINT } from "../../ui/tones.tsx";
import { AttackButtons } from "./AttackButtons.tsx";
import { intoView } from "./into-view.ts";
import { useVictims } from "./victims.ts";

/** For each creature whose hit has dropped someone on another phone. */
export function FrenzyPrompts(): ReactNode {
  const desk = useDesk();
  if (useVictims().party.every(({ down }) => down)) return null;
  return desk.groups
    .flatMap(({ creatures }) => creatures)
    .map((creature) => {
      const { id, name, skills } = creature;
      const due = creatureFrenzyDue(desk, creature);
      if (!due || !isStanding(creature)) return null;
      return (
        <section
          key={id}
          ref={intoView}
          aria-label={`Frenzy: ${name}`}
          className={`flex scroll-mt-10 flex-wrap gap-1.5 rounded-xl p-2 ${TINT.warn}`}
        >
          <p className="w-full px-1 leading-tight font-semibold">
            Frenzy {due} of {skills.combat}: {name} dropped its foe, and may move 2 m and attack another.
          </p>
          <AttackButtons frenzy id={id} creature={creature} />
          <Button small look="outline" onClick={() => void referee(waveFrenzyAway, { id }, { quiet: true })}>
            No Frenzy
          </Button>
        </section>
      );
    });
}
