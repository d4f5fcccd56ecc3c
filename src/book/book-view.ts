import { idOf } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { backdropOf, loadBackdropPicture } from "../story/models/backdrops.ts";
import { peopleMet } from "../story/models/meetings.ts";
import type { Story } from "../story/models/story.ts";
import type { BookGame, CastMember, Chapter, Passage } from "../story/book-game.ts";
import { Framing, summaryWords, type KnownNames } from "./framing.ts";
import type { Pictures } from "./pictures.ts";

/** A chapter shows a strip of its picture. One that heads several chapters shows another part each time. */
const CROPS = 4;

/** In these views, a picture is the name of its CSS class, and is blank if there is none. */
export interface CastView {
  members: (Omit<CastMember, "img"> & { portrait: string; initial: string })[];
}

interface ChapterView {
  anchor: string;
  /** 0 for the ending. */
  number: number;
  title: string;
  picture: string;
  crop: number;
  framing: Framing;
  passages: Passage[];
}

export interface BookView {
  title: string;
  isLongTitle: boolean;
  gameTitle: string;
  cover: string;
  emblem: string;
  names: string;
  premise: string[];
  contentNote: string;
  party: CastView;
  people: CastView;
  chapters: ChapterView[];
  forgotten: string[];
}

const paragraphsOf = (text: string): string[] => text.split("\n").filter((paragraph) => paragraph.trim());

/** A line on the cover does not end in the middle of a name, unless the name is too long for a phone. */
const unbroken = (name: string): string => (name.length < 28 ? name.replaceAll(" ", "\u00a0") : name);

async function castView(cast: CastMember[], pictures: Pictures): Promise<CastView> {
  const members = cast.map(async ({ img, ...member }) => ({
    ...member,
    portrait: await pictures.className(img),
    initial: /\p{Letter}/u.exec(member.name)?.[0] ?? "",
  }));
  return { members: await Promise.all(members) };
}

function knownNames(story: Story): KnownNames {
  const steps = story.system.playedSteps.map((step) => ({ id: idOf(step), name: step.name }));
  return new Map([...peopleMet(story), ...steps].map(({ id, name }) => [id, name]));
}

function printedPassages({ passages, outcome = "" }: Chapter, known: KnownNames): Passage[] {
  const hasNumbers = game.settings.get(SYSTEM, "journalNumbers");
  return passages.flatMap((passage): Passage[] => {
    if (passage.kind === "summary")
      return paragraphsOf(summaryWords(passage.text, outcome, known)).map((text) => ({ kind: "summary", text }));
    return hasNumbers || passage.kind !== "numbers" ? [passage] : [];
  });
}

/** A backdrop may be in a compendium that is no longer there, and the book then does without it. */
const backdropClass = async (uuid: string, pictures: Pictures): Promise<string> =>
  pictures.className(await loadBackdropPicture(uuid).catch(() => ""));

export async function bookView(story: Story, book: BookGame, pictures: Pictures): Promise<BookView> {
  const { playedSteps, description, contentNote, backdrop } = story.system;
  const { party, chapters, forgotten } = book.tell(story);
  const known = knownNames(story);
  const backdrops = playedSteps.map((step) => backdropOf(story, step));
  const chapterViews = chapters.map(async (chapter, position): Promise<ChapterView> => {
    const { title, stepId } = chapter;
    const index = playedSteps.findIndex(({ id }) => id === stepId);
    const uuid = backdrops[index] ?? "";
    return {
      anchor: `chapter-${position + 1}`,
      number: index + 1,
      title,
      crop: backdrops.slice(0, index).filter((earlier) => earlier === uuid).length % CROPS,
      framing: new Framing(playedSteps[index]?.system.description ?? "", known, pictures),
      passages: printedPassages(chapter, known),
      picture: await backdropClass(uuid, pictures),
    };
  });
  const met = peopleMet(story).map(({ name, img, line }) => ({ name, img, description: line, traits: [] }));
  const [cover, emblem, partyView, people] = await Promise.all([
    backdropClass(backdrop || (backdrops.find(Boolean) ?? ""), pictures),
    pictures.className(book.emblem),
    castView(party, pictures),
    castView(met, pictures),
  ]);
  return {
    title: story.name,
    isLongTitle: story.name.length > 48,
    gameTitle: localize(`Game.${story.system.gameId}`),
    cover,
    emblem,
    names: formatList(party.map(({ name }) => unbroken(name))),
    premise: paragraphsOf(description),
    contentNote,
    party: partyView,
    people,
    chapters: await Promise.all(chapterViews),
    forgotten,
  };
}
