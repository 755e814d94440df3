import { clamp, DIFFICULTIES, signed } from "@quantum-sheet/rules/base";
import type { ThrowStep } from "@quantum-sheet/rules/engine";
import type { Situation } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { reply } from "../../play/actions.ts";
import { Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { Stepper } from "../../ui/fields.tsx";
import { List, Row } from "../../ui/layout.tsx";
import { DiceChoice } from "../parts/DiceChoice.tsx";

/** What the situation adds to a throw. Changing any of it amends the action, on the same dice. */
export function Switches({ step }: { step: ThrowStep }): ReactNode {
  const { key, situation, weighed, hasTarget } = step;
  const { switches = [], dm = 0, foeCombat = 0 } = situation;
  const [more, setMore] = useState(false);
  const say = (changes: Situation): void => void reply({ key, situation: changes });
  /** From the throw as the last tap left it, so that quick taps all count. */
  const shift = (change: (now: ThrowStep) => Situation): void =>
    void reply(({ steps }) => {
      const now = steps.find((each) => each.key === key);
      return { key, situation: change(now?.kind === "throw" ? now : step) };
    });
  const { target, table, tags, light } = weighed;

  return (
    <>
      {!hasTarget && !table && (
        <Toggles>
          <span className="eyebrow self-center pr-1">Target</span>
          {DIFFICULTIES.map((difficulty) => (
            <Toggle
              key={difficulty}
              on={target === difficulty}
              onChange={(on) => say({ target: on ? difficulty : undefined })}
            >
              {difficulty}+
            </Toggle>
          ))}
        </Toggles>
      )}
      <Toggles>
        {weighed.switches.map((id) => (
          <Toggle
            key={id}
            on={switches.includes(id)}
            onChange={(on) => shift((now) => ({ switches: toggled(now.situation.switches ?? [], id, on) }))}
          >
            {weighed.switchLabels[id]}
          </Toggle>
        ))}
        <Toggle on={situation.advantage ?? false} onChange={(advantage) => say({ advantage })}>
          Advantage
        </Toggle>
        <Toggle on={situation.disadvantage ?? false} onChange={(disadvantage) => say({ disadvantage })}>
          Disadvantage
        </Toggle>
        <Toggle on={more} onChange={setMore}>
          ± DM
        </Toggle>
      </Toggles>
      {more && (
        <>
          {!table && (
            <Toggles>
              <Toggle on={light === "dim"} onChange={(on) => say({ light: on ? "dim" : "bright" })}>
                Dim light
              </Toggle>
              <Toggle on={light === "dark"} onChange={(on) => say({ light: on ? "dark" : "bright" })}>
                Darkness
              </Toggle>
            </Toggles>
          )}
          <List>
            <Row title="Referee's DM">
              <Stepper
                label="DM"
                value={dm}
                shown={signed(dm)}
                min={-99}
                max={99}
                onStep={(by) => shift((now) => ({ dm: clamp((now.situation.dm ?? 0) + by, -99, 99) }))}
              />
            </Row>
            {tags.includes("attack") && (
              <Row title="Target's Combat">
                <Stepper
                  label="target's Combat"
                  value={foeCombat}
                  max={99}
                  onStep={(by) => shift((now) => ({ foeCombat: clamp((now.situation.foeCombat ?? 0) + by, 0, 99) }))}
                />
              </Row>
            )}
            {!table && (
              <Row title="Target number">
                <Stepper
                  label="target number"
                  value={target ?? 7}
                  shown={target ? `${target}+` : "none"}
                  min={2}
                  max={99}
                  onStep={(by) => shift((now) => ({ target: clamp((now.weighed.target ?? 7) + by, 2, 99) }))}
                />
              </Row>
            )}
          </List>
          <DiceChoice />
        </>
      )}
    </>
  );
}
