// What this game's cards do. It is fetched at the first click on one.
import {
  bindActions,
  droppedDocument,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { idOf, isItem } from "../../foundry/data/documents.ts";
import { refuse } from "../../rules/refusal.ts";
import { promptById, suggestionsFor, type Prompt, type Suggestion } from "../models/prompts.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import {
  chooseReadyThreat,
  chooseSuggestion,
  rewordSuggestion,
  suggest,
  withdrawSuggestion,
} from "../operations/asking.ts";
import { undoTaking } from "../operations/corrections.ts";
import { PLACING_ACTIONS } from "../sheets/placing-actions.ts";
import { openAction } from "../sheets/survivor-contents.ts";
import type { ActionCard } from "./action-card.ts";
import type { ForgettingCard } from "./forgetting-card.ts";
import type { PromptCard } from "./prompt-card.ts";

export const actionCardActions = ({ survivorUuid }: ActionCard): Actions =>
  bindActions(PLACING_ACTIONS, () => survivorAt(survivorUuid));

export const forgettingActions = ({ survivorUuid, entryId }: ForgettingCard): Actions =>
  bindActions<Survivor>({ undoTaking: (survivor) => undoTaking(survivor, entryId) }, () => survivorAt(survivorUuid));

/** Makes an action for the suggestion that the event's `data-id` names. */
function onSuggestion(
  action: (prompt: Prompt, suggestion: Suggestion, value: string) => Promise<void>,
): (prompt: Prompt, event: ActionEvent) => unknown {
  return (prompt, { id, value }) => {
    const suggestion = suggestionsFor(idOf(prompt)).find((other) => other.id === id);
    return suggestion && action(prompt, suggestion, value);
  };
}

const PROMPT_ACTIONS: ActionsOn<Prompt> = {
  suggest: (prompt, { value }) => suggest(prompt, value, game.user.isGM),
  dropThreat: async (prompt, { dropped }) => {
    const threat = await droppedDocument(dropped);
    return isItem(threat, "threat")
      ? suggest(prompt, threat.name, game.user.isGM, threat.system.inPart)
      : refuse("notThreat");
  },
  answerPrompt: (prompt) => {
    const survivor = survivorAt(prompt.system.survivorUuid);
    return survivor && openAction(survivor, { promptId: idOf(prompt) });
  },
  chooseReadyThreat: (prompt, { id, value }) => chooseReadyThreat(prompt, id, !!value),
  chooseSuggestion: onSuggestion((prompt, suggestion, value) => chooseSuggestion(prompt, suggestion, !!value)),
  rewordSuggestion: onSuggestion(rewordSuggestion),
  withdrawSuggestion: onSuggestion(withdrawSuggestion),
};

export const promptActions = ({ parent }: PromptCard): Actions =>
  bindActions(PROMPT_ACTIONS, () => promptById(idOf(parent)));
