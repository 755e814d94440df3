import { byId, capital, counted } from "@quantum-sheet/rules/base";
import {
  ARTWORK_XP,
  costToMake,
  craftRecipe,
  craftsFor,
  goodsOfCraft,
  lacksFor,
  lacksToWork,
  makeArtwork,
  makeMundane,
  menderOf,
  recipesFor,
  upgradeKind,
} from "@quantum-sheet/rules/chapters";
import { formatMoney, type Library, type Recipe, seenAs } from "@quantum-sheet/rules/model";
import { craftsOf, describeDuration, TIER_NAMES, tierIn, xpToSpend } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Body, Card, Hint, List, Row, Section } from "../../ui/layout.tsx";
import { Picker } from "../parts/Picker.tsx";
import { MendRow } from "./MendRow.tsx";
import { UpgradeDialog } from "./UpgradeDialog.tsx";
import { WorkRow } from "./WorkRow.tsx";

function costsOf({ needs, takes }: Recipe, { items }: Library): string {
  const ingredients = needs.map(({ ref, quantity }) => `${quantity} ${byId(items, ref)?.name ?? ref}`).join(", ");
  const time = takes ? describeDuration(takes) : "no set time";
  return `${ingredients || "No ingredients"} · ${time}`;
}

function ArtworkDialog({ art, onClose }: { art: string; onClose(): void }): ReactNode {
  const { act } = usePlaying();
  const [name, setName] = useState("");
  function create(): void {
    onClose();
    void act(makeArtwork, { art, name: name.trim() || "Untitled" });
  }
  return (
    <Dialog title={`A work of ${art}`} onClose={onClose}>
      <TextField label="Its title" value={name} onChange={setName} onEnter={create} />
      <Button look="outline" onClick={create}>
        Create it
      </Button>
    </Dialog>
  );
}

function MundanePicker({ craft, onClose }: { craft: string; onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const makeable = goodsOfCraft(useLibrary(), character, craft);
  const time = tierIn(character, craft) === 2 ? "1 day" : "1D days";
  const entries = makeable.map((gear) => ({
    ...gear,
    text: `Materials cost ${formatMoney(costToMake(gear), character.settings.currency)}, and it takes ${time}.`,
  }));
  return (
    <Picker
      title="Ordinary goods"
      entries={entries}
      onPick={({ id }) => void act(makeMundane, { ref: id })}
      onClose={onClose}
    />
  );
}

export function CraftingView(): ReactNode {
  const { character, act } = usePlaying();
  const library = useLibrary();
  const [open, setOpen] = useState<{ art: string } | { item: string } | { craft: string }>();
  const close = (): void => setOpen(undefined);
  const own = craftsOf(character);
  const recipes = recipesFor(character, library).map((recipe) => ({
    recipe,
    lacks: lacksFor(character, library, recipe),
  }));
  const rows = (some: typeof recipes): ReactNode[] =>
    some
      .sort((a, b) => a.lacks.length - b.lacks.length)
      .map(({ recipe, lacks }) => (
        <WorkRow
          key={recipe.id}
          {...recipe}
          costs={costsOf(recipe, library)}
          lacks={lacks}
          onClick={() => void act(craftRecipe, { ref: recipe.id })}
        />
      ));
  const upgradable = character.items.filter(upgradeKind).map(seenAs);

  return (
    <Body>
      <h2 className="font-display text-2xl">Crafting</h2>
      <Card className="grid gap-1">
        <p>
          <span className="font-display text-5xl">{xpToSpend(character)}</span>{" "}
          <span className="eyebrow">XP to spend</span>
        </p>
        <Hint>
          {own.length > 0
            ? own.map((craft) => `${TIER_NAMES[tierIn(character, craft)]} ${capital(craft)}`).join(", ")
            : "Crafting needs the Artisan trait, from a new Rank or under Edit"}
          . House rule: spending XP never lowers your Rank.
        </Hint>
      </Card>
      {own.map((craft) => (
        <Section key={craft} title={craft}>
          <List>
            {craftsFor({ tags: [] }).includes(craft) && (
              <Row
                title="Ordinary goods"
                detail="At half price, in 1D days, or one day if you are Advanced."
                onClick={() => setOpen({ craft })}
              />
            )}
            {character.items
              .filter((item) => item.broken && menderOf(character, item) === craft)
              .map((item) => (
                <MendRow key={item.id} item={item} />
              ))}
            {rows(recipes.filter(({ recipe }) => recipe.craft === craft))}

            <WorkRow
              name="An artwork"
              text="d4 months, or a masterwork in one month if you are Advanced."
              xp={ARTWORK_XP}
              lacks={lacksToWork(character, library, [craft], 1, ARTWORK_XP)}
              onClick={() => setOpen({ art: craft })}
            />
          </List>
        </Section>
      ))}
      {upgradable.length > 0 && (
        <Section title="Upgrades">
          <List>
            {upgradable.map(({ id, name, quantity, upgrades }) => (
              <Row
                key={id}
                title={counted(name, quantity)}
                detail={upgrades.map((upgrade) => upgrade.name).join(", ") || "None yet"}
                onClick={() => setOpen({ item: id })}
              />
            ))}
          </List>
        </Section>
      )}
      <details>
        <summary className="py-3 font-semibold">Recipes of other crafts</summary>
        <List>{rows(recipes.filter(({ recipe }) => !own.includes(recipe.craft)))}</List>
      </details>
      {open && "craft" in open && <MundanePicker craft={open.craft} onClose={close} />}
      {open && "art" in open && <ArtworkDialog art={open.art} onClose={close} />}
      {open && "item" in open && <UpgradeDialog id={open.item} onClose={close} />}
    </Body>
  );
}
