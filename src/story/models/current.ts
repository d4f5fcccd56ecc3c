// A world can hold several stories of a game. These say which one is meant.
import { idOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { isStory, playedAt, touchedAt, type Story } from "./story.ts";

type StoryOf<Type extends Actor.SubType> = Actor.OfType<Type> & Story;

export const storiesOf = <Type extends Actor.SubType>(type: Type): StoryOf<Type>[] =>
  unsortedActorsOf(type).filter((actor): actor is StoryOf<Type> => isStory(actor));

function lastPlayedOf<Own extends Story>(stories: Own[]): Own | undefined {
  const isOpen = ({ system }: Story): number => Number(!!system.openStep);
  const openingOrder = ({ system }: Story): number => system.latestStep?.system.openingOrder ?? 0;
  const createdAt = ({ _stats }: Story): number => _stats.createdTime ?? 0;
  return stories
    .filter(({ system }: Story) => system.latestStep?.system.run)
    .sort((a, b) => isOpen(b) - isOpen(a) || openingOrder(b) - openingOrder(a) || createdAt(a) - createdAt(b))[0];
}

/** Gives the story that rolls count in: the one with an open step, or else the one in which a step was opened last. */
export const lastPlayedStory = <Type extends Actor.SubType>(type: Type): StoryOf<Type> | undefined =>
  lastPlayedOf(storiesOf(type));

/** Whether the GM has asked for characters for this unplayed story, and no story of its game has been played since. */
export function isAwaitingCharacters(story: Story): boolean {
  const { storyId, after = 0 } = game.settings.get(SYSTEM, "sessionZero");
  if (story.id !== storyId || story.system.playedSteps.length) return false;
  return storiesOf(story.type).every((other) => playedAt(other) <= after);
}

/**
 * Gives the story to show this user, of those that they may see. It is the first of these: one with an open step, one
 * that is awaiting characters, the last played if it has not ended, the newest unplayed one, and the last played.
 */
export function currentStory<Type extends Actor.SubType>(type: Type): StoryOf<Type> | undefined {
  const visible = storiesOf(type).filter((story: Story) => story.testUserPermission(game.user, "OBSERVER"));
  const last = lastPlayedOf(visible);
  const lastState: Story["system"] | undefined = last?.system;
  if (lastState?.openStep) return last;
  // A blank story that is older than the last ending is only a leftover. A copy of a played journey has steps but no
  // run, so it is never `last`. It is shown if no other story has been played.
  const isWaiting = (story: Story): boolean =>
    !story.system.hasEnded &&
    (!last || (!story.system.playedSteps.length && (story.items.size > 0 || touchedAt(story) > touchedAt(last))));
  const newestFirst = (a: Story, b: Story): number => touchedAt(b) - touchedAt(a) || (idOf(a) < idOf(b) ? -1 : 1);
  return (
    visible.find(isAwaitingCharacters) ??
    (lastState?.hasEnded ? undefined : last) ??
    visible.filter(isWaiting).sort(newestFirst)[0] ??
    last
  );
}
