// Keeps a chat message in the story, in the place at which it was posted.
import { cardOf } from "../../foundry/chat/card-model.ts";
import { findMessages } from "../../foundry/chat/message-index.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { optionalText } from "../../rules/input.ts";
import { escapeText } from "../../rules/plain-html.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfStory, games } from "../game.ts";
import { currentStory } from "../models/current.ts";
import { keptPassages } from "../models/passages.ts";
import { textForPlayers } from "../models/public-text.ts";
import type { Step } from "../models/step.ts";
import { allStories, playedAt, type Story } from "../models/story.ts";
import { isPrivate, type Words } from "../models/words.ts";
import { passageCards } from "./passages.ts";
import { saveWords } from "./words.ts";

type Message = ChatMessage.Implementation;

/** Gives the story that is being played, of either game, once it has begun. */
export function storyInPlay(): Story | undefined {
  const stories: Story[] = games.flatMap(({ storyType }) => currentStory(storyType) ?? []);
  const isOpen = ({ system }: Story): number => Number(!!system.openStep);
  return stories
    .filter(({ system }) => system.latestStep)
    .sort((a, b) => isOpen(b) - isOpen(a) || playedAt(b) - playedAt(a))[0];
}

const postedAt = ({ _stats }: Message): number => _stats.createdTime ?? 0;

/** Gives the story that was being played when the message was posted, or else the one that is being played now. */
export function storyOfMessage(message: Message): Story | undefined {
  const time = postedAt(message);
  const starts = allStories()
    .filter((story) => playedAt(story) > time && story.testUserPermission(game.user, "OBSERVER"))
    .flatMap((story) => {
      const cards = story.system.playedSteps.flatMap(({ system }: Step) => findMessages(system.run)[0] ?? []);
      return cards.map((card) => ({ story, startedAt: postedAt(card) }));
    })
    .filter(({ startedAt }) => startedAt <= time);
  return starts.sort((a, b) => b.startedAt - a.startedAt)[0]?.story ?? storyInPlay();
}

/** Most of the system's own cards are told by the story already. */
export const mayKeep = (message: Message): boolean =>
  !isPrivate(message) && (message.isAuthor || game.user.isGM) && cardOf(message)?.wordsToKeep !== "";

/** A player who names no speaker speaks for their character, and a GM narrates. */
function speakerOf({ speaker, author }: Message, story: Story): string {
  if (speaker.alias && speaker.alias !== author?.name) return speaker.alias;
  if (!author || author.isGM) return "";
  const { characters }: Story["system"] = story.system;
  const own = characters.filter((character) => playersOf(character).some(({ id }) => id === author.id));
  return (own.find(({ id }) => id === author.character?.id) ?? own[0] ?? author).name;
}

/** A card that is no longer in chat was cleared before the message was posted, and so counts as earlier. */
function placeOf(message: Message, story: Story): Pick<Words, "stepId" | "actionsBefore" | "sort"> {
  const log: Message[] = game.messages.contents;
  const later = new Set(log.slice(log.indexOf(message) + 1));
  const isLater = ([card]: Message[]): boolean => !!card && later.has(card);
  const { playedSteps }: Story["system"] = story.system;
  const step: Step =
    playedSteps.findLast(({ system }) => !isLater(findMessages(system.run))) ?? playedSteps[0] ?? refuse("noStory");
  const definition = gameOfStory(story);
  const endCards = findMessages(definition.lifecycle.endCardKey(step));
  const laterIds = new Set([...later].flatMap((other) => [idOf(other), cardOf(other)?.key ?? ""]));
  return {
    stepId: idOf(step),
    actionsBefore: endCards.length && !isLater(endCards) ? null : definition.teller().countActions(step, laterIds),
    sort: keptPassages(step).findLast(({ id }) => !isLater(passageCards(step, [id])))?.sort ?? 0,
  };
}

function plainTextOf({ flavor, content, isRoll, rolls: [roll] }: Message): string {
  // The content of a plain roll is only its total.
  const body = roll && content === String(roll.total) ? escapeText(`${roll.formula} = ${content}`) : content;
  return [flavor, body].flatMap((html) => textForPlayers(html ?? "") || []).join(isRoll ? ": " : "\n");
}

export async function keepMessage(message: Message): Promise<void> {
  if (!mayKeep(message)) refuse(isPrivate(message) ? "keepPrivate" : "notAuthor");
  const story = storyOfMessage(message) ?? refuse("noStory");
  const text = optionalText(cardOf(message)?.wordsToKeep ?? plainTextOf(message)) || refuse("nothingToKeep");
  const speaker = speakerOf(message, story);
  await saveWords(story, idOf(message), {
    ...placeOf(message, story),
    authorId: message.author?.id ?? "",
    // An emote begins with its speaker's name.
    name: text.startsWith(`${speaker} `) ? "" : speaker,
    text,
    time: postedAt(message),
  });
}
