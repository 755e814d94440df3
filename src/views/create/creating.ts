import { blankChoices, type Character, Choices, read } from "@quantum-sheet/rules";
import { useLocation } from "wouter";
import { askForPersistence } from "../../platform/persistence.ts";
import { addCharacter } from "../../play/roster.ts";
import { useDraft } from "../../ui/use-draft.ts";
import { pathTo } from "../app/routes.ts";

/** The choices so far. They outlast a reload, and carry the setting from one screen to the next. */
export function useChoices(): [Choices, (choices: Choices | undefined) => void] {
  return useDraft("choices", (kept) => read(Choices, kept), blankChoices);
}

/** Stores a new character and opens its sheet. Resolves to whether it did. */
export function useWelcome(): (character: Character) => Promise<boolean> {
  const [, navigate] = useLocation();
  return async (character) => {
    askForPersistence();
    const added = await addCharacter(character);
    if (added) navigate(pathTo(character.id), { replace: true });
    return added;
  };
}
