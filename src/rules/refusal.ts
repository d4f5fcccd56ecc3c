import type { FormatArgs, FormatData, RefusalKey } from "./language.ts";

/** Why something cannot be done. Rules cannot reach the user's language, so it is localized where it is shown. */
export class Refusal extends Error {
  readonly key: RefusalKey;
  readonly data: FormatData;

  constructor(key: RefusalKey, data: FormatData = {}) {
    super(key);
    this.key = key;
    this.data = data;
  }
}

export function refuse<Key extends RefusalKey>(key: Key, ...[data]: FormatArgs<`Refusal.${Key}`>): never {
  throw new Refusal(key, data);
}

export const isRefusal = (error: unknown, ...keys: RefusalKey[]): boolean =>
  error instanceof Refusal && keys.includes(error.key);
