// What a game tells the text format about itself. The parser and the writer are in text/rules.

/** The languages that have labels. A text uses English, and at most one of the others. */
export const LABEL_LANGUAGES = ["en", "de", "es", "fr", "it", "pt-BR"] as const;

/** The words for each label, in the order of `LABEL_LANGUAGES`. Synonyms follow a "|", and are read but not written. */
export type Labels = Readonly<Record<string, readonly [string, string, string, string, string, string]>>;

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
  /** Whether it is in a block of code, where nothing is a heading, a label or a quote. */
  isCode?: boolean;
  /** Whether it was typed with two spaces at its end. */
  endsInBreak?: boolean;
  /** The line as it was typed, if a comment has been taken out of the middle of it. */
  withComments?: string;
}

export interface FieldRule {
  /** How many such lines one section may have, if more than one. */
  limit?: number;
  /** The labels of the lines that can follow it and say more about it, as "In part:" follows "Threat:". */
  details?: readonly string[];
  /** Whether its value is Markdown, which can have a secret part. */
  isRich?: boolean;
  /** Whether players can come to read its value. The preview of an import shows those in full. */
  isPublic?: boolean;
}

export type FieldRules = Readonly<Record<string, FieldRule>>;

/** A labelled line, with the lines that are indented under it. */
export interface Field {
  label: string;
  /** The label as it was typed. */
  written: string;
  line: number;
  value: Line[];
  details: Field[];
}

export interface Described {
  name: string;
  description: string;
}

export type SystemData = Record<string, unknown>;

export interface ItemData {
  name: string;
  type: string;
  img?: string;
  system: SystemData;
}

/** Reads the values of fields. One that is not understood gives undefined, and is moved to the section's notes. */
export interface FieldReader {
  line(field: Field | undefined): string;
  text(field: Field | undefined): string;
  html(field: Field | undefined): string;
  /** Reads a name, and the words in brackets after it. */
  described(field: Field): Described;
  /** Reads "3" or "9 to 12". */
  range(field: Field | undefined, max: number): { min: number; max: number } | undefined;
  number(field: Field | undefined, max: number): number | undefined;
  choice<Label extends string>(field: Field | undefined, labels: readonly Label[]): Label | undefined;
  yesOrNo(field: Field | undefined): boolean | undefined;
  picture(field: Field | undefined): string | undefined;
  /** Gives the id of the step or asset that the field names, or a blank. */
  reference(kind: "step" | "asset", field: Field | undefined): string;
  /** Gives the ready-made item of this name, if there is one. */
  reward(name: string): ItemData | undefined;
}

/** A label and its value. It is left out if the value is blank, unless a detail follows that needs it. */
export type WrittenField = readonly [label: string, value: string, isNeeded?: boolean];

/** Writes values so that a `FieldReader` gives them back. */
export interface FieldWriter {
  line(text: string): string;
  text(text: string): string;
  html(html: string): string;
  described(described: Described): string;
  /** Gives the name of the step or asset with this id, or a blank if the text has none. */
  reference(id: string): string;
  /** Gives the word for a label. */
  word(label: string): string;
  /** Gives a blank for a picture that is only the default for one of these types or kinds. */
  picture(path: string | undefined, ...defaults: string[]): string;
}

export interface TextFormat {
  id: string;
  /** The game's title, and then what else people call it. */
  names: readonly [string, ...string[]];
  labels: Labels;
  story: {
    type: string;
    fields: FieldRules;
    read(fields: readonly Field[], reader: FieldReader): SystemData;
    write(system: SystemData, writer: FieldWriter): WrittenField[];
  };
  step: {
    /** The item's type, which is also the label of its heading. */
    type: string;
    /** The labels that can stand in brackets after its name. */
    tags: readonly string[];
    /** The labels that show a text to be for this game. Texts for other games can have the rest by chance. */
    signs: readonly string[];
    fields: FieldRules;
    read(fields: readonly Field[], reader: FieldReader, tag: string): SystemData;
    /** The fields that come `before` the framing, and `after` the notes. */
    write(system: SystemData, writer: FieldWriter): { tag: string; before: WrittenField[]; after: WrittenField[] };
  };
  character: {
    /** The actor's type, which is also the label of its heading. */
    type: string;
    fields: FieldRules;
    /** The labels of the traits in "Name: first, second, third", if the game has that form. */
    shortForm: readonly string[];
    /** The labels that a new character has, for a message that says what to write. */
    example: readonly string[];
    read(fields: readonly Field[], reader: FieldReader): ItemData[];
    write(items: readonly ItemData[], writer: FieldWriter): WrittenField[];
  };
}

export const fieldNamed = (fields: readonly Field[], label: string): Field | undefined =>
  fields.find((field) => field.label === label);
