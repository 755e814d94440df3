import type { Settings } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { SwitchRow } from "../../ui/choices.tsx";
import { List } from "../../ui/layout.tsx";
import { CountRow } from "./CountRow.tsx";

interface Award {
  args: { xp: number; sessionOnly: boolean };
  subtitle: string;
  children: ReactNode;
}

/** The XP form at an adventure's end, as the props of the dialog that holds it. */
export function useAward({ rapidAdvancement: rapid }: Settings): Award {
  const [xp, setXp] = useState(1);
  const [sessionOnly, setSessionOnly] = useState(rapid);
  return {
    args: { xp, sessionOnly },
    subtitle: `1 XP for each ${rapid ? "game session" : "adventure"}, and a Rank for every 5.`,
    children: (
      <List>
        <CountRow title="XP awarded" value={xp} max={99} onChange={setXp} />
        {rapid && <SwitchRow label="The adventure goes on" on={sessionOnly} onChange={setSessionOnly} />}
      </List>
    ),
  };
}
