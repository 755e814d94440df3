import * as v from "valibot";
import { integer, key, line, name, whole } from "../../base/fields.ts";
import { LIMITS } from "../../base/limits.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { mergeText } from "../../base/merge-text.ts";
import { found } from "../../base/rule-error.ts";
import { tire } from "../../core/recovery.ts";
import { NoArgs, procedure } from "../../engine/procedure.ts";
import { FATIGUE_CAUSES } from "../../model/body.ts";
import { Character, GENOTYPES, Portrait } from "../../model/character.ts";
import { PRESET_IDS, PRESETS, Settings } from "../../model/settings.ts";
import { skillName } from "../../model/skills.ts";
import { adopt, oweSpells, spellsGranted, traitBar } from "../../sheet/adopt.ts";
import { HELD_LISTS } from "../../sheet/file.ts";
import { GAUGE_IDS, GAUGES, shift } from "../../sheet/gauges.ts";
import { mutatedTo } from "../../sheet/tracks.ts";
import { learn } from "../sorcery/learning.ts";
import { comeUp } from "../survival/rest.ts";
import { changePreset, correcting } from "./corrections.ts";
import { takeTrait } from "./traits.ts";

const gauge = v.picklist(GAUGE_IDS);

export const setNumber = procedure("set-number", v.object({ gauge, value: integer }), (scene, args) => {
  scene.title(`Edited ${GAUGES[args.gauge].label}`);
  correcting(scene, () => GAUGES[args.gauge].set(scene.character, args.value));
});

/** A step from whatever is stored, so that taps in two windows both count. */
export const stepNumber = procedure("step-number", v.object({ gauge, by: integer }), (scene, args) => {
  scene.title(`Edited ${GAUGES[args.gauge].label}`);
  correcting(scene, () => shift(scene.character, args.gauge, args.by));
});

export const rename = procedure("rename", v.object({ name }), (scene, args) => {
  scene.title("Renamed");
  scene.character.name = args.name;
});

/** `base` is the text that the player was editing. Anything written elsewhere since then is kept. */
export const writeNotes = procedure("write-notes", v.object({ base: v.string(), text: v.string() }), (scene, args) => {
  scene.title("Edited notes");
  scene.character.notes = mergeText(args.base, args.text, scene.character.notes);
});

/** A step from whatever is stored, so that quick taps all count. Untrained lies one step below 0. */
export const stepSkill = procedure("step-skill", v.object({ skill: key, by: integer }), (scene, { skill, by }) => {
  const { skills } = scene.character;
  scene.title(`Edited ${skillName(skill)}`);
  const level = (skills[skill] ?? -1) + by;
  if (level < 0) delete skills[skill];
  else skills[skill] = Math.min(level, LIMITS.skill);
});

export const setSpecies = procedure("set-species", v.object({ ref: key }), (scene, { ref }) => {
  const { character, library } = scene;
  scene.title("Edited species");
  const had = spellsGranted(character, "species", character.species);
  correcting(scene, () => {
    character.species = adopt(character, library, "species", ref).id;
  });
  oweSpells(character, library, spellsGranted(character, "species", ref) - had);
});

export const Zone = v.object({ zone: v.picklist(["red", "safe"]) });

export const setZone = procedure("set-zone", Zone, (scene, { zone }) => {
  scene.title(zone === "red" ? "Entered a Red Zone" : "Entered a Safe Zone");
  scene.character.zone = zone;
  if (zone === "safe") comeUp(scene.character);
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
    scene.title(small !== undefined ? "Edited size" : vigor !== undefined ? "Edited Vigor" : "Edited genotype");
    character.small = small ?? character.small;
    if (vigor) character.vigor = vigor;
    if (vigor === null) delete character.vigor;
    if (genotype) character.genotype = genotype;
    if (genotype === null) delete character.genotype;
  },
);

export const setPortrait = procedure("set-portrait", v.object({ portrait: v.optional(Portrait) }), (scene, args) => {
  scene.title("Edited portrait");
  if (args.portrait) scene.character.portrait = args.portrait;
  else delete scene.character.portrait;
});

export const addTrait = procedure("add-trait", v.object({ ref: key }), (scene, { ref }) => {
  const trait = adopt(scene.character, scene.library, "traits", ref);
  scene.deed("Add", "Added", trait.name);
  const bar = traitBar(trait, scene.character.traits, scene.character.skills.combat);
  if (bar) scene.refuse("trait-barred", bar);
  correcting(scene, () => takeTrait(scene, ref));
});

/** Gives a spell or mutation outright, with no throw. A spell counts as one of any that are owed. */
export const addHeld = procedure(
  "add-held",
  v.object({ kind: v.picklist(["spells", "mutations"]), ref: key }),
  (scene, { kind, ref }) => {
    const { character } = scene;
    scene.deed("Add", "Added", adopt(character, scene.library, kind, ref).name);
    if (character[kind].some((held) => held.ref === ref)) return;
    if (kind === "mutations")
      return correcting(scene, () => character[kind].push({ id: scene.newId(), ref, detail: "" }));
    const pick = character.owed.chosenSpells > 0 ? "chosenSpells" : "randomSpells";
    character.owed[pick] = Math.max(0, character.owed[pick] - 1);
    learn(scene, ref);
  },
);

const heldIn = { kind: v.picklist(HELD_LISTS), id: v.string() };

export const setDetail = procedure("set-detail", v.object({ ...heldIn, detail: line }), (scene, args) => {
  scene.title("Edited a detail");
  found(byId(scene.character[args.kind], args.id), "entry").detail = args.detail;
});

export const removeHeld = procedure("remove-held", v.object(heldIn), (scene, { kind, id }) => {
  scene.title(`Edited ${kind}`);
  const { character } = scene;
  const held = byId(character[kind], id);
  if (!held) return;
  // Taking away the last mutation must not leave its level owing another.
  if (kind === "mutations") character.contamination.mutatedTo = mutatedTo(character);
  if (kind === "traits") oweSpells(character, scene.library, -spellsGranted(character, kind, held.ref));
  const drop = (): void => dropWhere(character[kind], (each) => each.id === id);
  // A condition that ends is part of the story, and takes only the points above the maximum.
  if (kind === "conditions") drop();
  else correcting(scene, drop);
});

export const setFatigue = procedure(
  "set-fatigue",
  v.object({ cause: v.nullable(v.picklist(FATIGUE_CAUSES)) }),
  (scene, { cause }) => {
    scene.title(cause ? "Fatigue" : "Shook off Fatigue");
    if (!cause) scene.character.fatigue = [];
    else tire(scene.character, cause);
  },
);

export const revive = procedure("revive", NoArgs, (scene) => {
  const { character } = scene;
  scene.title("Overruled death");
  delete character.death;
  character.stable = character.lifeblood.current === 0;
});

export const choosePreset = procedure("choose-preset", v.object({ preset: v.picklist(PRESET_IDS) }), (scene, args) => {
  scene.title(`Setting: ${PRESETS[args.preset].name}`);
  correcting(scene, () => changePreset(scene.character, args.preset));
});

/** Takes only the switches that change, so that another window's stay as they are. */
export const changeSettings = procedure(
  "change-settings",
  v.object({ label: name, changes: v.record(v.string(), v.unknown()) }),
  (scene, { label, changes }) => {
    scene.title(`Setting: ${label}`);
    correcting(scene, () => {
      scene.character.settings = v.parse(Settings, { ...scene.character.settings, ...changes });
    });
  },
);

export const replaceCharacter = procedure("replace-character", v.object({ by: Character }), (scene, { by }) => {
  scene.title("Replaced from a file");
  scene.tell({ kind: "replaced" });
  scene.characters[scene.character.id] = { ...by, id: scene.character.id };
});
