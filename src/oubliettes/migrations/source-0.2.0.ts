import type { Source, SourceMigration } from "../../foundry/migrations/migrate-source.ts";
import { derivedId } from "../../rules/records.ts";

const isIdentified = (item: unknown): item is { _id: string } => typeof Reflect.get(Object(item), "_id") === "string";

const itemsIn = ({ items }: Source): { _id: string }[] => (Array.isArray(items) ? items.filter(isIdentified) : []);

/** Version 0.2.0 could export two wounds under one id. The later one keeps it. */
export const UNIQUE_ITEM_IDS: SourceMigration = {
  isNeeded: (source) => new Set(itemsIn(source).map(({ _id }) => _id)).size < itemsIn(source).length,
  migrate(source) {
    const taken = new Set<string>();
    for (const item of itemsIn(source).toReversed()) {
      while (taken.has(item._id)) Object.assign(item, { _id: derivedId(item._id) });
      taken.add(item._id);
    }
  },
};
