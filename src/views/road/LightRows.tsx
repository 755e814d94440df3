import { plural, sum } from "@quantum-sheet/rules/base";
import { isTorch, LIGHT_TURNS, lightsOf, shineOf, strikeLight, surface } from "@quantum-sheet/rules/chapters";
import { type Item, stacksOf } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { List, Row } from "../../ui/layout.tsx";

function describeLight(item: Item, carried: readonly Item[]): string {
  const { turns, dim } = shineOf(item);
  const lasts = `${plural(turns, "Turn")}${dim ? " of dim light" : ""}`;
  if (item.needs) {
    const left = sum(stacksOf(carried, item.needs).map(({ quantity }) => quantity));
    return `${lasts} for 1 ${item.needs.replaceAll("-", " ")}, by house rule · you have ${left || "none"}`;
  }
  return isTorch(item) ? `${item.quantity} left · ${lasts} each, by house rule` : `${lasts}, by house rule`;
}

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
          detail={describeLight(item, character.items)}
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
