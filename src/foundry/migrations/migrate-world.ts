// Migrations that must be saved, because they depend on more than one document. Each runs once for a world.
import { Refusal, refuse } from "../../rules/refusal.ts";
import type { ActorOrItem } from "../data/documents.ts";
import { saveSetting } from "../data/settings.ts";
import { awaitAnswer, updateDocument } from "../data/writes.ts";
import { localize } from "../i18n.ts";
import { notify } from "../notifications.ts";
import { localizeRefusal } from "../refusals.ts";
import { SYSTEM } from "../system.ts";
import { hasFailedSources, reportFailedSources, type Source } from "./migrate-source.ts";

export interface WorldMigration {
  /** The world stores this once the migration has finished, so it can never change. */
  id: string;
  /**
   * Gives all of the document's new system data, or null to leave it alone. An interrupted migration starts again
   * from the first document, so migrating one twice must change nothing.
   */
  migrate(document: ActorOrItem): Source | null;
  /** If set, `migrate` gives changes to this field of the document instead. */
  field?: "prototypeToken";
}

/** Resolves to whether the document is up to date. It takes one write, so a failure leaves it as it was. */
async function migrateDocument(document: ActorOrItem, migration: WorldMigration): Promise<boolean> {
  try {
    const data = migration.migrate(document);
    // `migrateData` has already changed the copy in memory, so a diff would miss what the server still holds.
    const options = { diff: false, recursive: false };
    const target: { update(data: object, options: object): Promise<unknown> } = document;
    if (data && migration.field) await updateDocument(document, { [migration.field]: data });
    else if (data && !(await awaitAnswer(target.update({ system: data }, options)))) refuse("notSaved");
    return true;
  } catch (error) {
    const cause = error instanceof Refusal ? localizeRefusal(error) : String(error);
    notify("error", localize("Migration.failed", { name: document.name, cause }), { permanent: true });
    return false;
  }
}

/** Runs the migrations that this world has not finished. One that fails is tried again when a GM next logs in. */
export async function migrateWorld(migrations: readonly WorldMigration[]): Promise<void> {
  reportFailedSources();
  // Saving a document that could not be read would overwrite its old data with blanks.
  if (!game.user.isActiveGM || hasFailedSources()) return;
  for (const migration of migrations) {
    const finished = game.settings.get(SYSTEM, "migrations");
    if (finished.includes(migration.id)) continue;
    const documents = [...game.actors.contents.flatMap((actor) => [...actor.items, actor]), ...game.items];
    let isFinished = true;
    for (const document of documents) if (!(await migrateDocument(document, migration))) isFinished = false;
    // A later migration may rely on this one.
    if (!isFinished) return;
    await saveSetting("migrations", [...finished, migration.id]);
  }
}
