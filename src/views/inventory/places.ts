import { type Character, type Item, type Place, samePlace } from "@quantum-sheet/rules/model";
import { placeName, storedRations } from "@quantum-sheet/rules/sheet";

/** Somewhere that gear can be, other than on the character. */
export interface Spot {
  key: string;
  name: string;
  place?: Place;
  items: Item[];
}

/** Every companion, then every other place that holds something. */
export function spotsOf(character: Character): Spot[] {
  const { items, companions } = character;
  const spots: Spot[] = [];
  function spotAt(place: Place | undefined): Spot {
    const known = spots.find((spot) => samePlace({ carried: false, place: spot.place }, { carried: false, place }));
    if (known) return known;
    const spot = { place, key: JSON.stringify(place ?? null), name: placeName(place, companions), items: [] };
    spots.push(spot);
    return spot;
  }
  for (const { id } of companions) spotAt({ companion: id });
  for (const item of items) if (!item.carried) spotAt(item.place).items.push(item);
  for (const { place, rations } of storedRations(character)) if (rations > 0) spotAt(place);
  return spots;
}
