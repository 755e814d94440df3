/** What playing needs and the first screen does not. It is fetched straight after that screen is drawn. */
export { procedureById } from "@quantum-sheet/rules/chapters";
export { turnAction } from "../storage/undo.ts";
export { actionCommand } from "./action-command.ts";
export { libraryOf } from "./library.ts";
export * as procedures from "./sheet-procedures.ts";
