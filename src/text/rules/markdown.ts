// Turns Markdown into HTML or plain text. markdown-it reads CommonMark, and the rules here add links by name, Foundry's
// links and rolls, and Obsidian's links.
import MarkdownIt, { type StateInline, type Token } from "markdown-it";
import { MAX_HTML } from "../../rules/input.ts";
import { parseMarkup, type Markup } from "../../rules/links.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Line } from "../../rules/text-format.ts";
import type { Vocabulary } from "./labels.ts";
import { isPicturePath, limited, maskEscapes, outdentAll, singleLine, splitLabel, unescape } from "./lines.ts";
import { endOfPrivate, isSecret, withPlainQuotes } from "./private.ts";

export interface Links {
  /** Gives the uuid of what has this name. With a `line`, it may refuse a name that several have. */
  find(name: string, line?: number): string | undefined;
  /** Is told of each name in square brackets that nothing has. */
  onMissing?(written: string, line: number): void;
  /** Gives the path under which a picture is stored, if that is not the one written. */
  placePicture?: ((path: string) => string) | undefined;
  /** Definitions such as "[name]: https://…", which hold for a whole text. */
  definitions?: Record<string, { href: string; title: string }>;
}

const NO_LINKS: Links = { find: () => undefined };

/** What the rules need while one field is read. markdown-it passes it to them as its `env`. */
type Field = { links: Links; lines: readonly Line[]; row: number; isPlain: boolean };

// The environment is always the one that `parse` below gives.
const fieldOf = ({ env }: { env: object }): Field => env as Field;

const markdown = new MarkdownIt();
const { escapeHtml } = markdown.utils;

/** Foundry makes no link or roll of square brackets that are split across elements. */
const literalHtml = (text: string): string => escapeHtml(text).replaceAll("[", "<span>[</span>");

const documentLink = (uuid: string, label: string): string =>
  `@UUID[${uuid}]{${escapeHtml(label.replace(/[{[]/g, "(").replace(/[}\]]/g, ")"))}}`;

/** A roll with no command is made whenever it is shown, and so must be a small one. Embedding is for the GM to add. */
export function isImportable(markup: Markup): boolean {
  if (markup.kind !== "roll") return markup.kind === "link" && /^[\w.-]+$/.test(markup.uuid);
  if (markup.written.startsWith("[[/"))
    return markup.isOpen || /^..\/(?:gm|b|blind|s|self)r(?:oll)? /.test(markup.written);
  return /^\d{0,2}d\d[\ddkhl+* -]{0,20}$/.test(markup.formula);
}

/** What a rule has read. It takes all that its pattern matched, unless it gives a `length`. */
type Found = { words: string; html: string; length?: number } | undefined;

type Read = (match: RegExpExecArray, state: StateInline, isSilent: boolean) => Found;

/** Adds a rule for what `pattern` matches. If `read` gives nothing, that is left to the other rules. */
function addRule(before: string, pattern: RegExp, read: Read): void {
  markdown.inline.ruler.before(before, pattern.source, (state, isSilent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    const found = match && state.pos + match[0].length <= state.posMax ? read(match, state, isSilent) : undefined;
    if (!match || !found) return false;
    if (!isSilent) Object.assign(state.push("html_inline", "", 0), { content: found.html, info: found.words });
    state.pos += found.length ?? match[0].length;
    return true;
  });
}

const literal = (words: string): Found => ({ words, html: literalHtml(words) });

const linked = (uuid: string | undefined, words: string): Found =>
  uuid ? { words, html: documentLink(uuid, words) } : literal(words);

const placed = (path: string, state: { env: object }): string => fieldOf(state).links.placePicture?.(path) ?? path;

const lineOf = (state: StateInline): number => fieldOf(state).lines[fieldOf(state).row]?.number ?? 0;

const markupByState = new WeakMap<StateInline, Map<number, Markup>>();

function markupAt(state: StateInline): Markup | undefined {
  if (!markupByState.has(state)) {
    const byPosition = new Map<number, Markup>();
    let position = 0;
    for (const part of parseMarkup(state.src)) {
      if (typeof part !== "string") byPosition.set(position, part);
      position += (typeof part === "string" ? part : part.written).length;
    }
    markupByState.set(state, byPosition);
  }
  return markupByState.get(state)?.get(state.pos);
}

// These can stand for a label's colon or for a bullet, so they can be escaped too.
addRule("escape", /\\([–—：•◦▪·])/y, ([, mark = ""]) => literal(mark));

addRule("escape", /<br ?\/?>\n?/iy, () => ({ words: "\n", html: "<br>" }));

// In plain text, backticks are marks only around whole words.
const PLAIN_MARK = /(?<![^\s(["“‘«])`([^`\\ ](?:[^`\\]{0,498}[^`\\ ])?)`(?![\p{L}\p{N}])|`+/uy;
addRule("backticks", PLAIN_MARK, ([written, code], state) =>
  fieldOf(state).isPlain ? literal(code ?? written) : undefined,
);

// Version 0.2.0 escaped marks within code as it did anywhere else.
addRule("backticks", /(?<!`)`((?:[^`\\\n]|\\.){1,500})`(?!`)/y, ([, code = ""]) => {
  const words = unescape(code);
  return words === code ? undefined : { words, html: `<code>${literalHtml(words)}</code>` };
});

addRule("link", /@|\[\[/y, (_match, state) => {
  const markup = markupAt(state);
  if (!markup || !isImportable(markup) || state.pos + markup.written.length > state.posMax) return undefined;
  const words = unescape(markup.written);
  return { words, html: escapeHtml(singleLine(words)), length: markup.written.length };
});

// Obsidian's "[[Name|words]]", "[[#Heading]]" and "![[picture.png|300]]".
const WIKI_LINK = /(!?)\[\[([^[\]|\n]{1,300}?)(?:\\?\|([^[\]\n]{0,300}))?\]\](?![([])/y;
addRule("link", WIKI_LINK, ([, bang, address = "", label], state) => {
  if (address.startsWith("/") || (!bang && address.includes("://"))) return undefined;
  if (bang && isPicturePath(address))
    return { words: address, html: `<img src="${escapeHtml(placed(markdown.normalizeLink(address), state))}" alt="">` };
  const [note = "", heading = ""] = (address.split("/").at(-1) || address).split("#").map(singleLine);
  const uuid = fieldOf(state).links.find(heading || note);
  return linked(uuid, label?.trim() || (heading && note && !uuid ? `${note}, ${heading}` : heading || note));
});

const IN_BRACKETS = String.raw`\[((?:[^[\]\\]|\\.){0,500})\]`;

// "[words](#the-gate)" and "[words](rooms/The%20Gate.md)" lead to a section, if one has that name.
const RELATIVE_LINK = new RegExp(String.raw`${IN_BRACKETS}\((?!\w+:)([^\s()]{0,300}(?:#[^\s()#]{1,300}|\.md))\)`, "y");
addRule("link", RELATIVE_LINK, ([, label = "", address = ""], state) => {
  const name = markdown.normalizeLinkText(address).split(/[#/]/).at(-1)?.replace(/\.md$/, "") ?? "";
  const uuid = fieldOf(state).links.find(name) ?? fieldOf(state).links.find(name.replace(/[-_]/g, " "));
  return uuid ? linked(uuid, singleLine(toPlain(label))) : undefined;
});

// "[Name]" and "[words][Name]", unless an address follows.
const NAMED_LINK = new RegExp(String.raw`${IN_BRACKETS}(?:${IN_BRACKETS})?(?!\([^\s()]{0,300}[/#.:])`, "y");
addRule("link", NAMED_LINK, ([written, label = "", name = ""], state, isSilent) => {
  const { links, lines, row, isPlain } = fieldOf(state);
  const wanted = singleLine(unescape(name || label));
  const uuid = wanted && links.find(wanted, lineOf(state));
  if (uuid) return linked(uuid, singleLine(unescape(label)));
  const isOtherLink =
    state.src[state.pos + written.length] === "(" || state.env.references?.[markdown.utils.normalizeReference(wanted)];
  if (
    !isSilent &&
    !isPlain &&
    !isOtherLink &&
    /\p{L}{2}/u.test(written) &&
    !/[\w\]]/.test(state.src[state.pos - 1] ?? "")
  ) {
    const own = lines.slice(row, row + 20).find(({ text }) => text.includes(written.slice(0, 12)));
    links.onMissing?.(singleLine(written), own?.number ?? lineOf(state));
  }
  return undefined;
});

const [WORD_START, WORD_END] = [/[\s(["“‘«*_]/, /[\s.,;:!?…)\]"”»'’*_]/];

markdown.inline.State = class extends markdown.inline.State {
  /** Bold needs no space beside its punctuation, as in "**Trap:**a pit". In plain text, "2*3*4" is a sum. */
  override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline["scanDelims"]> {
    const run = super.scanDelims(start, canSplitWord);
    const [before = " ", after = " "] = [this.src[start - 1], this.src[start + run.length]];
    const isWord = (character: string): boolean => /[\p{L}\p{N}]/u.test(character);
    if (fieldOf(this).isPlain)
      return {
        ...run,
        can_open: run.can_open && WORD_START.test(before),
        can_close: run.can_close && WORD_END.test(after),
      };
    if (run.length < 2 || !canSplitWord) return run;
    return {
      ...run,
      can_open: run.can_open || (isWord(before) && /\S/.test(after)),
      can_close: run.can_close || (isWord(after) && /\S/.test(before)),
    };
  }
};

// This replaces the rule that reads each block's text, so that a link knows its line.
markdown.core.ruler.at("inline", (state) => {
  for (const { map, type, content, children } of state.tokens) {
    if (map) fieldOf(state).row = map[0];
    if (type === "inline" && children) markdown.inline.parse(content, markdown, state.env, children);
  }
});

/** An address that is not on the web leads nowhere in Foundry, so its link leaves only its words. */
const isWebLink = (open: Token | undefined): boolean => /^(?:https?:\/\/|mailto:)/i.test(String(open?.attrGet("href")));

const openerOf = (tokens: readonly Token[], at: number): Token | undefined => {
  while (at > 0 && tokens[at]?.type !== "link_open") at--;
  return tokens[at];
};

const { rules } = markdown.renderer;
const { image } = rules;
rules.image = (tokens, at, options, env, renderer) => {
  tokens[at]?.attrSet("src", placed(String(tokens[at].attrGet("src")), { env: env ?? {} }));
  return image?.(tokens, at, options, env, renderer) ?? "";
};
rules.text = (tokens, at) => literalHtml(tokens[at]?.content.replaceAll("\n", " ") ?? "");
rules.s_open = () => "<del>";
rules.s_close = () => "</del>";
rules.code_inline = (tokens, at) => `<code>${literalHtml(tokens[at]?.content ?? "")}</code>`;
rules.fence = rules.code_block = (tokens, at) => {
  const { content = "", info = "" } = tokens[at] ?? {};
  const code = literalHtml(content.replace(/\n$/, "")).replaceAll("\n", "&#10;");
  return `<pre><code${info.trim() && ` class="language-${escapeHtml(info.trim())}"`}>${code}</code></pre>`;
};
rules.softbreak = () => " ";
rules.link_open = rules.link_close = (tokens, at, options, _env, renderer) =>
  isWebLink(openerOf(tokens, at)) ? renderer.renderToken(tokens, at, options) : "";
// The name of a section is the first level of its own page, so "###" is the second.
rules.heading_open = rules.heading_close = (tokens, at) =>
  `<${tokens[at]?.nesting === 1 ? "" : "/"}h${Math.max(2, Number(tokens[at]?.tag[1]) - 1)}>`;

const DEFINITION = /^([ >]*(?:[-+*] |\d+\. )?\[((?:[^[\]\\]|\\.){1,500})\]):(.*)$/;

/** "[Pim]: Hello" would define a link, and vanish. It does so only if it has an address, and its name is no other's. */
function isDefinition(text: string, links: Links): boolean {
  const [, , name = "", address] = DEFINITION.exec(text) ?? [];
  return (
    address !== undefined && /^ *(?:$|<|\S*(?:[/#]|\.\w))/.test(address) && !name.startsWith("^") && !links.find(name)
  );
}

/** Whether a line is the one under a table's head. */
const isDivider = (text: string): boolean => /^[ >|:-]*$/.test(text) && text.includes("-");

/** Gives the Markdown of lines, changed where CommonMark would drop words or show a pasted bullet as text. */
function sourceOf(lines: readonly Line[], links: Links): string {
  let columns = 0;
  const texts = lines.map(({ text: typed, isCode, endsInBreak }) => {
    if (isCode) return typed;
    let text = typed.replace(/^( *)[•◦▪] ?/, "$1- ");
    if (!isDefinition(text, links)) text = text.replace(DEFINITION, "$1\\:$3");
    if (!text.includes("|")) columns = 0;
    else if (isDivider(text)) columns ||= text.match(/-+/g)?.length ?? 0;
    else {
      // A bar in a link would end its cell, and a cell past the last column would be dropped.
      text = text.replace(/(\[\[[^[\]|\\]{1,300})\|/g, "$1\\|");
      const [masked, first] = [maskEscapes(text), text.search(/[^ >]/)];
      let cell = 1;
      const isExtra = (at: number): boolean =>
        masked[at] === "|" && at > first && at < masked.length - 1 && ++cell > columns;
      if (columns) text = text.replace(/\|/g, (bar, at: number) => (isExtra(at) ? "\\|" : bar));
    }
    return endsInBreak ? `${text}  ` : text;
  });
  return texts.join("\n");
}

export function readDefinitions(lines: readonly Line[]): NonNullable<Links["definitions"]> {
  const env = { links: NO_LINKS, lines: [], row: 0, isPlain: false, references: {} };
  const definitions = lines.filter(
    ({ text, isCode }, at) => !isCode && isDefinition(text, NO_LINKS) && /^(?:$| *\[)/.test(lines[at - 1]?.text ?? ""),
  );
  markdown.parse(definitions.map(({ text }) => text).join("\n\n"), env);
  return env.references;
}

/** Gives the HTML of Markdown that has no secrets. */
function render(typed: readonly Line[], links: Links): string {
  // Some editors paste a blank line after each row, which would end a table.
  const isRow = (at: number): boolean => !typed[at]?.isCode && !!typed[at]?.text.startsWith("|");
  const lines = typed.filter(
    ({ text }, at) => text || !isRow(at - 1) || !isRow(at + 1) || isDivider(typed[at + 2]?.text ?? ""),
  );
  // The field's own definitions go on an object of its own, which inherits the text's.
  const references = Object.create(links.definitions ?? null) as NonNullable<Links["definitions"]>;
  const html = markdown.render(sourceOf(lines, links), { links, lines, row: 0, isPlain: false, references });
  return html.replace(/\n|<p><br><\/p>/g, "").replaceAll("&#10;", "\n");
}

function plainOf(tokens: readonly Token[]): string {
  const words = tokens.map((token, at) => {
    const { type, content, info, markup } = token;
    if (type === "image") return `${content} (${markdown.normalizeLinkText(String(token.attrGet("src")))})`.trim();
    const open = type === "link_close" && markup !== "autolink" ? openerOf(tokens, at) : undefined;
    if (isWebLink(open)) return ` (${open?.attrGet("href")})`;
    return type === "html_inline" ? info : content;
  });
  return words.join("");
}

/** Gives the words of a value that is stored as plain text. Emphasis and links leave theirs, and a web address stays. */
export function toPlain(text: string, links = NO_LINKS, line = 0): string {
  if (!/[\\*_~`[<&]/.test(text)) return text;
  const field: Field = { links, lines: [{ number: line, text }], row: 0, isPlain: true };
  // Each line is read by itself, so that a mark never pairs with one on another.
  return text.replace(/.+/g, (own) => plainOf(markdown.parseInline(own, field)[0]?.children ?? []));
}

/** Converts the lines of one rich text. What follows "Secret:" becomes a section that Foundry hides from players. */
export function toHtml(typed: readonly Line[], links: Links, vocabulary: Vocabulary): string {
  const line = typed.find(({ text }) => text)?.number ?? 0;
  if (!line) return "";
  // Escapes can double a text's length, so one that is longer than that is refused before it is read.
  if (typed.reduce((length, { text }) => length + text.length, 0) > 2 * MAX_HTML)
    refuse("textTooLong", { line, limit: MAX_HTML });
  const lines = withPlainQuotes(typed, vocabulary);
  let [html, from, secrets] = ["", 0, 0];
  for (const [at, first] of lines.entries()) {
    if (at < from || !isSecret(first, vocabulary)) continue;
    const end = endOfPrivate(lines, at);
    const secret = [{ ...first, text: splitLabel(first.text)?.value ?? "" }, ...outdentAll(lines.slice(at + 1, end))];
    // Foundry's Reveal button finds a secret by its id.
    html += `${render(lines.slice(from, at), links)}<section class="secret" id="secret-${derivedId(++secrets)}">${render(secret, links)}</section>`;
    from = end;
  }
  return limited(html + render(lines.slice(from), links), line, MAX_HTML);
}
