import { describe, expect, test } from "vitest";
import { gear, hero, play } from "../../testing.ts";
import { attack, reload } from "./attack.ts";

const gun = (weapon, more) => ({
  id: "gun",
  name: "Gun",
  equipped: true,
  weapon: { damage: "2D", range: { effective: 20, maximum: 60 }, ammo: "rounds", ...weapon },
  ...more,
});
const shooter = (...items) => hero({ skills: { combat: 1 }, items });
const explosive = (quantity, id = "explosive-rounds") => gear("explosive-rounds", { id, quantity });
const ID = { id: "gun" };
const labels = ({ steps }) => steps.map((step) => step.label);

describe("with no ordinary rounds, Explosive Rounds", () => {
  const loaded = play(shooter(gun({ magazine: 2 }), explosive(3)), reload, ID).character;

  test("load, and fire with their extra die", () => {
    expect(loaded.items).toMatchObject([{ loaded: 2 }, { quantity: 1 }]);
    const fired = play(loaded, attack, ID, [4, 4, 5, 1, 1]);
    expect(labels(fired)).toEqual(["Gun", "Damage", "More, if it is hurt"]);
    expect(fired.character.items).toMatchObject([{ loaded: 1 }, { quantity: 1 }]);
  });

  test("go back to the pack when ordinary rounds are loaded", () => {
    const fired = play(loaded, attack, ID, [1, 2]).character;
    const { items } = play({ ...fired, items: [...fired.items, gear("rounds")] }, reload, ID).character;
    expect(items).toMatchObject([{ loaded: 2 }, { quantity: 2 }, { quantity: 18 }]);
    expect(items[0]).not.toHaveProperty("loadedWith");
  });

  test("do not turn the ordinary rounds in a magazine into their kind", () => {
    const { items } = play(shooter(gun({ magazine: 6 }, { loaded: 2 }), explosive(3)), reload, ID).character;
    expect(items).toMatchObject([{ loaded: 2 }, { quantity: 3 }]);
  });

  test("work in a weapon that has no magazine", () => {
    const fired = play(shooter(gun(), explosive(3)), attack, ID, [4, 4, 5, 1, 1]);
    expect([labels(fired)[2], fired.character.items[1].quantity]).toEqual(["More, if it is hurt", 2]);
  });
});

test("two stacks of one special kind add its die once", () => {
  const fired = play(shooter(gun(), gear("rounds"), explosive(1), explosive(1, "more")), attack, ID, [4, 4, 1, 1]);
  expect(labels(fired.situate({ switches: [fired.steps[0].weighed.switches.at(-1)] }, [5]))).toEqual([
    "Gun",
    "Damage",
    "More, if it is hurt",
  ]);
});

describe("a further attack", () => {
  const situation = { switches: ["Long range"], light: "dim", foeCombat: 2, dm: 1 };
  const terms = ({ steps }) =>
    steps.filter(({ kind }) => kind === "throw").map(({ weighed }) => [weighed.target, weighed.dm]);
  const burst = play(shooter(gun({ aspects: ["automatic"] }), gear("rounds")), attack, ID, [1, 2]);

  test("keeps Long range, the light, the foe and the Referee's DM", () => {
    const frenzy = play(shooter(gun(), gear("rounds")), attack, ID, [5, 5, 1, 1]);
    for (const first of [burst, frenzy]) {
      expect(terms(first.situate(situation).accept([1, 2]))).toEqual([
        [10, 0],
        [10, 0],
      ]);
    }
  });

  test("can be given a range of its own", () => {
    const second = burst.situate({ switches: ["Long range"] }).accept([1, 2]);
    expect(terms(second.situate({ switches: [] }, [], 1))).toEqual([
      [10, 1],
      [8, 1],
    ]);
  });

  test("is not offered without the rounds for it", () => {
    const offers = (loaded) =>
      play(shooter(gun({ magazine: 6, aspects: ["automatic"] }, { loaded })), attack, ID, [4, 4, 1, 1]).offers.length;
    expect([1, 2, 3].map(offers)).toEqual([0, 1, 2]);
  });
});
