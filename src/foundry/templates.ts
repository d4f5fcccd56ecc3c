import type { Wording } from "../rules/refusal.ts";
import { asset } from "./system.ts";
import { t } from "./words.ts";

export const template = (name: string): string => asset(`templates/${name}.hbs`);

const partials: Record<string, string> = {};

let loading: Promise<unknown> | undefined;

/** Names templates that others include, as `{{> ol-die}}`. None is fetched until something is drawn. */
export function addPartials(...names: string[]): void {
  for (const name of names) partials[`ol-${name.split("/").pop()}`] = template(name);
}

export const loadPartials = (): Promise<unknown> =>
  (loading ??= foundry.applications.handlebars.loadTemplates(partials));

export async function render(name: string, view: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...view });
}

export function registerTemplates(): void {
  Handlebars.registerHelper("ol", (key: string, { hash }: { hash: Wording }) => t(key, hash));
  addPartials(...["die", "entry", "header", "line", "notes", "tick", "tool"].map((name) => `parts/${name}`));
}
