import { leavePack } from "@quantum-sheet/rules/chapters";
import { type Character, REFEREE, type StashPile } from "@quantum-sheet/rules/model";
import { deriveSheet } from "@quantum-sheet/rules/sheet";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { clearGoods, useStash } from "../../../party/index.ts";
import { perform } from "../../../play/actions.ts";
import { presentCards } from "../../../play/members.ts";
import { useSaving } from "../../../play/saving.ts";
import { Button, ButtonRow } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { ActionBar, Body, Callout, Empty, Hint, TextButton } from "../../../ui/layout.tsx";
import type { Table } from "../table.ts";
import { nameOf } from "./goods.ts";
import { Piles } from "./Piles.tsx";
import { PutInDialog, StockDialog } from "./PutInDialog.tsx";
import { Waiting } from "./Waiting.tsx";

function hasPack({ money, rations, items, companions }: Character): boolean {
  return (
    money > 0 || rations > 0 || companions.some(({ death }) => !death) || items.some(({ quantity }) => quantity > 0)
  );
}

export function StashView({ table: { party, members, actor } }: { table: Table }): ReactNode {
  const { piles = [], clashes = [] } = useStash() ?? {};
  const { membership, settings } = party;
  const seated = useSaving(
    useShallow(({ snapshot }) => membership.seats.flatMap(({ id }) => snapshot.characters.get(id)?.character ?? [])),
  );
  const [putting, setPutting] = useState(false);
  // As it was when the player looked, so that nothing goes that came in since.
  const [doomed, setDoomed] = useState<StashPile>();
  const takers = seated.filter((each) => !deriveSheet(each).death);
  const giver = seated.find(({ id }) => id === actor);
  const referees = actor === REFEREE && (membership.referee || party.leads);
  const among = presentCards(members).map(({ id, name }) => ({ id, name }));
  const throwAway = (pile: StashPile): ReactNode =>
    (referees || party.leads) && (
      <TextButton onClick={() => setDoomed(pile)}>
        Throw away<span className="sr-only"> {pile.title}</span>
      </TextButton>
    );
  return (
    <>
      <Body>
        {clashes.map(
          ({ id, what, rival, owed }) =>
            !owed && (
              <Callout key={id}>
                {rival} took {what} too, and is asked to give it back.
              </Callout>
            ),
        )}
        {seated.map(
          (each) =>
            !takers.includes(each) &&
            hasPack(each) && (
              <Button
                key={each.id}
                look="outline"
                className="w-full"
                onClick={() => void perform(each.id, leavePack, {})}
              >
                Put {each.name}'s pack in
              </Button>
            ),
        )}
        {piles.length === 0 && (
          <Empty>
            The stash is empty. Treasure, stock for sale and whatever anyone puts in show here, for everyone.
          </Empty>
        )}
        <Piles
          party={party}
          piles={piles}
          takers={takers}
          taker={takers.find(({ id }) => id === actor)}
          sharing={giver || referees ? { actor, among } : undefined}
          aside={throwAway}
        />
      </Body>
      <div className="px-3.5 pt-2 empty:hidden">
        <Waiting party={party} />
      </div>
      {(giver || referees) && (
        <ActionBar>
          <Button icon={Plus} onClick={() => setPutting(true)}>
            Put something in
          </Button>
        </ActionBar>
      )}
      {putting && giver && <PutInDialog character={giver} onClose={() => setPutting(false)} />}
      {putting && !giver && settings && <StockDialog settings={settings} onClose={() => setPutting(false)} />}
      {doomed && (
        <Dialog
          title={`Throw away “${doomed.title}”?`}
          subtitle="It goes for everyone. This cannot be undone."
          onClose={() => setDoomed(undefined)}
        >
          <Hint>{doomed.holdings.map((holding) => nameOf(holding, settings?.currency)).join(", ")}</Hint>
          <ButtonRow>
            <Button onClick={() => setDoomed(undefined)}>Cancel</Button>
            <Button
              look="danger"
              onClick={() => {
                setDoomed(undefined);
                void clearGoods(doomed.holdings);
              }}
            >
              Throw it away
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}
