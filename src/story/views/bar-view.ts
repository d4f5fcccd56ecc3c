// What a game puts on the bar.
import { idOf } from "../../foundry/data/documents.ts";
import { canPlay, isPlayedByUser } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { epiloguesOf } from "../models/epilogues.ts";
import type { Step } from "../models/step.ts";
import { canManage, type Story } from "../models/story.ts";

export interface BarButtonView {
  /** One of the game's actions for the bar. It gets the `id` and the `value`. */
  action: string;
  id?: string;
  value?: string;
  label: string;
  /** The name of a Font Awesome icon. */
  icon?: string;
  /** A short figure after the label, which only the sighted need, since the `hint` says it too. */
  figure?: string;
  hint?: string;
  isGrave?: boolean;
  /** Whether it gives way to the others, as a roll with no trait does. */
  isPlain?: boolean;
  /** Whether another button can take its place at once, and must not get a second tap. */
  isOnce?: boolean;
}

export interface BarSeatView extends Named {
  img: string;
  /** All that the marks below show, in words. */
  status: string;
  isTurn: boolean;
  isOut: boolean;
  pips: ("success" | "failure" | "pass" | "hidden" | "empty" | "full")[];
  /** The icon of each wound. */
  wounds: string[];
}

/** The character for whom this user rolls. */
export interface BarCharacterView extends Named {
  rolls: BarButtonView[];
  /** The field for what they do, which names the actions `typeAttempt` and `say`. A new `serial` empties it. */
  saying?: { text: string; serial: number; ticks: { action: string; text: string; label: string; isOn: boolean }[] };
}

/** What a character has said, with this user's answers to it. */
export interface BarQuestionView extends Named {
  words: string;
  status: string;
  buttons: BarButtonView[];
}

export interface GameBarView {
  label: string;
  title: string;
  isGrave: boolean;
  meter: { summary: string; stretches: { label: string; cells: boolean[]; isReached: boolean }[] } | null;
  seats: BarSeatView[];
  character: BarCharacterView | null;
  /** What is waiting for this user. */
  waiting: BarButtonView[];
  questions?: BarQuestionView[];
  /** The GM's next step, which either begins something or ends it. */
  begin: BarButtonView | null;
  end: BarButtonView | null;
}

const readStory = (icon: string, label: string): BarButtonView => ({ action: "readStory", icon, label });

/** Once the story has ended, a player is asked for their epilogue, and then offered the book. */
export function endingButtons(story: Story | undefined): BarButtonView[] {
  if (!story?.system.hasEnded || game.user.isGM || story.system.openStep) return [];
  const isAsked = epiloguesOf(story).some(({ isMine, text }) => isMine && !text);
  return [isAsked ? readStory("feather", localize("Words.ask")) : readStory("book", localize("Bar.book"))];
}

/**
 * Gives the GM's button between steps. `next` is the prepared step to offer, and `blankLabel` offers a blank one. Once
 * the plan is played out it offers the ending, and then the book.
 */
export function startButton(
  story: Story | undefined,
  next: Step | undefined,
  blankLabel: string,
): BarButtonView | null {
  const { openStep, latestStep, hasEnded }: Partial<Story["system"]> = story?.system ?? {};
  if (!game.user.isGM || openStep) return null;
  if (hasEnded) return latestStep ? readStory("book", localize("Bar.book")) : null;
  if (!next && latestStep && !latestStep.system.improvised) return readStory("flag-checkered", localize("Bar.ending"));
  const label = next ? localize("Bar.start", { name: next.name }) : blankLabel;
  return { action: "startStep", id: next?.id ?? "", icon: "play", label };
}

export const endButton = (story: Story | undefined, label: string): BarButtonView | null =>
  story?.system.openStep && canManage(story) ? { action: "endStep", label } : null;

/**
 * Gives the character for whom this user rolls from the bar. A GM has one only after clicking a portrait, or while no
 * player is connected. `all` are the world's characters of the game, and `party` is in the order of its turns.
 */
export function actingCharacter<Character extends Actor.Implementation>(
  all: readonly Character[],
  party: readonly Character[],
  actingId: string,
): Character | undefined {
  const picked = party.find((character) => idOf(character) === actingId && canPlay(character));
  if (picked) return picked;
  if (game.user.isGM) return game.users.some(({ active, isGM }) => active && !isGM) ? undefined : party[0];
  const mine = [...party, ...all].filter(isPlayedByUser);
  const seated = mine.filter((character) => party.includes(character));
  return (seated.length ? seated : mine).find(({ id }) => id === game.user.character?.id) ?? mine[0];
}
