// What the import window shows of a text that has been read: its questions, and what players will see of each section.
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { parseHtml } from "../foundry/rich-text/html.ts";
import { RichText } from "../foundry/rich-text/rich-text.ts";
import { replaceMarkup, wordsOf } from "../rules/links.ts";
import { games } from "../story/game.ts";
import type { Remark } from "./rules/fields.ts";
import { vocabularyOf } from "./rules/labels.ts";
import { joinLines } from "./rules/lines.ts";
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

function shortened(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > length ? `${line.slice(0, length).trimEnd()}…` : line;
}

/** Merely pasting a text must not fetch a picture from wherever it says. Its links lead nowhere until it is imported. */
function inert(html: string): RichText {
  const root = parseHtml(replaceMarkup(html, wordsOf));
  for (const picture of root.querySelectorAll("img"))
    picture.replaceWith(
      localize("Text.picture", { path: shortened(`${picture.alt} ${picture.getAttribute("src")}`, 200) }),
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
    .map(({ label, value }) => ({ label: vocabulary.word(label), value: shortened(toPlain(joinLines(value)), 40) }));
  if (parts.some(({ html }) => html.includes('class="secret"')))
    others.push({ label: vocabulary.word("secret"), value: "" });
  const firstLines = gmNotes.filter(({ text, isCode }) => text && !isCode && text !== "Secret:").slice(0, 6);
  const words = firstLines.map(({ text }) => text.slice(0, 300).replace(/^[ >#-]*(?:\[![^\]]*\][-+]?)?/, "")).join(" ");
  const notes = shortened(toPlain(words, { find: () => "any" }), 110);
  const answers = CHOOSABLE_KINDS.map((value) => ({
    value,
    label: localize(`Text.kind.${value === "step" ? gameId : value}`),
    isChosen: value === kind,
  }));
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
  const gameNames = games.map(({ id }) => ({ value: id, label: localize(`Game.${id}`), isChosen: id === gameId }));
  const sources = (["own", "other"] as const).map((value) => ({
    value,
    label: localize(`Text.source.${value}`),
    isChosen: isForeign === (value === "other"),
  }));
  const names = titles.map((title) => ({ value: title, label: shortened(title, 40), isChosen: title === story?.name }));
  const headings = levels.map((other) => ({
    value: `${other.level}`,
    label: `${"#".repeat(other.level)} ${shortened(toPlain(other.first), 18)} (${other.count})`,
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
    remarks: remarks.slice(0, MAX_REMARKS).map((remark) => ({ ...remark, text: shortened(remark.text, 100) })),
  };
}
