import { ClipboardPaste } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Callout } from "../../ui/layout.tsx";
import { onDemand } from "../../ui/on-demand.tsx";

const ImportFlow = onDemand(async () => (await import("./ImportFlow.tsx")).ImportFlow);

export function ImportControls(): ReactNode {
  const [job, setJob] = useState<{ id: number; file?: File }>();
  const [refusal, setRefusal] = useState<string>();
  function begin(file?: File): void {
    setRefusal(undefined);
    setJob({ file, id: Date.now() });
  }
  return (
    <div className="grid gap-2">
      {refusal && (
        <Callout tone="bad" alert>
          {refusal} Nothing was changed.
        </Callout>
      )}
      <ButtonRow>
        <FileButton label="Import" onOpen={begin} />
        <Button icon={ClipboardPaste} onClick={() => begin()}>
          Paste
        </Button>
      </ButtonRow>
      {job && (
        <ImportFlow
          key={job.id}
          file={job.file}
          onEnd={(reason) => {
            setJob(undefined);
            setRefusal(reason);
          }}
        />
      )}
    </div>
  );
}
