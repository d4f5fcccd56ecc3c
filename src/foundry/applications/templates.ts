import type { FormatData, LanguageKey } from "../../rules/language.ts";
import { format } from "../i18n.ts";
import { enrichView } from "../rich-text/rich-text.ts";
import { systemPath } from "../system.ts";

const SHARED_PARTIALS = [
  "character-header",
  "die",
  "entry",
  "header",
  "line",
  "name-header",
  "notes",
  "portrait",
  "rich-text",
  "rich-text-editor",
  "tick",
  "tool",
];

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);

const partials: Record<string, string> = {};

let loadingPartials: Promise<unknown> | undefined;

/** Names the templates that others include, as in `{{> ol-die}}`. None is fetched until something is drawn. */
export function addPartials(folder: string, names: readonly string[]): void {
  for (const name of names) partials[`ol-${name}`] = templatePath(`${folder}/${name}`);
}

export const loadPartials = (): Promise<unknown> =>
  (loadingPartials ??= foundry.applications.handlebars.loadTemplates(partials));

export async function renderTemplate(name: string, view: object): Promise<string> {
  await Promise.all([loadPartials(), enrichView(view)]);
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...view });
}

export function registerTemplates(): void {
  // Foundry's own `localize` helper knows no plurals.
  Handlebars.registerHelper("ol", (key: LanguageKey, { hash }: { hash: FormatData }) => format(key, hash));
  addPartials("parts", SHARED_PARTIALS);
}
