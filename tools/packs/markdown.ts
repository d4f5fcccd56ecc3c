// Journal pages are written in Markdown, and converted with the library that Foundry itself uses.
import showdown from "showdown";
import { SourceError } from "./check.ts";

const converter = new showdown.Converter({ tables: true, noHeaderId: true });

export const toHtml = (markdown: string): string => converter.makeHtml(markdown);

export interface Page {
  name: string;
  html: string;
}

/** Cuts the text before each heading. A line in a block of code is no heading. */
function atHeadings(markdown: string): string[] {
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

  const pages: { name: string; body: string }[] = [];
  for (const { level, name, body } of sections.slice(sections.indexOf(top) + 1)) {
    if (level <= top.level) break;
    const page = pages.at(-1);
    // Foundry shows a page's name as its first-level heading.
    if (page && level > top.level + 1) page.body += `${"#".repeat(level - top.level)} ${name}${body}`;
    else pages.push({ name, body });
  }
  if (pages.length === 0) throw new SourceError(`there are no sections under "${title}"`);
  return pages.map(({ name, body }) => ({ name, html: toHtml(body) }));
}
