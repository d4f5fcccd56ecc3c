import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeParagraphs } from "../../src/rules/merge.ts";

const paragraphs = (text) => (text ? text.split("|") : []);

test.each([
  ["separate edits", "a|b|c", "a|b|C", "A|b|c", "A|b|C"],
  ["one paragraph, reworded by both", "a|b", "a|theirs", "a|mine", "a|theirs|mine"],
  ["their deletion", "a|b|c", "a|c", "a|b|c|d", "a|c|d"],
  ["their deletion of what I reworded", "a|b", "a", "a|B", "a|B"],
  ["the same addition", "a", "a|b", "a|b", "a|b"],
  ["a first text", "", "theirs", "mine", "theirs|mine"],
])("two edits are merged: %s", (_name, base, theirs, mine, merged) => {
  expect(mergeParagraphs(paragraphs(base), paragraphs(theirs), paragraphs(mine)).join("|")).toBe(merged);
});

test("no paragraph that either user added, or that both kept, is lost", () => {
  const text = fc.array(fc.constantFrom("", "a", "b", "c", "d", "e", "f"), { maxLength: 8 });
  const property = fc.property(text, text, text, (base, theirs, mine) => {
    const due = [...theirs, ...mine].filter(
      (one) => !base.includes(one) || (theirs.includes(one) && mine.includes(one)),
    );
    expect(mergeParagraphs(base, theirs, mine)).toEqual(expect.arrayContaining(due));
  });
  fc.assert(property, { seed: 1 });
});
