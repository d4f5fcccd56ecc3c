import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { alwaysShownEffect, drawnEffectsGetter } from "../generations.ts";
import { migrateSource, type MigrationOptions, type SourceMigration } from "../migrations/migrate-source.ts";
import { runAndNotify } from "../refusals.ts";
import { SYSTEM } from "../system.ts";
import { hasDefaultName } from "./default-name.ts";
import { ActorModel, type ActorSource } from "./model.ts";

/** Called when the update with this `writeId` is about to leave for the server. */
export const departureListeners = new Map<string, () => void>();

/**
 * Gives the system data and items that a copy of this actor should have, or null if they need no change. `replaced` is
 * the actor that the copy is about to overwrite.
 */
function copiedData(
  actor: { type: string; system: unknown; toObject(): object },
  replaced?: { type: string; system: unknown; pack: string | null },
): ActorSource | null {
  // A module's actors are left alone.
  if (!(actor.system instanceof ActorModel)) return null;
  // An actor's source always has its system data and its items.
  const { system, items } = actor.toObject() as ActorSource;
  const copy = { system, items };
  const before = JSON.stringify(copy);
  actor.system.detachCopy(copy);
  if (replaced?.type === actor.type && !replaced.pack && replaced.system instanceof ActorModel)
    replaced.system.keepThroughImport(copy);
  return JSON.stringify(copy) === before ? null : copy;
}

async function allowsRemoval(
  { system, pack }: { system: unknown; pack: string | null },
  isImportData = false,
): Promise<boolean> {
  return !!pack || !(system instanceof ActorModel) || runAndNotify(() => system.beforeRemoval({ isImportData }));
}

/** Token marks are read from prepared data, so an actor lists none while it is being prepared. */
const beingPrepared = new WeakSet<object>();

/** Foundry draws icons on a token only for effects, so each mark becomes an effect that is never saved. */
function markEffects(
  actor: Actor.Implementation,
  getter: "appliedEffects" | "temporaryEffects",
): ActiveEffect.Implementation[] {
  const { system }: { system: unknown } = actor;
  if (getter !== drawnEffectsGetter() || beingPrepared.has(actor) || !(system instanceof ActorModel)) return [];
  return system.tokenMarks.map(
    ({ id, name, img }) =>
      new CONFIG.ActiveEffect.documentClass({ name, img, statuses: [id], ...alwaysShownEffect() }, { parent: actor }),
  );
}

/**
 * Calls the methods of `ActorModel` on every route by which Foundry copies, overwrites or deletes an actor, and adds a
 * character's marks to the effects that Foundry draws.
 */
class SystemActor<Type extends Actor.SubType> extends Actor<Type> {
  static override migrateData(source: AnyMutableObject, ...options: MigrationOptions): AnyMutableObject {
    const models: Record<string, { name: string; ACTOR_MIGRATIONS?: readonly SourceMigration[] }> = {
      ...CONFIG.Actor.dataModels,
    };
    return super.migrateData(migrateSource(source, models[String(source.type)]?.ACTOR_MIGRATIONS ?? []), ...options);
  }

  override prepareData(): void {
    beingPrepared.add(this);
    super.prepareData();
    beingPrepared.delete(this);
  }

  override get appliedEffects(): ActiveEffect.Implementation[] {
    return [...super.appliedEffects, ...markEffects(this, "appliedEffects")];
  }

  override get temporaryEffects(): ActiveEffect.Implementation[] {
    return [...super.temporaryEffects, ...markEffects(this, "temporaryEffects")];
  }

  /** Foundry calls this after every `_preUpdate` and `preUpdateActor` hook, with the updates that none has vetoed. */
  protected static override async _preUpdateOperation(
    documents: Actor.Implementation[],
    operation: Actor.Database.Update & { writeId?: string },
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateOperation(documents, operation, user)) === false) return false;
    if (documents.length) departureListeners.get(operation.writeId ?? "")?.();
  }

  /** A duplicate, and an import from a compendium or an adventure, are all created from the original's data. */
  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // An import that keeps its id replaces the actor that already has it.
    const replaced = options.keepId && !this.pack ? game.actors.get(this.id ?? "") : undefined;
    if (replaced && !(await allowsRemoval(replaced))) return false;
    const actor: { updateSource(changes: object, options?: object): unknown } = this;
    const copy = copiedData(this, replaced);
    if (copy) actor.updateSource(copy, { recursive: false });
    // Foundry's default name is in its creator's language. The flag lets users of other languages recognise it.
    if (hasDefaultName(this)) actor.updateSource({ flags: { [SYSTEM]: { defaultName: this.name } } });
  }

  protected override async _preDelete(
    options: Actor.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return (await super._preDelete(options, user)) !== false && allowsRemoval(this);
  }

  /** Export Data uses this too. The copy is detached now, while the world that it refers to can still be read. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    const data = Object.assign(super.toCompendium(pack, options), copiedData(this));
    if (!pack || this.pack || !this.id) return data;
    // A compendium gives it a new id. The old one lets a story find it again when it comes back.
    const { flags } = this.toObject();
    const formerIds = [...new Set([...(this.getFlag(SYSTEM, "formerIds") ?? []), this.id])];
    return Object.assign(data, { flags: { ...flags, [SYSTEM]: { ...flags[SYSTEM], formerIds } } });
  }

  /** Import Data overwrites this actor with an update, so neither `_preDelete` nor `_preCreate` sees it. */
  override async importFromJSON(json: string): Promise<this> {
    // `fromImport` migrates and validates whatever the file holds.
    const data = JSON.parse(json) as Actor.Source;
    const imported = await SystemActor.fromImport(data);
    if (!(await allowsRemoval(this, true))) return this;
    return super.importFromJSON(JSON.stringify({ ...data, ...copiedData(imported, this) }));
  }
}

/** Delete All removes a folder's actors together with it, and Foundry does not promise each its own `_preDelete`. */
class SystemFolder<Type extends Folder.SubType> extends Folder<Type> {
  protected override async _preDelete(
    options: Folder.Database.PreDeleteOptions & { deleteContents?: boolean },
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const folders = options.deleteContents ? [this, ...this.getSubfolders(true)].map(({ id }) => id) : [];
    for (const actor of game.actors.filter(({ folder }) => !!folder && folders.includes(folder.id)))
      if (!(await allowsRemoval(actor))) return false;
  }
}

export function registerActorClass(): void {
  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Folder.documentClass = SystemFolder;
}
