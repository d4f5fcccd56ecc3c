// Finds what is meant for the GM alone in text that players would see.
import type { Line } from "../../rules/text-format.ts";
import { fold, SHARED_VOCABULARY } from "./labels.ts";
import { endOfIndented, innerLabels, splitBrackets, splitLabel } from "./lines.ts";

export const PRIVATE_LABELS = ["secret", "gm", "notes"];

/** Also true of labels that no list could hold, such as "Tip for the GM" and "Twist (secret)". */
const isPrivateLabel = (label: string): boolean =>
  splitBrackets(label).some((words) => SHARED_VOCABULARY.find(words, PRIVATE_LABELS)) ||
  /\b(?:gm|dm|mj|sl|game ?master)s?\b/.test(fold(label));

/** Gives where each private label of a line starts, and where its colon is. */
export function privateLabelsIn(text: string): { start: number; separatorAt: number }[] {
  const { label = "", separatorAt = -1 } = splitLabel(text) ?? {};
  const inner = innerLabels(text).filter((other) => isPrivateLabel(other.label));
  const isLabel = text[separatorAt] === ":" && inner[0]?.separatorAt !== separatorAt;
  const isFirst = SHARED_VOCABULARY.find(label, PRIVATE_LABELS) ?? (isLabel && isPrivateLabel(label));
  return isFirst ? [{ start: 0, separatorAt }, ...inner.filter((other) => other.separatorAt > separatorAt)] : inner;
}

export const isSecret = (text: string): boolean => !!SHARED_VOCABULARY.find(splitLabel(text)?.label ?? "", ["secret"]);

/**
 * Gives the position after the private words that start on the line at `start`. They run to the end of their paragraph,
 * so that a wrapped line stays hidden, and on through what is indented under them. A label alone has the next paragraph.
 */
export function endOfPrivate(lines: readonly Line[], start: number): number {
  let end = endOfIndented(lines, start, () => true);
  const isAlone = end === start + 1 && splitLabel(lines[start]?.text ?? "")?.value === "";
  while (isAlone && lines[end]?.text === "") end++;
  while (lines[end]?.text) end++;
  return end;
}

/** Takes the private parts out of a text. Rich text keeps its secrets, since it can hide them. */
export function splitPrivate(lines: readonly Line[], isRich: boolean): { kept: Line[]; taken: Line[][] } {
  const kept: Line[] = [];
  const taken: Line[][] = [];
  let end = 0;
  for (const [at, line] of lines.entries()) {
    if (at < end) continue;
    const { number, text } = line;
    const [label] = privateLabelsIn(text);
    if (!label) {
      kept.push(line);
      continue;
    }
    const start = label.start - Number(/[([]/.test(text[label.start - 1] ?? ""));
    const before = text.slice(0, start).trimEnd();
    end = endOfPrivate(lines, at);
    const part = [{ number, text: text.slice(start) }, ...lines.slice(at + 1, end)];
    if (/[^ >]/.test(before)) kept.push({ number, text: before });
    if (isRich && isSecret(text.slice(start))) for (const secret of part) kept.push(secret);
    else taken.push(part);
  }
  return { kept, taken };
}
