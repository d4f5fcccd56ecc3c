import type { DataFor, FormatData, NoticeKey } from "../../rules/language.ts";
import { awaitCreated, deleteDocument } from "../data/writes.ts";
import type { GameId } from "../game-id.ts";
import { stringifyValues } from "../i18n.ts";
import type { CardData } from "./card-model.ts";
import { findMessages, nextCardTime } from "./message-index.ts";

type Message = ChatMessage.Implementation;

type CardType = keyof CardModels;

/** Each part of the system adds its cards to this interface, in its own types.d.ts. */
export interface CardModels {}

/** All of the data of one type of card. `key` and `time` are optional, and `kept` is only ever written later. */
export type NewCard<Type extends CardType> = Omit<InstanceType<CardModels[Type]>["_source"], keyof CardData | "kept"> &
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

/** A message that is ready to post. It is plain data, so it can be kept until it is known to be posted. */
export interface NewMessage {
  _id?: string;
  type: ChatMessage.SubType;
  system: Partial<CardData>;
}

export function cardMessage<Type extends CardType>(
  type: Type,
  card: NewCard<Type>,
  { actor, roll, whisper = [], ...options }: MessageOptions = {},
): NewMessage {
  const data = {
    ...options,
    type,
    system: { time: nextCardTime(), ...card },
    whisper: [...whisper],
    flags: { core: { canPopout: true } },
    ...(actor && { speaker: ChatMessage.getSpeaker({ actor }) }),
    ...(roll && { rolls: [JSON.stringify(roll)], sound: CONFIG.sounds.dice }),
  };
  return data;
}

/** The text of a notice, with the values for its placeholders. */
export interface NoticeText {
  key: NoticeKey;
  data: FormatData;
}

export function noticeText<Key extends NoticeKey>(key: Key, data: DataFor<`Notice.${Key}`>): NoticeText {
  return { key, data };
}

/** A line in chat. `event` identifies what happened, so that two users who both report it leave one line. */
export function noticeMessage(
  gameId: GameId,
  { key, data }: NoticeText,
  event: readonly unknown[],
  whisper: readonly string[] = [],
): NewMessage {
  return cardMessage(
    "notice",
    { key: [key, ...event].join(), game: gameId, text: key, values: stringifyValues(data) },
    { whisper },
  );
}

/** The keyed cards that this tab posted. A tab deletes only its own duplicates, so two never delete the same one. */
const postedHere = new Set<Message>();

export async function deleteOwnDuplicates(key: string): Promise<void> {
  const duplicates = findMessages(key).slice(1);
  await Promise.all(duplicates.filter((message) => postedHere.delete(message)).map(deleteDocument));
}

/** Creates a message in one write. If another user has just posted one with the same key, resolves to theirs. */
export async function createMessage(data: NewMessage, options: object = {}): Promise<Message> {
  const message = await awaitCreated(ChatMessage.create(foundry.utils.deepClone(data), { ...options, keepId: true }));
  const { key } = data.system;
  if (!key) return message;
  postedHere.add(message);
  await deleteOwnDuplicates(key);
  return findMessages(key)[0] ?? message;
}

/** Finds the message in the chat log, by its id or by its card's key. */
export const findPosted = ({ _id, system }: NewMessage): Message | undefined =>
  game.messages.get(_id ?? "") ?? findMessages(system.key ?? "")[0];

/** Posts a message unless it is there already. Resolves to true if this call posted it and it is no duplicate. */
export async function postOnce(data: NewMessage): Promise<boolean> {
  return !findPosted(data) && postedHere.has(await createMessage(data));
}
