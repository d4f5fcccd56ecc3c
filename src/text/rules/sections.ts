// Divides a text into its sections, and reads the body of each.
import { MAX_LINE, MAX_TEXT } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { FieldRules, Line, TextFormat } from "../../rules/text-format.ts";
import { shortFormOf, splitCharacters, traitLines, type CharacterLines } from "./characters.ts";
import { hasOpeningQuote, readBody, type Body, type Remark } from "./fields.ts";
import { findGame, type GameFound, type GameOptions } from "./games.ts";
import { marksIn, withMarkedHeadings, type SectionKind } from "./headings.ts";
import { splitJoined } from "./joined.ts";
import { fold, PRIVATE_LABELS, vocabularyOf, type Vocabulary } from "./labels.ts";
import {
  addParagraph,
  indented,
  indentOf,
  isQuoted,
  isRule,
  outdent,
  outdentAll,
  splitHeading,
  splitLabel,
} from "./lines.ts";
import { toPlain } from "./markdown.ts";
import { readFrontMatter, withoutLayout } from "./other-tools.ts";
import { findOutline, type Choices, type Outline, type Start } from "./outline.ts";
import { readSource } from "./source.ts";

export const MAX_SECTIONS = 500;

export interface SectionOptions extends GameOptions {
  choices?: Choices | undefined;
  /** What is offered when the text does not show its game or title. Without this, such a text is refused. */
  defaults?: { format: TextFormat; title: string } | undefined;
  /** The name of the text's file, without its extension. */
  fileName?: string | undefined;
}

type SectionLines = Omit<Start, "at" | "level"> & CharacterLines;

export type Section = Pick<SectionLines, "kind" | "name" | "tag" | "line" | "key" | "isPublic"> &
  Body & { hasOpeningQuote: boolean };

export interface Sections extends Pick<GameFound, "vocabulary" | "shownBy">, Omit<Outline, "starts"> {
  sections: Section[];
  /** What the story could be called, with the best choice first. */
  titles: string[];
}

export function fieldRules(kind: SectionKind, { story, step, character }: TextFormat): FieldRules {
  const [game, picture] = [{ game: { limit: 10 } }, { picture: {}, icon: {} }];
  if (kind === "story")
    return { ...game, ...picture, content: { isPublic: true }, guide: {}, author: {}, licence: {}, ...story.fields };
  if (kind === "step") return { people: { limit: MAX_SECTIONS }, ...picture, ...step.fields };
  if (kind === "person") return { wants: {}, picture: {} };
  return kind === "character" ? { ...game, picture: {}, ...character.fields } : {};
}

const unheaded = (kind: SectionKind, lines: CharacterLines, isPublic = true): SectionLines => ({
  ...lines,
  kind,
  key: kind,
  tag: "",
  extras: [],
  isBare: false,
  isPublic,
});

/** The first heading is a character's name, and so is each other one at its level. */
function characterSections(lines: readonly Line[], vocabulary: Vocabulary): SectionLines[] {
  const [first] = marksIn(lines, vocabulary);
  const isNameFirst = first && !traitLines(lines.slice(0, first.at), vocabulary).length;
  const named = lines.map((line) => {
    const heading = isNameFirst && !indentOf(line.text) ? splitHeading(line.text) : undefined;
    return heading && heading.level === first?.level ? { ...line, text: `# ${heading.title}` } : line;
  });
  return splitCharacters(outdentAll(named), vocabulary).map((character) => unheaded("character", character));
}

function headedSections(lines: readonly Line[], starts: readonly Start[], vocabulary: Vocabulary): SectionLines[] {
  return starts.map((start, index) => {
    const { number = 0, text = "" } = lines[start.at] ?? {};
    const short = start.kind === "character" ? shortFormOf(start.name, vocabulary) : undefined;
    const own = lines.slice(start.at + 1, starts[index + 1]?.at).map((line) => outdent(line, indentOf(text)));
    const traits = short?.traits.map((trait) => ({ number, text: trait })) ?? [];
    return { ...start, name: short?.name ?? start.name, line: number, above: [], body: [...traits, ...own] };
  });
}

class SectionReader {
  readonly #game: GameFound;
  readonly #remarks: Remark[];
  readonly #isInStory: boolean;

  constructor(game: GameFound, remarks: Remark[], isInStory: boolean) {
    [this.#game, this.#remarks, this.#isInStory] = [game, remarks, isInStory];
  }

  /** A heading with no tag may be another tool's, where "Failure:" can follow each of several checks. */
  #fieldRules({ kind, isBare, body }: SectionLines): FieldRules {
    const { vocabulary, shownBy } = this.#game;
    const rules = Object.entries(fieldRules(kind, vocabulary.format));
    if (shownBy === "nothing" && kind !== "character") return kind === "story" ? { author: {}, licence: {} } : {};
    const isOnce = (label: string): boolean => {
      const lines = body.filter(({ text }) => vocabulary.find(splitLabel(text)?.label, [label]));
      for (const { number, text } of lines.length > 1 ? lines : [])
        this.#remarks.push({ line: number, kind: "label", text });
      return lines.length < 2;
    };
    // An icon can follow a reward as well as a heading.
    const isDoubtful = kind === "step" && isBare;
    return Object.fromEntries(
      rules.filter(([label, { limit }]) => !isDoubtful || limit || label === "icon" || isOnce(label)),
    );
  }

  read(section: SectionLines, comments: readonly Line[][]): Section {
    const { vocabulary, shownBy } = this.#game;
    const { kind, line, extras, above, isPublic } = section;
    const name = plainName(section.name, line);
    if (!name && kind !== "character") refuse("textNoName", { line });
    const fields = this.#fieldRules(section);
    // "4 actions" in the brackets of a heading is a field. Anything else there is a note.
    const inBrackets = extras.map((extra) => ({ number: line, text: extra.replace(/^(\d{1,4}) (.+)/, "$2: $1") }));
    const isField = ({ text }: Line): boolean => !!vocabulary.find(splitLabel(text)?.label, Object.keys(fields));
    const lines = [...inBrackets.filter(isField), ...section.body];
    const hasOwnLabels = kind === "character" || (shownBy !== "nothing" && kind !== "page");
    const body = readBody(
      hasOwnLabels && (kind === "step" || kind === "character") ? splitJoined(lines, vocabulary) : lines,
      {
        vocabulary,
        fields,
        privateLabels: hasOwnLabels ? PRIVATE_LABELS : kind === "page" ? [] : ["secret"],
        quote: kind === "page" || !isPublic ? "notes" : kind === "step" ? "rich" : "plain",
        character: kind !== "character" ? undefined : this.#isInStory ? "inStory" : "alone",
        remarks: this.#remarks,
      },
    );

    const isGameLine = ({ text }: Line): boolean =>
      shownBy === "gameLine" && !!vocabulary.find(splitLabel(text)?.label, ["game"]);
    const strays = above.filter((other) => !isRule(other.text) && !isGameLine(other));
    body.notes.unshift({ number: line, text: "" });
    body.notes = prepend(body.notes, strays);
    for (const extra of inBrackets.filter((other) => !isField(other))) addParagraph(body.gmNotes, [extra]);
    this.#addComments(body, comments, kind);
    const hasQuote =
      kind !== "page" && kind !== "character" && (body.quoted.length > 0 || hasOpeningQuote(section.body, vocabulary));
    return { ...section, ...body, name, hasOpeningQuote: hasQuote };
  }

  /** A comment in the middle of the GM's own prose stays there. Any other becomes a secret at the end of the notes. */
  #addComments({ gmNotes }: Body, comments: readonly Line[][], kind: SectionKind): void {
    const restored = new Set<number>();
    for (const [at, line] of gmNotes.entries()) {
      if (!line.withComments || isQuoted(line) || kind === "page") continue;
      gmNotes[at] = { number: line.number, text: line.withComments };
      restored.add(line.number);
    }
    for (const comment of comments) {
      const number = comment[0]?.number ?? 0;
      if (!restored.has(number)) addParagraph(gmNotes, [{ number, text: "Secret:" }, ...comment.map(indented)]);
    }
  }
}

/** Changes the list itself, since `notes` and `gmNotes` can be the same one. */
function prepend(to: Line[], lines: readonly Line[]): Line[] {
  for (const line of [...lines, ...to.splice(0)]) to.push(line);
  return to;
}

function plainName(written: string, line: number): string {
  // Marks and spaces cannot make up this much of a name, so they are not read first.
  const name = written.length > MAX_TEXT ? written : toPlain(written).replace(/\s+/g, " ").trim();
  return name.length > MAX_LINE ? refuse("textTooLong", { line, limit: MAX_LINE }) : name;
}

/** Gives a text's first line, if it is short and stands out as a title does. */
function firstLineTitle(lines: readonly Line[]): string {
  const text = lines.find((line) => line.text && !splitLabel(line.text))?.text ?? "";
  return text.length <= 120 && /^[*_]*[\p{L}\p{N}"“].*(?<![.,;:])$/u.test(text) ? text : "";
}

export function readSections(text: unknown, options: SectionOptions, remarks: Remark[]): Sections {
  const { formats, expected, defaults, choices = {}, fileName = "" } = options;
  const source = readSource(text);
  const front = readFrontMatter(source.frontMatter);
  let lines = withMarkedHeadings(
    [...front.fields, ...source.lines],
    formats.map((format) => vocabularyOf(format)),
  );
  if (!lines.some((line) => line.text)) refuse("textEmpty");
  const game = findGame(
    lines,
    options,
    formats.find(({ id }) => id === choices.game),
    expected ?? defaults?.format,
  );
  const { vocabulary, shownBy } = game;
  const isForeign = shownBy === "nothing";
  if (isForeign) lines = withoutLayout(lines, front.title);

  const marks = game.isCharacters ? [] : marksIn(lines, vocabulary);
  for (const { name, at } of marks.filter(({ isBare }) => isBare && !isForeign)) {
    const other = formats.find(
      (format) =>
        format !== vocabulary.format &&
        vocabularyOf(format, "en").find(splitLabel(name)?.written, [format.character.type]),
    );
    if (other)
      refuse("textOtherGame", {
        line: lines[at]?.number ?? 0,
        other: other.names[0],
        game: vocabulary.format.names[0],
      });
  }
  const hasOtherTitle = !!front.title && fold(front.title) !== fold(marks[0]?.name ?? "");
  const { starts, ...outline } = findOutline(lines, marks, { vocabulary, isForeign, hasOtherTitle, choices });
  const above = lines.slice(0, starts[0]?.at);
  let sections = headedSections(lines, starts, vocabulary);
  let story = sections.find(({ kind }) => kind === "story");
  const titles = [story?.name, front.title, fileName, story ? "" : firstLineTitle(above)].flatMap((name) =>
    name ? plainName(name, 1) : [],
  );

  if (game.isCharacters) sections = characterSections(lines, vocabulary);
  else if (sections[0] && sections.every(({ kind }) => kind === "character")) {
    if (traitLines(above, vocabulary).length) sections.unshift(...characterSections(above, vocabulary));
    else sections[0].above = above;
  } else if (expected) sections = [];
  else {
    const line = above.find((other) => other.text)?.number ?? sections[0]?.line ?? 1;
    const isCredit = ({ text }: Line): boolean => front.fields.some((field) => field.text === text);
    if (story)
      [story.above, story.body] = [above.filter((other) => !isCredit(other)), [...front.fields, ...story.body]];
    else
      sections.unshift(
        (story = unheaded(
          "story",
          { name: "", line, above: [], body: above },
          choices.sections?.story?.isPublic ?? !isForeign,
        )),
      );
    story.body = story.body.concat(front.rest);
    // The name is read as Markdown, so a title that is plain text already is escaped.
    const title = choices.title?.trim() || (titles[0] ?? defaults?.title ?? refuse("textNoTitle", { line }));
    story.name = title.replace(/[\\*_~`[<&]/g, "\\$&");
  }

  const tooMany = sections.filter((section) => section !== story)[MAX_SECTIONS];
  if (tooMany) refuse("textTooManySections", { line: tooMany.line, limit: MAX_SECTIONS });
  const reader = new SectionReader(game, remarks, !!story);
  const comments = source.comments.toReversed();
  const read = sections.map((section, index) => {
    const own: Line[][] = [];
    const end = sections[index + 1]?.line ?? Infinity;
    while ((comments.at(-1)?.[0]?.number ?? Infinity) < end) own.push(comments.pop() ?? []);
    return reader.read(section, own);
  });
  return { ...outline, vocabulary, shownBy, sections: read, titles: [...new Set(titles)] };
}
