import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/card.ts";
import { droppedDocument, type Controls } from "../../foundry/controls.ts";
import { flag, text, type Fields } from "../../foundry/fields.ts";
import { idOf, isItem } from "../../foundry/model.ts";
import { canPlay } from "../../foundry/refusals.ts";
import { t } from "../../foundry/words.ts";
import { remove } from "../../foundry/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import { isAnswered, suggestionsFor, type Suggestion } from "../models/prompts.ts";
import { survivorAt } from "../models/survivor.ts";
import { choose, reword, suggest } from "../operations/asking.ts";
import { beginAction } from "../sheets/survivor-sheet.ts";

export interface PromptData {
  /** The survivor's uuid. */
  survivor: string;
  name: string;
  attempt: string;
}

export interface SuggestionData {
  /** The prompt's id. */
  prompt: string;
  text: string;
  chosen: boolean;
}

/** "What could go wrong?" It is never updated: each suggestion is a message of its own, so none can overwrite another. */
export class PromptCard extends CardModel<PromptData> {
  static override defineSchema(): Fields<PromptData & CardData> {
    return { ...cardFields(), survivor: text(), name: text(), attempt: text() };
  }

  override get template(): string {
    return "lethe/prompt-card";
  }

  override get filedUnder(): string {
    return this.survivor;
  }

  override subjects(): string[] {
    return [this.survivor, idOf(this.parent)];
  }

  override view(): CardView {
    const { name, attempt } = this;
    const id = idOf(this.parent);
    const survivor = survivorAt(this.survivor);
    const isOpen = !!survivor && !isAnswered(survivor, id);
    return {
      headline: t("Prompt.spoken", { name, attempt }),
      attempt,
      isOpen,
      isGM: game.user.isGM,
      canRoll: isOpen && canPlay(survivor),
      suggestions: suggestionsFor(id).map(({ id: suggestion, system, author, isOwner }) => ({
        id: suggestion,
        text: system.text,
        chosen: system.chosen,
        by: author?.name,
        canWithdraw: isOwner && !game.user.isGM && !system.chosen,
      })),
    };
  }

  override controls(): Controls {
    const prompt = idOf(this.parent);
    const survivor = survivorAt(this.survivor);
    const on =
      (operation: (suggestion: Suggestion, value: string) => unknown): Controls[string] =>
      ({ id, value }) => {
        const suggestion = suggestionsFor(prompt).find((other) => other.id === id);
        return suggestion && operation(suggestion, value);
      };
    return {
      suggest: ({ value }) => suggest(prompt, value, game.user.isGM),
      choose: on((suggestion, value) => choose(suggestion, !!value)),
      reword: on(reword),
      withdraw: on(remove),
      threat: async ({ dropped }) => {
        const threat = await droppedDocument(dropped);
        return isItem(threat, "threat") ? suggest(prompt, threat.name, game.user.isGM) : refuse("notThreat");
      },
      answer: () => survivor && beginAction(survivor, { prompt }),
    };
  }
}

/** One answer to a prompt, shown on the prompt's card and not in the log. */
export class SuggestionCard extends CardModel<SuggestionData> {
  static override defineSchema(): Fields<SuggestionData & CardData> {
    return { ...cardFields(), prompt: text(), text: text(), chosen: flag() };
  }

  override get template(): null {
    return null;
  }

  override get filedUnder(): string {
    return this.prompt;
  }

  override view(): CardView {
    return { headline: this.text };
  }
}
