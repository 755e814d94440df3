import { read } from "@quantum-sheet/rules/base";
import { blankChoices, Choices } from "@quantum-sheet/rules/chapters";
import { Character } from "@quantum-sheet/rules/model";
import { useRef } from "react";
import { useLocation } from "wouter";
import { askForPersistence } from "../../platform/persistence.ts";
import { addCharacter } from "../../play/roster.ts";
import { discardDrafts, useDraft } from "../../ui/use-draft.ts";
import { pathTo } from "../app/routes.ts";

type Draft<T> = [T, (next: T | undefined) => void];

export const HALF_MADE = { guided: "new/guided/", paper: "new/paper" };

/** The setting is the table's, so it carries over from one new character to the next. */
export function useSettings(): Draft<Choices["settings"]> {
  return useDraft(
    "setting",
    (settings) => read(Choices, { settings }).settings,
    () => blankChoices().settings,
  );
}

/** The choices so far in Step by step, if any have been made. */
export function useChoices(): Draft<Choices | undefined> {
  return useDraft<Choices | undefined>(
    `${HALF_MADE.guided}choices`,
    (kept) => read(Choices, kept),
    () => undefined,
  );
}

/** The sheet so far in From paper, if any of it has been typed. */
export function usePaper(): Draft<Character | undefined> {
  return useDraft<Character | undefined>(
    HALF_MADE.paper,
    (kept) => read(Character, kept),
    () => undefined,
  );
}

/** Stores a new character, once, and opens its sheet. The draft that it came from goes. */
export function useWelcome(draft?: string): (character: Character) => Promise<void> {
  const [, navigate] = useLocation();
  const busy = useRef(false);
  return async (character) => {
    if (busy.current) return;
    busy.current = true;
    askForPersistence();
    busy.current = await addCharacter(character);
    if (!busy.current) return;
    if (draft) discardDrafts(draft);
    navigate(pathTo(character.id), { replace: true });
  };
}
