import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { Audience } from "../../rules/audience.ts";
import type { Actions } from "../applications/actions.ts";
import { number, string, type Fields } from "../data/fields.ts";
import type { GameId } from "../game-id.ts";
import { type MigrationOptions, migrateSource, type SourceMigration } from "../migrations/migrate-source.ts";

export interface CardData {
  /** Names the event that the card announces. If two users post cards with one key, the later card is deleted. */
  key: string;
  time: number;
}

export interface CardView {
  /** The card in one line, for screen readers. */
  headline: string;
}

export const cardFields = (): Fields<CardData> => ({ key: string(), time: number() });

/** The system data of a chat message. It stores no HTML: each client draws it for its own user. */
export abstract class CardModel<Data> extends foundry.abstract.TypeDataModel<
  Fields<Data & CardData>,
  ChatMessage.Implementation
> {
  /** The steps that bring data from earlier releases up to date, oldest first. */
  static MIGRATIONS: readonly SourceMigration[] = [];

  static override migrateData(source: AnyMutableObject, ...options: MigrationOptions): AnyMutableObject {
    return super.migrateData(migrateSource(source, this.MIGRATIONS), ...options);
  }

  /** Null for a message that is shown only inside another card. */
  abstract get template(): string | null;

  /** The game whose colours a user sees in place of a card that is hidden from them. */
  abstract get gameId(): GameId | null;

  abstract view(): CardView;

  /** What the card shows, as lines of plain text for the exported chat log. */
  exportLines(): string[] {
    return [this.view().headline];
  }

  /** A player's words that the story does not tell by itself, and that can be kept as a chat message can. */
  get wordsToKeep(): string {
    return "";
  }

  /** A second key under which `findMessages` finds this card, such as the uuid of its actor. */
  get indexKey(): string {
    return "";
  }

  /** The keys of the changes that can alter the view. See data/changes.ts. */
  dependencies(): string[] {
    return [];
  }

  /** The handlers that the template names. */
  actions(): Actions {
    return {};
  }

  /** Called when this user reveals or conceals the card through Foundry's own menu. */
  async onAudienceChange(_audience: Audience): Promise<void> {}
}

/** What every card has, whatever the rest of its data. */
export type Card = CardModel<CardData>;

export function cardOf({ system }: { system: unknown }): Card | null {
  const isCard = (model: unknown): model is Card => model instanceof CardModel;
  return isCard(system) ? system : null;
}
