import type { SettingConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { refuse } from "../../rules/refusal.ts";
import { fullKey } from "../i18n.ts";
import { SYSTEM } from "../system.ts";
import { reportChange } from "./changes.ts";
import { awaitAnswer } from "./writes.ts";

/** The keys that the types.d.ts files add to Foundry's `SettingConfig`. */
export type SettingKey = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM>;

type SettingValue<Key extends SettingKey> = SettingConfig[`${typeof SYSTEM}.${Key}`];

interface SettingDefinition<Value> {
  default: Value;
  /** "client" keeps it in this browser. */
  scope?: "world" | "client";
  /** False keeps it out of the settings window. */
  config?: boolean;
  choices?: Record<Value & string, string>;
  range?: { min: number; max: number; step: number };
  /** Called on every client that has the setting, when its value changes. */
  onChange?: () => void;
}

export type SettingDefinitions = { [Key in SettingKey]?: SettingDefinition<SettingValue<Key>> };

/**
 * Registers settings, which belong to the world unless they say otherwise. Their names and hints are under `Setting` in
 * `lang/`.
 */
export function registerSettings(definitions: SettingDefinitions): void {
  // Object.entries forgets which keys an object has.
  for (const [key, definition] of Object.entries(definitions) as [SettingKey, SettingDefinition<object>][]) {
    const settings: { register(namespace: typeof SYSTEM, key: SettingKey, data: object): void } = game.settings;
    settings.register(SYSTEM, key, {
      name: fullKey(`Setting.${key}.name`),
      hint: fullKey(`Setting.${key}.hint`),
      scope: "world",
      config: true,
      type: definition.default.constructor,
      ...definition,
      onChange: () => {
        definition.onChange?.();
        if (definition.scope !== "client") reportChange();
      },
    });
  }
}

/** Foundry resolves to the value even if a module vetoes the write, so the setting is read back. */
export async function saveSetting<Key extends SettingKey>(key: Key, value: SettingValue<Key>): Promise<void> {
  const settings: {
    get(namespace: typeof SYSTEM, key: SettingKey): unknown;
    set(namespace: typeof SYSTEM, key: SettingKey, value: never): Promise<unknown>;
  } = game.settings;
  // The types match a value to its key only for a literal key. This function's signature has matched them.
  await awaitAnswer(settings.set(SYSTEM, key, value as never));
  if (JSON.stringify(settings.get(SYSTEM, key)) !== JSON.stringify(value)) refuse("notSaved");
}
