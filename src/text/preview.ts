// What the import window shows of a text that has been read: its questions, and what players will see of each section.
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { parseHtml } from "../foundry/rich-text/html.ts";
import { RichText } from "../foundry/rich-text/rich-text.ts";
import { replaceMarkup, wordsOf } from "../rules/links.ts";
import { games } from "../story/game.ts";
import { shorten } from "../story/rules/telling.ts";
import type { Remark } from "./rules/fields.ts";
import { vocabularyOf } from "./rules/labels.ts";
import { joinLines, singleLine } from "./rules/lines.ts";
import { toPlain } from "./rules/markdown.ts";
import { CHOOSABLE_KINDS } from "./rules/outline.ts";
import type { Section } from "./rules/sections.ts";
import { ownBackdrops } from "./pictures.ts";
import type { Reading } from "./read.ts";

export const MAX_REMARKS = 20;

/** A question, with the answers that one click can give. */
export interface AnswersView {
  /** "game", "source", "title", "level", or the key of the section whose kind is asked for. */
  id: string;
  label: string;
  answers: { value: string; label: string; isChosen: boolean }[];
}

export interface SectionView {
  key: string;
  name: string;
  isNamePublic: boolean;
  line: number;
  /** The word in brackets after its name, or its kind if that cannot be chosen. */
  tag: string;
  kinds: AnswersView | null;
  /** Null if it has no opening quote. */
  quote: { isPublic: boolean } | null;
  forPlayers: { label: string; text: RichText }[];
  /** The labels and the first words of what stays the GM's. */
  forGM: { fields: { label: string; value: string }[]; notes: string } | null;
}

export interface PreviewView {
  gameId: GameId;
  /** Blank if the text has only characters. */
  title: string;
  /** The path of a small picture of the story's backdrop, if that is one of ours. */
  thumb: string;
  /** What the text does not settle. */
  questions: AnswersView[];
  hasNoSteps: boolean;
  sections: SectionView[];
  remarkCount: number;
  remarks: Remark[];
}

function answersOf<T>(values: readonly T[], chosen: unknown, labelOf: (value: T) => string): AnswersView["answers"] {
  return values.map((value) => ({ value: String(value), label: labelOf(value), isChosen: value === chosen }));
}

/** Merely pasting a text must not fetch a picture from wherever it says. Its links lead nowhere until it is imported. */
function inert(html: string): RichText {
  const root = parseHtml(replaceMarkup(html, wordsOf));
  for (const picture of root.querySelectorAll("img"))
    picture.replaceWith(
      localize("Text.picture", { path: shorten(`${picture.alt} ${picture.getAttribute("src")}`.trim(), 200) }),
    );
  return new RichText(root.innerHTML);
}

function sectionView(section: Section, { format, gameId, publicParts, remarks }: Reading): SectionView {
  const { kind, key, name, line, tag, fields, gmNotes, hasOpeningQuote, isPublic } = section;
  const vocabulary = vocabularyOf(format, game.i18n.lang);
  const parts = publicParts(section);
  const isRejected = (number: number): boolean =>
    remarks.some((remark) => remark.line === number && remark.kind === "value");
  const others = fields
    .flatMap((field) => [field, ...field.details.filter(({ label }) => label === "leadsTo")])
    .filter(
      (field) => field.label !== "game" && !isRejected(field.line) && !parts.some(({ label }) => label === field.label),
    )
    .filter(({ value }) => value.some(({ text }) => text))
    .map(({ label, value }) => ({ label: vocabulary.word(label), value: shorten(toPlain(joinLines(value)), 40) }));
  if (parts.some(({ html }) => html.includes('class="secret"')))
    others.push({ label: vocabulary.word("secret"), value: "" });
  const firstLines = gmNotes.filter(({ text, isCode }) => text && !isCode && text !== "Secret:").slice(0, 6);
  const words = firstLines.map(({ text }) => text.slice(0, 300).replace(/^[ >#-]*(?:\[![^\]]*\][-+]?)?/, "")).join(" ");
  const notes = shorten(singleLine(toPlain(words, { find: () => "any" })), 110);
  const answers = answersOf(CHOOSABLE_KINDS, kind, (id) => localize(`Text.kind.${id === "step" ? gameId : id}`));
  const isChoosable = answers.some(({ isChosen }) => isChosen);
  return {
    key,
    name,
    isNamePublic: kind !== "page",
    line,
    tag: vocabulary.word(kind === "character" ? format.character.type : kind === "asset" ? kind : tag),
    kinds: isChoosable ? { id: key, label: localize("Text.ask.kind", { name }), answers } : null,
    quote: hasOpeningQuote ? { isPublic } : null,
    forPlayers: parts.map(({ label, html }) => ({ label: label && vocabulary.word(label), text: inert(html) })),
    forGM: notes || others.length ? { fields: others, notes } : null,
  };
}

function questionsOf(reading: Reading): AnswersView[] {
  const { gameId, isGameNamed, isForeign, story, titles, level, levels } = reading;
  const gameIds = games.map(({ id }) => id);
  const gameNames = answersOf(gameIds, gameId, (id) => localize(`Game.${id}`));
  const source = isForeign ? "other" : "own";
  const sources = answersOf(["own", "other"] as const, source, (id) => localize(`Text.source.${id}`));
  const names = answersOf(titles, story?.name, (title) => shorten(title, 40));
  const headings = levels.map((other) => ({
    value: `${other.level}`,
    label: `${"#".repeat(other.level)} ${shorten(toPlain(other.first), 18)} (${other.count})`,
    isChosen: other.level === level,
  }));
  const questions = [
    { id: "game", label: localize("Text.ask.game"), answers: isGameNamed ? [] : gameNames },
    { id: "source", label: localize("Text.ask.source"), answers: isGameNamed ? [] : sources },
    { id: "title", label: localize("Text.ask.title"), answers: story && names.length > 1 ? names : [] },
    { id: "level", label: localize(`Text.ask.level.${gameId}`), answers: story ? headings : [] },
  ];
  return questions.filter(({ answers }) => answers.some(({ isChosen }) => !isChosen));
}

export function previewView(reading: Reading): PreviewView {
  const { gameId, sections, story, remarks } = reading;
  return {
    gameId,
    title: story?.name ?? "",
    thumb: ownBackdrops().find(({ uuid }) => uuid === story?.system.backdrop)?.thumb ?? "",
    questions: questionsOf(reading),
    hasNoSteps: story?.items.length === 0,
    sections: sections.map((section) => sectionView(section, reading)),
    remarkCount: remarks.length,
    remarks: remarks.slice(0, MAX_REMARKS).map((remark) => ({ ...remark, text: shorten(remark.text, 100) })),
  };
}
