// Divides a line that holds several fields, such as "Good at: Climbing, Bad at: Lying".
import type { FieldRules, Line } from "../../rules/text-format.ts";
import type { Vocabulary } from "./labels.ts";
import { innerLabels, splitLabel } from "./lines.ts";

const labelsOf = (fields: FieldRules): string[] =>
  Object.entries(fields).flatMap(([label, { details = [] }]) => [label, ...details]);

/** Gives the further labels of a line. They count only if they belong with its first, to a step or to a character. */
export function joinedLabels(text: string, vocabulary: Vocabulary): { start: number; separatorAt: number }[] {
  const first = splitLabel(text);
  if (!first || !vocabulary.meanings(first.label).length) return [];
  const groups = [labelsOf(vocabulary.format.step.fields), ["name", ...labelsOf(vocabulary.format.character.fields)]];
  const labels = groups.filter((group) => vocabulary.find(first.label, group)).flat();
  return innerLabels(text.split("\n", 1).join()).filter(
    ({ label, start }) =>
      start > first.separatorAt && !"([".includes(text[start - 1] ?? "") && vocabulary.find(label, labels),
  );
}

export function splitJoined(lines: readonly Line[], vocabulary: Vocabulary): Line[] {
  return lines.flatMap((line) => {
    const starts = (line.isCode ? [] : joinedLabels(line.text, vocabulary)).map(({ start }) => start);
    if (!starts.length) return line;
    return [0, ...starts].map((start, index) => ({
      number: line.number,
      text: line.text.slice(start, starts[index]).replace(/(?:[,;]| [-–—/|])? $/, ""),
    }));
  });
}
