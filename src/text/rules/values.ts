// Reads the values of one section's fields.
import { MAX_LINE, MAX_TEXT } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Described, Field, FieldReader, ItemData, Line } from "../../rules/text-format.ts";
import type { Remark } from "./fields.ts";
import type { Vocabulary } from "./labels.ts";
import { addParagraph, isPicturePath, joinLines, limited, splitBrackets } from "./lines.ts";
import { toHtml, toPlain, type Links } from "./markdown.ts";

export interface ValueContext {
  vocabulary: Vocabulary;
  links: Links;
  remarks: Remark[];
  findId(kind: "step" | "asset", name: string, line: number): string | undefined;
  /** Gives the path of the portrait or icon of this name. */
  findPicture(name: string): string | undefined;
  findReward(name: string): ItemData | undefined;
}

/** Matches "3", "9-12" and "9 to 12 scenes", in any of the languages. */
const RANGE = /^(\d{1,4})(?: ?(?:[-–—]|to|bis|[aà]) ?(\d{1,4}))?(?: (?:sc[eè]n[ea]s?|szenen?|e?s?cenas?|each))?\.?$/i;

const oneLine = (text: string, line: number): string => limited(text.replace(/\n+/g, " "), line, MAX_LINE);

export class ValueReader implements FieldReader {
  readonly #notes: Line[];
  readonly #context: ValueContext;

  /** What is not understood is added to `notes`, so those must be read last. */
  constructor(notes: Line[], context: ValueContext) {
    this.#notes = notes;
    this.#context = context;
  }

  /** Keeps a field that was not understood, or a part of its value, in the notes. */
  reject({ written, line, value }: Field, words = joinLines(value)): undefined {
    const text = `${written}: ${words.replace(/\n+/g, " ")}`;
    this.#context.remarks.push({ line, kind: "value", text });
    addParagraph(this.#notes, [{ number: line, text }]);
  }

  /** Gives what `read` makes of a field's value. */
  parse<T>(field: Field | undefined, read: (value: string) => T | undefined): T | undefined {
    if (!field) return undefined;
    const value = this.text(field);
    return (value.length > MAX_LINE ? undefined : read(value)) ?? this.reject(field);
  }

  line(field: Field | undefined): string {
    return oneLine(this.text(field), field?.line ?? 0);
  }

  text(field: Field | undefined): string {
    return this.plain(field?.value ?? []);
  }

  plain(lines: readonly Line[]): string {
    return this.#words(joinLines(lines), lines.find(({ text }) => text)?.number ?? 0);
  }

  #words(text: string, line: number): string {
    // Escapes can double a text's length, so one that is longer than that is refused before its marks are read.
    if (text.length > 2 * MAX_TEXT) refuse("textTooLong", { line, limit: MAX_TEXT });
    return limited(toPlain(text, this.#context.links, line), line, MAX_TEXT);
  }

  html(field: Field | undefined): string {
    return this.rich(field?.value ?? []);
  }

  rich(lines: readonly Line[]): string {
    return toHtml(lines, this.#context.links, this.#context.vocabulary);
  }

  described({ value, line }: Field): Described {
    const [name, description] = splitBrackets(joinLines(value).replace(/(?<=[^\\]\))[.,;]$/, ""));
    if (!name) refuse("textNoName", { line });
    return { name: oneLine(this.#words(name, line), line), description: this.#words(description, line) };
  }

  range(field: Field | undefined, limit: number): { min: number; max: number } | undefined {
    return this.parse(field, (value) => {
      const [, first = "0", last = first] = RANGE.exec(value) ?? [];
      const [min, max] = [Number(first), Number(last)];
      return min >= 1 && min <= max && max <= limit ? { min, max } : undefined;
    });
  }

  number(field: Field | undefined, limit: number): number | undefined {
    const range = this.range(field, limit);
    return field && range && range.min < range.max ? this.reject(field) : range?.min;
  }

  choice<Label extends string>(field: Field | undefined, labels: readonly Label[]): Label | undefined {
    return this.parse(field, (value) => this.#context.vocabulary.find(value.replace(/^an? |\.$/gi, ""), labels));
  }

  yesOrNo(field: Field | undefined): boolean | undefined {
    const answer = this.choice(field, ["yes", "no"]);
    return answer && answer === "yes";
  }

  picture(field: Field | undefined): string | undefined {
    return this.parse(field, (value) =>
      isPicturePath(value) ? (this.#context.links.placePicture?.(value) ?? value) : this.#context.findPicture(value),
    );
  }

  reference(kind: "step" | "asset", field: Field | undefined): string {
    return this.parse(field, (name) => this.#context.findId(kind, name, field?.line ?? 0)) ?? "";
  }

  reward(name: string): ItemData | undefined {
    return this.#context.findReward(name);
  }
}
