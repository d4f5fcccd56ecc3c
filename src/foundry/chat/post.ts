import type { DataFor, FormatData, NoticeKey } from "../../rules/language.ts";
import { refuse } from "../../rules/refusal.ts";
import { deleteDocument } from "../data/writes.ts";
import type { GameId } from "../game-id.ts";
import { stringifyValues } from "../i18n.ts";
import type { CardData } from "./card-model.ts";
import { findMessages } from "./message-index.ts";

type Message = ChatMessage.Implementation;

type CardType = keyof CardModels;

/** Each part of the system adds its cards to this interface, in its own types.d.ts. */
export interface CardModels {}

/** All of the data of one type of card. `key` and `time` are optional. */
export type NewCard<Type extends CardType> = Omit<InstanceType<CardModels[Type]>["_source"], keyof CardData> &
  Partial<CardData>;

/** The parts of a message beside its card's data. */
export interface MessageOptions {
  _id?: string;
  author?: string;
  actor?: Actor.Implementation;
  whisper?: readonly string[];
  blind?: boolean;
  roll?: Roll | null;
}

/** The cards with a key that this tab posted. Each tab deletes only its own duplicates, so no two race to delete one. */
const postedHere = new Set<Message>();

export async function deleteOwnDuplicates(key: string): Promise<void> {
  const duplicates = findMessages(key).slice(1);
  await Promise.all(duplicates.filter((message) => postedHere.delete(message)).map(deleteDocument));
}

/** Creates a card in one write. If another user has just posted one with the same key, resolves to theirs. */
export async function postCard<Type extends CardType>(
  type: Type,
  card: NewCard<Type>,
  { actor, roll, whisper = [], ...options }: MessageOptions = {},
): Promise<Message> {
  const subtype: ChatMessage.SubType = type;
  const system: Partial<CardData> = { time: Date.now(), ...card };
  const data = {
    ...options,
    type: subtype,
    system,
    whisper: [...whisper],
    flags: { core: { canPopout: true } },
    ...(actor && { speaker: ChatMessage.getSpeaker({ actor }) }),
    ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
  };
  const message = (await ChatMessage.create(data, { keepId: true })) ?? refuse("notSaved");
  if (!system.key) return message;
  postedHere.add(message);
  await deleteOwnDuplicates(system.key);
  return findMessages(system.key)[0] ?? message;
}

/**
 * Posts a roll's card while its record is still being saved, so that a roll takes one round trip. The timer usually
 * lets the record leave first, but a module's hook can delay it, and then the card arrives before its record.
 */
export async function postWhileSaving(saving: Promise<void>, post: () => Promise<Message>): Promise<Message> {
  const [, message] = await Promise.all([saving, new Promise((resolve) => setTimeout(resolve)).then(post)]);
  return message;
}

/** Posts a card unless one with this key exists. Resolves to whether the card that stays is this call's. */
export async function postOnce<Type extends CardType>(
  type: Type,
  key: string,
  card: NewCard<Type>,
  options?: MessageOptions,
): Promise<boolean> {
  return !findMessages(key).length && postedHere.has(await postCard(type, { ...card, key }, options));
}

/** The text of a notice, with the values for its placeholders. */
export interface NoticeText {
  key: NoticeKey;
  data: FormatData;
}

export function noticeText<Key extends NoticeKey>(key: Key, data: DataFor<`Notice.${Key}`>): NoticeText {
  return { key, data };
}

/** Leaves a line in chat. `event` identifies what happened, so that two users who both report it leave one line. */
export function postNotice(
  gameId: GameId,
  { key, data }: NoticeText,
  event: readonly unknown[],
  whisper: readonly string[] = [],
): Promise<boolean> {
  const card = { look: gameId, line: key, wording: stringifyValues(data) };
  return postOnce("notice", [key, ...event].join(), card, { whisper });
}
