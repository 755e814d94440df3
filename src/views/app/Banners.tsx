import { type ReactNode, useState } from "react";
import { useOffline } from "../../platform/offline.ts";
import { notify } from "../../play/notices.ts";
import { type Trouble, useSaving } from "../../play/saving.ts";
import { Button } from "../../ui/Button.tsx";
import { TINT, type Tone } from "../../ui/tones.tsx";
import { offerBackup } from "../files/exporting.ts";

const TROUBLES: Record<Trouble, string> = {
  full: "Not saved: this phone's storage is full. Your work is in memory, and saving is being retried.",
  failing: "Not saved: storage is not answering. Your work is in memory, and saving is being retried.",
  unavailable:
    "Not saved: this browser's storage cannot be opened, so stored characters cannot be listed. You can play in memory. Export before you close the app.",
  newer: "Read-only: a newer version of Quantum Sheet has taken over this data. Reload to update.",
};

export function Banner({ tone, text, children }: { tone: Tone; text: string; children?: ReactNode }): ReactNode {
  return (
    <aside
      aria-label={text}
      className={`flex flex-wrap items-center justify-end gap-2 px-3.5 py-1.5 text-sm font-semibold ${TINT[tone]}`}
    >
      <p role={tone === "bad" ? "alert" : "status"} className="grow basis-40">
        {text}
      </p>
      {children}
    </aside>
  );
}

function UpdateBanner({ update }: { update(): Promise<boolean> }): ReactNode {
  const [putOff, setPutOff] = useState(false);
  if (putOff) return null;
  return (
    <Banner tone="warn" text="A new version is ready.">
      <Button small look="outline" onClick={() => setPutOff(true)}>
        Later
      </Button>
      <Button small look="primary" onClick={() => void updateNow(update)}>
        Update
      </Button>
    </Banner>
  );
}

export async function updateNow(update: () => Promise<boolean>): Promise<void> {
  if (!(await update()))
    notify({ refusal: true, text: "Some work is not saved yet, so the update will wait. Take a backup first." });
}

function PlainHttpBanner(): ReactNode {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Banner
      tone="warn"
      text="This address is plain HTTP. You can play and save, but not install, work offline, share files or scan codes. Those need HTTPS."
    >
      <Button small look="outline" onClick={() => setRead(true)}>
        OK
      </Button>
    </Banner>
  );
}

export function Banners(): ReactNode {
  const trouble = useSaving((state) => state.trouble);
  const update = useOffline((state) => state.update);
  return (
    <>
      {trouble && (
        <Banner tone="bad" text={TROUBLES[trouble]}>
          <Button small look="outline" onClick={offerBackup}>
            Back up
          </Button>
          {trouble !== "unavailable" && (
            <Button small look="outline" onClick={() => location.reload()}>
              Reload
            </Button>
          )}
        </Banner>
      )}
      {update && <UpdateBanner update={update} />}
      {!isSecureContext && <PlainHttpBanner />}
    </>
  );
}
