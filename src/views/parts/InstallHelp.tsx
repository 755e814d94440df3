import type { ReactNode } from "react";
import { isIos } from "../../platform/device.ts";
import { useInstall } from "../../platform/install.ts";
import { Button } from "../../ui/Button.tsx";

const IOS_STEPS = [
  "In Safari, tap Share, then Add to Home Screen. Leave Open as Web App switched on.",
  "Open the new icon while you have a network, and wait until it says that it works offline.",
  "The installed app starts empty. To bring a character over, use Menu → Share or copy here, then Paste there.",
];

const ANDROID_STEPS = [
  "In Chrome, open the ⋮ menu and choose Install app or Add to Home screen. Your characters come along.",
];

function Steps({ title, steps }: { title: string; steps: string[] }): ReactNode {
  return (
    <div>
      <p className="font-semibold">{title}</p>
      <ol className="mt-1 grid list-decimal gap-1 pl-5 text-[0.9375rem] leading-snug font-normal">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

export function InstallHelp(): ReactNode {
  const install = useInstall((state) => state.install);
  return (
    <div className="grid gap-3">
      {install && (
        <Button look="primary" onClick={install}>
          Install now
        </Button>
      )}
      {!isIos() && <Steps title="Android" steps={ANDROID_STEPS} />}
      <Steps title="iPhone and iPad" steps={IOS_STEPS} />
    </div>
  );
}
