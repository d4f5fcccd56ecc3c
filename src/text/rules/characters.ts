// Divides a text that has no headings into its characters.
import type { Line } from "../../rules/text-format.ts";
import { hasTime, joinStamps, splitSender } from "./chat.ts";
import { splitJoined } from "./joined.ts";
import { PRIVATE_LABELS, type Vocabulary } from "./labels.ts";
import { indentOf, isRule, splitBrackets, splitHeading, splitLabel, splitList } from "./lines.ts";

export interface CharacterLines {
  name: string;
  line: number;
  /** What stood above its name, such as a chat program's name and time. */
  above: Line[];
  body: Line[];
}

const wordCount = (text: string): number => text.split(" ", 10).length;

const withoutBold = (text: string): string => text.trim().replace(/^(\*\*|__)([^*_]+)\1$/, "$2");

function isShortName(text: string): boolean {
  const name = withoutBold(text);
  const isSentence =
    /[.!?…,;]$/.test(name) && !/ (?:[JS]n?r|Esq|\p{Lu}|[IVX]{2,4}|(?:\p{Lu}\.){1,3}\p{Lu})\.$/u.test(name);
  return name.length <= 60 && wordCount(name) <= 8 && /^[\p{L}\p{N}"“'‘][^:=]*$/u.test(name) && !isSentence;
}

/** Reads "Mara Voss: Nurse, Stubborn, Mend", and gives its traits as labelled lines. */
export function shortFormOf(text: string, vocabulary: Vocabulary): { name: string; traits: string[] } | undefined {
  const { shortForm, fields } = vocabulary.format.character;
  const { written: name = "", label = "", value = "" } = (shortForm.length ? splitLabel(text) : undefined) ?? {};
  // "She carries three things: …" is a sentence, where a name would end in a capital as it began.
  const isSentence = /^\p{Lu}.* \p{Ll}\S*$/u.test(name);
  if (!name || isSentence || vocabulary.find(label, ["name", "description", ...PRIVATE_LABELS, ...Object.keys(fields)]))
    return undefined;
  const list = value.replace(/\.$/, "");
  const traits = splitList(splitList(list).length < shortForm.length ? list.replace(/ and (?=\S+$)/, ", ") : list);
  if (traits.length !== shortForm.length || traits.some((trait) => wordCount(splitBrackets(trait)[0]) > 4))
    return undefined;
  return { name, traits: shortForm.map((label, index) => `${vocabulary.word(label)}: ${traits[index]}`) };
}

/** Whether a line starts with a character's name or trait, or is a whole one. */
function isCharacterLine(text: string, vocabulary: Vocabulary): boolean {
  const labels = ["name", ...Object.keys(vocabulary.format.character.fields)];
  return !!(vocabulary.find(splitLabel(text)?.label ?? "", labels) ?? shortFormOf(text, vocabulary));
}

/** Gives who sent a line, if a chat program put that before it. */
export function senderOf(text: string, vocabulary: Vocabulary): ReturnType<typeof splitSender> {
  const sent = splitSender(text);
  if (!sent || sent.isTimed) return sent;
  const isLabel = vocabulary.meanings(splitLabel(text)?.label ?? "").length > 0;
  return !isLabel && isShortName(sent.name) && isCharacterLine(sent.message, vocabulary) ? sent : undefined;
}

/** Gives the lines of characters with one thing on each, and the senders that stood before them. */
export function untangle(typed: readonly Line[], vocabulary: Vocabulary): { lines: Line[]; senders: Line[] } {
  const senders: Line[] = [];
  const startsCharacter = (text: string): boolean =>
    isShortName(text) || !!(vocabulary.find(splitLabel(text)?.label ?? "", ["name"]) ?? shortFormOf(text, vocabulary));
  const lines = joinStamps(typed, startsCharacter, isShortName).flatMap((line) => {
    const { number, text } = line;
    if (line.isCode) return line;
    const { sender, message = text } = senderOf(text, vocabulary) ?? {};
    if (sender) senders.push({ number, text: sender });
    // "Traits: Nurse, Stubborn, Mend" is the short form without a name.
    const short = shortFormOf(message, vocabulary);
    const texts = short && vocabulary.find(short.name, ["traits"]) ? short.traits : [message];
    return texts.map((text) => ({ ...line, text }));
  });
  return { lines: splitJoined(lines, vocabulary), senders };
}

class CharacterSplitter {
  readonly characters: CharacterLines[] = [];
  readonly #vocabulary: Vocabulary;
  readonly #traitLabels: string[];
  #current: CharacterLines = { name: "", line: 0, above: [], body: [] };
  #traits = new Set<string>();
  /** Where the lines that follow the last trait start, in the current body. */
  #afterTraits = 0;
  #wasShortForm = false;
  /** Whether the current character's short form has capitals. */
  #hadCapitals = false;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#traitLabels = Object.keys(vocabulary.format.character.fields);
  }

  /** `nextLabel` is that of the next line that has a name or a trait. */
  add(line: Line, nextLabel: string): void {
    const { label = "", value = "" } = splitLabel(line.text) ?? {};
    const trait = this.#vocabulary.find(label, this.#traitLabels);
    const heading = splitHeading(line.text);
    const isName = !!this.#vocabulary.find(label, ["name"]);
    // A word that means both a name and a trait is the trait once the character has a name.
    const isNamed = !!this.#current.name || (nextLabel !== label && this.#firstLineAt(0) >= 0);
    if (line.isCode) this.#current.body.push(line);
    else if (heading?.level === 1) this.#name(line, heading.title);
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
    // A trait that comes again is another character's, if a name stands between.
    if (this.#traits.has(trait) && this.#firstLineAt(this.#afterTraits) >= 0) this.#startNext(this.#afterTraits);
    this.#traits.add(trait);
    this.#afterTraits = this.#current.body.push(line);
  }

  /**
   * Within a character, "Likes: tea, cats, rain" is only a note. So the short form needs a blank line or another short
   * form above it. In small letters, it counts only under another in small letters.
   */
  #shortForm(line: Line): boolean {
    const { name, body } = this.#current;
    const isApart = this.#traits.size ? this.#wasShortForm || body.at(-1)?.text === "" : !name;
    const short = isApart ? shortFormOf(line.text, this.#vocabulary) : undefined;
    if (!short) return false;
    const hasCapitals = !/^\p{Ll}/u.test(splitLabel(line.text)?.value ?? "");
    if (this.#traits.size && !hasCapitals && (!this.#wasShortForm || this.#hadCapitals)) return false;
    this.#name(line, short.name);
    this.#afterTraits = this.#current.body.push(...short.traits.map((text) => ({ number: line.number, text })));
    this.#traits = new Set(this.#vocabulary.format.character.shortForm);
    this.#wasShortForm = true;
    this.#hadCapitals = hasCapitals;
    return true;
  }
}

export function splitCharacters(typed: readonly Line[], vocabulary: Vocabulary): CharacterLines[] {
  const { lines, senders } = untangle(typed, vocabulary);
  const known = ["name", ...Object.keys(vocabulary.format.character.fields)];
  const nextLabels: string[] = [];
  let nextLabel = "";
  for (const { text } of lines.toReversed()) {
    nextLabels.push(nextLabel);
    const label = splitLabel(text)?.label ?? "";
    if (label && vocabulary.find(label, known)) nextLabel = label;
  }
  const splitter = new CharacterSplitter(vocabulary);
  for (const line of lines) splitter.add(line, nextLabels.pop() ?? "");
  splitter.finish();
  const { characters } = splitter;
  let at = 0;
  for (const sender of senders) {
    while ((characters[at + 1]?.line ?? Infinity) <= sender.number) at++;
    characters[at]?.above.push(sender);
  }
  return characters;
}

/** Gives the lines that hold a trait which only this game has. A short form counts for all of its own. */
export function traitLines(typed: readonly Line[], vocabulary: Vocabulary): Line[] {
  const { character, labels } = vocabulary.format;
  const traits = Object.keys(character.fields).filter((label) => label in labels);
  const lines = untangle(typed, vocabulary).lines.filter(({ text, isCode }) => text && !isCode);
  const first = lines.find(({ text }) => !hasTime(text) && !vocabulary.find(splitLabel(text)?.label, ["game"]));
  const short = first && shortFormOf(first.text, vocabulary)?.traits.map((text) => ({ ...first, text }));
  return short ?? lines.filter(({ text }) => vocabulary.find(splitLabel(text)?.label, traits));
}

/** Whether lines have at least two traits. An ordinary paragraph can have one label by chance. */
export function hasTraits(lines: readonly Line[], vocabulary: Vocabulary): boolean {
  const own = traitLines(lines, vocabulary).length;
  const shared = Object.keys(vocabulary.format.character.fields).filter(
    (label) => !(label in vocabulary.format.labels),
  );
  return own > 1 || (own > 0 && lines.some(({ text }) => vocabulary.find(splitLabel(text)?.label, shared)));
}
