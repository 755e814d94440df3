export {
  CHARACTER_FORMAT,
  Character,
  CharacterId,
  DEADLY_LEVEL,
  FATIGUE_CAUSES,
  GENOTYPES,
  MAX_STRAIN,
  SESSION_HERO_POINTS,
  TERMINAL_POINTS,
} from "./character.ts";
export { Desk, type Group, isInUse, type Member, REFEREE, SIDES, Side, unclaimed } from "./desk.ts";
export { Effect, LOCKS, ofKind, REFRESHES, STATS } from "./effect.ts";
export { Condition, Mutation, Species, Spell, Trait } from "./entries.ts";
export { describeGift, describeLoot, PARCEL_FATES, Parcel } from "./gift.ts";
export {
  ASPECT_IDS,
  DAMAGE_TYPES,
  ITEM_TAGS,
  Item,
  type ItemInput,
  inUse,
  seenAs,
  supplyKindOf,
  supplyKinds,
  Weapon,
} from "./item.ts";
export { type Library, makeLibrary } from "./library.ts";
export { missingIn } from "./missing.ts";
export { Duration, GRADES, NATURES, Outcome, type OutcomeInput, POOLS, Save, UNITS } from "./outcome.ts";
export {
  definePack,
  GEAR_GROUPS,
  Gear,
  type GearInput,
  handedOver,
  isListed,
  itemFrom,
  PACK_FORMAT,
  PACK_KINDS,
  Pack,
  type PackKind,
  type Part,
  type Removal,
  readPack,
} from "./pack.ts";
export { groupPool, type Ledger, LedgerEntry, type Pool, undoEntry } from "./pool.ts";
export { xpToNextRank } from "./rank.ts";
export { type Additions, type Revision, revisePack, withPutBack } from "./revise.ts";
export {
  formatMoney,
  hasContamination,
  PRESET_IDS,
  PRESETS,
  presetSettings,
  Settings,
  survivalOr,
  withPreset,
} from "./settings.ts";
export { CORE_SKILLS, SETTING_SKILLS, SKILL_TEXTS, skillName, skillsInPlay } from "./skills.ts";
export { twinOf } from "./stacks.ts";
export { resultsOf, rowRange, Table } from "./table.ts";
export { CAMP_SKILLS, TravelPlan } from "./travel-plan.ts";
export { Creature, CreatureAttack, SPECIALS } from "./world-entries.ts";
