// A source's Markdown is read as an imported text's is.
import { OUBLIETTES_FORMAT } from "../../src/oubliettes/rules/text-format.ts";
import { linksIn } from "../../src/rules/links.ts";
import { vocabularyOf } from "../../src/text/rules/labels.ts";
import { toHtml } from "../../src/text/rules/markdown.ts";
import { readSource } from "../../src/text/rules/source.ts";
import { SourceError } from "./check.ts";
import type { Links } from "./links.ts";

/** "Secret:" is the only label that Markdown has, and both games share it. */
const ENGLISH = vocabularyOf(OUBLIETTES_FORMAT, "en");

/** An import leaves the words of a link that leads nowhere. In a source, that is a fault. */
export function markdownToHtml(markdown: string, links: Links): string {
  const { lines } = readSource(markdown);
  for (const { text } of lines.filter(({ isCode }) => !isCode)) {
    for (const { uuid } of linksIn(text)) links.checkUuid(uuid);
    const [, local] = /\]\((?!https:)([^\s)]+)/.exec(text) ?? [];
    if (local) throw new SourceError(`the link to "${local}" would lead nowhere inside Foundry`);
  }
  return toHtml(lines, { find: (name) => links.find(name)?.uuid, onMissing: refuseLink }, ENGLISH);
}

function refuseLink(written: string): never {
  throw new SourceError(`the link ${written} leads nowhere`);
}

export interface Page {
  name: string;
  markdown: string;
}

/** Cuts the text before each heading. A line in a block of code is no heading. */
export function atHeadings(markdown: string): string[] {
  const starts = [...markdown.matchAll(/^```[^]*?^```|^#+ /gm)].flatMap(({ 0: found, index }) =>
    found.startsWith("#") ? index : [],
  );
  return starts.map((start, position) => markdown.slice(start, starts[position + 1]));
}

/** One page for each section directly under the heading `title`. */
export function pagesUnder(title: string, markdown: string): Page[] {
  const sections = atHeadings(markdown).map((section) => {
    const [, marks = "", name = "", body = ""] = /^(#+) (.*)([^]*)/.exec(section) ?? [];
    return { level: marks.length, name: name.trim(), body };
  });
  const top = sections.find((section) => section.name === title);
  if (!top) throw new SourceError(`there is no heading "${title}"`);

  const pages: Page[] = [];
  for (const { level, name, body } of sections.slice(sections.indexOf(top) + 1)) {
    if (level <= top.level) break;
    const page = pages.at(-1);
    // A page's own name stands for "##", as in a story's text.
    if (page && level > top.level + 1) page.markdown += `${"#".repeat(level - top.level + 1)} ${name}${body}`;
    else pages.push({ name, markdown: body });
  }
  if (pages.length === 0) throw new SourceError(`there are no sections under "${title}"`);
  return pages;
}
