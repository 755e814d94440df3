import type { PackHead } from "../model/pack.ts";
import { CONDITIONS } from "./conditions.ts";
import { SPECIES } from "./species.ts";
import { TRAITS } from "./traits.ts";

export const SRD_ATTRIBUTION =
  "This work includes material taken from the Quantum Engine System Reference Document by Stellagama Publishing. This Reference is published under the Creative Commons Attribution License v4.0. You can read more about this license here: https://creativecommons.org/licenses/by/4.0/";

export const SRD_CORE: PackHead = {
  id: "srd",
  name: "SRD",
  credit: SRD_ATTRIBUTION,
  species: SPECIES,
  traits: TRAITS,
  conditions: CONDITIONS,
};
