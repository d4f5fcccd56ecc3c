// The compendiums' translations, and the checks that hold them to the English.
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withWords } from "../../src/rules/translation.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { languagesOf } from "../../tools/packs/translations/build.ts";
import { loadLanguage } from "../../tools/packs/translations/language.ts";
import { writeSkeleton } from "../../tools/packs/translations/skeleton.ts";
import { copyOfProject, edit } from "./project.ts";

const project = loadPacks(ROOT);

test.each(languagesOf(ROOT))("%s is complete, up to date, and has the English scenes, links and rules", (language) => {
  expect(loadLanguage(project, language).faults).toEqual([]);
});

/** Changes every "the" but a game's, and so most names and nearly every text. */
const madeUp = (line) => line.replace(/\b([Tt])he (?!Waters)/g, "$1hé ");

function translatedCopy(language) {
  const root = copyOfProject(/./);
  writeSkeleton(loadPacks(root), language);
  const folder = join(root, "packs/translations", language);
  for (const name of readdirSync(folder).filter((file) => !file.endsWith(".yml"))) {
    const text = readFileSync(join(folder, name), "utf8");
    const translated = name.endsWith(".txt")
      ? text.replace(/^en: (.*)\n.*/gm, (_pair, english) => `en: ${english}\n${language}: ${madeUp(english)}`)
      : text.replace(/.+/g, madeUp);
    writeFileSync(join(folder, name), translated);
  }
  const load = () => loadLanguage(loadPacks(root), language);
  const faults = () => load().faults.filter((fault) => !fault.includes("still in English"));
  return { root, file: (name) => join(folder, name), load, faults };
}

test.each(languagesOf(ROOT))("a translation that is written over the skeleton for %s has no fault", (language) => {
  expect(translatedCopy(language).faults()).toEqual([]);
});

test("a translation keeps the English ids, in links too", () => {
  const [english] = project.packs.find(({ name }) => name === "lethe-adventure").documents;
  const translated = withWords(english, translatedCopy("de").load().packs["lethe-adventure"][english._id]);
  expect(translated.actors[0].items[0].name).toBe("Thé library");
  expect(JSON.stringify(translated).replaceAll("hé ", "he ")).toBe(JSON.stringify(english));
});

describe("a fault is named", () => {
  const STROKE = "the-thirteenth-stroke.md";

  test.each([
    [STROKE, "- Aktionen: 4", "- Aktionen: 3", "Old Patience > system > allowance: this differs from the English"],
    [STROKE, "Old Patience (gefährlich)", "Old Patience (ruhig)", "dangerous: this differs from the English"],
    [STROKE, "- Nachteil: Ground", "- Nachtteil: Ground", "hindrance: this is missing, or its label is misspelt"],
    [STROKE, "[Pim]", "[Hesper Crake]", "the links must lead where the English ones do"],
    [STROKE, "Spend [Pim's help]", "Spend [help][Pim's help]", "an asset's by its exact name"],
    [STROKE, "- Geheimnis: Ask whether", "- Ask whether", "the number of secrets differs"],
    [STROKE, "## Person: Pim", "## Person: Pimm", "Line"],
    ["delvers.md", "Bild: tuppence", "Bild: quill", "Tuppence is missing"],
    ["survivors.md", "Verb: Mend", "Verbb: Mend", "survivors.md"],
    ["lethe-rules.md", "## Pushing", "Pushing", "it has 3 pages, and the English 4"],
    ["oubliettes-rules.md", "## Mittel: A dry", "## Mittel: A wet", "the example: Line"],
    [STROKE, "durch: Pim's help", "durch: Thé Measure", "liftedBy: this differs from the English"],
    ["lethe-tables.txt", "de: Boxer", "de:", 'not translated: "Boxer"'],
    ["lethe-tables.txt", "de: Boxer", "de: Gambler", 'twice in one table: "Gambler"'],
    ["lethe-tables.txt", "de: Boxer", "Boxer", 'this line should start with "de:"'],
  ])("in %s, with %j as %j", (name, from, to, fault) => {
    const { file, faults } = translatedCopy("de");
    edit(file(name), from, to);
    expect(faults().join("\n")).toContain(fault);
  });

  test("when the English changes, until the translation is accepted", () => {
    const { root, file, faults } = translatedCopy("de");
    edit(join(root, "packs/lethe/adventure/the-last-ferry.md"), "a rag tied", "a ribbon tied");
    edit(join(root, "packs/lethe/tables/creation.yml"), "Boxer", "Wrestler");
    expect(faults().map((fault) => fault.replace("packs/translations/de/", ""))).toEqual([
      'lethe-tables.txt: not translated: "Wrestler"',
      'lethe-tables.txt: no longer in the English: "Boxer"',
      'the-last-ferry.md: stale, since the English has changed under: "The number nine tram"',
    ]);
    writeSkeleton(loadPacks(root), "de", true);
    edit(file("lethe-tables.txt"), "en: Wrestler\nde:", "en: Wrestler\nde: Ringer");
    edit(file("lethe-tables.txt"), "en: Boxer\nde: Boxer", "");
    expect(faults()).toEqual([]);
  });

  test("when a file is missing, or is left as its skeleton", () => {
    const { root, file, load } = translatedCopy("de");
    rmSync(file("survivors.md"));
    expect(load()).toMatchObject({
      faults: expect.arrayContaining([expect.stringContaining("survivors.md: this file is missing")]),
    });
    expect(load().packs.survivors).toBeUndefined();
    writeSkeleton(loadPacks(root), "de");
    expect(load().faults.join()).toContain('survivors.md: still in English: "He has crossed');
  });
});
