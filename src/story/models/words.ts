// The table's own words in a story: kept chat messages and epilogues. A GM writes them on the story. A player writes
// them on their own User, and a GM's client copies them from there. Of several versions, the highest revision counts.
import { idOf } from "../../foundry/data/documents.ts";
import { number, numberOrNull, schema, string, type Field } from "../../foundry/data/fields.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { derivedId, withIds } from "../../rules/records.ts";
import type { KeptPassage } from "./step.ts";
import type { Story } from "./story.ts";

/** The key under which a change to a player's words is reported. */
export const WORDS = "words";

export interface Words extends Pick<KeptPassage, "actionsBefore" | "sort"> {
  /** Blank for an epilogue. */
  stepId: string;
  authorId: string;
  /** Who speaks. It is blank for the GM's narration. */
  name: string;
  /** Plain text. It is blank once the words have been taken out. */
  text: string;
  /** Orders the words that have one `sort`. */
  time: number;
  revision: number;
}

export const wordsField = (): Field<Words> =>
  schema<Words>({
    stepId: string(),
    authorId: string(),
    name: string(),
    text: string(),
    actionsBefore: numberOrNull(),
    sort: number(),
    time: number(),
    revision: number(),
  });

/** A story that is deleted and imported again has the same id, so the path names its first run too. */
export const pathOnUser = (story: Story): string =>
  `flags.${SYSTEM}.words.${derivedId(idOf(story), story.system.playedSteps[0]?.system.run ?? "")}`;

/** No schema checks a flag, and a macro can store anything in one. */
const isWords = (entry: [string, unknown]): entry is [string, Words] =>
  ["stepId", "authorId", "name", "text"].every((key) => typeof Reflect.get(Object(entry[1]), key) === "string");

/** Gives the latest version of all the words, by the id of their message or epilogue. */
export function latestWords(story: Story): Record<string, Words> {
  const path = pathOnUser(story);
  const latest = { ...story.system.words };
  for (const user of game.users) {
    const own = Object.entries(foundry.utils.getProperty(user, path) ?? {}).filter(isWords);
    for (const [id, words] of own) if (words.revision > (latest[id]?.revision ?? 0)) latest[id] = words;
  }
  return latest;
}

export const isPrivate = (message?: ChatMessage.Implementation): boolean =>
  !!message && (message.whisper.length > 0 || message.blind);

/** Gives the words that the story tells, in order. A message is left out from the moment that it is made private. */
export const toldWords = (story: Story): (Words & { id: string })[] =>
  withIds(latestWords(story))
    .filter(({ id, text }) => text && !isPrivate(game.messages.get(id)))
    .sort((a, b) => a.sort - b.sort || a.time - b.time || (a.id < b.id ? -1 : 1));
