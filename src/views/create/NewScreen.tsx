import { randomCharacter, withPreset } from "@quantum-sheet/rules";
import { Dices, ListChecks, PencilLine, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { rollDie } from "../../play/dice.ts";
import { useLibrary } from "../../play/library.ts";
import { newId } from "../../play/roster.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { RadioList, SwitchRow } from "../../ui/choices.tsx";
import { Body, Hint, List, Section } from "../../ui/layout.tsx";
import { Page } from "../app/Page.tsx";
import { Printout } from "../paper/Printout.tsx";
import { PRESET_CHOICES } from "../parts/presets.ts";
import { useChoices, useWelcome } from "./creating.ts";

export function NewScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [choices, setChoices] = useChoices();
  const library = useLibrary();
  const welcome = useWelcome();
  const { settings } = choices;
  return (
    <Page title="New character" back="/characters">
      <Body single>
        <Section title="Your table's setting">
          <RadioList
            label="Setting"
            options={PRESET_CHOICES}
            value={settings.preset}
            onChange={(preset) => setChoices({ ...choices, settings: withPreset(settings, preset) })}
          />
          {settings.contaminationLevels && (
            <List>
              <SwitchRow
                label="Starting Mutated"
                text="Begin at Contamination level 2, with a mutation."
                on={settings.startingMutated}
                onChange={(startingMutated) => setChoices({ ...choices, settings: { ...settings, startingMutated } })}
              />
            </List>
          )}
          <Hint>Every rule can be switched later, in Settings.</Hint>
        </Section>
        <Button look="outline" small icon={Printer} className="w-full" onClick={() => print()}>
          Print a blank sheet
        </Button>
        <Printout settings={settings} />
      </Body>
      <div className="mx-auto grid w-full max-w-xl gap-2 p-3.5">
        <ButtonRow>
          <Button icon={ListChecks} onClick={() => navigate("/new/guided")}>
            Step by step
          </Button>
          <Button icon={PencilLine} onClick={() => navigate("/new/paper")}>
            From paper
          </Button>
        </ButtonRow>
        <Button
          look="primary"
          icon={Dices}
          onClick={() => void welcome(randomCharacter(settings, library, rollDie, newId))}
        >
          Random character
        </Button>
      </div>
    </Page>
  );
}
