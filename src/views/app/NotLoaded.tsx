import type { ReactNode } from "react";
import { Button } from "../../ui/Button.tsx";

export function NotLoaded(): ReactNode {
  return (
    <main className="mx-auto grid max-w-xl gap-3 p-4">
      <h1 className="font-display text-3xl">Quantum Sheet could not start</h1>
      <p role="alert">Part of the app did not load. Your characters are untouched. Check the network, then reload.</p>
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
      <a href="rescue.html" className="button bg-raised">
        Rescue the raw data
      </a>
    </main>
  );
}
