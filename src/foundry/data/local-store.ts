import { SYSTEM } from "../system.ts";

/**
 * Values that only one user needs, such as a roll that they are preparing. They are kept in the browser, so they
 * survive a reload, cost no round trip and reach nobody else.
 */
export class LocalStore<T> {
  readonly #name: string;

  /** Read from the setting once, so each tab has its own values. A reload reads whatever any tab wrote last. */
  #values: Map<string, T> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  /** One browser can serve several worlds and users. */
  get #prefix(): string {
    return `${game.world.id} ${game.user.id} ${this.#name} `;
  }

  get #loaded(): Map<string, T> {
    const prefix = this.#prefix;
    // Only `set` writes under this prefix, so these are values of this store's type.
    this.#values ??= new Map(
      Object.entries(game.settings.get(SYSTEM, "local") as Record<string, T>)
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, value]) => [key.slice(prefix.length), value]),
    );
    return this.#values;
  }

  get(key: string): T | undefined {
    return this.#loaded.get(key);
  }

  entries(): [string, T][] {
    return [...this.#loaded];
  }

  /** Undefined deletes the key. */
  set(key: string, value: T | undefined): void {
    if (value === undefined) this.#loaded.delete(key);
    else this.#loaded.set(key, value);
    void game.settings.set(SYSTEM, "local", { ...game.settings.get(SYSTEM, "local"), [this.#prefix + key]: value });
  }
}
