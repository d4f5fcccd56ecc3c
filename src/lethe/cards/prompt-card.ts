import {
  bindActions,
  droppedDocument,
  mergeActions,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { idOf, isItem } from "../../foundry/data/documents.ts";
import { string, type Fields } from "../../foundry/data/fields.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { isAnswered, suggestionsFor, type Suggestion } from "../models/prompts.ts";
import { survivorAt } from "../models/survivor.ts";
import { chooseSuggestion, rewordSuggestion, suggest, withdrawSuggestion } from "../operations/asking.ts";
import { beginAction } from "../sheets/survivor-sheet.ts";
import { LetheCard } from "./lethe-card.ts";

interface PromptData {
  /** The survivor's uuid. */
  survivor: string;
  name: string;
  attempt: string;
}

export interface PromptCardView extends CardView {
  attempt: string;
  isOpen: boolean;
  isGM: boolean;
  canRoll: boolean;
  suggestions: { id: string; text: string; isChosen: boolean; author: string; canWithdraw: boolean }[];
}

const SUGGESTION_ACTIONS: ActionsOn<Suggestion> = {
  chooseSuggestion: (suggestion, { value }) => chooseSuggestion(suggestion, !!value),
  rewordSuggestion: (suggestion, { value }) => rewordSuggestion(suggestion, value),
  withdrawSuggestion,
};

/** Asks what could go wrong. Each suggestion is a message of its own, so that none can overwrite another. */
export class PromptCard extends LetheCard<PromptData> {
  static override defineSchema(): Fields<PromptData & CardData> {
    return { ...cardFields(), survivor: string(), name: string(), attempt: string() };
  }

  override get template(): string {
    return "lethe/prompt-card";
  }

  override get indexKey(): string {
    return this.survivor;
  }

  override dependencies(): string[] {
    return [this.survivor, idOf(this.parent)];
  }

  override view(): PromptCardView {
    const { name, attempt } = this;
    const promptId = idOf(this.parent);
    const survivor = survivorAt(this.survivor);
    const isOpen = !!survivor && !isAnswered(survivor, promptId);
    return {
      headline: localize("Prompt.spoken", { name, attempt }),
      attempt,
      isOpen,
      isGM: game.user.isGM,
      canRoll: isOpen && canPlay(survivor),
      suggestions: suggestionsFor(promptId).map((suggestion) => ({
        id: idOf(suggestion),
        text: suggestion.system.text,
        isChosen: suggestion.system.chosen,
        author: suggestion.author?.name ?? "",
        canWithdraw: suggestion.isOwner && !game.user.isGM && !suggestion.system.chosen,
      })),
    };
  }

  override actions(): Actions {
    const promptId = idOf(this.parent);
    const survivor = survivorAt(this.survivor);
    return mergeActions(
      bindActions(SUGGESTION_ACTIONS, ({ id }) => suggestionsFor(promptId).find((other) => other.id === id)),
      {
        suggest: ({ value }) => suggest(promptId, value, game.user.isGM),
        dropThreat: async ({ dropped }) => {
          const threat = await droppedDocument(dropped);
          return isItem(threat, "threat") ? suggest(promptId, threat.name, game.user.isGM) : refuse("notThreat");
        },
        answerPrompt: () => survivor && beginAction(survivor, { promptId }),
      },
    );
  }
}
