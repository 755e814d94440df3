import { blankChoices, byId, type Choices, createCharacter, type Library } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { newId } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { ActionBar, Body } from "../../ui/layout.tsx";
import { useDraft } from "../../ui/use-draft.ts";
import { Page } from "../app/Page.tsx";
import { useChoices, useWelcome } from "./creating.ts";
import {
  EnduranceStep,
  GearStep,
  LifebloodStep,
  SkillsStep,
  SpellsStep,
  type StepProps,
  TraitStep,
  WhoStep,
} from "./steps.tsx";

interface Step {
  title: string;
  View(props: StepProps): ReactNode;
  needs?: keyof Choices;
  /** A step with nothing in it for this character is skipped. */
  applies?(choices: Choices, library: Library): boolean;
}

/** Who the character is, then the SRD's six steps. */
const STEPS: [Step, ...Step[]] = [
  { title: "Name and species", View: WhoStep },
  { title: "Endurance", View: EnduranceStep, needs: "endurance" },
  { title: "Lifeblood", View: LifebloodStep, needs: "lifeblood" },
  { title: "Skills", View: SkillsStep },
  {
    title: "Trait",
    View: TraitStep,
    applies: ({ species }, library) => byId(library.species, species)?.human === true,
  },
  { title: "Equipment", View: GearStep },
  { title: "Spells", View: SpellsStep, applies: ({ settings }) => settings.skills.includes("sorcery") },
];

export function GuidedScreen(): ReactNode {
  const [choices, setChoices] = useChoices();
  const [reached, setAt] = useDraft("step", Number, () => 0);
  const library = useLibrary();
  const welcome = useWelcome();
  const steps = STEPS.filter(({ applies }) => applies?.(choices, library) ?? true);
  const last = steps.length - 1;
  const at = Math.min(reached, last);
  const { title, View, needs } = steps[at] ?? STEPS[0];

  async function finish(): Promise<void> {
    const { endurance, lifeblood, settings } = choices;
    if (!endurance || !lifeblood) return setAt(endurance ? 2 : 1);
    if (!(await welcome(createCharacter({ ...choices, endurance, lifeblood }, library, newId)))) return;
    setChoices({ ...blankChoices(), settings });
    setAt(undefined);
  }

  return (
    <Page
      title={title}
      subtitle={at === 0 ? `Then ${last} short steps` : `Step ${at} of ${last}`}
      back={at === 0 ? "/new" : () => setAt(at - 1)}
    >
      <Body key={at} single>
        <View
          choices={choices}
          library={library}
          last={at === last}
          choose={(changes) => setChoices({ ...choices, ...changes })}
        />
      </Body>
      <ActionBar>
        <Button
          look="primary"
          disabled={needs && !choices[needs]}
          onClick={() => (at === last ? void finish() : setAt(at + 1))}
        >
          {at === last ? "Create" : "Next"}
        </Button>
      </ActionBar>
    </Page>
  );
}
