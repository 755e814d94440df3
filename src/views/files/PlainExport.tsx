import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Callout } from "../../ui/layout.tsx";
import { exportNow, useExport } from "./exporting.ts";

/** Stands in for the export dialog when that one's code cannot be fetched, so it is in the first chunk. */
export function PlainExport(): ReactNode {
  const { file, refused } = useExport();
  if (!file) return null;
  return (
    <Dialog
      title={file.name}
      subtitle="Keep it somewhere other than this phone."
      onClose={() => useExport.setState({ file: undefined })}
    >
      {file.warning && <Callout>{file.warning}</Callout>}
      {refused && <Callout alert>This browser refused that. Rescue the raw data instead.</Callout>}
      <Button look="primary" onClick={() => exportNow(file)}>
        Save as a file
      </Button>
      <a href="rescue.html" className="button bg-raised">
        Rescue the raw data
      </a>
    </Dialog>
  );
}
