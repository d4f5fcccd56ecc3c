// The passages of which a story is told. All of their words are plain text.

/**
 * - summary: the GM's own words for what happened;
 * - event: something that lasts, such as an outcome, a wound or a forgotten trait;
 * - detail: such as who was there, or one attempt;
 * - numbers: a count, which the GM can leave out of the journal and the book.
 */
export type LineKind = "summary" | "event" | "detail" | "numbers";

export interface StoryLine {
  kind: LineKind;
  text: string;
  /** An event of which there can be many, so that a recap tells only the latest. */
  isMinor?: boolean;
}

export interface ToldThreat {
  text: string;
  fate: string;
  inPart: string;
  lands: boolean;
}

/** What the book lays out in a way of its own. */
type Structure =
  | { kind: "party" }
  | { kind: "attempt"; name: string; text: string; isFailure: boolean; threats: ToldThreat[] }
  | { kind: "forgetting"; trait: string; text: string; memory: string }
  | { kind: "memories"; text: string };

/** The Story page, the recap and the journal show a structure by its `lines`, so a new kind needs nothing of them. */
export type Passage = StoryLine | (Structure & { lines: StoryLine[] });

/** Makes a line of each text that is not blank. */
export const linesOf = (kind: LineKind, ...texts: string[]): StoryLine[] =>
  texts.flatMap((text) => (text.trim() ? [{ kind, text }] : []));

export const asLines = (passages: readonly Passage[]): StoryLine[] =>
  passages.flatMap((passage) => ("lines" in passage ? passage.lines : passage));

export const paragraphsOf = (text: string): string[] => text.split("\n").filter((paragraph) => paragraph.trim());

/** Cuts a text to a length, at the end of a word if it has one. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  // The cut may have split a character that takes two code units.
  const start = text.slice(0, length).replace(/\p{Surrogate}$/u, "");
  return `${start.replace(/\s+\S{0,40}$/, "")}…`;
}

/** A recap tells this many scenes, with this many minor events each, in lines of at most this many characters. */
export const RECAP = { steps: 3, minorLines: 2, characters: 300 } as const;

export const excerpt = (text: string): string => shorten(text, RECAP.characters);

/**
 * Gives what a recap says of one chapter, and the number of minor events that it leaves out. Without a summary, the
 * start of its framing says what it was about.
 */
export function recapOf(lines: readonly StoryLine[], framing: string): { lines: string[]; leftOut: number } {
  const summary = lines.find(({ kind }) => kind === "summary")?.text ?? paragraphsOf(framing)[0] ?? [];
  const events = lines.filter(({ kind }) => kind === "event");
  const leftOut = new Set(events.filter(({ isMinor }) => isMinor).slice(0, -RECAP.minorLines));
  const kept = events.filter((line) => !leftOut.has(line)).map(({ text }) => text);
  return { lines: [summary, kept].flat().map(excerpt), leftOut: leftOut.size };
}
