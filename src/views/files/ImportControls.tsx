import { ClipboardPaste, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonRow } from "../../ui/Button.tsx";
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
        <label className="button relative bg-raised outline-offset-2 outline-warn has-focus-visible:outline-2">
          <Upload size={20} aria-hidden />
          Import
          {/* No `accept`: phones grey out good files whose type they guess wrong. */}
          <input
            type="file"
            className="absolute inset-0 w-full cursor-pointer opacity-0"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) begin(file);
              target.value = "";
            }}
          />
        </label>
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
