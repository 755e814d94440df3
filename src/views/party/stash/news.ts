import { type Lot, pilesOf } from "@quantum-sheet/rules/model";
import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { type PartyView, type StashClash, useStash } from "../../../party/index.ts";
import { notify } from "../../../play/notices.ts";
import { nameOf } from "./goods.ts";

/** Calls `tell` with what is new since the app opened. Each key is news once. */
function useNews<T>(all: readonly T[], keyOf: (each: T) => string, tell: (fresh: T[]) => void): void {
  const known = useRef<Set<string>>(undefined);
  useEffect(() => {
    known.current ??= new Set(all.map(keyOf));
    const fresh = all.filter((each) => !known.current?.has(keyOf(each)));
    for (const each of fresh) known.current.add(keyOf(each));
    if (fresh.length > 0) tell(fresh);
  });
}

/** The Stash tab, with the same actor as on this screen. */
function stashPathFrom(path: string): string {
  return `${/^\/(c\/[^/]+|referee)/.exec(path)?.[0] ?? ""}/party/stash`;
}

/** Tells of new finds, of takes that have landed and of a thing taken twice, on whatever screen is open. */
export function useStashNews(party: PartyView | undefined): StashClash[] {
  const [path, navigate] = useLocation();
  const { piles = [], clashes = [] } = useStash() ?? {};
  const own = party?.membership.stash ?? [];
  const isOurs = ({ id }: Lot): boolean => own.some(({ request }) => request.put.some((lot) => lot.id === id));
  const lots = piles.flatMap(({ holdings }) => holdings.flatMap((holding) => holding.lots));
  useNews(
    lots,
    ({ id }) => id,
    (fresh) => {
      const theirs = fresh.filter((lot) => !isOurs(lot));
      const to = stashPathFrom(path);
      if (theirs.length === 0) return;
      notify({
        text: `New in the stash: ${[...new Set(theirs.map(({ pile }) => pile))].join(", ")}`,
        detail: pilesOf(theirs)
          .flatMap(({ holdings }) => holdings.map((each) => nameOf(each, party?.settings?.currency)))
          .join(", "),
        button: path === to ? undefined : { label: "See it", run: () => navigate(to) },
      });
    },
  );
  useNews(
    own.filter(({ request }) => request.got),
    ({ request }) => request.id,
    (landed) => {
      const words = landed.map(({ request: { by, what }, among, price }) =>
        what ? `${by} ${among ? "split" : price ? "bought" : "took"} ${what}` : "It is back from the stash",
      );
      notify({ text: words.join(". ") });
    },
  );
  useNews(
    clashes.filter(({ owed }) => !owed),
    ({ id }) => id,
    ([first]) => notify({ text: `${first?.rival} took ${first?.what} too`, detail: "You were first, so it is yours." }),
  );
  return clashes.filter(({ owed }) => owed);
}
