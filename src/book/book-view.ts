import { formatList, localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../story/game.ts";
import { backdropOf, loadBackdropPicture } from "../story/models/backdrops.ts";
import type { Story } from "../story/models/story.ts";
import { peopleMet, tell, type CastMember } from "../story/models/telling.ts";
import { paragraphsOf } from "../story/rules/telling.ts";
import { Framing } from "./framing.ts";
import type { Pictures } from "./pictures.ts";
import { asProse, type ProsePassage } from "./prose.ts";

/** A chapter shows a strip of its picture. One that heads several chapters shows another part each time. */
const CROPS = 4;

/** In these views, a picture is the name of its CSS class, and is blank if there is none. */
export interface CastView {
  members: (Omit<CastMember, "img"> & { portrait: string; initial: string })[];
}

type PrintedPassage = Exclude<ProsePassage, { kind: "shown" }> | { kind: "shown"; contents: Framing };

interface ChapterView {
  anchor: string;
  /** 0 for the ending. */
  number: number;
  title: string;
  picture: string;
  crop: number;
  framing: Framing;
  passages: PrintedPassage[];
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
  /** Who wrote the story, and under which licence. Either can be blank. */
  credits: { author: string; licence: string };
}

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

const printedPassage = (passage: ProsePassage, pictures: Pictures): PrintedPassage =>
  passage.kind === "shown" ? { kind: "shown", contents: new Framing(passage.html, pictures) } : passage;

/** A backdrop may be in a compendium that is no longer there, and the book then does without it. */
const backdropClass = async (uuid: string, pictures: Pictures): Promise<string> =>
  pictures.className(await loadBackdropPicture(uuid).catch(() => ""));

export async function bookView(story: Story, definition: Game, pictures: Pictures): Promise<BookView> {
  const { contentNote, backdrop } = story.system;
  const teller = definition.teller();
  const { premise, chapters } = tell(story, teller);
  const { party, forgotten } = teller.cast(story);
  const backdrops = chapters.map(({ step }) => (step ? backdropOf(story, step) : ""));
  const prose = asProse(chapters);
  const chapterViews = chapters.map(async (chapter, index): Promise<ChapterView> => {
    const { title, number = 0, framing = "" } = chapter;
    const uuid = backdrops[index] ?? "";
    return {
      anchor: `chapter-${index + 1}`,
      number,
      title,
      crop: backdrops.slice(0, index).filter((earlier) => earlier === uuid).length % CROPS,
      framing: new Framing(framing, pictures),
      passages: (prose[index] ?? []).map((passage) => printedPassage(passage, pictures)),
      picture: await backdropClass(uuid, pictures),
    };
  });
  const met = peopleMet(story).map(({ name, img, line }) => ({ name, img, description: line, traits: [] }));
  const [cover, emblem, partyView, people] = await Promise.all([
    backdropClass(backdrop || (backdrops.find(Boolean) ?? ""), pictures),
    pictures.className(definition.book.emblem),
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
    premise: paragraphsOf(premise),
    contentNote,
    party: partyView,
    people,
    chapters: await Promise.all(chapterViews),
    forgotten,
    credits: story.getFlag(SYSTEM, "credits") ?? { author: "", licence: "" },
  };
}
