// The passages of which a story is told. Their words are plain text, except in what the GM has shown.

/**
 * - summary: the GM's own words for what happened;
 * - event: something that lasts, such as an outcome, a wound or a forgotten trait;
 * - detail: such as who was there, one attempt or a kept message;
 * - numbers: a count, which the book leaves out.
 */
export type LineKind = "summary" | "event" | "detail" | "numbers";

export interface StoryLine extends Strikable {
  kind: LineKind;
  text: string;
  /** An event of which there can be many, so that a recap tells only the latest. */
  isMinor?: boolean;
}

export interface ToldThreat extends Strikable {
  text: string;
  fate: string;
  inPart: string;
  /** "none" is a threat that was avoided, or was only a scare. */
  landing: "full" | "part" | "none";
}

interface ToldAttempt {
  kind: "attempt";
  name: string;
  /** The player's words. Without any, it is blank, and the book tells the `sentence`, which may name a trait. */
  text: string;
  sentence: string;
  hasTrait: boolean;
  /** The id of the message in which its words were first said, which is then not told as well. */
  saidIn?: string;
  isFailure: boolean;
  threats: ToldThreat[];
}

/** What the book lays out in a way of its own. */
type Structure =
  | { kind: "party" }
  | ToldAttempt
  | { kind: "said"; name: string; text: string; authorId: string }
  | { kind: "epilogue"; name: string; text: string }
  | { kind: "forgetting"; trait: string; text: string; memory: string }
  | { kind: "memories"; text: string };

/** A quote or a picture that the GM has shown to the table. */
export interface ShownPassage {
  kind: "shown";
  id: string;
  html: string;
}

interface Strikable {
  /**
   * Tells it from the others of its chapter, in any language and in a copy. The GM can strike whatever has one. A summary
   * or an epilogue has its words in its id, so that new words are not struck too.
   */
  id?: string;
}

/** The Story page, the recap and the journal show a structure by its `lines`, so a new kind needs nothing of them. */
export type Passage = ShownPassage | StoryLine | (Structure & Strikable & { lines: StoryLine[] });

/** Makes a line of each text that is not blank. */
export const linesOf = (kind: LineKind, ...texts: string[]): StoryLine[] =>
  texts.flatMap((text) => (text.trim() ? [{ kind, text }] : []));

/** Makes a line that the GM can strike, unless the text is blank. */
export const lineOf = (kind: LineKind, id: string, text: string): Passage[] =>
  text.trim() ? [{ kind, id, text }] : [];

export const asLines = (passages: readonly Passage[]): (StoryLine | ShownPassage)[] =>
  passages.flatMap<StoryLine | ShownPassage>((passage) => ("lines" in passage ? passage.lines : passage));

/** Leaves out what was shown. */
export const plainLines = (passages: readonly Passage[]): StoryLine[] =>
  asLines(passages).filter((line) => line.kind !== "shown");

export const isAction = ({ kind }: Passage): boolean => kind === "attempt" || kind === "forgetting";

/** Puts each shown passage or kept message after as many actions as came before it, or at the end if the step was over by then. */
export function withShown(
  passages: readonly Passage[],
  shown: readonly { passage: Passage; actionsBefore: number | null }[],
): Passage[] {
  const actions = passages.flatMap((passage, index) => (isAction(passage) ? index : []));
  // An action that has since been hidden or voided is no longer told, so there can be fewer than there were.
  const afterActions = passages.findLastIndex((passage) => isAction(passage) || passage.kind === "party") + 1;
  const byIndex = Map.groupBy(shown, ({ actionsBefore }) =>
    actionsBefore === null ? passages.length : (actions[actionsBefore] ?? afterActions),
  );
  const shownAt = (index: number): Passage[] => byIndex.get(index)?.map(({ passage }) => passage) ?? [];
  return [...passages.flatMap((passage, index) => [...shownAt(index), passage]), ...shownAt(passages.length)];
}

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
