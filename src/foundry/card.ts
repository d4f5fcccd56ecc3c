import type { Audience } from "../rules/audience.ts";
import type { Controls } from "./controls.ts";
import { number, text, type Fields } from "./fields.ts";

export interface CardData {
  /** Of two cards with one key, the later goes away. */
  key: string;
  time: number;
}

export interface CardView {
  /** What a screen reader says when the card arrives. */
  headline: string;
  [detail: string]: unknown;
}

/** A chat card: typed data, drawn for each viewer. */
export interface Card extends CardData {
  /** Null for a message that is shown only inside another card. */
  readonly template: string | null;
  /** The subject under which others can look this card up. */
  readonly filedUnder: string;
  view(): CardView;
  subjects(): string[];
  controls(): Controls;
  onAudience(audience: Audience): Promise<void>;
}

export const cardFields = (): Fields<CardData> => ({ key: text(), time: number() });

export abstract class CardModel<Data> extends foundry.abstract.TypeDataModel<
  Fields<Data & CardData>,
  ChatMessage.Implementation
> {
  abstract get template(): string | null;

  abstract view(): CardView;

  get filedUnder(): string {
    return "";
  }

  /** The subjects whose changes can alter the view. */
  subjects(): string[] {
    return [];
  }

  controls(): Controls {
    return {};
  }

  /** Called when this user reveals or conceals the card through Foundry's own menu. */
  async onAudience(_audience: Audience): Promise<void> {}
}

export function cardOf(message: { system: unknown }): Card | null {
  // Every card model's schema includes cardFields.
  return message.system instanceof CardModel ? (message.system as object as Card) : null;
}

export function isCard<Type extends ChatMessage.SubType>(
  message: unknown,
  type: Type,
): message is ChatMessage.OfType<Type> {
  return message instanceof CONFIG.ChatMessage.documentClass && message.type === type;
}

/** The document that a card names, if it still exists. */
export const documentAt = (uuid: string): unknown => (uuid ? fromUuidSync(uuid, { strict: false }) : null);
