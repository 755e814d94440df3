import type { ReactNode } from "react";
import { usePartyDay } from "../../play/members.ts";
import { usePlaying } from "../../play/open-character.ts";
import { TogetherDialogs } from "../party/on-demand.ts";

interface UnlessTogetherProps {
  name: "travel" | "night" | "recover" | "days";
  onClose(): void;
  /** The dialog for a character who is in no party. */
  children: ReactNode;
}

/** A party has one day count, so whatever ends a seated character's day is done together. */
export function UnlessTogether({ name, onClose, children }: UnlessTogetherProps): ReactNode {
  const { id } = usePlaying().character;
  return usePartyDay(id) === undefined ? children : <TogetherDialogs name={name} actor={id} onClose={onClose} />;
}
