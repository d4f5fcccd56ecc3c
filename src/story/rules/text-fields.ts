// Sorts the lines of one section into what is quoted, its fields and its notes.
import { refuse } from "../../rules/refusal.ts";
import type { Field, FieldRules, Line } from "../../rules/text-format.ts";
import type { Vocabulary } from "./text-labels.ts";
import { BULLET, endOfIndented, isRule, looksLabelled, outdentAll, splitLabel, type Labelled } from "./text-lines.ts";

/** Something that was not understood, and is kept as text. */
export interface Remark {
  line: number;
  /**
   * `label`: a known label where it has no meaning. `unknownLabel`: what only looks like one. `value`: not one that its
   * label takes. `above`: a line above the title or name. These four go into the notes. `link`: a name in square
   * brackets that nothing has. `markup`: a paragraph with too much of it to convert.
   */
  kind: "label" | "unknownLabel" | "value" | "above" | "link" | "markup";
  text: string;
}

export interface Body {
  /** What players see or hear. */
  quoted: Line[];
  notes: Line[];
  fields: Field[];
}

export interface BodyRules {
  vocabulary: Vocabulary;
  fields: FieldRules;
  /** Whether what is quoted becomes rich text, and so can have a secret part. */
  isQuoteRich: boolean;
  /** Whether unlabelled lines are for players, as a character's description is. */
  isPublic: boolean;
  remarks: Remark[];
}

/** Adds lines as a paragraph of their own. */
export function addParagraph(to: Line[], lines: readonly Line[]): void {
  const blank = { number: lines[0]?.number ?? 0, text: "" };
  for (const line of [blank, ...lines, blank]) to.push(line);
}

class BodyReader {
  readonly body: Body = { quoted: [], notes: [], fields: [] };
  readonly #lines: readonly Line[];
  readonly #rules: BodyRules;
  readonly #labels: string[];
  /** Where the last line that was not blank went. */
  #previous: Line[] = this.body.notes;
  /** The field that a detail would be about. */
  #open: Field | undefined;
  #hasBoldLabels = false;

  constructor(lines: readonly Line[], rules: BodyRules) {
    this.#lines = lines;
    this.#rules = rules;
    this.#labels = [...Object.keys(rules.fields), "notes", "description", "secret"];
    for (let i = 0; i < lines.length;) i = this.#read(i);
    if (!rules.isQuoteRich) this.#moveSecretsToNotes();
  }

  #labelOf(labelled: Labelled | undefined): string | undefined {
    const { vocabulary, fields } = this.#rules;
    const details = fields[this.#open?.label ?? ""]?.details ?? [];
    return labelled && vocabulary.find(labelled.label, [...details, ...this.#labels]);
  }

  /** Reads the line at a position, and gives the next position to read. */
  #read(at: number): number {
    const line = this.#lines[at] ?? { number: 0, text: "" };
    const { quoted, notes } = this.body;
    const [quote] = /^ *> ?/.exec(line.text) ?? [];
    const labelled = quote ? undefined : splitLabel(line.text);
    const label = this.#labelOf(labelled);
    if (labelled && label) return this.#readLabelled(at, label, labelled);
    if (!line.text) this.#previous.push(line);
    else if (quote) this.#add(quoted, { number: line.number, text: line.text.slice(quote.length) });
    else if (labelled && this.#remarkOn(line, labelled)) this.#addStray(line);
    else this.#add(this.#rules.isPublic ? quoted : notes, line);
    return at + 1;
  }

  #add(to: Line[], line: Line): void {
    if (to !== this.#previous) to.push({ number: line.number, text: "" });
    (this.#previous = to).push(line);
  }

  /** It starts a paragraph of the notes, which the next line may go on with. */
  #addStray(line: Line): void {
    const { notes } = this.body;
    notes.push({ number: line.number, text: "" }, line);
    this.#previous = notes;
  }

  #addParagraph(to: Line[], lines: readonly Line[]): void {
    addParagraph((this.#previous = to), lines);
  }

  /** Gives whether the line seems to be meant as a field. */
  #remarkOn({ number, text }: Line, labelled: Labelled): boolean {
    const isKnown = this.#rules.vocabulary.meanings(labelled.label).length > 0;
    // Bold words before a colon are a common way to lay out notes, and a wrapped sentence can have a colon anywhere.
    const isProse = labelled.isBold ? !this.#hasBoldLabels : /^ *\p{Ll}/u.test(text) && !!this.#previous.at(-1)?.text;
    const isInList = !this.#rules.isPublic && BULLET.test(text.trimStart());
    if (!looksLabelled(text, labelled) || (!isKnown && (isProse || isInList))) return false;
    this.#rules.remarks.push({ line: number, kind: isKnown ? "label" : "unknownLabel", text: text.trim() });
    return true;
  }

  #readLabelled(at: number, label: string, labelled: Labelled): number {
    const { number = 0, text = "" } = this.#lines[at] ?? {};
    const field: Field = { label, written: labelled.label, line: number, value: [], details: [] };
    const owner = this.#rules.fields[this.#open?.label ?? ""]?.details?.includes(label) ? this.#open : undefined;
    if (!owner && label !== "secret") this.#open = field;
    this.#hasBoldLabels ||= labelled.isBold;
    const continues = (next: string): boolean => (this.#labelOf(splitLabel(next)) ?? "secret") === "secret";
    let end = endOfIndented(this.#lines, at, continues);
    // With no indent, a value can stand under a label that has none, as on a form, or be wrapped in mid-sentence.
    const isWrapped =
      labelled.value.length >= 40 && /[\p{L},]$/u.test(text) && /^\p{Ll}/u.test(this.#lines[end]?.text ?? "");
    if ((!labelled.value || isWrapped) && end === at + 1) end = this.#endOfParagraph(end);
    const under = outdentAll(this.#lines.slice(at + 1, end));
    field.value = labelled.value ? [{ number, text: labelled.value }, ...under] : under;

    if (!field.value.length) this.#open = owner;
    else if (label === "secret") this.#addSecret({ number, text: text.trim() }, under);
    else if (label === "notes") this.#addParagraph(this.body.notes, field.value);
    else if (label === "description") this.#addParagraph(this.body.quoted, field.value);
    else
      for (const entry of this.#entriesOf(field, !labelled.value))
        this.#addField(owner?.details ?? this.body.fields, entry);
    if (owner) return end;
    if (this.#open === field) this.#open = this.#rules.fields[label] && this.body.fields.at(-1);
    return end;
  }

  #endOfParagraph(start: number): number {
    const belongs = (text = ""): boolean => !!text && !/^ *>/.test(text) && !this.#labelOf(splitLabel(text));
    let end = start;
    while (belongs(this.#lines[end]?.text)) end++;
    return end;
  }

  /** A list under a label that can be repeated has one entry for each bullet. */
  #entriesOf(field: Field, isUnderLabel: boolean): Field[] {
    const lines = field.value.filter(({ text }) => text);
    const isList =
      isUnderLabel && !!this.#rules.fields[field.label]?.limit && lines.every(({ text }) => BULLET.test(text));
    if (!isList) return [field];
    return lines.map(({ number, text }) => ({
      ...field,
      line: number,
      value: [{ number, text: text.replace(BULLET, "") }],
      details: [],
    }));
  }

  #addField(to: Field[], field: Field): void {
    const { line, label, written } = field;
    const { limit = 1, isRich } = this.#rules.fields[label] ?? {};
    const earlier = to.filter((other) => other.label === label);
    if (earlier[0] && limit === 1) refuse("textTwice", { line, label: written, first: earlier[0].line });
    if (earlier.length >= limit) refuse("textTooMany", { line, label: written, limit });
    to.push(field);
    this.#previous = isRich ? field.value : this.body.notes;
    this.#previous.push({ number: line, text: "" });
  }

  /** A secret is part of the framing or the rich field that it follows, and otherwise of the notes. */
  #addSecret(line: Line, under: readonly Line[]): void {
    const { quoted, notes } = this.body;
    const to = this.#previous === quoted && !this.#rules.isQuoteRich ? notes : this.#previous;
    this.#addParagraph(to, [line, ...under.map(({ number, text }) => ({ number, text: text && `  ${text}` }))]);
  }

  /** Plain text cannot hide a part of itself. */
  #moveSecretsToNotes(): void {
    const lines = this.body.quoted;
    this.body.quoted = [];
    for (let i = 0, end = 0; i < lines.length; i = end) {
      end = endOfSecret(lines, i, this.#rules.vocabulary);
      if (end > i) addParagraph(this.body.notes, lines.slice(i, end));
      else this.body.quoted.push(...lines.slice(i, ++end));
    }
  }
}

/**
 * Gives the position after the secret that starts at `start`, or `start` if none does. It runs to the end of its
 * paragraph, so that a wrapped line stays hidden, and on through what is indented under it.
 */
export function endOfSecret(lines: readonly Line[], start: number, vocabulary: Vocabulary): number {
  const label = splitLabel(lines[start]?.text ?? "")?.label;
  if (!label || !vocabulary.find(label, ["secret"])) return start;
  let end = endOfIndented(lines, start, () => true);
  while (lines[end]?.text) end++;
  return end;
}

export function readBody(lines: readonly Line[], rules: BodyRules): Body {
  // A rule at the end of a section only sets the next one apart.
  const end = lines.findLastIndex(({ text }) => text && !isRule(text)) + 1;
  return new BodyReader(lines.slice(0, end), rules).body;
}
