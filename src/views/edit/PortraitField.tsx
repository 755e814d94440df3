import { LIMITS } from "@quantum-sheet/rules/base";
import { setPortrait } from "@quantum-sheet/rules/chapters";
import { Camera } from "lucide-react";
import type { ReactNode } from "react";
import { squareJpeg } from "../../platform/pictures.ts";
import { notify } from "../../play/notices.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Section } from "../../ui/layout.tsx";
import { Portrait } from "../parts/Portrait.tsx";

/** Sharp on paper, and small enough to be stored with every action. */
const SIDE_PX = 256;

export function PortraitField(): ReactNode {
  const { character, act } = usePlaying();
  function choose(file: File): void {
    const refuse = (why: string): void => notify({ text: `${file.name} ${why}`, refusal: true });
    if (file.size > LIMITS.fileBytes) return refuse(`is over ${LIMITS.fileBytes / 2 ** 20} MB.`);
    squareJpeg(file, SIDE_PX).then(
      (portrait) => act(setPortrait, { portrait }, { quiet: true }),
      () => refuse("is not a picture that this browser can read. Try a JPEG or a PNG."),
    );
  }
  return (
    <Section title="Portrait">
      <div className="flex items-center gap-3 *:last:grow">
        <Portrait of={character} className="size-28" />
        <ButtonRow>
          <FileButton label="Choose a picture" accept="image/*" onOpen={choose} />
          {/* A computer would only open its files again. */}
          {matchMedia("(pointer: coarse)").matches && (
            <FileButton label="Take a photo" accept="image/*" capture="environment" icon={Camera} onOpen={choose} />
          )}
          {character.portrait && (
            <Button look="outline" onClick={() => void act(setPortrait, {})}>
              Remove the picture
            </Button>
          )}
        </ButtonRow>
      </div>
    </Section>
  );
}
