export { checkSize, decode } from "../storage/files/decode.ts";
export { PASTABLE_GROUPS, type PastableGroup, readPastedGear } from "../storage/files/pasted-gear.ts";
export { readPastedTable } from "../storage/files/pasted-table.ts";
