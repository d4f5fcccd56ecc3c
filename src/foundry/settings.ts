import { changed } from "./changes.ts";
import { SYSTEM } from "./system.ts";

export interface Settings {
  campaign: string;
  clash: "cancel" | "bad" | "good";
  scarsAreWounds: boolean;
  fourthDie: boolean;
  trackSize: number;
  carry: boolean;
  welcomed: boolean;
}

interface Extras {
  config?: boolean;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
}

// Foundry's types work a setting out from literal keys only; Settings is the same map, by one key.
const store = (): {
  register(system: string, key: string, config: object): void;
  get<Key extends keyof Settings>(system: string, key: Key): Settings[Key];
  set(system: string, key: string, value: unknown): Promise<unknown>;
} => game.settings as never;

export function registerSetting<Key extends keyof Settings>(key: Key, initial: Settings[Key], extras?: Extras): void {
  store().register(SYSTEM, key, {
    name: `OL.Setting.${key}.name`,
    hint: `OL.Setting.${key}.hint`,
    scope: "world",
    config: true,
    type: initial.constructor,
    default: initial,
    onChange: () => changed(),
    ...extras,
  });
}

export const setting = <Key extends keyof Settings>(key: Key): Settings[Key] => store().get(SYSTEM, key);

export async function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  if (setting(key) !== value) await store().set(SYSTEM, key, value);
}
