import { expect, test } from "vitest";
import {
  linksIn,
  parseMarkup,
  replaceMarkup,
  rewriteParagraph,
  targetId,
  textOf,
  wordsOf,
} from "../../../src/rules/links.ts";

test.each([
  ["@UUID[Actor.a.Item.b#top]{The Well}", { kind: "link", uuid: "Actor.a.Item.b", anchor: "top", label: "The Well" }],
  ["@UUID[.b]{A {brace}", { kind: "link", uuid: ".b", label: "A {brace" }],
  ["@JournalEntry[a]", { kind: "link", uuid: "JournalEntry.a", label: "" }],
  ["@Check[dex]{Dodge}", { kind: "link", uuid: "", label: "Dodge" }],
  ["@embed[JournalEntry.a inline]", { kind: "embed", uuid: "JournalEntry.a" }],
  ["[[1d6[fire]]]", { kind: "roll", isOpen: true, formula: "1d6[fire]" }],
  ["[[/r 2d6 # To run]]{Run}", { kind: "roll", isOpen: true, formula: "2d6", label: "Run" }],
  ["[[/gmr 1d6]]", { kind: "roll", isOpen: false }],
  ["[[/macro Trap]]", { kind: "roll", isOpen: false }],
])("%s is read whole", (written, markup) => {
  expect(parseMarkup(`a ${written} b`)).toMatchObject(["a ", { ...markup, written }, " b"]);
});

test("plain text keeps labels and open formulas", () => {
  const text = "@UUID[.a]{Pim} [[/r 1d6 # x]]@Embed[Actor.b]{x}[[/gmr 1d6]]{x}";
  expect(replaceMarkup(text, wordsOf)).toBe("Pim 1d6");
  expect(linksIn(text).map(targetId)).toEqual(["a", "b"]);
});

test.each(["@a[", "[[", "[[/a", "@a[b]{", "[[1]]{", "@", ". "])("a long run of %j loses nothing", (unit) => {
  const text = unit.repeat(20_000);
  expect(rewriteParagraph([text], ({ written }) => written).map(textOf)).toEqual([text]);
});

test.each([
  [["They flee. Go to @UUID[.x]{St. Mary}. It rains."], ["They flee. It rains."]],
  [["“Run!” cries @UUID[.x]. @UUID[.y]{Dr. No} stays."], ["Dr. No stays."]],
  [["« Fuyez ! » Allez à @UUID[.x]."], ["« Fuyez ! » "]],
  [["逃げる。@UUID[.x]へ。雨だ。"], ["逃げる。雨だ。"]],
  [
    ["It is 2.5 m deep!", " Next: ", "@UUID[.x]", ", at last. Go."],
    ["It is 2.5 m deep!", "", "", "Go."],
  ],
])("%j loses only the sentence with the hidden link", (runs, kept) => {
  expect(rewriteParagraph(runs, (link) => (link.uuid === ".x" ? null : link.label)).map(textOf)).toEqual(kept);
});
