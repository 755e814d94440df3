import { isTorch, LIGHT_TURNS, lightsOf, strikeLight, surface } from "@quantum-sheet/rules/chapters";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { List, Row } from "../../ui/layout.tsx";

/** The ways out of the dark. */
export function LightRows({ onLight, onSurface }: { onLight?(): void; onSurface(): void }): ReactNode {
  const { character, act } = usePlaying();
  function light(id?: string): void {
    onLight?.();
    void act(strikeLight, { id }, { quiet: true });
  }
  return (
    <List>
      {lightsOf(character).map((item) => (
        <Row
          key={item.id}
          title={`Light ${item.name}`}
          detail={
            isTorch(item)
              ? `${item.quantity} left · ${LIGHT_TURNS.torch} Turns each, by house rule`
              : `${LIGHT_TURNS.lamp} Turns, by house rule`
          }
          onClick={() => light(item.id)}
        />
      ))}
      <Row title="A companion's light" detail={`${LIGHT_TURNS.torch} Turns`} onClick={() => light()} />
      {character.delve && (
        <Row
          title="Back to the surface"
          onClick={() => {
            onSurface();
            void act(surface, {});
          }}
        />
      )}
    </List>
  );
}
