import * as v from "valibot";
import { name, whole } from "../../base/fields.ts";
import { dropWhere } from "../../base/lists.ts";
import { found } from "../../base/rule-error.ts";
import { procedure } from "../../engine/procedure.ts";
import { describeGift, Parcel } from "../../model/gift.ts";
import { goodsFacts } from "../../sheet/facts.ts";
import { receiveGift, takeGift } from "./giving.ts";

export const takeParcel = procedure("take-parcel", Parcel, (scene, { gift, fromName, currency, share }) => {
  scene.title(`${describeGift(gift, currency)}, from ${fromName}`);
  if (share) scene.tell(...goodsFacts("find", gift, currency));
  receiveGift(scene, scene.character, gift);
});

/** `what` is an item's id, `rations` or `money`. `toName` is for a receiver on another phone. */
export const give = procedure(
  "give",
  v.object({ to: name, toName: v.optional(name), what: v.string(), quantity: whole(1) }),
  (scene, { to, what, quantity, ...args }) => {
    const { id: from, name: fromName } = scene.character;
    const toName = found(scene.characters[to]?.name ?? args.toName, "character");
    const [id, gift] = [scene.newId(), takeGift(scene, what, quantity)];
    const parcel = { from, fromName, to, toName, id, gift, currency: gift.money ? scene.currency : undefined };
    scene.title(`${fromName} gave ${toName} ${describeGift(gift, scene.currency)}`);
    scene.call(to, takeParcel, parcel, parcel.id);
  },
);

/** It cannot be undone, since the receiver's phone has been told that the gift is no more. */
export const reclaimParcel = procedure("reclaim-parcel", v.object({ id: v.string() }), (scene, { id }) => {
  const { character } = scene;
  const { gift, toName, returned } = found(
    character.parcels.sent.find((parcel) => parcel.id === id && parcel.from === character.id),
    "gift",
  );
  scene.deed("Take", "Took", `back ${describeGift(gift, scene.currency)}`);
  if (!returned)
    scene.refuse(
      "not-returned",
      `${toName} has not sent it back, and may have taken it. Take it back only if the Referee agrees.`,
    );
  receiveGift(scene, character, gift);
  dropWhere(character.parcels.sent, (parcel) => parcel.id === id);
  scene.final();
});
