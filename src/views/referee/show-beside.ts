import { createContext } from "react";

/** On a wide screen, puts a creature's stat block beside the order. On a phone there is none. */
export const ShowBeside = createContext<((id: string) => void) | undefined>(undefined);
