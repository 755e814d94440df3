import { type ReactNode, useId } from "react";
import { inviteLink } from "../../../party/index.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Hint } from "../../../ui/layout.tsx";
import { selectOnFocus } from "../../../ui/select-on-focus.ts";
import { CopyButton, QrCode } from "../CodeDialog.tsx";
import type { TableDialog } from "../table.ts";

export function InviteDialog({ table: { party }, onClose }: TableDialog): ReactNode {
  const link = inviteLink(party.membership, location.origin + location.pathname);
  const id = useId();
  return (
    <Dialog title="Come and join" subtitle="On the other phone: Party → Join party → Scan it." onClose={onClose}>
      <QrCode text={link} />
      <div className="grid gap-1">
        <label htmlFor={id} className="text-sm text-muted">
          Invite
        </label>
        <input id={id} readOnly value={link} onFocus={selectOnFocus} className="field" />
      </div>
      <CopyButton text={link}>Copy the link</CopyButton>
      <Hint>Whoever has this link is a full member. Show it only to your table.</Hint>
    </Dialog>
  );
}
