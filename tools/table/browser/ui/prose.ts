/** A document's rich text, as the table's own windows show it. */
import { asText, getProperty } from "../../shared/objects.ts";
import type { Document } from "../documents/document.ts";
import { el, parse } from "../html.ts";
import { game } from "../state.ts";
import { cleanHTML } from "../text/clean.ts";
import { enrichHTML } from "../text/enrich.ts";
import { HTMLSecretBlockElement } from "../text/secret-block.ts";

export const mayEdit = ({ isOwner, pack }: Document): boolean => isOwner && !game.packs.get(pack ?? "")?.locked;

/** Shows the field at `path`, or `html` that holds it. An owner sees its secrets, and can reveal them. */
export async function prose(owner: Document, path: string, html?: string): Promise<HTMLElement> {
  const stored = (): string => asText(getProperty(owner._source, path));
  const enriched = await enrichHTML(cleanHTML(html ?? stored()), { secrets: owner.isOwner, relativeTo: owner });
  const change = ({ target }: Event): unknown =>
    target instanceof HTMLSecretBlockElement && owner.update({ [path]: target.toggleRevealed(stored()) });
  const element = el("div", mayEdit(owner) ? { change } : { class: "table-read-only" }, parse(enriched));
  // Without an address, a link is out of the keyboard's reach.
  for (const link of element.querySelectorAll("a[data-link], a[data-formula]")) link.setAttribute("href", "#");
  return element;
}
