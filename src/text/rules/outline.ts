// Decides which headings start sections, and of what kind. The GM can overrule each decision.
import { derivedId } from "../../rules/records.ts";
import type { Line } from "../../rules/text-format.ts";
import { openingQuote } from "./fields.ts";
import type { Mark, SectionKind } from "./headings.ts";
import { fold, type Vocabulary } from "./labels.ts";
import { innerLabels, isQuoted, splitBrackets } from "./lines.ts";
import { toPlain } from "./markdown.ts";
import { isPrivateLabel, privateLabelsIn } from "./private.ts";

export const CHOOSABLE_KINDS = ["step", "person", "page"] as const;

export interface SectionChoice {
  kind?: (typeof CHOOSABLE_KINDS)[number] | undefined;
  /** Whether its opening quote is for players. */
  isPublic?: boolean;
}

/** The GM's answers. What is left out gets the best choice. */
export interface Choices {
  /** A format's id. */
  game?: string;
  /** Whether the text was written for another tool. */
  isForeign?: boolean;
  title?: string;
  /** The level of heading that starts a step. */
  level?: number;
  /** By the section's `key`. */
  sections?: Record<string, SectionChoice>;
}

export interface Start extends Mark {
  /** Stays the same while other parts of the text are edited. */
  key: string;
  isPublic: boolean;
}

export interface Outline {
  starts: Start[];
  level: number;
  /** The levels that could be chosen, and how many headings each has, and the first of those. */
  levels: { level: number; count: number; first: string }[];
}

interface OutlineOptions {
  vocabulary: Vocabulary;
  isForeign: boolean;
  /** Whether front matter gives a title that is not the first heading's. */
  hasOtherTitle: boolean;
  choices: Choices;
}

const startsWithOneOf = (words: string[]): RegExp =>
  new RegExp(
    String.raw`^\P{L}*(?:(?:the|adventure|scenario|key|main|important|notable|les?|la|los|die|der) )*(?:${words.join("|")})(?!\p{L})`,
    "u",
  );

/** What authors call the parts of an adventure that are not played, without accents. They are offered as notes. */
const NOTES_HEADING = startsWithOneOf([
  "background|backstory|overview|summary|synopsis|premise|introduction|about th(?:is|e adventure)|running th(?:is|e adventure)",
  "how to|prep|preparation|(?:plot )?hooks|appendix|appendic[ei]s?|credits|licen[cs]e|(?:table of )?contents|stat ?blocks?",
  "bestiary|creatures|random encounters|rumou?rs|handouts?|timeline|notes|truth|what (?:really )?happened|spoilers?|(?:keeper|referee)s? (?:notes?|information)",
  // These also start the names of rooms.
  "(?:monsters|stats|images|rewards|treasure|secrets|clues|solution|note)(?=:?$| and )",
  "hintergrund|ubersicht|zusammenfassung|einleitung|hinweise|anhang|trasfondo|resumen|sinopsis|introduccion|notas|apendices?|anexos?|creditos",
  "contexte|resume|annexes?|sommaire|antefatto|contesto|sinossi|introduzione|contexto|resumo|sinopse|introducao",
]);

/** The headings under one of these are offered as people. */
const PEOPLE_HEADING = startsWithOneOf([
  "npcs|(?:people|cast|characters)(?=:?$| and | of char)|suspects|dramatis personae|non-player characters",
  "nscs?|personen|pnjs?|personajes|reparto|personnages|png|personaggi|personagens",
]);

/** The headings under one of these are offered as the steps, unless others beside it seem to be played. */
const STEPS_HEADING = startsWithOneOf([
  "(?:scenes|rooms|areas|locations|szenen|raume|schauplatze|escenas|lugares|lieux|scene|luoghi|cenas|locais)(?=:?$)",
]);

const NAMES_GM = /(?<!\p{L})(?:[GD]Ms?|MJ|DJ|SL|(?:[Gg]ame|[Dd]ungeon) ?[Mm]aster|Spielleit\p{L}+)(?!\p{L})/u;

const isAboutNotes = ({ name }: Mark): boolean => NOTES_HEADING.test(fold(name)) || NAMES_GM.test(name);

/** Matches a label or a few bold words that start a quoted line, or a label of one word further on, in any language. */
const LABEL =
  /^\P{L}{0,12}(?:\p{L}[\p{L}\p{N}'’ -]{0,40}[*_]*[:：]|(?:\*\*|__)[^*_]{1,40}(?:\*\*|__))|(?:[.!?] |\()[*_]{0,3}\p{L}+[*_]{0,3} ?:(?!\/)/u;

/** Matches what nobody reads aloud: a tag, a spoiler, a table, code, or square brackets that are no link. */
const UNSPOKEN = /<(?!br)\w|\{[{%]|>!|^[ >]*(?:\||```)|(?<![![])\[(?![^\]]{0,200}\][(\]])/;

/** Other tools quote advice for the GM just as they quote what is read aloud. */
const isMarkedAsAdvice = ({ text }: Line): boolean => [LABEL, UNSPOKEN, NAMES_GM].some((mark) => mark.test(text));

/** Matches words about the game itself, which have no place in its story. */
const GAME_TALK =
  /(?<![\p{L}\p{N}./_-])(?:(?:N?PC|NSC|PN?J|PNG)s?|[HX]P|(?:AC|DC|CD|SG|DD) ?\d+|\d+[dw]\d+|(?:[Tt]he|[Yy]our) players|Spieler|jugadores|joueurs|giocatori|jogadores)(?![\p{L}\p{N}])/u;

const isUnmarkedAdvice = (quote: readonly Line[]): boolean =>
  !quote.some(isMarkedAsAdvice) && quote.some(({ text }) => GAME_TALK.test(text));

/** Words in round brackets may be a stage direction. Prose has them too, so they are no mark of advice. */
const mayBeAdvice = (line: Line): boolean => isMarkedAsAdvice(line) || /(?<!\])\(/.test(line.text);

const NUMBERED = /^\P{L}*(?:\p{L}{1,12} |\p{Lu})?\d/u;

function findTitle(marks: readonly Mark[], { isForeign, hasOtherTitle }: OutlineOptions): Mark | undefined {
  const level = marks.some((mark) => mark.level === 1) || !isForeign ? 1 : marks[0]?.level;
  const [first, second] = marks.filter((mark) => mark.level === level && (mark.isBare || level > 1));
  if (!first?.isBare) return undefined;
  // Another tool's title can be at any level, if it comes first and is alone there.
  if (level !== 1) return !second && marks.length > 2 ? first : undefined;
  const isSection = isForeign && (marks.indexOf(first) > 1 || (!!second && isAboutNotes(first)));
  return isSection || (hasOtherTitle && second) ? undefined : first;
}

/** Offers the shallowest level that has several headings, unless more at a deeper one seem to be played. */
function bestForeignLevel(marks: readonly Mark[], isPlayed: (mark: Mark) => boolean): number {
  let [best, bestScore, bestCount] = [marks[0]?.level ?? 2, -1, 0];
  for (let level = 1; level <= 6; level++) {
    const own = marks.filter((mark) => mark.level === level);
    const score = own.filter(isPlayed).length;
    // The parts of a scene can have quotes too, so a deeper level must have far more.
    const isMorePlayed = score > 2 * bestScore && bestScore < own.length / 4 + 1 && score > 1;
    // Two or three headings over many different ones are wings or acts, unless several seem to be played.
    const names = new Set(own.map(({ name }) => name));
    const isUnderWings = bestScore <= 1 && level === best + 1 && bestCount <= 3 && names.size > 3 * bestCount;
    if (own.length > 1 && (bestScore < 0 || isMorePlayed || isUnderWings))
      [best, bestScore, bestCount] = [level, score, own.length];
  }
  return best;
}

/** Where another tool's heading turns from a name to a word for the GM: "Loft (trapped)", "Crake - the traitor". */
const NAME_ENDS: Partial<Record<SectionKind, RegExp>> = {
  step: /(?!^)[([]|(?<=\p{L}{2}["”»]?)(?<![IVX]) [-–—] /u,
  person: /(?!^)[([]|(?<=\D)(?:[,:]| [-–—]) /,
};

/** Players see a name, so this divides it from what follows for the GM. In any text, a private label starts that. */
function splitName(written: string, kind: SectionKind, { vocabulary, isForeign }: OutlineOptions): string[] {
  const ending = isForeign ? NAME_ENDS[kind] : undefined;
  // The brackets of a link end no name, but the address that it leaves in plain text does.
  const name = ending ? toPlain(written) : written;
  const [before, inside] = splitBrackets(name);
  const end = Math.min(
    privateLabelsIn(inside, vocabulary).length ? before.length : Infinity,
    innerLabels(name).find(({ label }) => isPrivateLabel(label, vocabulary))?.start ?? Infinity,
    ending?.exec(name)?.index ?? Infinity,
  );
  const shown = name.slice(0, end).replace(/[ ([*_,;/|–—-]{1,8}$/, "");
  const aside = name.slice(shown.length).replace(/^[ ,;:/|–—-]+/, "");
  return end < name.length && shown && kind !== "page" ? [shown, aside] : [written];
}

export function findOutline(lines: readonly Line[], marks: readonly Mark[], options: OutlineOptions): Outline {
  const { vocabulary, isForeign, choices } = options;
  const next = new Map(marks.map((mark, index) => [mark, marks[index + 1]]));
  const bodyOf = (mark: Mark): Line[] => lines.slice(mark.at + 1, next.get(mark)?.at);
  const quoteOf = (mark: Mark): Line[] => openingQuote(bodyOf(mark), vocabulary);
  const hasQuote = (mark: Mark): boolean => quoteOf(mark).length > 0;
  const hasParts = (mark: Mark): boolean => (next.get(mark)?.level ?? 0) > mark.level;
  const title = findTitle(marks, options);
  const isNotes = (mark: Mark): boolean => isForeign && isAboutNotes(mark);
  const isPeople = ({ name }: Mark): boolean => isForeign && PEOPLE_HEADING.test(fold(name));

  // A heading under one that says what it starts, or under notes or people, is no step at any level.
  const owners = new Map<Mark, Mark>();
  let owner: Mark | undefined;
  for (const mark of marks.filter((other) => other !== title)) {
    if (owner && mark.isBare && mark.level > Math.max(owner.level, isForeign ? 0 : 2)) owners.set(mark, owner);
    else owner = !mark.isBare || isNotes(mark) || isPeople(mark) ? mark : undefined;
  }
  const free = marks.filter((mark) => mark.at > (title?.at ?? -1) && !owners.has(mark));
  const bare = free.filter((mark) => mark.isBare && !isNotes(mark) && !isPeople(mark));
  const ownLevel = free.some(({ level }) => level === 2)
    ? 2
    : bare.find((mark) => mark.level === 1 || hasQuote(mark))?.level;
  const levels = [1, 2, 3, 4, 5, 6]
    .map((level) => bare.filter((mark) => mark.level === level))
    .flatMap((own) => (own[0] ? { level: own[0].level, count: own.length, first: own[0].name } : []));
  const chosen = levels.find(({ level }) => level === choices.level)?.level;
  const list = bare.find((mark) => STEPS_HEADING.test(fold(mark.name)) && hasParts(mark));
  // Beside a heading such as "8. Locations", a number is that of a chapter, and not of a room.
  const chapterLevel = list && NUMBERED.test(list.name) ? list.level : 0;
  const isPlayed = (mark: Mark): boolean =>
    !isForeign || (mark.level > chapterLevel && NUMBERED.test(mark.name)) || bodyOf(mark).some(isQuoted);
  const hasAllSteps = list && !bare.some((mark) => mark.level === list.level && isPlayed(mark));
  const offeredLevel = !isForeign ? ownLevel : hasAllSteps ? next.get(list)?.level : bestForeignLevel(bare, isPlayed);
  const level = chosen ?? offeredLevel ?? 2;

  const kindOf = (mark: Mark): SectionKind | undefined => {
    const parent = owners.get(mark);
    if (mark === title) return "story";
    if (!mark.isBare) return mark.kind;
    if (parent)
      return parent.level <= level && isPeople(parent) && mark.level === next.get(parent)?.level ? "person" : undefined;
    if (mark.level > level) return undefined;
    const isChapter = mark.level < level && !hasQuote(mark) && (!isPlayed(mark) || hasParts(mark));
    return isChapter || isNotes(mark) || isPeople(mark) || mark.at < (title?.at ?? -1) ? "page" : "step";
  };

  // Where one piece of advice looks just like what is read aloud, so may any other quote by the same author.
  const hasUnmarkedAdvice =
    isForeign && marks.some((mark) => kindOf(mark) === "step" && isUnmarkedAdvice(quoteOf(mark)));
  // Another tool's quote under a title or a person's name is as often the GM's summary as it is read aloud.
  const isReadAloud = (mark: Mark, kind: SectionKind): boolean =>
    kind === "step" && !hasUnmarkedAdvice && !quoteOf(mark).some(mayBeAdvice);

  const namesakes = new Map<string, number>();
  const starts = marks.flatMap((mark): Start[] => {
    const count = namesakes.set(mark.name, (namesakes.get(mark.name) ?? 0) + 1).get(mark.name) ?? 0;
    const [key, offered] = [derivedId(mark.name, count), kindOf(mark)];
    if (!offered) return [];
    const choice = choices.sections?.[key] ?? {};
    const kind = choice.kind ?? offered;
    const isPublic = choice.isPublic ?? (!isForeign || isReadAloud(mark, kind));
    const [name = "", ...aside] = splitName(mark.name, kind, options);
    const extras = [...mark.extras, ...aside];
    return [{ ...mark, name, extras, key, kind, isPublic, tag: kind === offered ? mark.tag : "" }];
  });
  return { starts, level, levels };
}
