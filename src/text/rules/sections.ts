// Divides a text into its sections.
import { MAX_LINE, MAX_TEXT } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { FieldRules, Line, TextFormat } from "../../rules/text-format.ts";
import { shortFormOf, splitCharacters, type CharacterLines } from "./characters.ts";
import { addParagraph, readBody, type Body, type Remark } from "./fields.ts";
import { namesSection, readHeading, type Heading, type SectionKind } from "./headings.ts";
import { splitJoined } from "./joined.ts";
import { vocabularyOf } from "./labels.ts";
import { indentOf, isRule, outdent, outdentAll, splitLabel, unescape } from "./lines.ts";
import { withoutEmphasis } from "./plain.ts";

export const MAX_SECTIONS = 500;

export type { SectionKind };

export type Section = Pick<Heading, "kind" | "name" | "tag"> & Body & { line: number };

type SectionLines = Heading & CharacterLines;

function fieldRules(kind: SectionKind, { story, step, character }: TextFormat): FieldRules {
  if (kind === "story") return { game: { limit: 10 }, content: {}, picture: {}, icon: {}, guide: {}, ...story.fields };
  if (kind === "step") return { people: { limit: MAX_SECTIONS }, picture: {}, icon: {}, ...step.fields };
  if (kind === "person") return { wants: {}, picture: {} };
  return kind === "character" ? { game: { limit: 10 }, picture: {}, ...character.fields } : {};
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

/** Whether a text with no headings is a story that has lost them. As a character, all of its notes would be public. */
function isUnmarkedStory(lines: readonly Line[], characters: readonly CharacterLines[], format: TextFormat): boolean {
  const { step, character } = format;
  const isLabelled = (text: string, labels: readonly string[]): boolean =>
    !!vocabularyOf(format).find(splitLabel(text)?.label ?? "", labels);
  const stepLabels = Object.keys(step.fields).filter((label) => !(label in character.fields));
  const stepLines = lines.filter(({ text }) => isLabelled(text, stepLabels));
  if (stepLines.length < 2 && lines.some(({ text }) => isLabelled(text, ["name"]))) return false;
  const traits = Object.keys(character.fields);
  const headings = lines.filter(({ text }) => namesSection(text, format) && !isLabelled(text, traits));
  const hasTrait = characters.some(({ body }) => body.some(({ text }) => isLabelled(text, traits)));
  return !hasTrait || headings.length + stepLines.length > 1;
}

function findSections(
  lines: readonly Line[],
  format: TextFormat,
  others: readonly TextFormat[],
  remarks: Remark[],
): SectionLines[] {
  const [above, sections] = splitAtHeadings(lines, format, others);
  const [story, secondStory] = sections.filter(({ kind }) => kind === "story");
  const characters = (from: readonly Line[]): SectionLines[] =>
    splitCharacters(outdentAll(from), format, remarks).map((character) => ({
      ...character,
      kind: "character",
      tag: "",
      extras: [],
      isBare: false,
    }));
  if (!sections.length) {
    const found = characters(lines);
    if (found[0] && isUnmarkedStory(lines, found, format)) refuse("textNoTitle", { line: found[0].line });
    return found;
  }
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

/** "4 actions" in the brackets of a heading is a field. Anything else there is a note. */
function extraLines({ extras, line: number, kind }: SectionLines, format: TextFormat, remarks: Remark[]): Line[] {
  const labels = Object.keys(fieldRules(kind, format));
  return extras.flatMap((extra) => {
    const field = extra.replace(/^(\d{1,4}) (.+)/, "$2: $1");
    const isField = !!vocabularyOf(format).find(splitLabel(field)?.label ?? "", labels);
    if (!isField) remarks.push({ line: number, kind: "unknownLabel", text: extra });
    return [isField ? field : `${vocabularyOf(format).word("gm", "en")}: ${extra}`, ""].map((text) => ({
      number,
      text,
    }));
  });
}

/** A heading such as "## Background" or "## People" starts a step, which may not be what it is meant to. */
function isDoubtfulStep({ kind, name, isBare }: Heading, { quoted, fields }: Body, format: TextFormat): boolean {
  if (kind !== "step" || !isBare || quoted.length || fields.length) return false;
  return format.step.tags.length > 0 || vocabularyOf(format).meanings(name).length > 0;
}

function readSection(section: SectionLines, format: TextFormat, isInStory: boolean, remarks: Remark[]): Section {
  const { kind, tag, line, above } = section;
  const lines = extraLines(section, format, remarks).concat(section.body);
  // Marks and spaces cannot make up this much of a name, so they are not read first.
  if (section.name.length > MAX_TEXT) refuse("textTooLong", { line, limit: MAX_LINE });
  const name = unescape(withoutEmphasis(section.name)).replace(/ {2,}/g, " ");
  if (!name && kind !== "character") refuse("textNoName", { line });
  if (name.length > MAX_LINE) refuse("textTooLong", { line, limit: MAX_LINE });
  if (kind === "page") return { kind, name, tag, line, quoted: [], notes: lines, gmNotes: lines, fields: [] };

  const vocabulary = vocabularyOf(format);
  const rules = {
    vocabulary,
    fields: fieldRules(kind, format),
    isQuoteRich: kind === "step",
    isPublic: kind === "character",
    hasPlayerNotes: kind === "character" && isInStory,
    remarks,
  };
  const body = readBody(kind === "step" || kind === "character" ? splitJoined(lines, format) : lines, rules);
  if (isDoubtfulStep(section, body, format)) remarks.push({ line, kind: "heading", text: name });
  const strays = above.filter(
    ({ text }) => text && !isRule(text) && !vocabulary.find(splitLabel(text)?.label ?? "", ["game"]),
  );
  const notes: Line[] = [];
  for (const stray of strays) {
    remarks.push({ line: stray.number, kind: "above", text: stray.text.trim() });
    addParagraph(notes, [stray]);
  }
  return { ...body, kind, name, tag, line, notes: notes.concat(body.notes) };
}

export function readSections(
  lines: readonly Line[],
  format: TextFormat,
  formats: readonly TextFormat[],
  remarks: Remark[],
): Section[] {
  const sections = findSections(
    lines,
    format,
    formats.filter((other) => other !== format),
    remarks,
  );
  const tooMany = sections.filter(({ kind }) => kind !== "story")[MAX_SECTIONS];
  if (tooMany) refuse("textTooManySections", { line: tooMany.line, limit: MAX_SECTIONS });
  const isInStory = sections.some(({ kind }) => kind === "story");
  return sections.map((section) => readSection(section, format, isInStory, remarks));
}
