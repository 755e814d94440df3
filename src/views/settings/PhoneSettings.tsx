import { type ReactNode, useEffect } from "react";
import { useOffline } from "../../platform/offline.ts";
import { askForPersistence, checkPersistence, usePersistence } from "../../platform/persistence.ts";
import { canStayAwake } from "../../platform/wake-lock.ts";
import { setPreferences, usePreference } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, SwitchRow } from "../../ui/choices.tsx";
import { List, Row, Section } from "../../ui/layout.tsx";
import { updateNow } from "../app/Banners.tsx";
import { offerBackup } from "../files/exporting.ts";
import { DiceChoice } from "../parts/DiceChoice.tsx";
import { OfflineState } from "../parts/OfflineState.tsx";

const THEMES = [
  { id: "dark", label: "Dark" },
  { id: "light", label: "Light" },
  { id: "system", label: "Automatic" },
] as const;

function KeepAwake(): ReactNode {
  return (
    <List>
      <SwitchRow
        label="Keep the screen awake"
        text={
          canStayAwake()
            ? "While the app is open. An installed iPhone app needs iOS 18.4."
            : "This browser does not offer it."
        }
        on={usePreference("keepAwake")}
        onChange={(keepAwake) => void setPreferences({ keepAwake })}
      />
    </List>
  );
}

function PersistenceRow(): ReactNode {
  const granted = usePersistence((state) => state.granted);
  useEffect(checkPersistence, []);
  if (granted)
    return (
      <Row title="Persistent storage: granted" detail="The browser will not clear your characters to make room." />
    );
  return (
    <Row
      title={`Persistent storage: ${granted === false ? "not granted" : "not offered here"}`}
      detail="The browser may clear your characters. Installing the app helps, and so does a backup."
    >
      {granted === false && (
        <Button small onClick={askForPersistence}>
          Ask again
        </Button>
      )}
    </Row>
  );
}

export function PhoneSettings(): ReactNode {
  const update = useOffline((state) => state.update);
  return (
    <>
      <Section title="This phone">
        <DiceChoice />
        <Segmented
          label="Theme"
          options={THEMES}
          value={usePreference("theme")}
          onChange={(theme) => void setPreferences({ theme })}
        />
        <KeepAwake />
      </Section>
      <Section title="Keeping your data">
        <List>
          <Row
            title="Back up everything"
            detail="Characters, journals, packs and settings, in one file."
            onClick={offerBackup}
          />
          <PersistenceRow />
          <Row title={`Version ${APP_VERSION}`} detail={<OfflineState />}>
            {update && (
              <Button small look="primary" onClick={() => void updateNow(update)}>
                Get the new one
              </Button>
            )}
          </Row>
        </List>
      </Section>
    </>
  );
}
