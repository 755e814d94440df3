import type { Run } from "@quantum-sheet/rules";
import { type ActionRequest, playAction } from "../storage/actions.ts";
import { newId } from "../storage/ids.ts";
import type { Command } from "../storage/shelf.ts";
import { rollDie } from "./dice.ts";
import { libraryOf } from "./library.ts";

export interface ActionCommand extends Command {
  request: ActionRequest;
  /** How it came out the last time that it was applied. */
  played?: Run;
}

export function actionCommand(request: ActionRequest, rollRest = false, id = newId()): ActionCommand {
  const occasion = { stamp: id, now: Date.now() };
  const { action, others = [] } = request;
  const command: ActionCommand = {
    id,
    request,
    scope: { characters: [action.actor, ...others], actionId: action.id },
    apply(shelf) {
      const source = { die: rollDie, typed: shelf.preferences.typedDice, rollRest };
      const { played, writes } = playAction(shelf, command.request, libraryOf(shelf), source, occasion);
      // A retry must use the dice that the player has seen.
      command.request = { ...request, action: { ...action, answers: played.answers } };
      command.played = played;
      return writes;
    },
  };
  return command;
}
