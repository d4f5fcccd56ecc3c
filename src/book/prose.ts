// Turns a chapter's passages into what a book prints, which leaves out what would read as a log.
import { linesOf, paragraphsOf, type Passage, type ToldThreat } from "../story/rules/telling.ts";

type Attempt = Extract<Passage, { kind: "attempt" }>;

/** What one character did or said. Without a name, the text is narration. */
interface Deed {
  kind: "deed";
  name: string;
  text: string;
  isFailure: boolean;
  threats: ToldThreat[];
}

export type ProsePassage = Exclude<Passage, { kind: "party" | "attempt" | "said" }> | Deed;

const hasLanded = ({ landing }: ToldThreat): boolean => landing !== "none";

/** Prepared words say how far a threat came true, so its own words trail off before them. */
const leadingOn = (threat: ToldThreat): ToldThreat =>
  threat.inPart ? { ...threat, text: threat.text.replace(/(?:\.{1,3}|…)?$/, "…") } : threat;

const deed = (name: string, text: string, threats: ToldThreat[] = [], isFailure = false): Deed => ({
  kind: "deed",
  name,
  text,
  isFailure,
  threats: threats.filter(hasLanded).map(leadingOn),
});

const narration = (text: string): ProsePassage[] => linesOf("summary", ...paragraphsOf(text));

function proseOf(passage: Passage): ProsePassage[] {
  switch (passage.kind) {
    // The cast says who was in the party.
    case "party":
    case "numbers":
      return [];
    case "summary":
      return narration(passage.text);
    case "said":
      return passage.name ? [deed(passage.name, passage.text)] : narration(passage.text);
    case "attempt": {
      const { name, text, threats, isFailure } = passage;
      return [text ? deed(name, text, threats, isFailure) : deed("", passage.sentence, threats)];
    }
    default:
      return [passage];
  }
}

const isBareRoll = ({ text, threats }: Attempt): boolean => !text && !threats.some(hasLanded);

/** An emote has no speaker, and begins with its character's name. */
function isLineOf(name: string, passage: Passage): boolean {
  if (passage.kind === "said") return passage.name ? passage.name === name : passage.text.startsWith(`${name} `);
  return passage.kind === "attempt" && passage.name === name && !isBareRoll(passage);
}

/**
 * A roll with no words and no consequence is told only to put its character in the chapter. So each character keeps
 * one at most: one with a trait if they have that, and in the sentence that the book has used least.
 */
function withFewRolls(passages: readonly Passage[], uses: Map<string, number>): Passage[] {
  const rolls = passages.filter((passage) => passage.kind === "attempt").filter(isBareRoll);
  const usesOf = (roll: Attempt): number => uses.get(roll.sentence) ?? 0;
  const told: Passage[] = [...Map.groupBy(rolls, ({ name }) => name)].flatMap(([name, own]) => {
    const [best] = own.sort((a, b) => Number(b.hasTrait) - Number(a.hasTrait) || usesOf(a) - usesOf(b));
    if (!best || passages.some((passage) => isLineOf(name, passage))) return [];
    uses.set(best.sentence, usesOf(best) + 1);
    return [best];
  });
  return passages.filter((passage) => passage.kind !== "attempt" || !isBareRoll(passage) || told.includes(passage));
}

/** Narrated rolls that follow each other make one paragraph, and so do one speaker's words. */
function joined(passages: ProsePassage[]): ProsePassage[] {
  const prose: ProsePassage[] = [];
  for (const passage of passages) {
    const last = prose.at(-1);
    const runsOn = passage.kind === "deed" && last?.kind === "deed" && last.name === passage.name;
    if (runsOn && !last.threats.length && !last.isFailure)
      Object.assign(last, passage, { text: [last.text, passage.text].join(last.name ? "\n" : " ") });
    else prose.push(passage);
  }
  return prose;
}

/** Gives the prose of each chapter. */
export function asProse(chapters: readonly { passages: Passage[] }[]): ProsePassage[][] {
  const uses = new Map<string, number>();
  return chapters.map(({ passages }) => joined(withFewRolls(passages, uses).flatMap(proseOf)));
}
