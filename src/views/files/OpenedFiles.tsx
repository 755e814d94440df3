import { type ReactNode, useEffect, useState } from "react";
import { receiveFiles } from "../../platform/opened-files.ts";
import { notify, notifyRefusal } from "../../play/notices.ts";
import { ImportFlow } from "./on-demand.tsx";

/** Imports what another app hands over. Nobody picked it here, so it is always previewed. */
export function OpenedFiles(): ReactNode {
  const [job, setJob] = useState<{ id: number; files: File[] }>();
  useEffect(() => receiveFiles((files) => setJob({ files, id: Date.now() }), notifyRefusal), []);
  function end(refusal?: string): void {
    setJob(undefined);
    if (refusal) notify({ text: `${refusal} Nothing was changed.`, refusal: true });
  }
  return job && <ImportFlow key={job.id} file={job.files[0]} more={job.files.slice(1)} alwaysPreview onEnd={end} />;
}
