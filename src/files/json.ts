import { FileError, LIMITS } from "@quantum-sheet/rules/base";
import { printParseErrorCode, visit } from "jsonc-parser";
import { checkSize } from "./decode.ts";

const FAULTS: Record<string, string> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a field's name is missing",
  EndOfFileExpected: "there is more text after the end",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidCharacter: "there is a tab or control character inside quotes",
};

function syntaxError(text: string, code: string, offset: number, length: number, line: number): FileError {
  const near = text.slice(offset, offset + Math.min(length, 30));
  const cutShort = code !== "EndOfFileExpected" && text.slice(offset + length).trim() === "" && !/^[}\]]$/.test(near);
  if (cutShort) return new FileError(`This file is cut short: it ends on line ${line}, before its last bracket.`);
  const fault = /[“”„‘’']/.test(near.charAt(0))
    ? 'it has curly or single quotes where straight " quotes belong'
    : (FAULTS[code] ?? "this is not JSON, or is text that lacks its quotes");
  return new FileError(`This is not valid JSON on line ${line}, at ${near}: ${fault}.`);
}

/** JSON as people type it, so comments and trailing commas pass. A field given twice is refused, not guessed at. */
export function parseJson(given: string): unknown {
  checkSize(given.length);
  // Chat apps wrap pasted text in a code fence.
  const text = given
    .trimEnd()
    .replace(/^\uFEFF/, "")
    .replace(/^\s*```\w*/, "")
    .replace(/```$/, "")
    .trimEnd();
  if (text === "") throw new FileError("This file is empty.");
  if (!/^\s*[{[/]/.test(text)) throw new FileError("This is not a character file: it does not start with {.");

  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let field = "";
  function put(value: unknown): void {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (parent && field !== "__proto__") parent[field] = value;
    if (Array.isArray(parent) && parent.length > LIMITS.journal) {
      throw new FileError(`A list in this file has more than ${LIMITS.journal} entries, the limit.`);
    }
  }
  function begin(container: unknown[] | Record<string, unknown>): void {
    if (open.length > LIMITS.nesting)
      throw new FileError(`This file nests more than ${LIMITS.nesting} deep, the limit.`);
    put(container);
    open.push(container);
  }
  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (value: unknown) => put(value),
      onObjectProperty: (name, _offset, _length, line) => {
        if (Object.hasOwn(open.at(-1) ?? {}, name)) {
          throw new FileError(
            `The field "${name.slice(0, 60)}" is given twice, the second time on line ${line + 1}. Keep one of them.`,
          );
        }
        field = name;
      },
      onError: (code, offset, length, line) => {
        throw syntaxError(text, printParseErrorCode(code), offset, length, line + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
