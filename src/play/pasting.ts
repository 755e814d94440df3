export { checkSize, decode } from "../files/decode.ts";
export { tableFrom } from "../files/paste/table-from.ts";
export { PASTABLE_GROUPS, type PastableGroup, readPastedGear } from "../files/pasted-gear.ts";
export { readPastedTable } from "../files/pasted-table.ts";
