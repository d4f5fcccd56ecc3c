import type { Actions } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { number, string, type Fields } from "../../foundry/data/fields.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import { sameName } from "../../rules/input.ts";
import { canChange, isOpen, promptById, suggestionsFor } from "../models/prompts.ts";
import { JOURNEYS } from "../models/journey.ts";
import { readyThreatsFor } from "../models/runs.ts";
import { survivorAt } from "../models/survivor.ts";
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

  override async actions(): Promise<Actions> {
    return (await import("./card-actions.ts")).promptActions(this);
  }
}
