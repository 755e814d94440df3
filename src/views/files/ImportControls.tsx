import { ClipboardPaste, ScanLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Callout } from "../../ui/layout.tsx";
import { ScanDialog } from "../party/on-demand.ts";
import { ImportFlow } from "./on-demand.tsx";

export function ImportControls(): ReactNode {
  const [job, setJob] = useState<{ id: number; files: File[] }>();
  const [scanning, setScanning] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  function begin(...files: File[]): void {
    setRefusal(undefined);
    setJob({ files, id: Date.now() });
  }
  return (
    <div className="grid gap-2">
      {refusal && (
        <Callout tone="bad" alert>
          {refusal} Nothing was changed.
        </Callout>
      )}
      <ButtonRow>
        <FileButton label="Import" multiple onOpen={begin} />
        <Button icon={ClipboardPaste} className="basis-20!" onClick={() => begin()}>
          Paste
        </Button>
        <Button
          icon={ScanLine}
          className="grow-0! basis-13!"
          aria-label="Scan a code"
          onClick={() => setScanning(true)}
        />
      </ButtonRow>
      {scanning && <ScanDialog onClose={() => setScanning(false)} />}
      {job && (
        <ImportFlow
          key={job.id}
          file={job.files[0]}
          more={job.files.slice(1)}
          onEnd={(reason) => {
            setJob(undefined);
            setRefusal(reason);
          }}
        />
      )}
    </div>
  );
}
