// Divides a text that has no sections into its characters.
import type { Line } from "../../rules/text-format.ts";
import { splitJoined } from "./joined.ts";
import type { Vocabulary } from "./labels.ts";
import { indentOf, isRule, splitBrackets, splitHeading, splitLabel, splitList } from "./lines.ts";

export interface CharacterLines {
  name: string;
  line: number;
  /** What stood above its name, such as a chat program's name and time. */
  above: Line[];
  body: Line[];
}

const hasTime = (text: string): boolean => /\b\d{1,2}[:h]\d\d\b/.test(text);

/** Matches what a chat program puts before a message: "[20:14] Sam: " or "31/12/2026, 20:14 - Sam: ". */
export const SENDER = /^(?:\[[^[\]\\]{0,20}\d[:h.]\d\d[^[\]\\]{0,20}\] |\d[\d/.,: ]{3,24}(?:[ap]m )?- )[^:\\]{1,40}: /i;

const wordCount = (text: string): number => text.split(" ", 10).length;

const withoutBold = (text: string): string => text.trim().replace(/^(\*\*|__)([^*_]+)\1$/, "$2");

function isShortName({ text }: Line): boolean {
  const name = withoutBold(text);
  const isSentence = /[.!?…,;]$/.test(name) && !/ (?:[JS]r|\p{Lu})\.$/u.test(name);
  return wordCount(name) <= 8 && /^[\p{L}\p{N}"“'‘][^:=]{0,59}$/u.test(name) && !isSentence && !splitLabel(text);
}

/** Reads "Mara Voss: Nurse, Stubborn, Mend", and gives it as labelled lines. "Traits" in place of a name gives none. */
export function shortFormOf(text: string, vocabulary: Vocabulary): { name: string; traits: string[] } | undefined {
  const { shortForm } = vocabulary.format.character;
  const { written: name = "", label, value = "" } = (shortForm.length ? splitLabel(text) : undefined) ?? {};
  // "She carries three things: …" is a sentence, where a name would end in a capital as it began.
  const isSentence = /^\p{Lu}.* \p{Ll}\S*$/u.test(name);
  const isNameless = vocabulary.find(label, ["traits"]);
  if (!name || splitHeading(text) || isSentence || (vocabulary.meanings(label).length && !isNameless)) return undefined;
  const list = value.replace(/\.$/, "");
  const traits = splitList(splitList(list).length < shortForm.length ? list.replace(/ and (?=\S+$)/, ", ") : list);
  const isShort =
    traits.length === shortForm.length && traits.every((trait) => wordCount(splitBrackets(trait)[0]) <= 4);
  const lines = shortForm.map((other, index) => `${vocabulary.word(other)}: ${traits[index]}`);
  return isShort ? { name: isNameless ? "" : name, traits: lines } : undefined;
}

/** Gives the lines with one field on each, and with each sender as a note. */
function untangle(typed: readonly Line[], vocabulary: Vocabulary): Line[] {
  let [isFirst, isApart] = [true, true];
  const lines = typed.flatMap((line) => {
    const [sender = ""] = SENDER.exec(line.text) ?? [];
    const text = line.text.slice(sender.length);
    const found = shortFormOf(text, vocabulary);
    // Within a character, "Likes: tea, cats, rain" is only a line of its description.
    const short = found && (!found.name || isFirst || (isApart && !/: +\p{Ll}/u.test(text))) ? found : undefined;
    isFirst &&= !text || hasTime(text) || !!vocabulary.find(splitLabel(text)?.label, ["game"]);
    isApart = !text || !!short;
    const name = short?.name ? [`# ${short.name}`] : [];
    const texts = [...name, ...(short?.traits ?? [text]), ...(sender ? [`Notes: ${sender.trim()}`] : [])];
    return line.isCode ? line : texts.map((own) => ({ ...line, text: own }));
  });
  return splitJoined(lines, vocabulary);
}

/** Gives the position of the first line if it could be a name. A chat program's lines and sender are passed over. */
function nameAt(lines: readonly Line[]): number {
  const isSender = (at: number): boolean =>
    hasTime(lines[at + 1]?.text ?? "") && !splitLabel(lines[at + 1]?.text ?? "")?.value.endsWith(":");
  const at = lines.findIndex(({ text }, position) => text && !hasTime(text) && !isSender(position));
  return lines[at] && isShortName(lines[at]) && !indentOf(lines[at].text) ? at : -1;
}

/** A character starts at a "Name:", at a heading, after a rule, or at a name that a repeated trait follows. */
export function splitCharacters(typed: readonly Line[], vocabulary: Vocabulary): CharacterLines[] {
  const traitLabels = Object.keys(vocabulary.format.character.fields);
  const nameLevel = splitHeading(typed.find(({ text }) => text)?.text ?? "")?.level ?? 1;
  const characters: CharacterLines[] = [];
  let [current, traits, afterTraits] = [emptyCharacter([]), new Set<string>(), 0];
  const startNext = (from: number): void => {
    const next = emptyCharacter(current.body.splice(from));
    characters.push(current);
    [current, traits, afterTraits] = [next, new Set(), 0];
  };
  for (const line of untangle(typed, vocabulary)) {
    const { label, value } = (line.isCode ? undefined : splitLabel(line.text)) ?? {};
    const trait = vocabulary.find(label, traitLabels);
    const heading = line.isCode || indentOf(line.text) ? undefined : splitHeading(line.text);
    // The French for "name" and for "noun" is one word. It is the noun once the character has a name.
    const isNoun = trait && !traits.has(trait) && (current.name || nameAt(current.body.slice(0, 9)) >= 0);
    const isName = heading ? heading.level <= nameLevel : vocabulary.find(label, ["name"]) && !isNoun;
    if (isName) {
      const { body } = current;
      if (current.name || (traits.size && nameAt(body) >= 0))
        startNext(
          body.length -
            Number(body.length > afterTraits && hasTime(body.at(-1)?.text ?? "") && !indentOf(body.at(-1)?.text ?? "")),
        );
      if (!traits.size) current.above = current.body.splice(0);
      [current.name, current.line] = [withoutBold(heading?.title ?? value ?? ""), line.number];
    } else if (trait) {
      if (traits.has(trait) && nameAt(current.body.slice(afterTraits)) >= 0) startNext(afterTraits);
      traits.add(trait);
      afterTraits = current.body.push(line);
    } else if (line.isCode || !isRule(line.text) || indentOf(line.text)) current.body.push(line);
    else if (traits.size) startNext(current.body.length);
  }
  return [...characters, current].map(withName).filter(({ line }) => line);
}

const emptyCharacter = (body: Line[]): CharacterLines => ({ name: "", line: 0, above: [], body });

/** With no "Name:", a short first line is the name. */
function withName(character: CharacterLines): CharacterLines {
  const { name, line, body } = character;
  const at = name ? -1 : nameAt(body);
  const first = body[at];
  if (!first) return { ...character, line: line || (body.find(({ text }) => text)?.number ?? 0) };
  return { name: withoutBold(first.text), line: first.number, above: body.slice(0, at), body: body.slice(at + 1) };
}

/** Counts a text's traits. There are none unless one of them is a trait that only this game has. */
export function countTraits(lines: readonly Line[], vocabulary: Vocabulary): number {
  const { character, labels } = vocabulary.format;
  const traits = untangle(lines, vocabulary).flatMap(({ text, isCode }) =>
    isCode ? [] : (vocabulary.find(splitLabel(text)?.label, Object.keys(character.fields)) ?? []),
  );
  return traits.some((label) => label in labels) ? traits.length : 0;
}
