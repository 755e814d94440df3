import type { Part } from "../../../../model/pack.ts";
import { resultsOf } from "../../../../model/table.ts";
import { type RowText, table } from "../../../shorthand/rows.ts";

const ODDITIES = [
  "A snow globe of a city that is now a lake",
  "A rubber duck in a captain's hat",
  "A remote control with one button worn smooth",
  "A trophy for third place in spelling",
  "A fridge magnet shaped like toast",
  "A birthday card that still sings half its song",
  "A loyalty card, one stamp short of a free coffee",
  "A wind-up crab that only walks forwards",
  "A key labelled DO NOT LOSE",
  "A mug for the world's okayest uncle",
  "A jigsaw piece of pure blue sky",
  "A bicycle bell painted as a ladybird",
  "A pair of spectacles with a false nose",
  "A tiny paper umbrella",
  "A name badge that says TRAINEE",
  "A bag of glow-in-the-dark ceiling stars",
  "A dog tag for somebody called Biscuit",
  "A pen with a ferry that sails up and down",
  "A roll of bubble wrap with three bubbles left",
  "A hotel sign asking not to be disturbed",
  "A plastic bride from the top of a cake",
  "A ticket for a concert on the day after the end",
  "A left roller skate, child's size",
  "A cardboard pine tree that smells of nothing",
  "A tape measure that will not go back in",
  "A postcard complaining about the rain",
  "A chess knight mended with chewing gum",
  "An egg timer shaped like a worried hen",
  "A packet of seeds for a plant nobody knows",
  "A library book, extremely overdue",
  "A ring that changes colour and always says calm",
  "A keyboard key marked ESCAPE",
  "A bendy straw with four loops",
  "A nodding plastic sunflower",
  "A strip of photographs of two friends pulling faces",
  "A warranty, good for a lifetime",
];

export const TRINKETS: Part = {
  items: [
    {
      id: "trinket",
      name: "Trinket",
      text: "An oddity from before, good only for trade.",
      group: "relic",
      slots: 0,
      price: 1,
      tags: ["par"],
    },
  ],
  tables: [
    table(
      { id: "trinkets", name: "Trinkets", dice: "D66" },
      resultsOf("D66").map((result, index): RowText => [result, ODDITIES[index] ?? ""]),
    ),
  ],
};
