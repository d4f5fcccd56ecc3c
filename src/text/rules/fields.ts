// Sorts the lines of one section into what is quoted, its fields and its notes.
import { refuse } from "../../rules/refusal.ts";
import type { Field, FieldRules, Line } from "../../rules/text-format.ts";
import type { Vocabulary } from "./labels.ts";
import {
  BULLET,
  endOfIndented,
  indentOf,
  isRule,
  looksLabelled,
  outdentAll,
  splitLabel,
  type Labelled,
} from "./lines.ts";
import { endOfPrivate, isSecret, PRIVATE_LABELS, privateLabelsIn, splitPrivate } from "./private.ts";

/** Something that was not understood, and is kept as text. */
export interface Remark {
  line: number;
  /**
   * `label`: a known label where it has no meaning. `unknownLabel`: what only looks like one. `value`: not one that its
   * label takes. `above`: a line above the title or name. `private`: what seems meant for the GM, where players would
   * see it. These five go into the notes. `link`: a name in square brackets that nothing has. `markup`: a paragraph with
   * too much of it to convert. `wrapped`: a line that may be the rest of the one above. `heading`: one that may not be
   * meant as a step. `character`: a line that may or may not start another.
   */
  kind:
    "label" | "unknownLabel" | "value" | "above" | "private" | "link" | "markup" | "wrapped" | "heading" | "character";
  text: string;
}

export interface Body {
  /** What players see or hear. */
  quoted: Line[];
  notes: Line[];
  /** The notes that no player may read. They are in `notes` too, unless a player will read those. */
  gmNotes: Line[];
  fields: Field[];
}

export interface BodyRules {
  vocabulary: Vocabulary;
  fields: FieldRules;
  /** Whether what is quoted becomes rich text, and so can have a secret part. */
  isQuoteRich: boolean;
  /** Whether unlabelled lines are for players, as a character's description is. */
  isPublic: boolean;
  /** Whether a player will read the notes, and the GM's have another place to go. */
  hasPlayerNotes: boolean;
  remarks: Remark[];
}

/** Adds lines as a paragraph of their own. */
export function addParagraph(to: Line[], lines: readonly Line[]): void {
  const blank = { number: lines[0]?.number ?? 0, text: "" };
  for (const line of [blank, ...lines, blank]) to.push(line);
}

const QUOTE = /^ *> ?/;

const unquote = ({ number, text }: Line): Line => ({ number, text: text.replace(QUOTE, "") });

const startsSmall = (text: string): boolean => /^ *\p{Ll}/u.test(text);

/** No editor wraps a line that is shorter than this. */
const MIN_WRAPPED = 40;

const endsMidSentence = (text: string): boolean => /[\p{L},]$/u.test(text);

class BodyReader {
  readonly body: Body;
  readonly #lines: readonly Line[];
  readonly #rules: BodyRules;
  readonly #labels: string[];
  /** Where the last line that was not blank went. */
  #previous: Line[];
  /** The field that a detail would be about. */
  #open: Field | undefined;
  /** The label that a further bullet would be an entry of, as far as this indent. */
  #list: { field: Field; indent: number } | undefined;
  /** The position after the last quoted line or field. */
  #endOfPublic = -1;
  /** Whether the last label was one for notes. */
  #isInNotes = false;
  #hasQuote = false;
  #hasBoldLabels = false;

  constructor(lines: readonly Line[], rules: BodyRules) {
    const notes: Line[] = [];
    this.body = { quoted: [], notes, gmNotes: rules.hasPlayerNotes ? [] : notes, fields: [] };
    this.#previous = this.body.gmNotes;
    this.#lines = lines;
    this.#rules = rules;
    this.#labels = [...Object.keys(rules.fields), "description", ...PRIVATE_LABELS];
    for (let i = 0; i < lines.length;) i = this.#read(i);
    this.body.quoted = this.#withoutPrivate(this.body.quoted, rules.isQuoteRich);
    this.body.fields = this.#publicFields(this.body.fields);
  }

  #labelOf(labelled: Labelled | undefined): string | undefined {
    const { vocabulary, fields } = this.#rules;
    const details = fields[this.#open?.label ?? ""]?.details ?? [];
    return labelled && vocabulary.find(labelled.label, [...details, ...this.#labels]);
  }

  #hasDetails(field: Field | undefined): boolean {
    return !this.#rules.isPublic && !!this.#rules.fields[field?.label ?? ""]?.details;
  }

  #remark(kind: Remark["kind"], { number, text }: Line): void {
    this.#rules.remarks.push({ line: number, kind, text: text.trim() });
  }

  /** Reads the line at a position, and gives the next position to read. */
  #read(at: number): number {
    const line = this.#lines[at] ?? { number: 0, text: "" };
    const isQuote = QUOTE.test(line.text);
    const labelled = isQuote ? undefined : splitLabel(line.text);
    const label = this.#labelOf(labelled);
    // Right under a reward or a threat, it is more likely about that than a part of the framing.
    const isAboutField = label === "description" && at === this.#endOfPublic && this.#hasDetails(this.#open);
    if (labelled && label && !isAboutField) return this.#readLabelled(at, label, labelled);
    if (!line.text) this.#previous.push(line);
    else if (this.#list && BULLET.test(line.text.trimStart()) && indentOf(line.text) <= this.#list.indent)
      this.#addEntry(this.#list.field, line);
    else {
      this.#list = undefined;
      if (isQuote) this.#readQuoted(at, line);
      else if (labelled && this.#remarkOn(line, labelled)) this.#addStray(line);
      else this.#readUnlabelled(at, line);
    }
    return at + 1;
  }

  /** A quote is taken for the notes' on two of three signs: their label, a colon that leads up to it, an earlier quote. */
  #readQuoted(at: number, line: Line): void {
    const above = this.#lines[at - 1]?.text || (this.#lines[at - 2]?.text ?? "");
    const isUnderQuote = QUOTE.test(above);
    const signs = [this.#isInNotes, above.endsWith(":"), this.#hasQuote].filter(Boolean).length;
    const isPrivate = isUnderQuote ? this.#previous === this.body.gmNotes : signs > 1;
    if (isPrivate && !isUnderQuote) this.#remark("private", line);
    if (isPrivate) return this.#add(this.body.gmNotes, line);
    this.#add(this.body.quoted, unquote(line));
    [this.#hasQuote, this.#isInNotes, this.#endOfPublic] = [true, false, at + 1];
  }

  #readUnlabelled(at: number, line: Line): void {
    const { quoted, gmNotes } = this.body;
    const { isPublic } = this.#rules;
    const above = this.#lines[at - 1]?.text ?? "";
    const mayGoOn =
      endsMidSentence(above) &&
      (above.length >= MIN_WRAPPED || above.endsWith(",") || (!isPublic && startsSmall(line.text)));
    if (at === this.#endOfPublic && mayGoOn) this.#remark("wrapped", line);
    const isRestOfStray = this.#previous === gmNotes && !!gmNotes.at(-1)?.text && startsSmall(line.text);
    this.#add(isPublic && !isRestOfStray ? quoted : gmNotes, line);
  }

  #add(to: Line[], line: Line): void {
    if (to !== this.#previous) to.push({ number: line.number, text: "" });
    (this.#previous = to).push(line);
  }

  /** It starts a paragraph of the notes, which the next line may go on with. A detail under it could be about it. */
  #addStray(line: Line): void {
    const { gmNotes } = this.body;
    gmNotes.push({ number: line.number, text: "" }, line);
    this.#previous = gmNotes;
    this.#open = undefined;
  }

  #addParagraph(to: Line[], lines: readonly Line[]): void {
    addParagraph((this.#previous = to), lines);
  }

  /** Gives whether the line seems to be meant as a field. */
  #remarkOn(line: Line, labelled: Labelled): boolean {
    const { text } = line;
    const { vocabulary, isPublic } = this.#rules;
    // That one is taken out of the description later, with all of its paragraph.
    if (isPublic && privateLabelsIn(text)[0]?.start === 0) return false;
    const isKnown = vocabulary.meanings(labelled.label).length > 0;
    // Bold words before a colon are a common way to lay out notes, and a wrapped sentence can have a colon anywhere.
    const isProse = labelled.isBold ? !this.#hasBoldLabels : startsSmall(text) && !!this.#previous.at(-1)?.text;
    const isInList = !isPublic && BULLET.test(text.trimStart());
    if (!looksLabelled(text, labelled) || (!isKnown && (isProse || isInList))) return false;
    this.#remark(isKnown ? "label" : "unknownLabel", line);
    return true;
  }

  #readLabelled(at: number, label: string, labelled: Labelled): number {
    const { number = 0, text = "" } = this.#lines[at] ?? {};
    const field: Field = { label, written: labelled.written, line: number, value: [], details: [] };
    const owner = this.#rules.fields[this.#open?.label ?? ""]?.details?.includes(label) ? this.#open : undefined;
    const isPrivate = PRIVATE_LABELS.includes(label);
    const isAside = !!owner || label === "secret" || label === "gm";
    if (!isAside) [this.#open, this.#list] = [field, undefined];
    this.#hasBoldLabels ||= labelled.isBold;
    if (label !== "secret") this.#isInNotes = isPrivate;
    const end = this.#endOfValue(at, label, labelled.value);
    const isQuoted = !isPrivate && !labelled.value && this.#lines[at + 1]?.text.startsWith(">");
    const under = outdentAll(this.#lines.slice(at + 1, end).map((line) => (isQuoted ? unquote(line) : line)));
    field.value = labelled.value ? [{ number, text: labelled.value }, ...under] : under;
    if (!isPrivate && field.value.length) this.#endOfPublic = end;

    const entries = this.#lines.slice(at + 1, end).filter((line) => line.text);
    const isList = !labelled.value && entries.every((line) => BULLET.test(line.text.trimStart()));
    if (!isAside) this.#open = undefined;
    if (isList && this.#rules.fields[label]?.limit) {
      this.#list = { field, indent: indentOf(entries[0]?.text ?? text) };
      for (const entry of entries) this.#addEntry(field, entry);
    } else if (!field.value.length) return end;
    else if (label === "secret") this.#addSecret({ number, text: text.trim() }, under);
    else if (label === "gm") this.#addGmNote({ number, text }, field.value);
    else if (label === "notes") this.#addParagraph(this.body.notes, field.value);
    else if (label === "description") this.#addParagraph(this.body.quoted, field.value);
    else {
      this.#addField(owner?.details ?? this.body.fields, field);
      this.#open = owner ?? field;
    }
    return end;
  }

  /** Gives the position after the value of the label at `at`. */
  #endOfValue(at: number, label: string, value: string): number {
    const textAt = (position: number): string => this.#lines[position]?.text ?? "";
    const isPrivate = PRIVATE_LABELS.includes(label);
    const isOwn = (text: string): boolean => isPrivate || !startsStray(text);
    const labelIn = (text: string): string | undefined => this.#labelOf(splitLabel(text));
    let end = endOfIndented(this.#lines, at, (text) => isOwn(text) && (labelIn(text) ?? "secret") === "secret");
    // What players hear of an outcome may be quoted under its label.
    if (end === at + 1 && !value && this.#rules.fields[label]?.isRich) while (textAt(end).startsWith(">")) end++;
    if (end > at + 1) return end;

    // With no indent, a value can stand under a label that has none, as on a form, or be wrapped in mid-sentence.
    const isWrapped = value.length >= MIN_WRAPPED && endsMidSentence(textAt(at)) && startsSmall(textAt(end));
    // Among lines that are public, a private one keeps the rest of its paragraph.
    const isGuarded = this.#rules.isPublic && isPrivate && label !== "notes";
    if (value && !isWrapped && !isGuarded) return end;
    const takesQuote = isPrivate && !value;
    const belongs = (text: string): boolean =>
      !!text && isOwn(text) && !labelIn(text) && (takesQuote || !QUOTE.test(text));
    if (takesQuote && !textAt(end) && belongs(textAt(end + 1))) end++;
    while (belongs(textAt(end))) end++;
    return end;
  }

  /** A list under a label that can be repeated has one entry for each bullet. */
  #addEntry(field: Field, { number, text }: Line): void {
    const value = [{ number, text: text.trimStart().replace(BULLET, "") }];
    this.#open = { ...field, line: number, value, details: [] };
    this.#addField(this.body.fields, this.#open);
  }

  #addField(to: Field[], field: Field): void {
    const { line, label, written } = field;
    const { limit = 1, isRich } = this.#rules.fields[label] ?? {};
    const earlier = to.filter((other) => other.label === label);
    if (earlier[0] && limit === 1) refuse("textTwice", { line, label: written, first: earlier[0].line });
    if (earlier.length >= limit) refuse("textTooMany", { line, label: written, limit });
    to.push(field);
    this.#previous = isRich ? field.value : this.body.gmNotes;
    this.#previous.push({ number: line, text: "" });
  }

  /** A character on its own has no notes but its player's, which the GM should know. */
  #addGmNote(line: Line, value: readonly Line[]): void {
    if (this.#rules.isPublic && !this.#rules.hasPlayerNotes) this.#remark("label", line);
    this.#addParagraph(this.body.gmNotes, value);
  }

  /** A secret is part of the framing or the rich field that it follows, and otherwise of the GM's notes. */
  #addSecret(line: Line, under: readonly Line[]): void {
    const { quoted, notes, gmNotes } = this.body;
    const isPlain = this.#previous === quoted && !this.#rules.isQuoteRich;
    const to = isPlain || this.#previous === notes ? gmNotes : this.#previous;
    this.#addParagraph(to, [line, ...under.map(({ number, text }) => ({ number, text: text && `  ${text}` }))]);
  }

  #withoutPrivate(lines: readonly Line[], isRich: boolean): Line[] {
    const { kept, taken } = splitPrivate(lines, isRich);
    for (const part of taken) {
      if (part[0] && !isSecret(part[0].text)) this.#remark("private", part[0]);
      addParagraph(this.body.gmNotes, part);
    }
    return kept;
  }

  #publicFields(fields: readonly Field[]): Field[] {
    return fields.map((field) => ({
      ...field,
      value: this.#withoutPrivate(field.value, !!this.#rules.fields[field.label]?.isRich),
      details: this.#publicFields(field.details),
    }));
  }
}

/** Whether a line starts with what looks like a label, and so may not be meant as a part of the value above it. */
function startsStray(text: string): boolean {
  const labelled = splitLabel(text);
  if (!labelled || labelled.isBold || isSecret(text)) return false;
  return looksLabelled(text, labelled) && !startsSmall(text) && !BULLET.test(text.trimStart());
}

/** Gives the position after the secret that starts at `start`, or `start` if none does. */
export function endOfSecret(lines: readonly Line[], start: number, vocabulary: Vocabulary): number {
  return vocabulary.find(splitLabel(lines[start]?.text ?? "")?.label ?? "", ["secret"])
    ? endOfPrivate(lines, start)
    : start;
}

export function readBody(lines: readonly Line[], rules: BodyRules): Body {
  // A rule at the end of a section only sets the next one apart.
  const end = lines.findLastIndex(({ text }) => text && !isRule(text)) + 1;
  return new BodyReader(lines.slice(0, end), rules).body;
}
