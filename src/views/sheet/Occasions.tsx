import { xpToNextRank } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { List, Row, Section } from "../../ui/layout.tsx";
import type { Opener } from "./sheet-dialog.ts";

/** What comes up now and then, kept below what comes up all the time. */
export function Occasions({ open }: { open: Opener }): ReactNode {
  const { character, sheet } = usePlaying();
  const start = useStart();
  const toGo = xpToNextRank(character.xp);
  return (
    <Section title="Other actions">
      <List>
        <Row
          title="Surprise"
          detail="Stealth 6+, as two parties meet."
          onClick={() => void start("throwSurprise", {})}
        />
        <Row title="Reaction" detail="How a stranger reacts to you." onClick={() => void start("throwReaction", {})} />
        {character.settings.skills.includes("sorcery") && (
          <>
            <Row title="Sense or read magic" detail="Sorcery 8+." onClick={() => void start("senseMagic", {})} />
            <Row title="Study a tome" detail="A week, and a throw to learn." onClick={() => open({ name: "study" })} />
          </>
        )}
        <Row
          title="Add a companion"
          detail="An animal or a hireling."
          onClick={() => open({ name: "add-companion" })}
        />
        <Row
          title="End adventure"
          detail={`${sheet.rank}, with ${character.xp} XP.${toGo ? ` ${toGo} more to the next Rank.` : ""}`}
          onClick={() => open({ name: "adventure" })}
        />
      </List>
    </Section>
  );
}
