import { expect, test } from "vitest";
import { countDescription } from "../../../src/oubliettes/rules/description.ts";
import { product, range } from "../support.ts";

test("a description fits with 10 to 40 words in 2 or 3 sentences", () => {
  for (const [words, sentences] of product([range(4, 45), range(1, 4)])) {
    const text = `${"Yes. ".repeat(sentences - 1)}She${" digs".repeat(words - sentences)}.`;
    const fits = range(10, 40).includes(words) && [2, 3].includes(sentences);
    expect(countDescription(text), text).toEqual({ words, sentences, fits });
  }
});

test.each([
  ["", 0, 0],
  [" \n … !", 0, 0],
  ["A one-eyed mother-in-law", 3, 1],
  ["She won't stop — ever!", 4, 1],
  ["Who goes there? Nobody... Good.", 5, 3],
  ["A line\r\nbroken by\nthe margin.", 6, 1],
  ["He owes 3.5 crowns. Élodie knows.", 6, 2],
  ["“Run.” She ran.", 3, 2],
])("%j has %i words in %i sentences", (text, words, sentences) => {
  expect(countDescription(text)).toMatchObject({ words, sentences });
});
