// Tells what a chat program adds to a message from what was typed.
import type { Line } from "../../rules/text-format.ts";

export const hasTime = (text: string): boolean =>
  /\b\d{1,2}[:h]\d\d\b|(?:^| )(?:at|um|las|à|alle|às) \d{1,2}\.\d\d\b/.test(text);

/** Matches "Today at 8:14 PM" and "31/12/2026 20:14". */
const STAMP = /^(?:[\p{L}'’\d/.,—-]{1,12} ){0,3}\d{1,2}[:h.]\d\d(?: ?[ap]\.?m\.?)?$/iu;

/** Matches "Sam: ", "[20:14] Sam: " and "31/12/2026, 20:14 - Sam: ". */
const SENDER = /^(\[[^[\]\\]{4,40}\] |\d[\d/.,: ]{3,24}(?:[apAP][mM] )?- )?([^\s:\\][^:\\]{0,39}): +/;

/** Divides a line that starts with who sent it. `isTimed` is whether it also says when, in square brackets. */
export function splitSender(
  text: string,
): { sender: string; name: string; message: string; isTimed: boolean } | undefined {
  const [sender, time = "", name = ""] = SENDER.exec(text) ?? [];
  if (!sender) return undefined;
  return {
    sender: sender.trimEnd(),
    name,
    message: text.slice(sender.length),
    isTimed: time.startsWith("[") && hasTime(time),
  };
}

/** Some programs put the time under the sender's name. Together on one line, they cannot be taken for a character's. */
export function joinStamps(
  lines: readonly Line[],
  startsCharacter: (text: string) => boolean,
  isName: (text: string) => boolean,
): Line[] {
  const textAt = (at: number): string => lines[at]?.text ?? "";
  const isSender = (at: number): boolean =>
    STAMP.test(textAt(at + 1)) && !hasTime(textAt(at)) && isName(textAt(at)) && startsCharacter(textAt(at + 2));
  return lines.flatMap((line, at) => {
    if (isSender(at - 1)) return [];
    return isSender(at) ? { ...line, text: `${line.text}, ${textAt(at + 1)}` } : line;
  });
}
