import {
  bindActions,
  droppedDocument,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { idOf, isItem } from "../../foundry/data/documents.ts";
import { number, string, type Fields } from "../../foundry/data/fields.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { sameName } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { JOURNEYS } from "../models/journey.ts";
import { canChange, isOpen, promptById, suggestionsFor, type Prompt, type Suggestion } from "../models/prompts.ts";
import { readyThreatsFor } from "../models/runs.ts";
import { survivorAt } from "../models/survivor.ts";
import {
  chooseReadyThreat,
  chooseSuggestion,
  rewordSuggestion,
  suggest,
  withdrawSuggestion,
} from "../operations/asking.ts";
import { openAction } from "../sheets/survivor-sheet.ts";
import { LetheCard } from "./lethe-card.ts";

interface PromptData {
  survivorUuid: string;
  survivorName: string;
  /** The survivor's `rerollCount` when the table was asked. */
  rerollCount: number;
  attempt: string;
}

interface SuggestionView {
  id: string;
  text: string;
  author: string;
  isChosen: boolean;
  canReword: boolean;
  canWithdraw: boolean;
}

export interface PromptCardView extends CardView {
  attempt: string;
  isOpen: boolean;
  isGM: boolean;
  canRoll: boolean;
  /** The open situation's threats. A suggestion in the same words is shown as one of these. */
  readyThreats: { name: string; isChosen: boolean }[];
  suggestions: SuggestionView[];
}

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

/** Asks what could go wrong. Each suggestion is a message of its own, so that none can overwrite another. */
export class PromptCard extends LetheCard<PromptData> {
  static override MIGRATIONS = [renameFields({ survivor: "survivorUuid", name: "survivorName" })];

  static override defineSchema(): Fields<PromptData & CardData> {
    return {
      ...cardFields(),
      survivorUuid: string(),
      survivorName: string(),
      rerollCount: number(),
      attempt: string(),
    };
  }

  override get template(): string {
    return "lethe/prompt-card";
  }

  override get indexKey(): string {
    return this.survivorUuid;
  }

  override dependencies(): string[] {
    const id = idOf(this.parent);
    const isClosed = survivorAt(this.survivorUuid)?.system.answeredPromptIds.has(id);
    return isClosed ? [partKey(this.survivorUuid, id)] : [this.survivorUuid, id, JOURNEYS];
  }

  override view(): PromptCardView {
    const { survivorName, attempt } = this;
    const { isGM } = game.user;
    const headline = localize("Prompt.spoken", { name: survivorName, attempt });
    const prompt = promptById(idOf(this.parent));
    const survivor = survivorAt(this.survivorUuid);
    if (!prompt || !survivor || !isOpen(prompt)) {
      return { headline, attempt, isGM, isOpen: false, canRoll: false, readyThreats: [], suggestions: [] };
    }
    const all = suggestionsFor(idOf(prompt));
    const readyThreats = readyThreatsFor(survivor).map(({ name }) => ({
      name,
      isChosen: all.some(({ system }) => system.chosen && sameName(system.text, name)),
    }));
    const others = all.filter(({ system }) => !readyThreats.some(({ name }) => sameName(system.text, name)));
    const suggestions = others.map((suggestion) => ({
      id: idOf(suggestion),
      text: suggestion.system.text,
      author: suggestion.author?.name ?? "",
      isChosen: suggestion.system.chosen,
      canReword: canChange(prompt, suggestion),
      // A GM has the tick instead.
      canWithdraw: !isGM && canChange(prompt, suggestion),
    }));
    return { headline, attempt, isGM, isOpen: true, canRoll: canPlay(survivor), readyThreats, suggestions };
  }

  override exportLines(): string[] {
    const view = this.view();
    const ready = view.readyThreats.map(({ name, isChosen }) => ({ text: name, author: "", isChosen }));
    const suggestions = [...ready, ...view.suggestions].map(({ text, author, isChosen }) =>
      [text, author, isChosen && localize("Prompt.chosen")].filter(Boolean).join(" · "),
    );
    return [view.headline, ...(view.isOpen ? suggestions : [localize("Prompt.closed")])];
  }

  override actions(): Actions {
    return bindActions(PROMPT_ACTIONS, () => promptById(idOf(this.parent)));
  }
}
