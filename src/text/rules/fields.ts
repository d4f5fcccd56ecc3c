// Sorts the lines of one section into its opening quote, its fields and its notes.
import { refuse } from "../../rules/refusal.ts";
import type { Field, FieldRules, Line } from "../../rules/text-format.ts";
import { PRIVATE_LABELS, type Vocabulary } from "./labels.ts";
import {
  addParagraph,
  BULLET,
  endOfIndented,
  indented,
  indentOf,
  isQuoted,
  isRule,
  looksLabelled,
  outdentAll,
  splitHeading,
  splitLabel,
  unquote,
  type Labelled,
} from "./lines.ts";
import { CALLOUT, isPrivateLabel, isSecret, privateLabelsIn, splitPrivate } from "./private.ts";

/** Something that was not read as it may have been meant. Its words are kept. */
export interface Remark {
  line: number;
  /**
   * `private`: meant for the GM, but written where players would see it. `label`: one that means nothing there. `value`:
   * not one that its label takes. `above`: a line above a character's name. These four go into the notes.
   * `link`: a name in square brackets that nothing has. `game`: the heading of another game's character.
   */
  kind: "private" | "label" | "value" | "above" | "link" | "game";
  text: string;
}

export interface Body {
  /** What players see or hear. */
  quoted: Line[];
  notes: Line[];
  /** What no player may read. This is the same list as `notes`, but for a character, whose player reads those. */
  gmNotes: Line[];
  fields: Field[];
}

export interface BodyRules {
  vocabulary: Vocabulary;
  fields: FieldRules;
  /** The lines above its title or name, with which its notes start. */
  above: readonly Line[];
  /** The labels that do not count here, because the section has them more than once. */
  repeated: readonly string[];
  /** The private labels that count here. */
  privateLabels: readonly string[];
  /** What the opening quote becomes. */
  quote: "rich" | "plain" | "notes";
  /** Set for a character, whose unlabelled lines are its description. */
  character?: "alone" | "inStory" | undefined;
  remarks: Remark[];
}

const startsSmall = (text: string): boolean => /^ *\p{Ll}/u.test(text);

/** No editor wraps a line that is shorter than this. */
const MIN_WRAPPED = 40;

const isBulleted = ({ text }: Line): boolean => BULLET.test(text.trimStart());

/** Whether a line starts with what looks like a label, and so may not be meant as a part of the value above it. */
export function startsStray(text: string): boolean {
  const labelled = splitLabel(text);
  if (!labelled || labelled.isBold) return false;
  return looksLabelled(text, labelled) && !startsSmall(text) && !BULLET.test(text.trimStart());
}

/** Whether a quoted line starts a callout, or a quote whose first words are a heading. */
function startsAside(lines: readonly Line[], at: number): boolean {
  const wordsAt = (position: number): string => lines[position]?.text.replace(/^[ >]*/, "") ?? "";
  if (CALLOUT.test(lines[at]?.text ?? "")) return true;
  if (isQuoted(lines[at - 1])) return false;
  let first = at;
  while (isQuoted(lines[first]) && /^[-_* ]*$/.test(wordsAt(first))) first++;
  const isUnderlined = isQuoted(lines[first + 1]) && /^(?:=+|-{3,})$/.test(wordsAt(first + 1));
  return isQuoted(lines[first]) && (isUnderlined || !!splitHeading(wordsAt(first)));
}

/** A rule or a picture is no prose, so an opening quote can follow it. */
const isOrnament = (text: string): boolean => isRule(text) || /^ *!\[[^\]]*\](?:\]|\([^)]*\)+)$/.test(text);

class BodyReader {
  readonly body: Body;
  readonly #lines: readonly Line[];
  readonly #rules: BodyRules;
  readonly #labels: string[];
  /** Where the last line that was not blank went. */
  #previous: Line[];
  /** Where an unlabelled line goes. */
  #prose: Line[];
  #openingQuote: "toCome" | "begun" | "over";
  /** The field that a detail would be about. */
  #open: Field | undefined;
  /** The label that a further bullet would be an entry of, as far as this indent. */
  #list: { field: Field; indent: number } | undefined;
  /** The position after the last field. */
  #endOfField = -1;

  constructor(lines: readonly Line[], rules: BodyRules) {
    const notes: Line[] = [...rules.above, { number: 0, text: "" }];
    const body: Body = { quoted: [], notes, gmNotes: rules.character ? [] : notes, fields: [] };
    [this.body, this.#lines, this.#rules, this.#previous] = [body, lines, rules, body.gmNotes];
    this.#prose = rules.character ? body.quoted : notes;
    this.#openingQuote = rules.quote === "notes" ? "over" : "toCome";
    this.#labels = [...Object.keys(rules.fields), ...rules.privateLabels, ...(rules.character ? ["description"] : [])];
    for (let i = 0; i < lines.length;) i = this.#read(i);
    body.quoted = this.#withoutPrivate(body.quoted, rules.quote === "rich", !rules.character);
    body.fields = this.#publicFields(body.fields);
    // These leave the character, or may be nothing that its author wrote.
    const [hidden, above] = [body.gmNotes, rules.above].map((own) => own.find(({ text }) => text));
    if (hidden && rules.character === "alone" && !rules.remarks.some(({ line }) => line === hidden.number))
      rules.remarks.push({ line: hidden.number, kind: "private", text: hidden.text });
    if (above && rules.character) rules.remarks.push({ line: above.number, kind: "above", text: above.text });
  }

  #labelOf({ text, isCode }: Line): string | undefined {
    const { vocabulary, fields } = this.#rules;
    const details = fields[this.#open?.label ?? ""]?.details ?? [];
    return isCode ? undefined : vocabulary.find(splitLabel(text)?.label, [...details, ...this.#labels]);
  }

  /** Where words go that may or may not be for players. A character on its own was written for its player. */
  get #doubtful(): Line[] {
    return this.#rules.character === "alone" ? this.body.notes : this.body.gmNotes;
  }

  /** Reads the line at a position, and gives the next position to read. */
  #read(at: number): number {
    const line = this.#lines[at] ?? { number: 0, text: "" };
    const [label, labelled] = [this.#labelOf(line), splitLabel(line.text)];
    if (label && labelled) return this.#readLabelled(at, line, label, labelled);
    if (!line.text) this.#previous.push(line);
    else if (this.#list && isBulleted(line) && indentOf(line.text) <= this.#list.indent)
      this.#addEntry(this.#list.field, line);
    else if (isQuoted(line)) this.#readQuoted(at, line);
    else this.#readProse(at, line, labelled);
    return at + 1;
  }

  #readQuoted(at: number, line: Line): void {
    const { quoted, gmNotes } = this.body;
    const isAside = startsAside(this.#lines, at);
    this.#openingQuote = isAside || this.#openingQuote === "over" ? "over" : "begun";
    this.#list = undefined;
    if (this.#openingQuote === "begun") return this.#add(quoted, unquote(line));
    const isRestOfQuote = isQuoted(this.#lines[at - 1]) && this.#previous === gmNotes;
    this.#add(isAside || isRestOfQuote || this.#prose === gmNotes ? gmNotes : this.#doubtful, line);
  }

  #readProse(at: number, line: Line, labelled: Labelled | undefined): void {
    const { vocabulary, character, remarks } = this.#rules;
    const { number, text, isCode } = line;
    if (this.#openingQuote === "begun" || !isOrnament(text)) this.#openingQuote = "over";
    this.#list = undefined;
    // A character's description ends at a subheading.
    const title = isCode ? undefined : splitHeading(text)?.title;
    if (character && title !== undefined)
      this.#prose = isPrivateLabel(title, vocabulary) ? this.body.gmNotes : this.#doubtful;
    // A private label is taken out of the description later, with all of its paragraph.
    const isStray = !isCode && !!labelled && looksLabelled(text, labelled) && !privateLabelsIn(text, vocabulary).length;
    const isKept = isStray && character === "inStory" && this.#prose === this.body.quoted;
    const isMisspelt =
      isStray && !character && (at === this.#endOfField || !!vocabulary.find(labelled.label, this.#rules.repeated));
    if (isKept || isMisspelt) remarks.push({ line: number, kind: "label", text: text.trim() });
    // A detail under an unknown label could be about that.
    if (isStray) this.#open = undefined;
    const isRestOfStray = this.#previous === this.body.gmNotes && !!this.#previous.at(-1)?.text && startsSmall(text);
    this.#add(isKept || isRestOfStray ? this.body.gmNotes : this.#prose, line);
  }

  #add(to: Line[], line: Line): void {
    if (to !== this.#previous) to.push({ number: line.number, text: "" });
    (this.#previous = to).push(line);
  }

  #addParagraph(to: Line[], lines: readonly Line[]): void {
    addParagraph((this.#previous = to), lines);
  }

  #readLabelled(at: number, line: Line, label: string, { written, value }: Labelled): number {
    const { fields: rules } = this.#rules;
    const field: Field = { label, written, line: line.number, value: [], details: [] };
    const owner = rules[this.#open?.label ?? ""]?.details?.includes(label) ? this.#open : undefined;
    const isPrivate = PRIVATE_LABELS.includes(label);
    if (isPrivate || this.#openingQuote === "begun") this.#openingQuote = "over";
    const isAside = !!owner || label === "secret" || label === "gm";
    if (!isAside) [this.#open, this.#list] = [field, undefined];
    const end = this.#endOfValue(at, label, value);
    const typed = this.#lines.slice(at + 1, end);
    const isQuote = !isPrivate && !value && !!typed[0]?.text.startsWith(">");
    const under = outdentAll(isQuote ? typed.map(unquote) : typed);
    field.value = value ? [{ number: line.number, text: value, endsInBreak: !!line.endsInBreak }, ...under] : under;
    if (!isPrivate) this.#endOfField = end;
    if (!isAside) this.#open = undefined;

    const entries = typed.filter(({ text }) => text);
    const whole = [{ number: line.number, text: line.text.trim() }, ...under.map(indented)];
    if (!value && rules[label]?.limit && entries.every(isBulleted)) {
      this.#list = { field, indent: indentOf((entries[0] ?? line).text) };
      for (const entry of entries) this.#addEntry(field, entry);
    } else if (label === "gm") this.#addParagraph(this.body.gmNotes, whole);
    else if (!field.value.length && !rules[label]?.isRich) return end;
    else if (label === "secret") this.#addParagraph(this.#placeOfSecret, whole);
    else if (label === "notes") this.#addParagraph(this.body.notes, field.value);
    else if (label === "description") this.#addParagraph(this.body.quoted, field.value);
    else {
      if (isQuote) field.value = this.#withoutPrivate(field.value, !!rules[label]?.isRich, true);
      this.#addField(owner?.details ?? this.body.fields, field);
      this.#open = owner ?? field;
      if (owner && rules[owner.label]?.isRich) this.#previous = owner.value;
    }
    return end;
  }

  /** A secret is part of the framing or the rich field that it follows, and otherwise of the GM's notes. */
  get #placeOfSecret(): Line[] {
    const { quoted, notes, gmNotes } = this.body;
    const isPlain = this.#previous === quoted && this.#rules.quote !== "rich";
    return isPlain || this.#previous === notes ? gmNotes : this.#previous;
  }

  /** Gives the position after the value of the label at `at`. */
  #endOfValue(at: number, label: string, value: string): number {
    const { vocabulary, fields, character } = this.#rules;
    const lineAt = (position: number): Line => this.#lines[position] ?? { number: 0, text: "" };
    const isPrivate = PRIVATE_LABELS.includes(label);
    const isOwn = (line: Line): boolean =>
      !!line.isCode || (!this.#labelOf(line) && (isPrivate || !startsStray(line.text)));
    let end = endOfIndented(this.#lines, at, (line) => isOwn(line) || isSecret(line, vocabulary));
    // What players hear of an outcome may be quoted under its label.
    if (end === at + 1 && !value && fields[label]?.isRich) while (lineAt(end).text.startsWith(">")) end++;
    if (end > at + 1) return end;

    // With no indent, a value can stand under a label that has none, as on a form, or be wrapped in mid-sentence.
    const isWrapped = value.length >= MIN_WRAPPED && /[\p{L},]$/u.test(value) && startsSmall(lineAt(end).text);
    // In a character's description, a private label keeps the rest of its paragraph.
    const isGuarded = !!character && isPrivate && label !== "notes";
    if (value && !isWrapped && !isGuarded) return end;
    const takesQuote = isPrivate && (!value || isGuarded);
    const belongs = (line: Line): boolean =>
      !!line.text && isOwn(line) && !splitHeading(line.text) && (takesQuote || !isQuoted(line));
    if (isPrivate && !value && !lineAt(end).text && belongs(lineAt(end + 1))) end++;
    while (belongs(lineAt(end))) end++;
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

  #withoutPrivate(lines: readonly Line[], isRich: boolean, isQuote: boolean): Line[] {
    const { vocabulary, remarks } = this.#rules;
    const { kept, taken } = splitPrivate(lines, { vocabulary, isRich, isQuote });
    for (const part of taken) {
      const [first] = part;
      if (first && !isSecret(first, vocabulary))
        remarks.push({ line: first.number, kind: "private", text: first.text });
      addParagraph(this.body.gmNotes, part);
    }
    return kept;
  }

  #publicFields(fields: readonly Field[]): Field[] {
    const cleaned = fields.map((field) => ({
      ...field,
      value: this.#withoutPrivate(field.value, !!this.#rules.fields[field.label]?.isRich, false),
      details: this.#publicFields(field.details),
    }));
    return cleaned.filter(({ value, details }) => details.length || value.some(({ text }) => text));
  }
}

export function readBody(lines: readonly Line[], rules: BodyRules): Body {
  // A rule at the end of a section only sets the next one apart.
  const end = lines.findLastIndex(({ text }) => text && !/^(?:-{3,}|\*{3,}|_{3,})$/.test(text)) + 1;
  return new BodyReader(lines.slice(0, end), rules).body;
}

/** Gives the quote of a section's lines that is public unless the GM says otherwise. */
export function openingQuote(lines: readonly Line[], vocabulary: Vocabulary): Line[] {
  const isLabelled = (text: string): boolean => vocabulary.meanings(splitLabel(text)?.label).length > 0;
  const first = lines.findIndex(({ text }) => text && !isOrnament(text) && !isLabelled(text));
  if (!isQuoted(lines[first]) || startsAside(lines, first)) return [];
  const end = lines.findIndex((line, at) => at > first && line.text && (!isQuoted(line) || startsAside(lines, at)));
  return lines.slice(first, end < 0 ? undefined : end);
}
