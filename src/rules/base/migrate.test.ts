import { expect, test } from "vitest";
import { NewerVersionError } from "./file-error.ts";
import { migrate } from "./read.ts";

const steps = [
  (file) => Object.assign(file, { trail: [...file.trail, "to 2"] }),
  (file) => Object.assign(file, { trail: [...file.trail, "to 3"] }),
];

test("a file takes only the steps after its version, on a copy", () => {
  const file = Object.freeze({ version: 2, trail: ["made"] });
  expect(migrate(file, steps)).toEqual({ version: 3, trail: ["made", "to 3"] });
  expect(migrate({ version: "1", trail: [] }, steps).trail).toEqual(["to 2", "to 3"]);
});

test("a file from past the last step is newer, not damaged", () => {
  expect(() => migrate({ version: 4 }, steps)).toThrow(NewerVersionError);
});
