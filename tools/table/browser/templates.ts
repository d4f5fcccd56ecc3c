import Handlebars from "handlebars";
import { asText, type Data } from "../shared/objects.ts";
import { fetchText } from "./html.ts";
import { game } from "./state.ts";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** Loads a template once. It is then also a partial, under its path or the name given. */
export async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? fetchText(path).then((text) => Handlebars.compile(text));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

// Handlebars passes its own options last.
Handlebars.registerHelper({
  localize(key: unknown, { hash }: { hash: Data }): string {
    const name = key instanceof Handlebars.SafeString ? key.toString() : asText(key);
    return Object.keys(hash).length > 0 ? game.i18n.format(name, hash) : game.i18n.localize(name);
  },
  // As in Foundry, the result is not escaped.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
});
