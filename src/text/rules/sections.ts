// Divides a text into its sections, and reads the body of each.
import { refuse } from "../../rules/refusal.ts";
import type { FieldRules, Line, TextFormat } from "../../rules/text-format.ts";
import { countTraits, shortFormOf, splitCharacters, type CharacterLines } from "./characters.ts";
import { openingQuote, readBody, type Body, type Remark } from "./fields.ts";
import { findGame, type GameFound, type TextOptions } from "./games.ts";
import { hasName, marksIn, plainName, withoutUnderlines, type SectionKind } from "./headings.ts";
import { splitJoined } from "./joined.ts";
import { fold, PRIVATE_LABELS, vocabularyOf, type Vocabulary } from "./labels.ts";
import { addParagraph, indented, indentOf, isQuoted, isRule, outdent, splitLabel } from "./lines.ts";
import { readFrontMatter, withoutLayout } from "./other-tools.ts";
import { findOutline, type Outline, type Start } from "./outline.ts";
import { readSource } from "./source.ts";

const MAX_SECTIONS = 500;

type SectionLines = Omit<Start, "at" | "level"> & CharacterLines;

export type Section = Omit<SectionLines, "above" | "body"> & Body & { hasOpeningQuote: boolean };

export interface Sections extends GameFound, Omit<Outline, "starts"> {
  sections: Section[];
  /** What the story could be called, with the best choice first. */
  titles: string[];
}

const CREDITS: FieldRules = { author: {}, licence: {} };

export function fieldRules(kind: SectionKind, { story, step, character }: TextFormat): FieldRules {
  const shown = { isPublic: true };
  const [game, picture] = [{ game: { limit: 10 } }, { picture: shown, icon: shown }];
  if (kind === "story") return { ...game, ...picture, content: shown, guide: {}, ...CREDITS, ...story.fields };
  if (kind === "step") return { people: { limit: MAX_SECTIONS }, ...picture, ...step.fields };
  if (kind === "person") return { wants: {}, picture: shown };
  return kind === "character" ? { ...game, picture: shown, author: shown, licence: shown, ...character.fields } : {};
}

const UNHEADED = { tag: "", extras: [], isBare: false, isPublic: true };

const characterSections = (lines: readonly Line[], vocabulary: Vocabulary): SectionLines[] =>
  splitCharacters(lines, vocabulary).map((own) => ({ ...UNHEADED, ...own, kind: "character", key: `${own.line}` }));

function headedSections(lines: readonly Line[], starts: readonly Start[], vocabulary: Vocabulary): SectionLines[] {
  return starts.map((start, index) => {
    const { number = 0, text = "" } = lines[start.at] ?? {};
    const short = start.kind === "character" ? shortFormOf(start.name, vocabulary) : undefined;
    const own = lines.slice(start.at + 1, starts[index + 1]?.at).map((line) => outdent(line, indentOf(text)));
    const traits = short?.traits.map((trait) => ({ number, text: trait })) ?? [];
    return { ...start, name: short?.name ?? start.name, line: number, above: [], body: [...traits, ...own] };
  });
}

/** Gives the labels that a section may have once, and has more often. */
function repeatedLabels(body: readonly Line[], rules: FieldRules, vocabulary: Vocabulary): string[] {
  const labels = body.flatMap(({ text }) => vocabulary.meanings(splitLabel(text)?.label));
  return Object.keys(rules).filter(
    (label) => !rules[label]?.limit && labels.indexOf(label) < labels.lastIndexOf(label),
  );
}

function readSection(section: SectionLines, game: GameFound, remarks: Remark[], hasStory: boolean): Section {
  const { vocabulary, isForeign } = game;
  const { kind, line, extras, isPublic } = section;
  const name = plainName(section.name, line);
  if (!name && kind !== "character") refuse("textNoName", { line });
  const hasOwnLabels = kind === "character" || !isForeign;
  const rules = hasOwnLabels ? fieldRules(kind, vocabulary.format) : kind === "story" ? CREDITS : {};
  // A heading with no tag may be another tool's, where "Failure:" can follow each of several checks.
  const doubtful = !hasOwnLabels ? rules : section.isBare && kind === "step" ? vocabulary.format.step.fields : {};
  const repeated = repeatedLabels(section.body, doubtful, vocabulary);
  const fields = Object.fromEntries(Object.entries(rules).filter(([label]) => !repeated.includes(label)));
  const hasLabel = ({ text }: Line, labels: string[]): boolean => !!vocabulary.find(splitLabel(text)?.label, labels);
  // "4 actions" in the brackets of a heading is a field. Anything else there is a note.
  const inBrackets = extras.map((extra) => ({ number: line, text: extra.replace(/^(\d{1,4}) (.+)/, "$2: $1") }));
  const lines = [...inBrackets.filter((extra) => hasLabel(extra, Object.keys(fields))), ...section.body];
  const isJoinable = hasOwnLabels && (kind === "step" || kind === "character");
  const body = readBody(isJoinable ? splitJoined(lines, vocabulary) : lines, {
    vocabulary,
    fields,
    repeated,
    above: section.above.filter((other) => !isRule(other.text) && !(hasOwnLabels && hasLabel(other, ["game"]))),
    privateLabels: kind === "page" ? [] : hasOwnLabels ? PRIVATE_LABELS : ["secret"],
    quote: kind === "page" || !isPublic ? "notes" : kind === "step" ? "rich" : "plain",
    remarks,
    character: kind !== "character" ? undefined : hasStory ? "inStory" : "alone",
  });
  for (const extra of inBrackets) if (!lines.includes(extra)) addParagraph(body.gmNotes, [extra]);
  const hasQuote = body.quoted.length > 0 || openingQuote(section.body, vocabulary).length > 0;
  return { ...section, ...body, name, hasOpeningQuote: hasQuote && kind !== "page" && kind !== "character" };
}

/** A comment in the middle of the GM's own prose stays there. Any other becomes a secret at the end of its notes. */
function addComments(sections: readonly Section[], comments: readonly Line[][]): void {
  const restored = new Set<number>();
  for (const line of sections.flatMap(({ kind, gmNotes }) => (kind === "page" ? [] : gmNotes))) {
    if (!line.withComments || isQuoted(line)) continue;
    line.text = line.withComments;
    restored.add(line.number);
  }
  for (const comment of comments) {
    const number = comment[0]?.number ?? 0;
    const { gmNotes = [] } = sections.findLast(({ line }) => line <= number) ?? sections[0] ?? {};
    if (!restored.has(number)) addParagraph(gmNotes, [{ number, text: "Secret:" }, ...comment.map(indented)]);
  }
}

/** Gives a text's first line, if it is short and stands out as a title does. */
function firstLineTitle(lines: readonly Line[]): string {
  const text = lines.find((line) => line.text && !splitLabel(line.text))?.text ?? "";
  return text.length <= 120 && /^[*_]*[\p{L}\p{N}"“].*(?<![.,;:])$/u.test(text) ? text : "";
}

export function readSections(text: unknown, options: TextOptions, remarks: Remark[]): Sections {
  const { formats, expected, defaults, choices = {}, fileName } = options;
  const source = readSource(text);
  const front = readFrontMatter(source.frontMatter);
  const vocabularies = formats.map((format) => vocabularyOf(format));
  const typed = withoutUnderlines(source.lines, vocabularies);
  if (!typed.some((line) => line.text)) refuse("textEmpty");
  const game = findGame([...front.fields, ...typed], options);
  const { vocabulary, isForeign } = game;
  const lines = isForeign ? withoutLayout(typed, front.title) : typed;

  const marks = game.isCharacters ? [] : marksIn(lines, vocabulary).filter((mark) => !isForeign || hasName(mark));
  for (const other of isForeign ? [] : vocabularies.filter(({ format }) => format !== vocabulary.format))
    for (const { at, name } of marksIn(lines, other).filter(({ kind }) => kind === "character"))
      remarks.push({ line: lines[at]?.number ?? 0, kind: "game", text: name });
  const hasOtherTitle = !!front.title && fold(front.title) !== fold(marks[0]?.name ?? "");
  const { starts, ...outline } = findOutline(lines, marks, { vocabulary, isForeign, hasOtherTitle, choices });
  const above = lines.slice(0, starts[0]?.at);
  let sections = headedSections(lines, starts, vocabulary);
  let story = sections.find(({ kind }) => kind === "story");
  const names = [story?.name, front.title, fileName, story ? "" : firstLineTitle(above)];
  const titles = [...new Set(names.flatMap((name) => (name ? plainName(name, 1) : [])))];

  if (game.isCharacters) sections = characterSections(lines, vocabulary);
  else if (sections[0] && sections.every(({ kind }) => kind === "character")) {
    if (countTraits(above, vocabulary)) sections.unshift(...characterSections(above, vocabulary));
    else sections[0].above = above;
  } else if (expected) sections = [];
  else {
    const line = lines.find((other) => other.text)?.number ?? 1;
    const isPublic = choices.sections?.story?.isPublic ?? !isForeign;
    if (story) story.above = above;
    story ??= { ...UNHEADED, kind: "story", key: "story", isPublic, name: "", line, above: [], body: above };
    if (!sections.includes(story)) sections.unshift(story);
    story.body = [...front.fields, ...story.body, ...front.rest];
    // The name is read as Markdown, so a title that is plain text already is escaped.
    const title = choices.title?.trim() || (titles[0] ?? defaults?.title ?? refuse("textNoTitle", { line }));
    story.name = title.replace(/[\\*_~`[<&]/g, "\\$&");
  }

  const tooMany = sections.filter((section) => section !== story)[MAX_SECTIONS];
  if (tooMany) refuse("textTooManySections", { line: tooMany.line, limit: MAX_SECTIONS });
  const read = sections.map((section) => readSection(section, game, remarks, !!story));
  addComments(read, source.comments);
  return { ...game, ...outline, sections: read, titles };
}
