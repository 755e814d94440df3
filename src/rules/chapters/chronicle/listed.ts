import type { Procedure } from "../../engine/procedure.ts";
import { retell, writeInJournal } from "./writing.ts";

export const CHRONICLE_PROCEDURES: Procedure[] = [writeInJournal, retell];
