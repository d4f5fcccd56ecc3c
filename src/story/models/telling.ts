// A story is told once, as every player may know it. The Story page, the recap, the journal and the book show that.
import { idOf } from "../../foundry/data/documents.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { withIds } from "../../rules/records.ts";
import { assetEventsIn } from "../rules/assets.ts";
import { linesOf, withShown, type Passage } from "../rules/telling.ts";
import { rolledHtml } from "./kept-rolls.ts";
import { keptPassages } from "./passages.ts";
import { htmlForPlayers, shownAgain } from "./public-text.ts";
import type { Step } from "./step.ts";
import type { MetPerson, Story } from "./story.ts";

export interface CastMember {
  name: string;
  /** The path of the portrait, or a blank. */
  img: string;
  description: string;
  traits: { name: string; isForgotten: boolean }[];
}

export interface Cast {
  party: CastMember[];
  /** The traits that are gone for good, in the order in which they went. */
  forgotten: string[];
}

export interface Chapter {
  title: string;
  passages: Passage[];
  /** A chapter that tells a scene or situation has these three. The framing is HTML. */
  step?: Step;
  number?: number;
  framing?: string;
}

export interface Ending extends Chapter {
  /** The number of steps that were played before it. */
  position: number;
}

export interface Telling {
  /** For a story, the id of its actor. */
  id: string;
  title: string;
  /** Plain text. */
  premise: string;
  chapters: Chapter[];
}

/** A game's own part of the telling. It may read the world once, so it is made anew each time that one is wanted. */
export interface Teller {
  step(story: Story, step: Step): Passage[];
  /** How many actions `step` would give for a step in play, if it ended now. See `isAction`. */
  countActions(step: Step): number;
  ending(story: Story): Ending | undefined;
  cast(story: Story): Cast;
  /** What was played with no story, and when. The time is the server's, or 0 while a story is in play. */
  outsideStories?(): Telling & { playedAt: number };
}

/** Gives a character as the whole table knows them. One who has been deleted leaves only a name. */
export function castMember(name: string, actor?: Actor.Implementation): CastMember {
  const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isDescribed = !!actor && (actor.ownership.default ?? 0) >= LIMITED;
  return { name, img: actor?.img ?? "", description: isDescribed ? actor.system.description : "", traits: [] };
}

/** Gives the people whom the players have been shown, in that order. */
export const peopleMet = ({ system }: Story): MetPerson[] =>
  withIds(system.met).sort((a, b) => a.sort - b.sort || (a.id < b.id ? -1 : 1));

function stepChapter(story: Story, teller: Teller, step: Step, index: number): Chapter {
  // The first chapter also tells what came before it, which is stored with a blank for its step.
  const stepIds = index ? [idOf(step)] : ["", idOf(step)];
  const names = peopleMet(story).flatMap(({ name, stepId }) => (stepIds.includes(stepId) ? name : []));
  const assetEvents = stepIds.flatMap((id) => assetEventsIn(story.system.assets, id));
  const shown = keptPassages(step).map(({ id, html, actionsBefore }) => ({
    passage: { kind: "shown", id, html: shownAgain(html) } as const,
    actionsBefore,
  }));
  return {
    title: step.name,
    step,
    number: index + 1,
    framing: htmlForPlayers(rolledHtml(step, "description"), step),
    passages: [
      ...linesOf("detail", names.length ? localize("Story.met", { names: formatList(names) }) : ""),
      ...withShown(teller.step(story, step), shown),
      ...linesOf("event", ...assetEvents.map(({ event, name }) => localize(`Notice.${event}`, { name }))),
    ],
  };
}

export function tell(story: Story, teller: Teller): Telling {
  const chapters = story.system.playedSteps.map((step, index) => stepChapter(story, teller, step, index));
  const ending = teller.ending(story);
  if (ending) chapters.splice(ending.position, 0, ending);
  return { id: idOf(story), title: story.name, premise: story.system.description, chapters };
}

export const headingOf = ({ title: name, number }: Chapter): string =>
  number ? localize("Story.heading", { number, name }) : name;

/** The journal and the book have the counts only if the GM wants them. */
export const withChosenNumbers = (passages: Passage[]): Passage[] =>
  game.settings.get(SYSTEM, "journalNumbers") ? passages : passages.filter(({ kind }) => kind !== "numbers");
