// A story is told in four places: its Story page, the journal, the book and a recap in chat.

/**
 * - summary: the GM's own words for what happened;
 * - event: something that lasts, such as an outcome, a wound or a forgotten trait;
 * - detail: such as who was there, or one attempt;
 * - numbers: a count, which the GM can leave out of the journal.
 */
export type LineKind = "summary" | "event" | "detail" | "numbers";

export interface StoryLine {
  kind: LineKind;
  /** Plain text. */
  text: string;
  /** An event that a recap tells only if the others leave room for it. */
  isMinor?: boolean;
}

/** Makes a line of each text that is not blank. */
export const linesOf = (kind: LineKind, ...texts: string[]): StoryLine[] =>
  texts.flatMap((text) => (text.trim() ? [{ kind, text }] : []));

/** A recap tells this many scenes, in at most this many lines of this many characters each. */
export const RECAP = { sections: 3, lines: 5, minorLines: 2, characters: 300 } as const;

/** Cuts a text to a length, at the end of a word if it has one. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  // The cut may have split a character that takes two code units.
  const start = text.slice(0, length).replace(/\p{Surrogate}$/u, "");
  return `${start.replace(/\s+\S{0,40}$/, "")}…`;
}

export const excerpt = (text: string): string => shorten(text, RECAP.characters);

/** Gives what a recap says of one scene. Without a summary, the start of its framing says what it was about. */
export function recapLines(lines: readonly StoryLine[], framing: string): string[] {
  const textsOf = (wanted: LineKind): string[] => lines.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  const [summary = framing.split("\n")[0] ?? ""] = textsOf("summary");
  const events = lines.filter(({ kind }) => kind === "event");
  const minor = events.filter(({ isMinor }) => isMinor).slice(-RECAP.minorLines);
  const kept = [...events.filter(({ isMinor }) => !isMinor), ...minor].slice(0, RECAP.lines - (summary ? 1 : 0));
  return [summary, ...events.filter((line) => kept.includes(line)).map(({ text }) => text)]
    .filter(Boolean)
    .map(excerpt);
}
