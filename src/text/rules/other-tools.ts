// What other tools add to Markdown for their own use: front matter, and the marks of a page's layout.
import type { Line } from "../../rules/text-format.ts";
import { addParagraph } from "./lines.ts";

/** These keys tell a tool how to file or draw the page, and mean nothing here. */
const TOOL_KEYS =
  /^(?:tags?|alias(?:es)?|cssclass(?:es)?|layout|permalink|slug|draft|date|created|updated|weight|renderer|systems|publish|dg-.*)$/;

export interface FrontMatter {
  title: string;
  /** Those of its values that we have labels for, as labelled lines. */
  fields: Line[];
  /** The others, as a block of code for the notes. */
  rest: Line[];
}

export function readFrontMatter(lines: readonly Line[]): FrontMatter {
  const front: FrontMatter = { title: "", fields: [], rest: [] };
  let isKept = true;
  for (const { number, text } of lines) {
    const [, written = "", value = ""] = /^([\w-]{1,40}) ?[:=] ?(.*)$/.exec(text) ?? [];
    const [key, words] = [written.toLowerCase(), value.trim().replace(/^(["'])(.*)\1$/, "$2")];
    const isField = !!words && /^(?:game|author|licen[cs]e)$/.test(key);
    if (key) isKept = key !== "title" && !isField && !TOOL_KEYS.test(key);
    if (key === "title") front.title = words;
    if (isField) front.fields.push({ number, text: `${written}: ${words}` });
    if (isKept) front.rest.push({ number, text, isCode: true });
  }
  const number = front.rest[0]?.number ?? 0;
  const fence = { number, text: "~~~~", isCode: true };
  if (number) front.rest = [{ number, text: "" }, fence, ...front.rest, fence];
  return front;
}

/** Homebrewery's breaks of page and column, its gaps and its ornaments, and Obsidian's names for blocks. */
const LAYOUT = /^[ >]*(?:\^[\w-]+|\\(?:page|column)\w*|:+|\{\{(?:pageNumber|logo|watercolor)[^{}]*\}\})$/;

/** Matches the first and last lines of a box: Homebrewery's "{{note", a static site's ":::tip", or an admonition's. */
const BOX_START = /^ *(?:\{\{[\w,:#=%"-]*|(?::{3,} ?\{?\.?|`{3,}ad-)\w[\w-]*\}?(.*))$/;
const BOX_END = /^ *(?:\}\}|:{3,}|`{3,})$/;

/** Matches a line that is only a tag of layout, or an empty pair. One that says who may read on is kept for the GM. */
const LAYOUT_TAG =
  /^ *<(\/?)(?:div|section|aside|figure|center|style)\b(?![^>]*(?:secret|hidden|spoiler|\b[gd]m))[^<>]*>(<\/\w+>)?$/;

/** GM Binder and static sites lay a page out in HTML. Its boxes get the marks of the others, and its styles go. */
function withoutTags(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  const open: { tag: string; at: number }[] = [];
  for (const line of lines) {
    const [tag, isEnd, isEmpty] = (!line.isCode && LAYOUT_TAG.exec(line.text)) || [];
    if (tag && !isEnd && !isEmpty) open.push({ tag, at: kept.length });
    const start = isEnd ? open.pop() : undefined;
    if (start?.tag.includes("<style") && tag?.includes("style")) kept.length = start.at;
    const isBox = start && /<aside|descriptive/.test(start.tag);
    if (isBox) kept[start.at + 1] = { number: line.number, text: ":::box" };
    // An empty paragraph shows nothing, but keeps the next quote from being an opening one.
    if (tag) addParagraph(kept, [{ number: line.number, text: isBox ? ":::" : "<br>" }]);
    else kept.push(line);
  }
  return kept;
}

/** Leaves out the marks of layout, and turns each box into a callout, so that no heading in it starts a section. */
export function withoutLayout(typed: readonly Line[], title: string): Line[] {
  const lines = withoutTags(typed);
  const lastEnd = lines.findLastIndex(({ text }) => BOX_END.test(text));
  let depth = 0;
  return lines.flatMap((line, at): Line[] => {
    const { number, text } = line;
    const blank = { number, text: depth > 1 ? ">" : "" };
    const [start, caption = ""] = (at < lastEnd && BOX_START.exec(text)) || [];
    if (start) return depth++ ? [{ number, text: `>${caption}` }] : [blank, { number, text: `> [!box]${caption}` }];
    if (depth && BOX_END.test(text)) return depth-- ? [blank] : [];
    // A static site fills in the title from the front matter.
    if (/^#+ \{\{ ?(?:page\.)?title ?\}\}$/.test(text)) return title ? [{ number, text: `# ${title}` }] : [];
    if (!line.isCode && LAYOUT.test(text)) return [];
    return [depth ? { number, text: `> ${text}`.trimEnd() } : line];
  });
}
