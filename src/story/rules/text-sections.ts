// Divides a text into its sections.
import { MAX_LINE } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { FieldRules, Line, TextFormat } from "../../rules/text-format.ts";
import { shortFormOf, splitCharacters, type CharacterLines } from "./text-characters.ts";
import { addParagraph, readBody, type Body, type Remark } from "./text-fields.ts";
import { vocabularyOf } from "./text-labels.ts";
import {
  indentOf,
  isRule,
  outdent,
  outdentAll,
  splitBrackets,
  splitHeading,
  splitLabel,
  unescape,
} from "./text-lines.ts";

export const MAX_SECTIONS = 500;

export type SectionKind = "story" | "step" | "person" | "asset" | "page" | "character";

interface Heading {
  kind: SectionKind;
  name: string;
  /** The label in brackets after the name, or a blank. */
  tag: string;
}

export type Section = Heading & Body & { line: number };

type SectionLines = Heading & CharacterLines;

function fieldRules(kind: SectionKind, { story, step, character }: TextFormat): FieldRules {
  if (kind === "story") return { game: { limit: 10 }, content: {}, picture: {}, icon: {}, guide: {}, ...story.fields };
  if (kind === "step") return { people: { limit: MAX_SECTIONS }, picture: {}, icon: {}, ...step.fields };
  if (kind === "person") return { wants: {}, picture: {} };
  return kind === "character" ? { game: { limit: 10 }, picture: {}, ...character.fields } : {};
}

/** Reads a heading that starts a section. One below the second level is a subheading, unless it says what it starts. */
function readHeading({ text, number }: Line, format: TextFormat, others: readonly TextFormat[]): Heading | undefined {
  const { level = 0, title = "" } = splitHeading(text) ?? {};
  if (!level) return undefined;
  const { step, character } = format;
  const kinds: Record<string, SectionKind> = {
    person: "person",
    asset: "asset",
    [step.type]: "step",
    [character.type]: "character",
    ...(level === 2 && { notes: "page" }),
  };
  const vocabulary = vocabularyOf(format);
  const { label = "", value = "" } = splitLabel(title) ?? {};
  const named = kinds[vocabulary.find(label, Object.keys(kinds)) ?? ""];
  const other = named ? undefined : others.find((game) => vocabularyOf(game).find(label, [game.character.type]));
  if (other) refuse("textOtherGame", { line: number, other: other.names[0], game: format.names[0] });

  const [before, inside] = splitBrackets(named ? value : title);
  const tag = vocabulary.find(inside, named === "asset" ? ["held"] : (named ?? "step") === "step" ? step.tags : []);
  if (!named && !tag && level > 2) return undefined;
  const kind = named ?? (level === 1 && !tag ? "story" : "step");
  return { kind, name: tag ? before : named ? value : title, tag: tag ?? "" };
}

/** Gives the lines above the first heading, and the sections. */
function splitAtHeadings(
  lines: readonly Line[],
  format: TextFormat,
  others: readonly TextFormat[],
): [Line[], SectionLines[]] {
  const above: Line[] = [];
  const sections: SectionLines[] = [];
  let indent = 0;
  for (const line of lines) {
    const heading = readHeading(line, format, others);
    if (!heading) {
      (sections.at(-1)?.body ?? above).push(outdent(line, indent));
      continue;
    }
    indent = indentOf(line.text);
    const short = heading.kind === "character" ? shortFormOf(heading.name, format) : undefined;
    const body = short?.traits.map((text) => ({ number: line.number, text })) ?? [];
    sections.push({ ...heading, name: short?.name ?? heading.name, line: line.number, above: [], body });
  }
  return [above, sections];
}

function hasTraits(lines: readonly Line[], format: TextFormat): boolean {
  const traits = Object.keys(format.character.fields).filter(
    (label) => label in format.labels && !(label in format.step.fields),
  );
  return lines.some(({ text }) => vocabularyOf(format).find(splitLabel(text)?.label ?? "", traits));
}

/** "#Title" is a title only above the sections of a text that has no other, since elsewhere it is a hashtag. */
function withSpacedTitle(lines: readonly Line[]): readonly Line[] {
  const firstHeading = lines.findIndex(({ text }) => splitHeading(text));
  const at = lines.findIndex(({ text }) => /^#\p{L}/u.test(text));
  const title = lines[at];
  if (!title || at > firstHeading || lines.some(({ text }) => splitHeading(text)?.level === 1)) return lines;
  return lines.with(at, { ...title, text: title.text.replace("#", "# ") });
}

function findSections(lines: readonly Line[], format: TextFormat, others: readonly TextFormat[]): SectionLines[] {
  const [above, sections] = splitAtHeadings(lines, format, others);
  const [story, secondStory] = sections.filter(({ kind }) => kind === "story");
  const characters = (from: readonly Line[]): SectionLines[] =>
    splitCharacters(outdentAll(from), format).map((character) => ({ ...character, kind: "character", tag: "" }));
  // People put "# " before a character's name too.
  const areNames = sections.every(
    ({ kind, body }) => kind === "story" && hasTraits(body, format) && !body.some(({ text }) => /^ *>/.test(text)),
  );
  if (areNames) return characters(lines);
  if (story && secondStory) refuse("textTwoTitles", { line: secondStory.line, first: story.line });
  const needsStory = sections.find(({ kind }) => kind !== "character");
  if (needsStory && !story) refuse("textNoTitle", { line: needsStory.line });
  if (!story && hasTraits(above, format)) return [...characters(above), ...sections];
  const first = story ?? sections[0];
  if (first) first.above = above;
  return sections;
}

function readSection({ above, body: lines, ...heading }: SectionLines, format: TextFormat, remarks: Remark[]): Section {
  const { kind, line } = heading;
  const name = unescape(heading.name).replace(/ {2,}/g, " ");
  if (!name && kind !== "character") refuse("textNoName", { line });
  if (name.length > MAX_LINE) refuse("textTooLong", { line, limit: MAX_LINE });
  if (kind === "page") return { ...heading, name, quoted: [], notes: lines, fields: [] };

  const vocabulary = vocabularyOf(format);
  const rules = {
    vocabulary,
    fields: fieldRules(kind, format),
    isQuoteRich: kind === "step",
    isPublic: kind === "character",
    remarks,
  };
  const body = readBody(lines, rules);
  const strays = above.filter(
    ({ text }) => text && !isRule(text) && !vocabulary.find(splitLabel(text)?.label ?? "", ["game"]),
  );
  const notes: Line[] = [];
  for (const stray of strays) {
    remarks.push({ line: stray.number, kind: "above", text: stray.text.trim() });
    addParagraph(notes, [stray]);
  }
  return { ...heading, ...body, name, notes: notes.concat(body.notes) };
}

export function readSections(
  lines: readonly Line[],
  format: TextFormat,
  formats: readonly TextFormat[],
  remarks: Remark[],
): Section[] {
  const sections = findSections(
    withSpacedTitle(lines),
    format,
    formats.filter((other) => other !== format),
  );
  const tooMany = sections.filter(({ kind }) => kind !== "story")[MAX_SECTIONS];
  if (tooMany) refuse("textTooManySections", { line: tooMany.line, limit: MAX_SECTIONS });
  return sections.map((section) => readSection(section, format, remarks));
}
