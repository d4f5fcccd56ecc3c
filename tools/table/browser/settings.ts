import { deepClone, type Data } from "../shared/objects.ts";
import { settingKey } from "../shared/protocol.ts";
import { DataField } from "./data/fields.ts";
import { guarded, Hooks } from "./hooks.ts";
import { send } from "./socket.ts";
import { game } from "./state.ts";
import { Strict } from "./strict.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export type Setting = SettingConfig & { namespace: string; key: string };

function cast({ type }: Setting, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value, {});
  if (value === null) return null;
  if (type === Number) return Number(value);
  return type === Boolean ? Boolean(value) : value;
}

export class Settings extends Strict {
  readonly settings = new Map<string, Setting>();
  readonly #stored: Data;

  constructor(stored: Data) {
    super();
    this.#stored = stored;
  }

  register(namespace: string, key: string, config: SettingConfig): void {
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  }

  #setting(id: string): Setting {
    const setting = this.settings.get(id);
    if (!setting) throw new Error(`"${id}" is not a registered game setting on Foundry ${game.release.generation}.`);
    return setting;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const setting = this.#setting(id);
    let value = this.#stored[settingKey(id, setting.scope === "user" ? game.userId : null)];
    if (setting.scope === "client") value = JSON.parse(localStorage.getItem(id) ?? "null") ?? undefined;
    return cast(setting, deepClone(value === undefined ? setting.default : value));
  }

  /** As in Foundry, `range` and `choices` shape the form and check nothing. Only a field as the `type` does. */
  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const setting = this.#setting(id);
    const value = cast(setting, given);
    if (setting.type instanceof DataField) setting.type.validate(value, id);
    if (setting.scope === "client") {
      localStorage.setItem(id, JSON.stringify(value));
      setting.onChange?.(value);
      Hooks.callAll("clientSettingChanged", id, value, {});
      return value;
    }
    if (!game.ready) throw new Error(`The setting "${id}" cannot be written before the game is ready.`);
    const personal = setting.scope === "user";
    const stored = this.#stored[settingKey(id, personal ? game.userId : null)];
    if (JSON.stringify(stored) !== JSON.stringify(value)) await send({ action: "setting", key: id, value, personal });
    return value;
  }

  /** Takes in a value that the server has stored. */
  _receive(id: string, value: unknown, personal: boolean, userId: string): void {
    const slot = settingKey(id, personal ? userId : null);
    const isNew = !(slot in this.#stored);
    this.#stored[slot] = value;
    if (!personal || userId === game.userId) guarded(() => this.settings.get(id)?.onChange?.(value));
    if (isNew) Hooks.callAll("createSetting", { key: id, value }, {}, userId);
    else Hooks.callAll("updateSetting", { key: id, value }, { value: JSON.stringify(value) }, {}, userId);
  }
}
