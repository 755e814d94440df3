import type { ReactNode } from "react";
import { Body } from "../../ui/layout.tsx";
import { Page } from "../app/Page.tsx";
import { PhoneSettings } from "./PhoneSettings.tsx";
import { TableSettings } from "./TableSettings.tsx";

export function SettingsView(): ReactNode {
  return (
    <Body>
      <h2 className="font-display text-2xl">Settings</h2>
      <TableSettings />
      <PhoneSettings />
    </Body>
  );
}

export function PhoneSettingsScreen(): ReactNode {
  return (
    <Page title="Settings" subtitle="A table's rules are set on each character." back="/characters">
      <Body single>
        <PhoneSettings />
      </Body>
    </Page>
  );
}
