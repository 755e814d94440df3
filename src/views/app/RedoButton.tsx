import { Redo2 } from "lucide-react";
import type { ReactNode } from "react";
import { redo, useNextToRedo } from "../../play/undo.ts";
import { Button } from "../../ui/Button.tsx";

export function RedoButton({ of }: { of: string }): ReactNode {
  const next = useNextToRedo(of);
  if (!next) return null;
  return (
    <Button icon={Redo2} className="w-full" onClick={() => void redo(of)}>
      Redo: {next.title}
    </Button>
  );
}
