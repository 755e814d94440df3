import { changeSettings } from "@quantum-sheet/rules/chapters";
import { handedOver, type Pack, PRESETS } from "@quantum-sheet/rules/model";
import { type ReactNode, use } from "react";
import type { PartyView } from "../../party/index.ts";
import { takeIn } from "../../play/import.ts";
import { PlayingContext } from "../../play/open-character.ts";
import { useSaving } from "../../play/saving.ts";
import { Button } from "../../ui/Button.tsx";
import { List, Row, Section } from "../../ui/layout.tsx";

function takePack(pack: Pack): void {
  const incoming = { characters: [], packs: [{ on: true, pack }], ledger: [], leftOut: [] };
  void takeIn({ incoming }, { [`pack/${pack.id}`]: "replace", [`state/pack/${pack.id}`]: "take" });
}

/** The table's settings and packs, where they differ from what is here. */
export function Offers({ shared: { settings, packs } }: Pick<PartyView, "shared">): ReactNode {
  const playing = use(PlayingContext);
  const stored = useSaving(({ snapshot }) => snapshot.packs);
  const own = new Map(Object.entries(playing?.character.settings ?? {}));
  const differs =
    playing &&
    settings &&
    Object.entries(settings).some(([name, value]) => JSON.stringify(own.get(name)) !== JSON.stringify(value));
  const wanted = packs.filter((pack) => {
    const here = stored.get(pack.id)?.pack;
    return !here || here.erased || JSON.stringify(handedOver(here)) !== JSON.stringify(pack);
  });
  if (!differs && wanted.length === 0) return null;
  return (
    <Section title="On offer from the table">
      <List>
        {differs && (
          <Row title="The table's settings" detail={`${PRESETS[settings.preset].name}. Yours differ.`}>
            <Button
              small
              onClick={() => void playing.act(changeSettings, { label: "as the table's", changes: settings })}
            >
              Use them
            </Button>
          </Row>
        )}
        {wanted.map((pack) => (
          <Row
            key={pack.id}
            title={pack.name}
            detail={stored.has(pack.id) ? "Another version of a pack that you have." : "A pack."}
          >
            <Button small aria-label={`Take ${pack.name}`} onClick={() => takePack(pack)}>
              Take it
            </Button>
          </Row>
        ))}
      </List>
    </Section>
  );
}
