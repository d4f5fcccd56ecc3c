import type { SettingConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { fullKey } from "../i18n.ts";
import { SYSTEM } from "../system.ts";
import { reportChange } from "./changes.ts";

/** The keys that the types.d.ts files add to Foundry's `SettingConfig`. */
export type SettingKey = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM>;

type SettingValue<Key extends SettingKey> = SettingConfig[`${typeof SYSTEM}.${Key}`];

interface SettingDefinition<Value> {
  default: Value;
  /** False keeps it out of the settings window. */
  config?: boolean;
  choices?: Record<Value & string, string>;
  range?: { min: number; max: number; step: number };
}

export type SettingDefinitions = { [Key in SettingKey]?: SettingDefinition<SettingValue<Key>> };

/** Registers world settings. Their names and hints are under `Setting` in `lang/`. */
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
      onChange: () => reportChange(),
      ...definition,
    });
  }
}
