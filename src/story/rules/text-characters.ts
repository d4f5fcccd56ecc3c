// Divides a text that has no headings into its characters.
import type { Line, TextFormat } from "../../rules/text-format.ts";
import { vocabularyOf } from "./text-labels.ts";
import { indentOf, isRule, splitBrackets, splitHeading, splitLabel, splitList } from "./text-lines.ts";

export interface CharacterLines {
  name: string;
  line: number;
  /** What stood above its name, such as a chat program's name and time. */
  above: Line[];
  body: Line[];
}

const wordCount = (text: string): number => text.split(" ", 10).length;

const hasTime = (text: string): boolean => /\b\d{1,2}[:h]\d\d\b/.test(text);

const withoutBold = (text: string): string => text.trim().replace(/^(\*\*|__)([^*_]+)\1$/, "$2");

function isShortName(text: string): boolean {
  const name = withoutBold(text);
  return name.length <= 60 && wordCount(name) <= 8 && /^[\p{L}\p{N}"“'‘][^:=]*$/u.test(name) && !/[.!?…,;]$/.test(name);
}

/** Reads "Mara Voss: Nurse, Stubborn, Mend", and gives its traits as labelled lines. */
export function shortFormOf(text: string, format: TextFormat): { name: string; traits: string[] } | undefined {
  const { shortForm, fields } = format.character;
  const { label: name = "", value = "" } = (shortForm.length ? splitLabel(text) : undefined) ?? {};
  const vocabulary = vocabularyOf(format);
  // "She carries three things: …" is a sentence, where a name would end in a capital as it began.
  const isSentence = /^\p{Lu}.* \p{Ll}\S*$/u.test(name);
  if (!name || isSentence || vocabulary.find(name, ["name", "description", "notes", "secret", ...Object.keys(fields)]))
    return undefined;
  const list = value.replace(/\.$/, "");
  const traits = splitList(splitList(list).length < shortForm.length ? list.replace(/ and (?=\S+$)/, ", ") : list);
  if (traits.length !== shortForm.length || traits.some((trait) => wordCount(splitBrackets(trait)[0]) > 4))
    return undefined;
  return { name, traits: shortForm.map((label, index) => `${vocabulary.word(label, "en")}: ${traits[index]}`) };
}

class CharacterSplitter {
  readonly characters: CharacterLines[] = [];
  readonly #format: TextFormat;
  readonly #traitLabels: string[];
  #current: CharacterLines = { name: "", line: 0, above: [], body: [] };
  #traits = new Set<string>();
  /** Where the lines that follow the last trait start, in the current body. */
  #afterTraits = 0;
  #wasShortForm = false;

  constructor(format: TextFormat) {
    this.#format = format;
    this.#traitLabels = Object.keys(format.character.fields);
  }

  /** `nextLabel` is that of the next line that has a name or a trait. */
  add(line: Line, nextLabel: string): void {
    const vocabulary = vocabularyOf(this.#format);
    const { label = "", value = "" } = splitLabel(line.text) ?? {};
    const trait = vocabulary.find(label, this.#traitLabels);
    const heading = splitHeading(line.text);
    const isName = !!vocabulary.find(label, ["name"]);
    // A word that means both a name and a trait is the trait once the character has a name.
    const isNamed = !!this.#current.name || (nextLabel !== label && this.#firstLineAt(0) >= 0);
    if (heading?.level === 1) this.#name(line, heading.title);
    else if (trait && (!isName || (isNamed && !this.#traits.has(trait)))) this.#trait(line, trait);
    else if (isName) this.#name(line, value);
    else if (isRule(line.text) && !indentOf(line.text)) this.#rule();
    else if (!this.#shortForm(line)) this.#current.body.push(line);
  }

  finish(): void {
    const current = this.#current;
    const first = current.name ? -1 : this.#firstLineAt(0);
    if (first >= 0) {
      const [line, ...above] = current.body.splice(0, first + 1).reverse();
      Object.assign(current, { name: withoutBold(line?.text ?? ""), line: line?.number, above: above.reverse() });
    }
    current.line ||= current.body.find(({ text }) => text)?.number ?? 0;
    if (current.line) this.characters.push(current);
    this.#current = { name: "", line: 0, above: [], body: [] };
    this.#traits = new Set();
    this.#afterTraits = 0;
    this.#wasShortForm = false;
  }

  /** Gives the position of the first line from `start` that is not a chat program's, if it could be a name. */
  #firstLineAt(start: number): number {
    const { body } = this.#current;
    for (let i = start; i < body.length; i++) {
      const text = body[i]?.text ?? "";
      if (text && !hasTime(text)) return isShortName(text) && !splitLabel(text) && !(start && indentOf(text)) ? i : -1;
    }
    return -1;
  }

  /** Starts the next character, with the lines of this one's body from `start`. */
  #startNext(start: number): void {
    const moved = this.#current.body.splice(start);
    this.finish();
    this.#current.body = moved;
  }

  #rule(): void {
    if (this.#traits.size) this.finish();
  }

  #name(line: Line, name: string): void {
    const { body } = this.#current;
    if (this.#current.name || (this.#traits.size && this.#firstLineAt(0) >= 0)) {
      const last = body.findLastIndex(({ text }) => text);
      const text = body[last]?.text ?? "";
      this.#startNext(last >= this.#afterTraits && hasTime(text) && !indentOf(text) ? last : body.length);
    }
    if (!this.#traits.size) this.#current.above = this.#current.body.splice(0);
    Object.assign(this.#current, { name: withoutBold(name), line: line.number });
  }

  #trait(line: Line, trait: string): void {
    if (this.#traits.has(trait) && this.#firstLineAt(this.#afterTraits) >= 0) this.#startNext(this.#afterTraits);
    this.#traits.add(trait);
    this.#afterTraits = this.#current.body.push(line);
  }

  /** Within a character, "Likes: tea, cats, rain" is only a note. So this form must be set apart from any other. */
  #shortForm(line: Line): boolean {
    const { name, body } = this.#current;
    const isApart = this.#traits.size ? this.#wasShortForm || body.at(-1)?.text === "" : !name;
    const short = isApart ? shortFormOf(line.text, this.#format) : undefined;
    if (!short) return false;
    this.#name(line, short.name);
    this.#afterTraits = this.#current.body.push(...short.traits.map((text) => ({ number: line.number, text })));
    this.#traits = new Set(this.#format.character.shortForm);
    this.#wasShortForm = true;
    return true;
  }
}

export function splitCharacters(lines: readonly Line[], format: TextFormat): CharacterLines[] {
  const known = ["name", ...Object.keys(format.character.fields)];
  const nextLabels: string[] = [];
  let nextLabel = "";
  for (const { text } of lines.toReversed()) {
    nextLabels.push(nextLabel);
    const label = splitLabel(text)?.label ?? "";
    if (label && vocabularyOf(format).find(label, known)) nextLabel = label;
  }
  const splitter = new CharacterSplitter(format);
  for (const line of lines) splitter.add(line, nextLabels.pop() ?? "");
  splitter.finish();
  return splitter.characters;
}

/** Whether a pasted text is meant as a character of any game. An ordinary paragraph can have one label by chance. */
export function looksLikeCharacter(lines: readonly Line[], formats: readonly TextFormat[]): boolean {
  const first = lines.find(({ text }) => text && !hasTime(text))?.text ?? "";
  return formats.some((format) => {
    const labels = Object.keys(format.character.fields);
    const traits = lines.filter(({ text }) => vocabularyOf(format).find(splitLabel(text)?.label ?? "", labels));
    return traits.length > 1 || !!shortFormOf(first, format);
  });
}
