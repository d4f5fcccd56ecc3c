// The templates are inside the script, so drawing never waits for a request. Foundry's own Handlebars compiles each on
// first use.
import type { FormatData, LanguageKey } from "../../rules/language.ts";
import { format } from "../i18n.ts";
import { enrichView } from "../rich-text/rich-text.ts";

const SOURCES = import.meta.glob<string>("../../../templates/**/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** By path under `templates/`, without the extension. */
const templates = new Map<string, Handlebars.TemplateDelegate>();

/** Any `RichText` in the view must have been enriched. */
export function fillTemplate(name: string, view: object): string {
  const template = templates.get(name);
  if (!template) throw new Error(`The template "${name}" does not exist.`);
  return template(view, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

export async function renderTemplate(name: string, view: object): Promise<string> {
  await enrichView(view);
  return fillTemplate(name, view);
}

/** A file in a `parts/` folder is also a partial: `parts/die.hbs` is included as `{{> ol-die}}`. */
export function registerTemplates(): void {
  // Foundry's own `localize` helper knows no plurals.
  Handlebars.registerHelper("ol", (key: LanguageKey, { hash }: { hash: FormatData }) => format(key, hash));
  for (const [path, source] of Object.entries(SOURCES)) {
    const template = Handlebars.compile(source, { preventIndent: true });
    templates.set(path.replace(/^.*?templates\/|\.hbs$/g, ""), template);
    const partial = /\/parts\/([\w-]+)/.exec(path)?.[1];
    if (partial) Handlebars.registerPartial(`ol-${partial}`, template);
  }
}
