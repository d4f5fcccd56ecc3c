// The unfinished actions that this user may see, and the one step of one of them that the panel shows.
import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import { canPlay, isPlayedByUser } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { rollVisibility } from "../models/audience.ts";
import { draftOf, promptsBeingPosted, type Draft } from "../models/draft.ts";
import { knownSurvivor } from "../models/known.ts";
import { canLead, openPrompts, promptById, validHelp, type Prompt } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import type { ActionEntry } from "../rules/entries.ts";
import { distinctThreats } from "../rules/pool.ts";
import { placingView, type PlacingView } from "./placing-view.ts";
import { helpView, questionView, type HelpView, type QuestionView } from "./question-view.ts";

/** It has one of a draft, a prompt and a ledger entry, in the order of play. */
export interface OpenAction {
  survivor: Survivor;
  /** Stays the same from the draft to the confirmation. */
  key: string;
  /** The id of its prompt or, once it is rolled, of its entry. */
  id: string;
  draft?: Draft;
  prompt?: Prompt;
  entry?: ActionEntry;
}

/** What one user has done to their own panel. */
export interface PanelState {
  isFolded: boolean;
  selectedKey: string;
  /** The die that they have picked up, by the action's key. */
  pickedDice: Map<string, number>;
  /** The words of the answer that they are changing. */
  rewording: string;
  /** The id of the action whose outcome they are typing. It stays open for them if somebody else confirms it. */
  typingId: string;
}

/** A copy of a survivor has the same ids, so the key names the survivor too. */
export const actionKey = (survivor: Survivor, id: string): string =>
  `${survivor.uuid} ${survivor.system.action(id)?.promptId || id}`;

function actionsOf(survivor: Survivor, typingId: string): OpenAction[] {
  const prompts = openPrompts(survivor);
  // Most of a world's survivors are doing nothing, and their ledgers need not be read.
  if (!prompts.length && !survivor.system.pending.length && !typingId && !draftOf(survivor)) return [];
  const { actions, pending, state } = knownSurvivor(survivor);
  const open = (id: string): OpenAction => ({ survivor, id, key: actionKey(survivor, id) });
  const entries = actions.filter((entry) => pending.includes(entry) || (entry.order && entry.id === typingId));
  // While the survivor owes a trait, a draft is hidden and not dropped, so that it comes back as it was.
  const draft = canPlay(survivor) && !state.lost && !state.owed.length ? draftOf(survivor) : undefined;
  return [
    ...entries.map((entry) => ({ ...open(entry.id), entry })),
    ...prompts.map((prompt) => ({ ...open(idOf(prompt)), prompt })),
    ...(draft ? [{ ...open(draft.promptId), draft }] : []),
  ];
}

/** A draft has not been asked yet, and so comes last. */
function askedAt({ prompt, entry }: OpenAction): number {
  return (prompt ?? promptById(entry?.promptId ?? ""))?.system.time ?? entry?.time ?? Number.MAX_SAFE_INTEGER;
}

/** The oldest comes first, so that a new one never takes the place of the one that the user is about to click on. */
export const openActions = ({ typingId }: PanelState): OpenAction[] =>
  actorsOf("survivor")
    .flatMap((survivor) => actionsOf(survivor, typingId))
    .sort((a, b) => askedAt(a) - askedAt(b));

/** Gives the action that the user has selected, or else one of their own, or else the first. */
export function shownAction(actions: readonly OpenAction[], { selectedKey }: PanelState): OpenAction | undefined {
  const isOwn = ({ survivor }: OpenAction): boolean => isPlayedByUser(survivor);
  return actions.find(({ key }) => key === selectedKey) ?? actions.findLast(isOwn) ?? actions[0];
}

interface StepView {
  /** Counts from 1. It is 0 before the table is asked. */
  step: number;
  title: string;
  isPrivate: boolean;
  /** Whether this user may end it unfinished, which before the roll is to abandon it, and after it to cancel it. */
  canDiscard: boolean;
  draft?: { traits: string[]; threats: string[] };
  question?: QuestionView;
  help?: HelpView;
  placing?: PlacingView;
}

function stepView({ survivor, key, id, draft, prompt, entry }: OpenAction, state: PanelState): StepView {
  if (entry) {
    const placing = placingView(survivor, entry, state.pickedDice.get(key), state.typingId === id);
    return {
      step: placing.isReady ? 4 : 3,
      title: localize(placing.isReady ? "Placing.done" : "Placing.heading"),
      isPrivate: entry.audience.length > 0,
      canDiscard: game.user.isGM && !entry.order,
      placing,
    };
  }
  const isPrivate = (prompt ?? rollVisibility(survivor)).whisper.length > 0;
  const canDiscard = !prompt || canLead(prompt);
  if (draft && !promptsBeingPosted.has(id)) {
    const traits = validHelp(survivor, draft).traitIds.map((traitId) => survivor.items.get(traitId)?.name ?? "");
    const threats = distinctThreats(draft.threats.map(({ name }) => name));
    return { step: 0, title: localize("Sheet.attempt"), isPrivate, canDiscard, draft: { traits, threats } };
  }
  const question = questionView(survivor, id, state.rewording);
  // Somebody who is in the middle of an answer keeps their field.
  if (prompt?.system.hasThreats && question.isReady && !question.typedThreat && !question.isRewording)
    return { step: 2, title: localize("Prepare.helps"), isPrivate, canDiscard, help: helpView(survivor, prompt) };
  return { step: 1, title: localize("Prompt.question"), isPrivate, canDiscard, question };
}

const attemptOf = ({ draft, prompt, entry }: OpenAction): string => (entry ?? prompt?.system ?? draft)?.attempt ?? "";

export interface PanelView {
  isFolded: boolean;
  /** One for each open action, if there are several. */
  tabs: { key: string; name: string; img: string; attempt: string; isShown: boolean }[];
  shown: (StepView & { key: string; name: string; img: string; attempt: string; marks: boolean[] }) | null;
}

export function panelView(state: PanelState): PanelView {
  const actions = openActions(state);
  const shown = shownAction(actions, state);
  const heading = (action: OpenAction): { key: string; name: string; img: string; attempt: string } => ({
    key: action.key,
    name: action.survivor.name,
    img: action.survivor.img ?? "",
    attempt: attemptOf(action),
  });
  const step = shown && stepView(shown, state);
  return {
    isFolded: state.isFolded,
    tabs: actions.length > 1 ? actions.map((action) => ({ ...heading(action), isShown: action === shown })) : [],
    shown: shown && step ? { ...heading(shown), ...step, marks: [1, 2, 3, 4].map((mark) => mark <= step.step) } : null,
  };
}
