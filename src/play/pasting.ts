export { checkSize, decode } from "../files/decode.ts";
export { PASTABLE_GROUPS, type PastableGroup, readPastedGear } from "../files/pasted-gear.ts";
export { readPastedTable } from "../files/pasted-table.ts";
