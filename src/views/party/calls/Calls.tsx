import { type ReactNode, useEffect, useRef, useState } from "react";
import { useRoute } from "wouter";
import { type IncomingCall, useParcelsOut, useParty } from "../../../party/index.ts";
import { say } from "../../../play/speech.ts";
import { DOUBLE_TAP } from "../../../ui/one-tap.ts";
import { ClashCard, clashHeading } from "../stash/ClashCard.tsx";
import { useStashNews } from "../stash/news.ts";
import { CallCard, headingOf, ReturnedCard, returnedHeading } from "./CallCard.tsx";

/** Lets a notice stand clear of the cards. */
function tellHeight(region: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--calls", `${region.offsetHeight}px`));
  observer.observe(region);
  return () => {
    observer.disconnect();
    style.removeProperty("--calls");
  };
}

/** A finger that was already on its way down must not land on a card that has just come or moved. */
function useSettled(cards: string): boolean {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(cards), DOUBLE_TAP.ms);
    return () => clearTimeout(timer);
  }, [cards]);
  return settled === cards;
}

function useTelling(news: ReadonlyMap<string, string>): void {
  const told = useRef(new Set<string>());
  useEffect(() => {
    say(...[...news].flatMap(([key, words]) => (told.current.has(key) ? [] : [words])));
    told.current = new Set(news.keys());
  });
}

function keyOf({ call, state }: IncomingCall): string {
  return `${call.id}/${call.round}/${state === "undone"}`;
}

/** What waits for a tap on this phone. It takes room from the screen above it, and covers nothing. */
export function Calls(): ReactNode {
  const party = useParty();
  const [, open] = useRoute("/c/:id/*");
  const seated = party?.membership.seats.map(({ id }) => id) ?? [];
  const returned = useParcelsOut(seated).filter((parcel) => parcel.returned);
  const incoming = party?.incoming ?? [];
  const clashes = useStashNews(party);
  const waits = ({ state }: IncomingCall): number => Number(state === "queued");
  const calls = [...incoming].sort((a, b) => waits(a) - waits(b));
  const news = new Map([
    ...calls.map((each) => [keyOf(each), `${headingOf(each)}, from ${each.fromName} for ${each.toName}`] as const),
    ...returned.map((parcel) => [parcel.id, returnedHeading(parcel)] as const),
    ...clashes.map((clash) => [clash.id, clashHeading(clash)] as const),
  ]);
  useTelling(news);
  const settled = useSettled([...news.keys()].join());
  if (news.size === 0) return null;
  return (
    <section
      ref={tellHeight}
      aria-label="Calls"
      className="max-h-[36dvh] shrink-0 overflow-y-auto overscroll-contain px-3.5 pt-1 pb-[max(0.5rem,var(--safe-bottom))] in-data-keyboard:max-h-20 short:max-h-none print:hidden [nav~&]:pb-2"
    >
      <ul className={`mx-auto grid max-w-xl grid-cols-1 gap-1.5 ${settled ? "" : "pointer-events-none"}`}>
        {calls.map((each, index) => (
          <CallCard key={keyOf(each)} incoming={each} compact={index > 0} named={each.call.to !== open?.id} />
        ))}
        {returned.map((parcel, index) => (
          <ReturnedCard
            key={parcel.id}
            parcel={parcel}
            compact={calls.length + index > 0}
            named={parcel.from !== open?.id}
          />
        ))}
        {clashes.map((clash, index) => (
          <ClashCard key={clash.id} clash={clash} compact={calls.length + returned.length + index > 0} />
        ))}
      </ul>
    </section>
  );
}
