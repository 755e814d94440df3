import type { ReactNode } from "react";
import { Router } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Loading } from "../../ui/on-demand.tsx";
import { CharactersScreen } from "../characters/CharactersScreen.tsx";
import { CrashGuard } from "./CrashGuard.tsx";
import { keepTrail } from "./trail.ts";

/** All that needs the stored records or the rules. A first visit is drawn without them, and gains them in place. */
export interface AppParts {
  banners: ReactNode;
  roster: ReactNode;
  deleted: ReactNode;
  /** Every screen but Characters. */
  screens: ReactNode;
  overlays: ReactNode;
  /** What goes on working when a screen has crashed. */
  outside: ReactNode;
  backUp(): void;
}

function Screen({ parts }: { parts?: AppParts }): ReactNode {
  const [route] = useHashLocation();
  const characters = route === "/characters" || (route === "/" && !parts);
  return characters ? (
    <CharactersScreen roster={parts?.roster} deleted={parts?.deleted} />
  ) : (
    (parts?.screens ?? <Loading />)
  );
}

export function App({ parts }: { parts?: AppParts }): ReactNode {
  return (
    <Router hook={useHashLocation} hrefs={(path) => `#${path}`} aroundNav={keepTrail}>
      <div className="frame mx-auto flex h-dvh max-w-4xl flex-col pt-(--safe-top) short:h-auto short:min-h-dvh">
        {parts?.banners}
        <CrashGuard onBackUp={parts?.backUp}>
          <Screen parts={parts} />
          {parts?.overlays}
        </CrashGuard>
      </div>
      {parts?.outside}
    </Router>
  );
}
