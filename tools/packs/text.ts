// Reads a story or characters from text, with the parser that the system itself uses.
import english from "../../lang/en.json" with { type: "json" };
import { LETHE_FORMAT } from "../../src/lethe/rules/text-format.ts";
import { OUBLIETTES_FORMAT } from "../../src/oubliettes/rules/text-format.ts";
import { Refusal } from "../../src/rules/refusal.ts";
import type { ItemData, TextFormat } from "../../src/rules/text-format.ts";
import { REPLACED_TABLES } from "../../src/story/rules/replaced-tables.ts";
import type { Remark } from "../../src/text/rules/fields.ts";
import { type ReadContext, type TextRead, readText } from "../../src/text/rules/read.ts";
import { SourceError } from "./check.ts";
import { idFor } from "./documents.ts";
import { type Icons, imagePath } from "./icons.ts";
import type { Target } from "./links.ts";

export const FORMATS: readonly TextFormat[] = [OUBLIETTES_FORMAT, LETHE_FORMAT];

/** What a text can name beyond itself. */
export interface Library {
  icons: Icons;
  targets: readonly Target[];
  /** The language of the text's labels, where they leave that open. */
  language?: string;
}

const REMARKS: Record<Remark["kind"], string> = {
  label: "has a label that means nothing there",
  value: "has a value that its label does not take",
  above: "stands above the name",
  link: "is a link that leads to no one document",
  game: "is a character of the other game",
  private: "is meant for the GM, and is kept from all that players read",
};

export const describeRemark = ({ line, kind, text: words }: Remark): string =>
  `Line ${line}: ${JSON.stringify(words.slice(0, 80))} ${REMARKS[kind]}`;

function inEnglish({ key, data }: Refusal): string {
  const messages: Record<string, string> = english.OL.Refusal;
  return (messages[key] ?? key).replaceAll(/\{(\w+)\}/g, (_placeholder, name: string) => String(data[name]));
}

/** A name that several documents have is taken to mean none of them. */
function named(name: string, targets: readonly Target[]): Target | undefined {
  const [found, second] = targets.filter((target) => target.name === name);
  return second ? undefined : found;
}

function reward(name: string, targets: readonly Target[]): ItemData | undefined {
  const bonus = named(name, targets)?.document;
  return bonus?.type === "bonus"
    ? { name, type: "bonus", img: bonus.img ?? "", system: bonus.system ?? {} }
    : undefined;
}

/** Unless `id` says otherwise, an id follows from the name alone. */
export function parseText(written: string, library: Library, id: ReadContext["id"] = idFor): TextRead {
  const { icons, targets, language } = library;
  const backdrops = targets.filter(({ document }) => document.background);
  try {
    return readText(written, {
      formats: FORMATS,
      language,
      id,
      findPicture: (name) => (icons.has(name) ? imagePath(name, icons) : undefined),
      findBackdrop: (name) => named(name, backdrops)?.uuid,
      findDocument: (name) => (named(name, targets) ?? REPLACED_TABLES.find((old) => old.name === name))?.uuid,
      findReward: (name) => reward(name, targets),
    });
  } catch (error) {
    if (error instanceof Refusal) throw new SourceError(inEnglish(error));
    throw error;
  }
}
