import { refuse, type Wording } from "../rules/refusal.ts";
import { filed } from "./card-index.ts";
import type { CardData } from "./card.ts";
import type { Look } from "./system.ts";
import { remove } from "./writes.ts";

type Message = ChatMessage.Implementation;

/** The parts of a message beside its card's data. */
export interface Envelope {
  _id?: string;
  author?: string;
  actor?: Actor.Implementation;
  whisper?: readonly string[];
  blind?: boolean;
  roll?: Roll | null;
}

/** Keyed cards that this tab posted. Only it deletes them, so that two tabs never race to. */
const mine = new Set<Message>();

export async function withdrawRepeats(key: string): Promise<void> {
  const repeats = filed(key).slice(1);
  await Promise.all(repeats.filter((message) => mine.delete(message)).map(remove));
}

/** Creates a card complete, in one write. */
export async function post<Data>(
  type: ChatMessage.SubType,
  card: Data & Partial<CardData>,
  { actor, roll, whisper = [], ...envelope }: Envelope = {},
): Promise<Message> {
  const data = {
    ...envelope,
    type,
    whisper: [...whisper],
    flags: { core: { canPopout: true } },
    system: { time: Date.now(), ...card },
    ...(actor && { speaker: ChatMessage.getSpeaker({ actor }) }),
    ...(roll && { rolls: [roll], sound: CONFIG.sounds.dice }),
  };
  const message = (await ChatMessage.create(data, { keepId: true })) ?? refuse("notSaved");
  if (!card.key) return message;
  mine.add(message);
  await withdrawRepeats(card.key);
  return filed(card.key)[0] ?? message;
}

/**
 * Posts a roll's card just behind the write of its record, without waiting for the answer: a roll takes one round trip,
 * and no card is seen without its record. The pause lets the update, which has more steps, leave first.
 */
export async function postBehind(recording: Promise<void>, posting: () => Promise<Message>): Promise<Message> {
  const [, message] = await Promise.all([recording, new Promise((sent) => setTimeout(sent)).then(posting)]);
  return message;
}

/** Posts a card once, however many users do so at the same moment. Resolves to whether it is this call's. */
export async function announce<Data>(
  type: ChatMessage.SubType,
  key: string,
  card: Data,
  envelope?: Envelope,
): Promise<boolean> {
  return !filed(key).length && mine.has(await post(type, { ...card, key }, envelope));
}

/** Leaves a line in chat, which each viewer reads in their own language. `cause` tells it from its repeats. */
export function notice(
  look: Look,
  line: string,
  wording: Wording,
  cause: readonly unknown[],
  whisper: readonly string[] = [],
): Promise<boolean> {
  const words = Object.entries(wording).map(([name, value]): [string, string] => [name, String(value)]);
  return announce("notice", [line, ...cause].join(), { look, line, wording: Object.fromEntries(words) }, { whisper });
}
