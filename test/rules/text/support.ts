import { readFileSync } from "node:fs";
import { Window } from "happy-dom";
import { LETHE_FORMAT } from "../../../src/lethe/rules/text-format.ts";
import { OUBLIETTES_FORMAT } from "../../../src/oubliettes/rules/text-format.ts";
import { derivedId } from "../../../src/rules/records.ts";
import { readText, type ReadContext } from "../../../src/text/rules/read.ts";
import { writeText } from "../../../src/text/rules/write.ts";

export const context: ReadContext = {
  formats: [OUBLIETTES_FORMAT, LETHE_FORMAT],
  id: derivedId,
  findPicture: (name) => (["bell", "hound"].includes(name) ? `icons/${name}.svg` : undefined),
  findBackdrop: (name, isPath) => (isPath || name === "The Shaft" ? `Scene.${name}` : undefined),
  findDocument: (name) => (name === "The rules" ? "Compendium.rules.JournalEntry.rules" : undefined),
  findReward: (name) =>
    name === "A raven"
      ? { name, type: "bonus", img: "icons/raven.svg", system: { kind: "ally", description: "It talks." } }
      : undefined,
};

export const read = (text: string) => readText(text, context);

/** Reads as the import window does, which can ask. */
export const offer = (text: string, choices = {}, fileName = "") =>
  readText(text, { ...context, choices, fileName, defaults: { format: OUBLIETTES_FORMAT, title: "Untitled" } });

const { DOMParser } = new Window();

export const parseHtml = (html: string) => new DOMParser().parseFromString(html, "text/html").body;

export const write = (documents, language = "en") =>
  writeText(documents, {
    format: documents.format,
    language,
    pictureName: (path) => /^icons\/(\w+)\.svg$/.exec(path)?.[1] ?? path,
    backdropName: (uuid) => uuid.replace("Scene.", ""),
    documentName: (uuid) => (uuid === context.findDocument("The rules") ? "The rules" : ""),
    worldName: () => "",
    originals: [],
  });

/** Only what would be stored. */
export function documentsOf(text: string) {
  const { story, people, characters, guide } = read(text);
  return { story, people, characters, guide };
}

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/text/${name}.txt`, import.meta.url), "utf8");
