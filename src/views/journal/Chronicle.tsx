import { retell, type Tale } from "@quantum-sheet/rules/chapters";
import { Pencil, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { shareText } from "../../platform/files.ts";
import { perform } from "../../play/actions.ts";
import { useChronicle } from "../../play/journal.ts";
import { notify } from "../../play/notices.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Card, Empty, Section } from "../../ui/layout.tsx";
import { WritingDialog } from "./WritingDialog.tsx";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const PAGE = 10;

function titleOf({ number }: Tale): string {
  return number > 0 ? `Session ${number}` : "The beginning";
}

function Told({ lines }: Tale): ReactNode {
  return lines.map((line, at) => <p key={at}>{line}</p>);
}

function TaleCard({ tale, of, story }: { tale: Tale; of: string; story: string }): ReactNode {
  const [open, setOpen] = useState<"edit" | "copy">();
  const close = (): void => setOpen(undefined);
  const title = titleOf(tale);
  const text = [`${story} · ${title} · ${DATE.format(tale.at)}`, ...tale.lines].join("\n");
  const keep = (text?: string): Promise<boolean> => perform(of, retell, { text, session: tale.key }, { quiet: true });
  async function share(): Promise<void> {
    const handed = await shareText(text);
    if (handed === "copied") notify({ text: "Copied. Paste it into your group's chat." });
    if (handed === "refused") setOpen("copy");
  }
  return (
    <Section title={title} aside={DATE.format(tale.at)}>
      <Card className="grid grid-cols-1 gap-2 leading-snug">
        {tale.lines.length === 0 && <p className="text-muted">Nothing has happened yet.</p>}
        <Told {...tale} />
        <ButtonRow>
          <Button small icon={Pencil} aria-label={`Edit ${title}`} onClick={() => setOpen("edit")}>
            Edit
          </Button>
          <Button small icon={Share2} aria-label={`Share ${title}`} onClick={() => void share()}>
            Share
          </Button>
        </ButtonRow>
      </Card>
      {open === "edit" && (
        <WritingDialog
          title={title}
          subtitle="Whatever happens after this is added below your words."
          draft={`tale:${of}:${tale.key}`}
          first={tale.lines.join("\n")}
          onKeep={keep}
          onReset={tale.retold ? keep : undefined}
          onClose={close}
        />
      )}
      {open === "copy" && (
        <Dialog title={title} subtitle="This browser cannot share or copy for you. Select the text." onClose={close}>
          <textarea readOnly aria-label="The text" rows={10} value={text} className="field py-2" />
        </Dialog>
      )}
    </Section>
  );
}

/** `of` is the character, or the Referee, whose edits they are. `story` heads the text that is shared. */
export function Chronicle({ of, story }: { of: string; story: string }): ReactNode {
  const tales = useChronicle(of);
  const [limit, setLimit] = useState(PAGE);
  if (tales?.length === 0)
    return (
      <Empty>Nothing yet. Each game session gets a few lines here: the road, the foes, the finds and the wounds.</Empty>
    );
  return (
    <>
      {tales?.slice(0, limit).map((tale) => (
        <TaleCard key={tale.key} tale={tale} of={of} story={story} />
      ))}
      {tales && tales.length > limit && (
        <Button className="w-full" onClick={() => setLimit(limit + PAGE)}>
          Show older
        </Button>
      )}
    </>
  );
}

/** The lines of the game session before the one with this number. */
export function LastTime({ of, opening }: { of: string; opening: number }): ReactNode {
  const last = useChronicle(of)?.find(({ number, lines }) => number !== opening && lines.length > 0);
  return (
    last && (
      <section aria-label="Last time" className="grid basis-full grid-cols-1 gap-1 text-[0.9375rem] leading-snug">
        <p className="eyebrow">Last time</p>
        <Told {...last} />
      </section>
    )
  );
}
