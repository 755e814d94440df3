import { Star, X } from "lucide-react";
import type { ReactNode } from "react";
import { declineCall, type IncomingCall } from "../../../party/index.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";

/** The other answers to harm that the Referee rolled. Decline is an icon, so that three fit one row. */
export function ForceOrDecline({ call, onForce }: { call: IncomingCall["call"]; onForce?: () => void }): ReactNode {
  return (
    <>
      {onForce && (
        <Button small look="outline" icon={Star} onClick={onForce}>
          Force a reroll
        </Button>
      )}
      <IconButton
        label="Decline"
        icon={X}
        className="grow-0! border border-edge"
        onClick={() => void declineCall(call)}
      />
    </>
  );
}
