import type { Payer } from "@quantum-sheet/rules/engine";
import type { ReactNode } from "react";
import { useGroupPool, usePlaying } from "../../play/open-character.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";

export function PayerButtons({ onPay }: { onPay(payer: Payer): void }): ReactNode {
  const { character, sheet } = usePlaying();
  const locked = sheet.locks.heroPoints && "locked";
  const { points } = useGroupPool();
  return (
    <ButtonRow>
      <Button onClick={() => onPay("personal")}>My point · {locked ?? `${character.heroPoints} left`}</Button>
      <Button onClick={() => onPay("group")}>Group pool · {locked ?? points}</Button>
    </ButtonRow>
  );
}
