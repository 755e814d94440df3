import * as v from "valibot";
import { byId } from "../content/library.ts";
import { integer, key, line, name, whole } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
import { found, NoArgs, procedure } from "../procedure/scene.ts";
import { Character, FATIGUE_CAUSES, GENOTYPES } from "./character.ts";
import { GAUGE_IDS, GAUGES, shift } from "./gauges.ts";
import { adopt, dropWhere, gainCondition, gainTrait } from "./hold.ts";
import { mergeText } from "./merge-text.ts";
import { PRESET_IDS, PRESETS, Settings, withPreset } from "./settings.ts";
import { skillName } from "./skills.ts";

const gauge = v.picklist(GAUGE_IDS);

export const setNumber = procedure("set-number", v.object({ gauge, value: integer }), (scene, args) => {
  scene.title(`Edit ${GAUGES[args.gauge].label}`);
  GAUGES[args.gauge].set(scene.character, args.value);
});

/** A step from whatever is stored, so that taps in two windows both count. */
export const stepNumber = procedure("step-number", v.object({ gauge, by: integer }), (scene, args) => {
  scene.title(`Edit ${GAUGES[args.gauge].label}`);
  shift(scene.character, args.gauge, args.by);
});

export const rename = procedure("rename", v.object({ name }), (scene, args) => {
  scene.title("Rename");
  scene.character.name = args.name;
});

/** `base` is the text that the player was editing. Anything written elsewhere since then is kept. */
export const writeNotes = procedure("write-notes", v.object({ base: v.string(), text: v.string() }), (scene, args) => {
  scene.title("Edit notes");
  scene.character.notes = mergeText(args.base, args.text, scene.character.notes);
});

export const setSkill = procedure(
  "set-skill",
  v.object({ skill: key, level: v.nullable(whole(0, LIMITS.skill)) }),
  (scene, { skill, level }) => {
    scene.title(`Edit ${skillName(skill)}`);
    if (level === null) delete scene.character.skills[skill];
    else scene.character.skills[skill] = level;
  },
);

export const setSpecies = procedure("set-species", v.object({ ref: key }), (scene, { ref }) => {
  scene.title("Edit species");
  scene.character.species = adopt(scene.character, scene.library, "species", ref).id;
});

export const setZone = procedure("set-zone", v.object({ zone: v.picklist(["red", "safe"]) }), (scene, { zone }) => {
  scene.title(zone === "red" ? "Enter a Red Zone" : "Enter a Safe Zone");
  scene.character.zone = zone;
});

/** `null` hands a value back to the rules. */
export const overrule = procedure(
  "overrule",
  v.partial(
    v.object({
      small: v.boolean(),
      vigor: v.nullable(whole(1, LIMITS.skill)),
      genotype: v.nullable(v.picklist(GENOTYPES)),
    }),
  ),
  (scene, { small, vigor, genotype }) => {
    const { character } = scene;
    scene.title(small !== undefined ? "Edit size" : vigor !== undefined ? "Edit Vigor" : "Edit genotype");
    character.small = small ?? character.small;
    if (vigor) character.vigor = vigor;
    if (vigor === null) delete character.vigor;
    if (genotype) character.genotype = genotype;
    if (genotype === null) delete character.genotype;
  },
);

export const addTrait = procedure("add-trait", v.object({ ref: key }), (scene, { ref }) => {
  const trait = adopt(scene.character, scene.library, "traits", ref);
  scene.title(`Add ${trait.name}`);
  if (!trait.repeatable && scene.character.traits.some((held) => held.ref === ref)) {
    scene.refuse(`${trait.name} can be taken only once.`);
  }
  gainTrait(scene.character, scene.library, scene.newId(), ref);
});

export const addCondition = procedure(
  "add-condition",
  v.object({ ref: key, rounds: v.optional(whole(1)) }),
  (scene, { ref, rounds }) => {
    scene.title(adopt(scene.character, scene.library, "conditions", ref).name);
    gainCondition(scene, ref, rounds);
  },
);

const heldIn = { kind: v.picklist(["traits", "conditions"]), id: v.string() };

export const setDetail = procedure("set-detail", v.object({ ...heldIn, detail: line }), (scene, args) => {
  scene.title("Edit a detail");
  found(byId(scene.character[args.kind], args.id), "entry").detail = args.detail;
});

export const removeHeld = procedure("remove-held", v.object(heldIn), (scene, { kind, id }) => {
  scene.title(`Edit ${kind}`);
  dropWhere(scene.character[kind], (held) => held.id === id);
});

export const setFatigue = procedure(
  "set-fatigue",
  v.object({ cause: v.nullable(v.picklist(FATIGUE_CAUSES)) }),
  (scene, { cause }) => {
    scene.title(cause ? "Fatigue" : "Shake off Fatigue");
    if (!cause) scene.character.fatigue = [];
    else if (!scene.character.fatigue.includes(cause)) scene.character.fatigue.push(cause);
  },
);

export const revive = procedure("revive", NoArgs, (scene) => {
  const { character } = scene;
  scene.title("Overrule death");
  delete character.death;
  character.stable = character.lifeblood.current === 0;
});

export const choosePreset = procedure("choose-preset", v.object({ preset: v.picklist(PRESET_IDS) }), (scene, args) => {
  scene.title(`Setting: ${PRESETS[args.preset].name}`);
  scene.character.settings = withPreset(scene.character.settings, args.preset);
});

/** Takes only the switches that change, so that another window's stay as they are. */
export const changeSettings = procedure(
  "change-settings",
  v.object({ label: name, changes: v.record(v.string(), v.unknown()) }),
  (scene, { label, changes }) => {
    scene.title(`Setting: ${label}`);
    scene.character.settings = v.parse(Settings, { ...scene.character.settings, ...changes });
  },
);

export const replaceCharacter = procedure("replace-character", v.object({ by: Character }), (scene, { by }) => {
  scene.title("Replace from a file");
  scene.party[scene.character.id] = { ...by, id: scene.character.id };
});
