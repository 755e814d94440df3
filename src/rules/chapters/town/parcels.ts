import * as v from "valibot";
import { name, whole } from "../../base/fields.ts";
import { dropWhere } from "../../base/lists.ts";
import { found, RuleError } from "../../base/rule-error.ts";
import { procedure } from "../../engine/procedure.ts";
import { describeGift, Parcel } from "../../model/gift.ts";
import { receiveGift, takeGift } from "./giving.ts";

/**
 * A gift to another phone. It leaves the sender as it is posted and stays on the sender's record until its fate is
 * known, so it is never lost. None of these can be undone, since another phone may already have acted on them.
 */
export const sendParcel = procedure(
  "send-parcel",
  v.object({
    to: name,
    toName: name,
    what: v.string(),
    quantity: whole(1),
    delivered: v.optional(v.array(v.string()), () => []),
  }),
  (scene, { to, toName, what, quantity, delivered }) => {
    const { character } = scene;
    const gift = takeGift(scene, what, quantity);
    scene.title(`Send ${toName} ${describeGift(gift)}`);
    dropWhere(character.parcels.sent, ({ id }) => delivered.includes(id));
    character.parcels.sent.push({ id: scene.newId(), from: character.id, fromName: character.name, to, toName, gift });
    scene.final();
  },
);

/** The receiver keeps the id, so a parcel that arrives again is known. */
export const answerParcel = procedure(
  "answer-parcel",
  v.object({ parcel: Parcel, take: v.boolean() }),
  (scene, { parcel, take }) => {
    const { character } = scene;
    if (parcel.to !== character.id) throw new RuleError("That gift is for someone else.");
    if (character.parcels.closed.some(({ id }) => id === parcel.id))
      throw new RuleError("You have already answered that gift.");
    scene.title(
      take
        ? `${describeGift(parcel.gift)}, from ${parcel.fromName}`
        : `Return ${describeGift(parcel.gift)} to ${parcel.fromName}`,
    );
    if (take) receiveGift(scene, character, parcel.gift);
    character.parcels.closed.push({ id: parcel.id, fate: take ? "taken" : "returned" });
    scene.final();
  },
);

export const reclaimParcel = procedure(
  "reclaim-parcel",
  v.object({ id: v.string(), returned: v.boolean() }),
  (scene, { id, returned }) => {
    const { character } = scene;
    const { gift, toName } = found(
      character.parcels.sent.find((parcel) => parcel.id === id && parcel.from === character.id),
      "gift",
    );
    scene.title(`Take back ${describeGift(gift)}`);
    if (!returned) scene.refuse("not-returned", `${toName} has not sent it back, and may have taken it. Ask first.`);
    receiveGift(scene, character, gift);
    dropWhere(character.parcels.sent, (parcel) => parcel.id === id);
    character.parcels.closed.push({ id, fate: "reclaimed" });
    scene.final();
  },
);
