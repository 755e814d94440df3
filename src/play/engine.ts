/** What playing needs and the first screen does not. It is fetched straight after that screen is drawn. */
export { procedureById, readDesk } from "@quantum-sheet/rules/chapters";
export { libraryOf } from "../storage/library.ts";
export { turnAction, waitsForGoods } from "../storage/undo.ts";
export { actionCommand } from "./action-command.ts";
export * as procedures from "./sheet-procedures.ts";
