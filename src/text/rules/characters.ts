// Divides a text that has no headings into its characters.
import type { Line, TextFormat } from "../../rules/text-format.ts";
import { hasTime, joinStamps, splitSender } from "./chat.ts";
import type { Remark } from "./fields.ts";
import { splitJoined } from "./joined.ts";
import { vocabularyOf } from "./labels.ts";
import { BULLET, indentOf, isRule, splitBrackets, splitHeading, splitLabel, splitList } from "./lines.ts";
import { PRIVATE_LABELS } from "./private.ts";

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
export function shortFormOf(text: string, format: TextFormat): { name: string; traits: string[] } | undefined {
  const { shortForm, fields } = format.character;
  const { written: name = "", label = "", value = "" } = (shortForm.length ? splitLabel(text) : undefined) ?? {};
  const vocabulary = vocabularyOf(format);
  // "She carries three things: …" is a sentence, where a name would end in a capital as it began.
  const isSentence = /^\p{Lu}.* \p{Ll}\S*$/u.test(name);
  if (!name || isSentence || vocabulary.find(label, ["name", "description", ...PRIVATE_LABELS, ...Object.keys(fields)]))
    return undefined;
  const list = value.replace(/\.$/, "");
  const traits = splitList(splitList(list).length < shortForm.length ? list.replace(/ and (?=\S+$)/, ", ") : list);
  if (traits.length !== shortForm.length || traits.some((trait) => wordCount(splitBrackets(trait)[0]) > 4))
    return undefined;
  return { name, traits: shortForm.map((label, index) => `${vocabulary.word(label, "en")}: ${traits[index]}`) };
}

/** Whether a line starts with a character's name or trait, or is a whole one. */
function isCharacterLine(text: string, format: TextFormat): boolean {
  const labels = ["name", ...Object.keys(format.character.fields)];
  return !!(vocabularyOf(format).find(splitLabel(text)?.label ?? "", labels) ?? shortFormOf(text, format));
}

/** Gives who sent a line, if a chat program put that before it. */
export function senderOf(text: string, format: TextFormat): ReturnType<typeof splitSender> {
  const sent = splitSender(text);
  if (!sent || sent.isTimed) return sent;
  const isLabel = vocabularyOf(format).meanings(splitLabel(text)?.label ?? "").length > 0;
  return !isLabel && isShortName(sent.name) && isCharacterLine(sent.message, format) ? sent : undefined;
}

/** Gives the lines of characters with one thing on each, and the senders that stood before them. */
export function untangle(typed: readonly Line[], format: TextFormat): { lines: Line[]; senders: Line[] } {
  const senders: Line[] = [];
  const startsCharacter = (text: string): boolean =>
    isShortName(text) ||
    !!(vocabularyOf(format).find(splitLabel(text)?.label ?? "", ["name"]) ?? shortFormOf(text, format));
  const lines = joinStamps(typed, startsCharacter, isShortName).flatMap(({ number, text }) => {
    const { sender, message = text } = senderOf(text, format) ?? {};
    if (sender) senders.push({ number, text: sender });
    // "Traits: Nurse, Stubborn, Mend" is the short form without a name.
    const short = shortFormOf(message, format);
    const texts = short && vocabularyOf(format).find(short.name, ["traits"]) ? short.traits : [message];
    return texts.map((text) => ({ number, text }));
  });
  return { lines: splitJoined(lines, format), senders };
}

class CharacterSplitter {
  readonly characters: CharacterLines[] = [];
  readonly #format: TextFormat;
  readonly #remarks: Remark[];
  readonly #traitLabels: string[];
  #current: CharacterLines = { name: "", line: 0, above: [], body: [] };
  #traits = new Set<string>();
  /** Where the lines that follow the last trait start, in the current body. */
  #afterTraits = 0;
  #wasShortForm = false;
  /** Whether the current character's short form has capitals. */
  #hadCapitals = false;

  constructor(format: TextFormat, remarks: Remark[]) {
    this.#remarks = remarks;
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
    if (this.#traits.has(trait)) this.#repeat();
    this.#traits.add(trait);
    this.#afterTraits = this.#current.body.push(line);
  }

  /** A trait that comes again is another character's, if a name stands between. Other words there leave it in doubt. */
  #repeat(): void {
    if (this.#firstLineAt(this.#afterTraits) >= 0) return this.#startNext(this.#afterTraits);
    const between = this.#current.body.slice(this.#afterTraits);
    const first = between.find(
      ({ text }, at) => between[at - 1]?.text === "" && /^\S/.test(text) && !BULLET.test(text),
    );
    if (first && !vocabularyOf(this.#format).meanings(splitLabel(first.text)?.label ?? "").length) this.#doubt(first);
  }

  #doubt({ number, text }: Line): void {
    this.#remarks.push({ line: number, kind: "character", text: text.trim() });
  }

  /** Within a character, "Likes: tea, cats, rain" is only a note. So this form must be set apart from any other, and without capitals it must follow one like it. */
  #shortForm(line: Line): boolean {
    const { name, body } = this.#current;
    const isApart = this.#traits.size ? this.#wasShortForm || body.at(-1)?.text === "" : !name;
    const short = isApart ? shortFormOf(line.text, this.#format) : undefined;
    if (!short) return false;
    const hasCapitals = !/^\p{Ll}/u.test(splitLabel(line.text)?.value ?? "");
    if (this.#traits.size && !hasCapitals && (!this.#wasShortForm || this.#hadCapitals)) return false;
    if (this.#traits.size && !this.#wasShortForm) this.#doubt(line);
    this.#name(line, short.name);
    this.#afterTraits = this.#current.body.push(...short.traits.map((text) => ({ number: line.number, text })));
    this.#traits = new Set(this.#format.character.shortForm);
    this.#wasShortForm = true;
    this.#hadCapitals = hasCapitals;
    return true;
  }
}

export function splitCharacters(typed: readonly Line[], format: TextFormat, remarks: Remark[]): CharacterLines[] {
  const { lines, senders } = untangle(typed, format);
  const known = ["name", ...Object.keys(format.character.fields)];
  const nextLabels: string[] = [];
  let nextLabel = "";
  for (const { text } of lines.toReversed()) {
    nextLabels.push(nextLabel);
    const label = splitLabel(text)?.label ?? "";
    if (label && vocabularyOf(format).find(label, known)) nextLabel = label;
  }
  const splitter = new CharacterSplitter(format, remarks);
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

/** Whether a pasted text is meant as a character of any game. An ordinary paragraph can have one label by chance. */
export function looksLikeCharacter(typed: readonly Line[], formats: readonly TextFormat[]): boolean {
  return formats.some((format) => {
    const { lines } = untangle(typed, format);
    const first = lines.find(({ text }) => text && !hasTime(text))?.text ?? "";
    const labels = Object.keys(format.character.fields);
    const traits = lines.filter(({ text }) => vocabularyOf(format).find(splitLabel(text)?.label ?? "", labels));
    return traits.length > 1 || !!shortFormOf(first, format);
  });
}
