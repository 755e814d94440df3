import { type Answers, diceGiven, type Procedure, type Reply, type Run, withReply } from "@quantum-sheet/rules";
import { create } from "zustand";
import type { ActionRequest } from "../storage/actions.ts";
import { newId } from "../storage/ids.ts";
import type { JournalEntry } from "../storage/records.ts";
import { newestEntry } from "../storage/shelf.ts";
import { companionsOf } from "./fellows.ts";
import { dismissNotice, notify } from "./notices.ts";
import { change, currentShelf, flush, submit, useSaving } from "./saving.ts";
import { say, tidings } from "./speech.ts";

/** The action in the dialog. */
export interface OpenAction {
  request: ActionRequest;
  played: Run;
  /** The answers to go back to if the player abandons an amendment that is still asking. */
  before?: Answers;
}

export const useOpenAction = create<{ open?: OpenAction }>(() => ({}));

let engine: Promise<typeof import("./engine.ts")> | undefined;

export function loadEngine(): Promise<typeof import("./engine.ts")> {
  engine ??= import("./engine.ts");
  return engine;
}

let turn: Promise<unknown> = Promise.resolve();

/** Each tap builds on what the one before it left. */
function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const next = turn.then(step, step);
  turn = next;
  return next;
}

async function play(request: ActionRequest, settle = false): Promise<OpenAction | undefined> {
  const command = (await loadEngine()).actionCommand(request, settle);
  const applied = await submit(command);
  return applied && command.played ? { request: command.request, played: command.played } : undefined;
}

function answered({ action, ...rest }: ActionRequest, answers: Answers): ActionRequest {
  return { ...rest, action: { ...action, answers } };
}

function needsDialog({ question, steps, offers }: Run): boolean {
  return question !== undefined || steps.length > 0 || offers.some((offer) => !offer.aside);
}

function announce(open: OpenAction): void {
  const { title, offers, answers, reverse, entries } = open.played;
  const [offer] = offers;
  const button = offer && {
    label: offer.label,
    run: async () => show(await play(answered(open.request, withReply(answers, { key: offer.key, accepted: true })))),
  };
  const idle = reverse.length + entries.length === 0;
  notify({
    button,
    text: title,
    detail: [...tidings(open.played).values()].join(" · ") || (idle ? "Nothing changed." : undefined),
  });
}

function show(open: OpenAction | undefined): void {
  const shown = open && needsDialog(open.played) ? open : undefined;
  useOpenAction.setState({ open: shown });
  if (shown) dismissNotice();
  else if (open) announce(open);
}

export interface PerformOptions extends Pick<ActionRequest, "others" | "field"> {
  /** The change shows where it was made, so it needs no notice. */
  quiet?: boolean;
}

/** Plays a procedure. One with dice or a question opens the dialog. Resolves to whether it was played. */
export async function perform<Args>(
  actor: string,
  procedure: Procedure<Args>,
  args: Args,
  { quiet, ...options }: PerformOptions = {},
): Promise<boolean> {
  const open = await play({
    ...options,
    action: { id: newId(), actor, procedure, args, companions: companionsOf(actor) },
  });
  if (open && (needsDialog(open.played) || !(quiet || options.field))) show(open);
  else if (open && !options.field) say(...tidings(open.played).values());
  return open !== undefined;
}

/** Answers or amends the open action. */
export function reply(said: Reply): Promise<void> {
  return inTurn(async () => {
    const { open } = useOpenAction.getState();
    if (!open) return;
    const { answers, question: asking } = open.played;
    const next = await play(answered(open.request, withReply(answers, said)));
    if (!next || !needsDialog(next.played)) return show(next);
    const { question } = next.played;
    const noNewDice = diceGiven(next.played.answers) === diceGiven(answers);
    const stalled = question && noNewDice && (question.kind === "refusal" || question.key === said.key || open.before);
    useOpenAction.setState({
      open: { ...next, before: stalled ? (open.before ?? (asking ? undefined : answers)) : undefined },
    });
  });
}

/** Abandons an amendment that is still asking, and shows the result that stood before it. */
export function goBack(): Promise<void> {
  return inTurn(async () => {
    const { open } = useOpenAction.getState();
    if (open?.before) useOpenAction.setState({ open: await play(answered(open.request, open.before)) });
  });
}

/** Dice that were shown stand, so an action left halfway is finished with the app's dice. */
export function closeAction(): Promise<void> {
  return inTurn(async () => {
    const { open } = useOpenAction.getState();
    useOpenAction.setState({ open: undefined });
    if (!open?.played.question || open.before || diceGiven(open.played.answers) === 0) return;
    const finished = await play(open.request, true);
    if (!finished) return;
    if (!finished.played.question) return announce(finished);
    // Only a refusal is left, and the player has accepted it. Unfinished, it would come back at every launch.
    const entry = newestEntry(currentShelf(), open.request.action.actor);
    if (entry?.unfinished) await turnEntry(entry, true);
  });
}

/** Brings the newest action back into the dialog: one left unfinished, or a throw that may still be rerolled. */
export async function reopen({ action, undo }: JournalEntry): Promise<void> {
  const procedure = action && (await loadEngine()).procedureById(action.procedure);
  const [actor, ...others] = undo?.party ?? [];
  if (!action || !procedure || !undo || !actor) return;
  const open = await play({ others, action: { ...action, procedure, actor, id: undo.actionId } });
  useOpenAction.setState({ open });
}

async function turnEntry({ undo, title }: JournalEntry, undone: boolean): Promise<boolean> {
  if (!undo) return false;
  const { turnAction } = await loadEngine();
  const { actionId, party } = undo;
  const turned = await change({ characters: party, actionId }, (shelf, occasion) =>
    turnAction(shelf, actionId, party, undone, occasion),
  );
  if (turned && !undone) notify({ text: `Redone: ${title}` });
  return turned;
}

/** Takes back the newest action that this window knows of. A later one from elsewhere makes it refuse. */
export function undo(characterId: string): Promise<void> {
  return inTurn(async () => {
    if (!useSaving.getState().trouble) await flush();
    const entry = newestEntry(currentShelf(), characterId);
    if (!entry || !(await turnEntry(entry, true))) return;
    notify({ text: `Undone: ${entry.title}`, button: { label: "Redo", run: () => void turnEntry(entry, false) } });
  });
}
