// A pack's README.md, which gives its title, author and licence.
import { optionalLine } from "../../rules/input.ts";
import { usualDefaults } from "../read.ts";
import type { Credits } from "../rules/documents.ts";
import { escapePlain } from "../rules/escapes.ts";
import { vocabularyOf } from "../rules/labels.ts";
import { splitHeading, splitLabel } from "../rules/lines.ts";
import { toPlain } from "../rules/markdown.ts";
import { readSource } from "../rules/source.ts";

export interface Cover extends Credits {
  title: string;
}

export function writeCover({ title, ...credits }: Cover): string {
  const vocabulary = vocabularyOf(usualDefaults().format, game.i18n.lang);
  const line = (part: keyof Credits): string =>
    credits[part] && `${vocabulary.word(part)}: ${escapePlain(credits[part], vocabulary)}\n`;
  return `# ${escapePlain(title, vocabulary).replaceAll("#", "\\#")}\n${line("author")}${line("licence")}`;
}

/** Its labels can be in any of the languages. All else in it is for people to read. */
export function readCover(text: string): Cover {
  const vocabulary = vocabularyOf(usualDefaults().format);
  const lines = readSource(text).lines.map((line) => line.text);
  const plain = (written = ""): string => optionalLine(toPlain(written));
  const valueOf = (part: keyof Credits): string =>
    plain(lines.map((line) => splitLabel(line)).find((field) => vocabulary.find(field?.label, [part]))?.value);
  const [title] = lines.flatMap((line) => splitHeading(line)?.title ?? []);
  return { title: plain(title), author: valueOf("author"), licence: valueOf("licence") };
}
