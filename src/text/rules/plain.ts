// Takes Markdown's marks out of a value that is stored as plain text.
import { maskEscapes } from "./lines.ts";

const EMPHASIS =
  /(?<![^\s(["“‘«])(\*{1,3}|_{1,3}|~~|`)(?=[^\s*_~`])([^\n]{0,499}?[^\s*_~`])\1(?=[.,;:!?…)\]"”»]{0,3}(?:\s|$)|['’])/dg;

const LINK = /(?<![!\w[])\[([^[\]\n]{1,500})\](?:\[([^[\]\n]{0,500})\]|(\(https?:[^\s()]{1,2000}\)))?/dg;

/** Replaces each match that is not escaped. `group` gives a part of the match as it was typed. */
function replaceUnescaped(
  text: string,
  pattern: RegExp,
  replace: (group: (index: number) => string) => string,
): string {
  let [result, from] = ["", 0];
  for (const { 0: whole, index, indices } of maskEscapes(text).matchAll(pattern)) {
    result += text.slice(from, index) + replace((group) => text.slice(...(indices?.[group] ?? [0, 0])));
    from = index + whole.length;
  }
  return result + text.slice(from);
}

export const withoutEmphasis = (text: string): string => replaceUnescaped(text, EMPHASIS, (group) => group(2));

/** A link leaves its words, and a web address. Square brackets around what names nothing are only brackets. */
export const withoutLinks = (text: string, isName: (name: string) => boolean): string =>
  replaceUnescaped(text, LINK, (group) => {
    if (group(3)) return `${group(1)} ${group(3)}`;
    return isName(group(2) || group(1)) ? group(1) : group(0);
  });

/** Whether a text has what could be read as emphasis or a link. */
export const hasMarks = (text: string): boolean => /\[[^[\]]+\]/.test(text) || withoutEmphasis(text) !== text;
