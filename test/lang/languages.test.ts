import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { english, manifest, placeholders, ROOT, stringsIn } from "./strings.ts";

/** How each model-translated language says so. One that a native speaker has checked leaves this list. */
const MARKS = {
  de: "Von einem KI-Modell übersetzt",
  es: "Traducido por un modelo de IA",
  fr: "Traduit par un modèle d’IA",
  it: "Tradotto da un modello di IA",
  "pt-BR": "Traduzido por um modelo de IA",
};

test("the manifest lists every language file, under a code that Intl knows", () => {
  const codes = manifest.languages.map(({ lang }) => lang);
  const files = readdirSync(new URL("lang", ROOT)).map((name) => `lang/${name}`);
  expect(manifest.languages.map(({ path }) => path)).toEqual(codes.map((code) => `lang/${code}.json`));
  expect(new Set(manifest.languages.map(({ path }) => path))).toEqual(new Set(files));
  expect(Intl.PluralRules.supportedLocalesOf(codes)).toEqual(codes);
});

test.for(Object.entries(MARKS))("the welcome card says that %s is model-translated", ([lang, mark]) => {
  expect(stringsIn(`lang/${lang}.json`)["OL.Welcome.title"]).toContain(mark);
});

describe.for(manifest.languages)("$name", ({ path }) => {
  const strings = stringsIn(path);
  const keysWhere = (isWrong) => Object.keys(strings).filter((key) => isWrong(strings[key], key));

  test("plurals have both forms, and each shows the count", () => {
    const counted = keysWhere((text, key) => text.includes("{count}") || key.endsWith(".one"));
    const forms = counted.flatMap((key) => ["one", "other"].map((form) => key.replace(/\w+$/, form)));
    expect(counted.length).toBeGreaterThan(0);
    expect(new Set(counted)).toEqual(new Set(forms));
    expect(counted.filter((key) => !strings[key].includes("{count}"))).toEqual([]);
  });

  test("strings are plain text: no markup, stray brace or stray space", () => {
    expect(keysWhere((text) => /[<>{}*`\n]|&#?\w+;|@\w+\[|\[\[/.test(text.replace(/{\w+}/g, "")))).toEqual([]);
    expect(keysWhere((text) => /^$|^\s|\s$|\s\s/.test(text))).toEqual([]);
  });

  test("a refusal that names a button uses its label", () => {
    expect(strings["OL.Refusal.inPackGM"]).toContain(strings["OL.HandOut.title"]);
  });
});

describe.for(manifest.languages.filter(({ lang }) => lang !== "en"))("$name beside English", ({ path }) => {
  const strings = stringsIn(path);
  const shape = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, placeholders(text)]));

  test("keys and placeholders are the same", () => {
    expect(shape(strings)).toEqual(shape(english));
  });

  test("titles stay, and no sentence is left in English", () => {
    const titles = ["OL.Game.oubliettes", "OL.Game.lethe"];
    const words = (key) => english[key].replace(/{\w+}/g, "").match(/\p{L}+/gu) ?? [];
    const same = Object.keys(english).filter((key) => strings[key] === english[key] && words(key).length > 1);
    expect(same).toEqual(titles);
  });
});

test("French keeps its punctuation on the line of its word", () => {
  const loose = Object.values(stringsIn("lang/fr.json")).filter((text) =>
    /[^\u00A0\u202F][:;?!»]|«[^\u00A0\u202F]/.test(text),
  );
  expect(loose).toEqual([]);
});
