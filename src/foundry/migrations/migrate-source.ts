// Migrations that run in a model's `migrateData`. Foundry calls that whenever it reads data, so they also bring old
// exports and compendiums up to date. They change only the copy in memory.
import { localize } from "../i18n.ts";
import { notify } from "../notifications.ts";

export type Source = Record<string, unknown>;

/**
 * Foundry passes `migrateData` the fragments of an update as well as whole documents. So a migration must expect any
 * field to be missing, and must not fill in defaults.
 */
export interface SourceMigration {
  /** Must be false once `migrate` has run, so that running it twice changes nothing. */
  isNeeded(source: Source): boolean;
  migrate(source: Source): void;
}

const failures = new Set<string>();

export const hasFailedSources = (): boolean => failures.size > 0;

/** Documents load before there is an interface, so the `ready` hook reports the failures up to then. */
export function reportFailedSources(causes: Iterable<string> = failures): void {
  if (!game.ready || !game.user.isGM) return;
  for (const cause of causes) notify("error", localize("Migration.unreadable", { cause }), { permanent: true });
}

/** Changes `source` in place, as Foundry expects. If any step throws, it is left as it was. */
export function migrateSource(source: Source, migrations: readonly SourceMigration[]): Source {
  try {
    if (!migrations.some((migration) => migration.isNeeded(source))) return source;
    const draft = foundry.utils.deepClone(source);
    for (const migration of migrations) if (migration.isNeeded(draft)) migration.migrate(draft);
    for (const key of Object.keys(source)) delete source[key];
    Object.assign(source, draft);
  } catch (error) {
    const cause = String(error);
    if (!failures.has(cause)) reportFailedSources([cause]);
    failures.add(cause);
  }
  return source;
}

/** A stored document keeps its old fields beside any new ones written since, so the new name wins. */
export function renameFields(newNames: Readonly<Record<string, string>>): SourceMigration {
  return {
    isNeeded: (source) => Object.keys(newNames).some((oldName) => oldName in source),
    migrate(source) {
      for (const [oldName, newName] of Object.entries(newNames)) {
        if (oldName in source) source[newName] ??= source[oldName];
        delete source[oldName];
      }
    },
  };
}

/** On 14, `migrateData` has a second argument, which an override must pass on. The types are 13's, and lack it. */
export type MigrationOptions = [];
