// Foundry saves a text whole, and the last write wins. So when two users edit one text, the later save merges their
// paragraphs. A single line cannot be merged, so its writer is shown the line that they replaced.
import { mergeParagraphs } from "../../rules/merge.ts";
import { textsIn } from "../../rules/records.ts";
import { localize } from "../i18n.ts";
import { notify } from "../notifications.ts";
import { parseHtml } from "../rich-text/html.ts";

/** A blank line stays attached to the next line, because the merge could not tell one blank line from another. */
const linesOf = (text: string): string[] => (text.trim() ? text.trimEnd().split(/(?<!\n)\n/) : []);

/** `base` is the text from which both users started. */
export const mergeText = (base: string, theirs: string, mine: string): string =>
  mergeParagraphs(linesOf(base), linesOf(theirs), linesOf(mine)).join("\n");

function blocksOf(html: string): string[] {
  const root = parseHtml(html);
  return [...root.childNodes].flatMap((node) => {
    // A text node has no outerHTML, so each node is read through a wrapper.
    const wrapper = root.ownerDocument.createElement("div");
    wrapper.append(node);
    return wrapper.innerHTML.trim() ? wrapper.innerHTML : [];
  });
}

export const mergeHtml = (base: string, theirs: string, mine: string): string =>
  mergeParagraphs(blocksOf(base), blocksOf(theirs), blocksOf(mine)).join("");

export const reportMerged = (): void => notify("info", localize("Sheet.merged"));

export function reportReplaced(text: string): void {
  if (text) notify("warn", localize("Sheet.replaced", { text }), { permanent: true });
}

const UPDATE_HOOKS = ["updateActor", "updateItem", "updateChatMessage"] as const;

/**
 * Resolves to the texts that another user saved while this save was on its way, and that it then overwrote. Each is
 * under its document's uuid and its path, joined by a dot.
 */
export async function overwrittenBy(saving: Promise<unknown>): Promise<Map<string, string>> {
  const theirs = new Map<string, string>();
  const overwritten = new Map<string, string>();
  const onUpdate = ({ uuid }: { uuid: string }, changes: object, _options: unknown, userId: string): void => {
    const { name, system }: { name?: unknown; system?: unknown } = changes;
    for (const [path, text] of textsIn({ name, system }, uuid)) {
      const earlier = theirs.get(path);
      if (userId !== game.user.id) theirs.set(path, text);
      else if (earlier !== undefined && earlier !== text) overwritten.set(path, earlier);
    }
  };
  for (const hook of UPDATE_HOOKS) Hooks.on(hook, onUpdate);
  await saving.finally(() => UPDATE_HOOKS.forEach((hook) => Hooks.off(hook, onUpdate)));
  return overwritten;
}
