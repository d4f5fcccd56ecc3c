import { applyChange, asData, asText, expandObject, getProperty, type Data } from "../shared/objects.ts";
import { fetchText } from "./html.ts";
import { game } from "./state.ts";
import { Strict } from "./strict.ts";

async function load(lang: string): Promise<Data> {
  const files = game.system.languages?.filter((language) => language.lang === lang) ?? [];
  const texts = await Promise.all(files.map(({ path }) => fetchText(`systems/${game.system.id}/${path}`)));
  return texts.reduce((all: Data, text) => applyChange(all, expandObject(asData(JSON.parse(text)))), {});
}

/** Holds the system's strings and none of Foundry's. */
export class Localization extends Strict {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.lang = document.documentElement.lang = asText(game.settings.get("core", "language"));
    this.translations = await load(this.lang);
    if (this.lang !== "en") this._fallback = await load("en");
  }

  #find(key: string, fallback: boolean): unknown {
    return getProperty(this.translations, key) ?? (fallback ? getProperty(this._fallback, key) : undefined);
  }

  has(key: string, fallback = true): boolean {
    return typeof this.#find(key, fallback) === "string";
  }

  localize(key: string, data?: Data): string {
    if (data) throw new Error(`Foundry 13's localize takes no data. Use format for "${key}".`);
    const text = this.#find(key, true);
    if (typeof text !== "string") throw new Error(`The language key "${key}" is missing, or was read before i18nInit.`);
    return text;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      const value: unknown = data[name];
      if (value === undefined) throw new Error(`The language key "${key}" was given no {${name}}.`);
      // Foundry prints whatever it is given.
      return String(value as string);
    });
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, options);
  }
}

/**
 * For titles and labels, where Foundry takes a key or finished text. What starts like a key of the system must be one.
 */
export function label(text: string): string {
  const { translations, _fallback } = game.i18n;
  const root = /^([\w-]+)\.[\w.-]+$/.exec(text)?.[1] ?? "";
  const isKey = game.i18n.has(text) || Object.hasOwn(translations, root) || Object.hasOwn(_fallback, root);
  return isKey ? game.i18n.localize(text) : text;
}

export function typeLabel(kind: string, type: string): string {
  return game.i18n.localize(`TYPES.${kind}.${type}`);
}
