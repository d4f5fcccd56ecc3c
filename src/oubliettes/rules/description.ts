export interface DescriptionCount {
  words: number;
  sentences: number;
  /** Whether it is 2 or 3 sentences of 10 to 40 words. A hint only. */
  fits: boolean;
}

const HAS_WORD = /[\p{L}\p{N}]/u;

export function countDescription(text: string): DescriptionCount {
  const count = (source: string, granularity: "word" | "sentence"): number =>
    [...new Intl.Segmenter("en", { granularity }).segment(source)].filter(({ segment }) => HAS_WORD.test(segment))
      .length;
  // People count "one-eyed" as one word, and a line break alone ends no sentence.
  const words = count(text.replace(/(?<=\p{L})-(?=\p{L})/gu, ""), "word");
  const sentences = count(text.replace(/\s+/g, " "), "sentence");
  return { words, sentences, fits: words >= 10 && words <= 40 && sentences >= 2 && sentences <= 3 };
}
