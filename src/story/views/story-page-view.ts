// The Story page of a campaign or a journey.
import { formatList } from "../../foundry/i18n.ts";
import { RichText } from "../../foundry/rich-text/rich-text.ts";
import { gameOfStory } from "../game.ts";
import { epiloguesOf, type Epilogue } from "../models/epilogues.ts";
import { canManage, type Story } from "../models/story.ts";
import { headingOf, lineIdOf, tellWithStruck, type Chapter } from "../models/telling.ts";
import { excerpt, plainLines, type Passage, type StoryLine } from "../rules/telling.ts";
import { passageView, type PassageView } from "./passage-views.ts";

interface ToldView {
  /** The id of a shown passage, or of a kept message that this user wrote. Otherwise it is blank. */
  ownId: string;
  /** Blank unless this user can strike it. */
  lineId: string;
  isStruck: boolean;
  /** Its first words, for the names of its buttons. */
  words: string;
  shown: PassageView | null;
  lines: StoryLine[];
}

export interface StoryPageView {
  premise: string;
  editable: boolean;
  canManage: boolean;
  /** Those that this user is asked for. */
  epilogues: Epilogue[];
  /** The names of the others whose epilogue is unwritten. */
  awaited: string;
  sections: {
    heading: string;
    /** Blank unless this user can open the scene or situation. */
    stepId: string;
    framing: RichText;
    /** Blank unless this user can take back what was shown in it. */
    stepUuid: string;
    told: ToldView[];
  }[];
}

function toldView(story: Story, chapter: Chapter, passage: Passage): ToldView[] {
  const lineId = lineIdOf(chapter, passage);
  const isStruck = !!story.system.struck[lineId];
  // A line with an id of its own is struck by itself, and goes with its passage too.
  const parts = "lines" in passage ? passage.lines.filter(({ id }) => id) : [];
  const lines = plainLines([passage]).filter((line) => !parts.includes(line));
  const partViews = isStruck ? [] : parts.flatMap((part) => toldView(story, chapter, part));
  const shown = passage.kind === "shown" ? passageView(passage.html, chapter.step) : null;
  if ((isStruck && !canManage(story)) || !(shown ?? lines.length)) return partViews;
  const isOwn = !!shown || (passage.kind === "said" && passage.authorId === game.user.id && !game.user.isGM);
  const words = excerpt(lines[0]?.text ?? "");
  const ownId = (isOwn && passage.id) || "";
  return [{ ownId, lineId: canManage(story) && !shown ? lineId : "", isStruck, words, shown, lines }, ...partViews];
}

export function storyPageView(story: Story, editable: boolean): StoryPageView {
  const { premise, chapters } = tellWithStruck(story, gameOfStory(story).teller());
  const sections = chapters.map((chapter) => {
    const { step, passages } = chapter;
    return {
      heading: headingOf(chapter),
      stepId: (game.user.isGM && step?.id) || "",
      stepUuid: (canManage(story) && step?.uuid) || "",
      framing: new RichText(chapter.framing ?? "", { document: step }),
      told: passages.flatMap((passage) => toldView(story, chapter, passage)),
    };
  });
  const all = epiloguesOf(story);
  const awaited = formatList(all.flatMap(({ name, text, isMine }) => (name && !text && !isMine ? name : [])));
  const epilogues = all.filter(({ isMine }) => isMine);
  return { premise, editable, canManage: canManage(story), epilogues, awaited, sections };
}
