// Foundry's links and inline rolls, as they are written in stored text.

/** `@UUID[uuid#anchor]{label}`, `@Embed[uuid options]`, or the older `@Actor[id]`. */
export interface Link {
  kind: "link" | "embed";
  written: string;
  /** Blank if this is a module's own syntax, such as `@Check[…]`. */
  uuid: string;
  /** The heading that it leads to, or a blank. */
  anchor: string;
  label: string;
}

/** `[[/r formula # flavour]]{label}` is a button. Without a command, it is rolled as it is shown. */
export interface InlineRoll {
  kind: "roll";
  written: string;
  /** Whether everyone would see the result. */
  isOpen: boolean;
  formula: string;
  label: string;
}

export type Markup = Link | InlineRoll;

// Each part stops where the next of its kind could start. The time is thus in step with the text, whatever it holds.
const LINK = String.raw`@(?<type>\w+)\[(?<address>[^[\]]*)\]`;
const ROLL = String.raw`\[\[(?!\[)(?<roll>(?:(?!\[\[)[^])*?)\]\](?!\])`;
const LABEL = String.raw`\{(?<label>(?:(?!\]\{)[^}])*)\}`;
const MARKUP = new RegExp(`(?:${LINK}|${ROLL})(?:${LABEL})?`, "g");

const OLDER_TYPES = /^(?:Actor|Cards|Compendium|Item|JournalEntry|Macro|Playlist|PlaylistSound|RollTable|Scene)$/;
const OPEN_COMMANDS = /^(?:|\/r|\/roll|\/pr|\/publicroll)$/i;

function markupOf({ 0: written, groups = {} }: RegExpExecArray): Markup {
  const { type = "", address = "", roll, label = "" } = groups;
  if (roll !== undefined) {
    const [command = ""] = /^\/\w*/.exec(roll) ?? [];
    const [formula = ""] = roll.slice(command.length).split("#");
    return { kind: "roll", written, isOpen: OPEN_COMMANDS.test(command), formula: formula.trim(), label };
  }
  const [target = "", anchor = ""] = address.split("#");
  if (/^embed$/i.test(type)) return { kind: "embed", written, uuid: target.split(" ")[0] ?? "", anchor, label };
  const uuid = type === "UUID" ? target : OLDER_TYPES.test(type) ? `${type}.${target}` : "";
  return { kind: "link", written, uuid, anchor, label };
}

/** Splits a text into its links, its rolls and the words between them, in order. */
export function parseMarkup(text: string): (string | Markup)[] {
  const parts: (string | Markup)[] = [];
  let end = 0;
  for (const match of text.matchAll(MARKUP)) {
    parts.push(text.slice(end, match.index), markupOf(match));
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)].filter(Boolean);
}

export const linksIn = (text: string): Link[] =>
  parseMarkup(text).filter((part) => typeof part !== "string" && part.kind !== "roll");

export const replaceMarkup = (text: string, replace: (markup: Markup) => string): string =>
  parseMarkup(text)
    .map((part) => (typeof part === "string" ? part : replace(part)))
    .join("");

/** Gives the id of the document that a link leads to, whether its uuid is whole or relative. */
export const targetId = ({ uuid }: Link): string => uuid.slice(uuid.lastIndexOf(".") + 1);

/** Gives the words that stand for it in plain text. An embedded document and a hidden roll have none. */
export function wordsOf(markup: Markup): string {
  if (markup.kind === "roll") return markup.isOpen ? markup.label || markup.formula : "";
  return markup.kind === "link" ? markup.label : "";
}

const STOP = String.raw`(?:[.!?…][ \u00a0]?["'”’“»«)]?|[.!?…]["'”’“»«)]{2})`;
const SENTENCE_BREAK = new RegExp(String.raw`(?<=${STOP}\s)(?![\s\p{Ll}»])|(?<=[。！？][」』]?)(?![」』])`, "u");
const SENTENCE_END = new RegExp(String.raw`(?:${STOP}\s*|[。！？][」』]?)$`, "u");

/** Each keeps the space that follows it. */
export const sentencesOf = (text: string): string[] => text.split(SENTENCE_BREAK);

/** A link, a roll or the words between them. `text` is what it becomes, and is blank if it is left out. */
export interface Piece {
  written: string;
  text: string;
}

/**
 * Rewrites the links and rolls of one paragraph, which is given as its runs of text, and gives the pieces of each run.
 * Where `rewrite` gives null, the whole sentence is left out, since it would make no sense without that part.
 */
export function rewriteParagraph(runs: readonly string[], rewrite: (markup: Markup) => string | null): Piece[][] {
  const sentences: { run: number; written: string; text: string | null }[][] = [[]];
  for (const [run, words] of runs.entries()) {
    const parts = parseMarkup(words).flatMap<string | Markup>((part) =>
      typeof part === "string" ? sentencesOf(part) : part,
    );
    for (const part of parts) {
      const [written, text] = typeof part === "string" ? [part, part] : [part.written, rewrite(part)];
      sentences.at(-1)?.push({ run, written, text });
      if (typeof part === "string" && SENTENCE_END.test(part)) sentences.push([]);
    }
  }
  const pieces = runs.map((): Piece[] => []);
  for (const sentence of sentences) {
    const isWhole = sentence.every(({ text }) => text !== null);
    for (const { run, written, text } of sentence) pieces[run]?.push({ written, text: (isWhole && text) || "" });
  }
  return pieces;
}

export const textOf = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join("");
