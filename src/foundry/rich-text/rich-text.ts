// Views are made synchronously, but Foundry enriches text asynchronously. So a view holds a `RichText`, which is
// enriched just before the template prints it.
import { derivedId } from "../../rules/records.ts";
import type { ActorOrItem } from "../data/documents.ts";
import { isBlankHtml, publicHtml } from "./html.ts";

interface RichTextOptions {
  /** The document and the path at which the text is stored. Relative links start from that document. */
  document?: ActorOrItem | undefined;
  path?: string;
  showSecrets?: boolean;
  /** What an editor gets, if that differs from what is shown. */
  stored?: string;
}

export class RichText {
  readonly uuid: string;
  readonly path: string;
  readonly isBlank: boolean;

  /** Changes whenever what is shown must. A redraw leaves the text alone otherwise, so its inline rolls stay. */
  readonly hash: string;

  /** The cleaned HTML for an editor. It holds the secrets, so it is blank for a user who may not see those. */
  editorValue = "";

  readonly #source: string;
  readonly #options: RichTextOptions;
  #enriched = "";

  constructor(source: string, options: RichTextOptions = {}) {
    this.#source = source;
    this.#options = options;
    this.uuid = options.document?.uuid ?? "";
    this.path = options.path ?? "";
    this.isBlank = isBlankHtml(source);
    this.hash = derivedId(source, options.stored ?? "", Number(!!options.showSecrets));
  }

  async enrich(): Promise<void> {
    if (this.isBlank) return;
    const { document: relativeTo, showSecrets: secrets = false, stored } = this.#options;
    // Enriching does not sanitise, and the server cleans only what is written to it.
    const html = secrets ? foundry.utils.cleanHTML(this.#source) : publicHtml(this.#source);
    if (secrets) this.editorValue = stored ? foundry.utils.cleanHTML(stored) : html;
    this.#enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets, relativeTo });
  }

  /** Handlebars prints an object that has this method as HTML. No other HTML of a user's reaches a template. */
  toHTML(): string {
    return this.#enriched;
  }
}

/** Gives the rich text that a document stores at a path. */
export function richTextAt(document: ActorOrItem, path: string, { showSecrets }: { showSecrets: boolean }): RichText {
  return new RichText(String(foundry.utils.getProperty(document, path)), { document, path, showSecrets });
}

function richTextsIn(view: unknown): RichText[] {
  if (view instanceof RichText) return [view];
  return view && typeof view === "object" ? Object.values(view).flatMap(richTextsIn) : [];
}

export const enrichView = (view: unknown): Promise<unknown> =>
  Promise.all(richTextsIn(view).map((text) => text.enrich()));
