import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { GameId } from "../game-id.ts";
import {
  migrateSource,
  type MigrationOptions,
  type Source,
  type SourceMigration,
} from "../migrations/migrate-source.ts";
import { markSavedHtml } from "../migrations/plain-text.ts";
import { iconPath } from "../system.ts";
import type { ActorOrItem } from "./documents.ts";
import type { Fields } from "./fields.ts";
import { newPortrait } from "./portraits.ts";
import { updateDocument, type UpdateOptions } from "./writes.ts";

/** Each game adds its document types to these interfaces, in its own types.d.ts. */
export interface ActorModels {}
export interface ItemModels {}

/** Any part of a model's data. Foundry merges objects key by key, and replaces an array whole. */
export type Changes<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Changes<T[Key]> }
    : T;

/** A field on an item's sheet, beside the name and description that every item has. */
export type FormField = { name: string; label: string } & (
  | { input: "checkbox"; value: boolean }
  | { input: "textarea"; value: string }
  | { input: "select"; value: string; choices: { value: string; label: string }[] }
);

/** The system data of an actor or an item. */
abstract class SystemModel<Data, Parent extends ActorOrItem> extends foundry.abstract.TypeDataModel<
  Fields<Data>,
  Parent
> {
  /** The steps that bring data from earlier releases up to date, oldest first. */
  static MIGRATIONS: readonly SourceMigration[] = [];

  static override migrateData(source: AnyMutableObject, ...options: MigrationOptions): AnyMutableObject {
    return super.migrateData(migrateSource(source, this.MIGRATIONS), ...options);
  }

  /** Writes only the fields named, so that what other users write at the same time survives. */
  save(changes: Changes<Data>, options?: UpdateOptions): Promise<void> {
    return updateDocument(this.parent, { system: changes }, options);
  }

  /** The picture of a new document whose creator supplied none. */
  protected defaultImage(): string {
    return iconPath(this.parent.type);
  }

  /** What a new document starts with, given the data that its creator supplied. */
  protected defaults(_supplied: Actor.CreateData): Actor.UpdateData {
    return {};
  }

  protected override async _preUpdate(changes: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system }: { system?: Source } = changes;
    const current: object = this._source;
    if (system) markSavedHtml({ ...current }, system, options);
  }

  protected override async _preCreate(data: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const supplied: Actor.CreateData = data;
    const parent: { updateSource(data: object): unknown } = this.parent;
    const img = supplied.img || this.defaultImage();
    parent.updateSource({ img, ...this.defaults({ ...supplied, img }) });
  }
}

export interface TokenMark {
  /** The id of its status, for modules. */
  id: string;
  name: string;
  img: string;
}

/** An actor's source data, as far as making a copy needs it. */
export interface ActorSource {
  system: Source;
  items: { _id: string; name: string; type: string; system: Source }[];
}

export abstract class ActorModel<Data> extends SystemModel<Data, Actor.Implementation> {
  /** Like `MIGRATIONS`, but these get the whole actor's source, and so can read its items too. */
  static ACTOR_MIGRATIONS: readonly SourceMigration[] = [];

  /** Whether it has been played, so that importing its adventure again must not overwrite it. */
  get hasBeenPlayed(): boolean {
    return false;
  }

  /**
   * What single cards read from this actor, by a name for each part. A card that depends on a part's `partKey` is
   * recomputed only when that differs. A part is compared as JSON, and must follow from this actor's data alone.
   */
  partsOnCards(): Record<string, unknown> {
    return {};
  }

  /**
   * Changes the source of a duplicate, export or import of this actor, so that it shares no run, user id or claim with
   * the original. It is called on every new actor, so it must leave one that has not been played as it is.
   */
  detachCopy(_source: ActorSource): void {}

  /** Adds what ties this actor to the world's play to the source of an import that is about to overwrite it. */
  keepThroughImport(_source: ActorSource): void {}

  /** Writes down what the story needs of this actor, before it is deleted or overwritten. A refusal prevents that. */
  async beforeRemoval(_how?: { isImportData: boolean }): Promise<void> {}

  /** The portraits from which one is rolled for it. A story has none, and keeps its emblem. */
  get portraits(): readonly string[] {
    return [];
  }

  /** The icons on its tokens that this user may see now. They are never stored, so they follow every correction. */
  get tokenMarks(): TokenMark[] {
    return [];
  }

  protected override defaultImage(): string {
    return this.portraits.length ? newPortrait(this.portraits) : super.defaultImage();
  }

  /** The settings of a new actor's token, where its creator supplied none. */
  protected defaultToken(): Source {
    return {};
  }

  /** An unlinked token would play on a copy of its actor, so every actor starts with a linked one. */
  protected override defaults({ img, prototypeToken }: Actor.CreateData): Actor.UpdateData {
    const token = { actorLink: true, ...this.defaultToken() };
    const src = prototypeToken?.texture?.src ?? img;
    return { prototypeToken: foundry.utils.mergeObject(token, { ...prototypeToken, texture: { src } }) };
  }
}

export abstract class ItemModel<Data> extends SystemModel<Data, Item.Implementation> {
  abstract get gameId(): GameId;

  get formFields(): FormField[] {
    return [];
  }

  /** Whether its sheet must tell this user nothing, not even its name. */
  get isSecret(): boolean {
    return false;
  }
}
