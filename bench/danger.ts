import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { DANGERS } from "../src/rules/chapters/referee/danger.ts";
import { encounterRows, simulateDanger } from "../src/rules/content/danger-simulation.ts";
import { standardLibrary } from "../src/rules/content/standard.ts";
import { PRESET_IDS, type PresetId } from "../src/rules/model/settings.ts";

type Marks = Record<string, number>;

function marksOf(preset: PresetId): Marks {
  const library = standardLibrary([], preset);
  const rows = [...encounterRows(library)].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(rows.map(([key, outcomes]) => [key, simulateDanger(library, outcomes)]));
}

async function inWorker(preset: PresetId): Promise<[PresetId, Marks]> {
  const [marks] = await once(new Worker(new URL(import.meta.url), { workerData: preset }), "message");
  const counts = DANGERS.map((_danger, at) => Object.values(marks).filter((mark) => mark === at).length);
  console.log(`${preset}, from easy to deadly: ${counts.join(", ")}`);
  return [preset, marks];
}

if (parentPort) parentPort.postMessage(marksOf(workerData));
else {
  const marks = JSON.stringify(Object.fromEntries(await Promise.all(PRESET_IDS.map(inWorker))), null, 2);
  writeFileSync(
    "src/rules/content/packs/starter/settings/dangers.ts",
    `// Written by \`npm run danger\`.\nexport const DANGER_MARKS: Record<string, Record<string, number>> = ${marks};\n`,
  );
}
