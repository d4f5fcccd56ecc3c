// A story is told once, as every player may know it. The Story page, the recap, the journal and the book show that.
import { idOf } from "../../foundry/data/documents.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { derivedId, inSortOrder } from "../../rules/records.ts";
import { assetEventsIn } from "../rules/assets.ts";
import { lineOf, linesOf, withShown, type Passage } from "../rules/telling.ts";
import { LAST_WORDS } from "./epilogues.ts";
import { rolledHtml } from "./kept-rolls.ts";
import { keptPassages } from "./passages.ts";
import { htmlForPlayers, shownAgain } from "./public-text.ts";
import type { Step } from "./step.ts";
import type { MetPerson, Story } from "./story.ts";
import { toldWords, type Words } from "./words.ts";

export interface CastMember {
  name: string;
  /** The path of the portrait, or a blank. */
  img: string;
  description: string;
  /** A `label` says what kind of trait it is, such as "Good at". */
  traits: { name: string; label?: string; isForgotten: boolean }[];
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
  /** What closes it until the GM has written their own. */
  lastWords?: string;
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
  /** How many actions `step` would give for a step in play, if it ended now. See `isAction`. `except` holds ids and keys of cards. */
  countActions(step: Step, except?: ReadonlySet<string>): number;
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
export const peopleMet = ({ system }: Story): MetPerson[] => inSortOrder(system.met);

type ToldWords = Words & { id: string };

const spoken = ({ name, text }: Words): string => (name ? localize("Words.said", { name, text }) : text);

function saidPassage(words: ToldWords): Passage {
  const { id, name, text, authorId } = words;
  return { kind: "said", id, name, text, authorId, lines: linesOf("detail", spoken(words)) };
}

function epiloguePassage(words: ToldWords): Passage {
  const { id, name, text } = words;
  return { kind: "epilogue", id: `${id} ${text}`, name, text, lines: linesOf("event", spoken(words)) };
}

function stepChapter(story: Story, teller: Teller, said: ToldWords[], step: Step, index: number): Chapter {
  // The first chapter also tells what came before it, which is stored with a blank for its step.
  const stepIds = index ? [idOf(step)] : ["", idOf(step)];
  const names = peopleMet(story).flatMap(({ name, stepId }) => (stepIds.includes(stepId) ? name : []));
  const assetEvents = stepIds.flatMap((id) => assetEventsIn(story.system.assets, id));
  const own = teller.step(story, step);
  const answered = new Set(own.map((passage) => passage.kind === "attempt" && passage.saidIn));
  // A message has the `sort` of the last passage that was shown before it.
  const kept = [
    ...keptPassages(step).map(({ id, html, ...place }) => ({
      ...place,
      passage: { kind: "shown", id, html: shownAgain(html) } as const,
    })),
    ...said.filter(({ id }) => !answered.has(id)).map((words) => ({ ...words, passage: saidPassage(words) })),
  ].sort((a, b) => a.sort - b.sort);
  return {
    title: step.name,
    step,
    number: index + 1,
    framing: htmlForPlayers(rolledHtml(step, "description"), step),
    passages: [
      ...lineOf("detail", "met", names.length ? localize("Story.met", { names: formatList(names) }) : ""),
      ...withShown(own, kept),
      ...assetEvents.flatMap(({ event, id, name }) =>
        lineOf("event", event + id, localize(`Notice.${event}`, { name })),
      ),
    ],
  };
}

/** Only the Story page has the struck lines, so that the GM can restore them. */
export function tellWithStruck(story: Story, teller: Teller): Telling {
  const words = Map.groupBy(toldWords(story), ({ stepId }) => stepId);
  const { playedSteps, description }: Story["system"] = story.system;
  const chapters = playedSteps.map((step, index) =>
    stepChapter(story, teller, words.get(idOf(step)) ?? [], step, index),
  );
  const ending = teller.ending(story);
  const epilogues = words.get("") ?? [];
  const usualClose = epilogues.some(({ id }) => id === LAST_WORDS) ? "" : (ending?.lastWords ?? "");
  ending?.passages.push(...epilogues.map(epiloguePassage), ...lineOf("event", "close", usualClose));
  if (ending) chapters.splice(ending.position, 0, ending);
  return { id: idOf(story), title: story.name, premise: description, chapters };
}

/** It is blank for a passage that cannot be struck. */
export const lineIdOf = ({ step }: Pick<Chapter, "step">, { id }: Pick<Passage, "id">): string =>
  id ? derivedId(step?.id ?? "", id) : "";

export function tell(story: Story, teller: Teller): Telling {
  const telling = tellWithStruck(story, teller);
  const chapters = telling.chapters.map((chapter) => {
    const isTold = (line: Pick<Passage, "id">): boolean => !story.system.struck[lineIdOf(chapter, line)];
    const withThreatsTold = (passage: Passage): Passage =>
      passage.kind === "attempt"
        ? { ...passage, threats: passage.threats.filter(isTold), lines: passage.lines.filter(isTold) }
        : passage;
    return { ...chapter, passages: chapter.passages.filter(isTold).map(withThreatsTold) };
  });
  return { ...telling, chapters };
}

export const headingOf = ({ title: name, number }: Chapter): string =>
  number ? localize("Story.heading", { number, name }) : name;
