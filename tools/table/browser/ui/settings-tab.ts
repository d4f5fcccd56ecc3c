/** The settings tab. Each control saves as it changes. */
import { asData, asText } from "../../shared/objects.ts";
import { BooleanField, DataField, NumberField } from "../data/fields.ts";
import { button, el, field, select } from "../html.ts";
import { label } from "../i18n.ts";
import type { Setting } from "../settings.ts";
import { game } from "../state.ts";
import { colorScheme } from "./core-settings.ts";

function choice(
  name: string,
  choices: [string, string][],
  value: unknown,
  save: (value: string) => unknown,
): HTMLElement {
  const control = select(choices, asText(value), { change: () => save(control.value) });
  return field(name, control);
}

function systemSetting(setting: Setting): HTMLElement {
  const { namespace, key, type } = setting;
  const own = type instanceof DataField ? type.options : {};
  const value = game.settings.get(namespace, key);
  const choices = Object.entries(asData(setting.choices ?? own.choices));
  const { min, max, step } = setting.range ?? own;
  const limits = { min: min?.toString(), max: max?.toString(), step: step?.toString() };
  const isBox = type === Boolean || type instanceof BooleanField;
  const isNumber = type === Number || type instanceof NumberField;
  const shown = asText(value) || JSON.stringify(value);
  const control =
    choices.length > 0
      ? select(
          choices.map(([option, text]) => [option, label(asText(text))]),
          shown,
        )
      : isBox
        ? el("input", { type: "checkbox", checked: value === true })
        : el(
            "input",
            isNumber ? { type: "number", required: true, value: shown, ...limits } : { value: asText(value) },
          );
  control.name = `${namespace}.${key}`;
  control.addEventListener("change", async () => {
    if (!control.reportValidity()) return;
    await game.settings.set(namespace, key, isBox ? control.matches(":checked") : control.value);
    if (setting.requiresReload) location.reload();
  });
  return field(label(setting.name ?? own.label ?? key), control, label(setting.hint ?? own.hint ?? ""));
}

function theme(name: string, part: string): HTMLElement {
  const themes = Object.entries({ "": "Browser default", light: "Light", dark: "Dark" });
  return choice(name, themes, colorScheme()[part], (value) => {
    return game.settings.set("core", "uiConfig", { colorScheme: { ...colorScheme(), [part]: value } });
  });
}

export function drawSettings(): Node[] {
  const { system, user } = game;
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (user.isGM || scope !== "world"),
  );
  const languages = new Map([
    ["en", "English"],
    ...(system.languages ?? []).map(({ lang, name }) => [lang, name] as const),
  ]);
  const owned = game.actors.filter(({ isOwner }) => isOwner).map(({ id, name }): [string, string] => [id ?? "", name]);
  const tours = game.tours.filter(({ config }) => config.display && (user.isGM || !config.restricted));
  return [
    el("h2", {}, "Settings"),
    el("p", { class: "hint" }, `${system.title} ${system.version}, imitating Foundry ${game.release.generation}.`),
    ...settings.map(systemSetting),
    el("h3", {}, user.name),
    choice("Your character", [["", "None"], ...owned], user.character?.id, (id) =>
      user.update({ character: id || null }),
    ),
    choice("Language", [...languages], game.i18n.lang, async (lang) => {
      await game.settings.set("core", "language", lang);
      location.reload();
    }),
    theme("Interface theme", "interface"),
    theme("Application theme", "applications"),
    ...tours.map((tour) => button(`Tour: ${tour.title}`, () => tour.reset().then(() => tour.start()))),
    el("a", { href: "join" }, "Join as another user"),
  ];
}
