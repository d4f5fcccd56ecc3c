import type { Fields } from "./fields.ts";
import { icon, type Look } from "./system.ts";

type Changes<T> = T extends readonly unknown[] ? T : T extends object ? { [Key in keyof T]?: Changes<T[Key]> } : T;

type Parent = Actor.Implementation | Item.Implementation;

/** A field on an item's sheet, beside the name and description that every item has. */
export interface FormField {
  name: string;
  value: string | number | boolean;
  choices?: readonly string[];
  range?: readonly [number, number];
}

/** The data of an actor or an item. */
abstract class Model<Data, Document extends Parent> extends foundry.abstract.TypeDataModel<Fields<Data>, Document> {
  /** Writes only the facts named, so that other users' writes survive. */
  async save(changes: Changes<Data>, options: { render?: boolean } = {}): Promise<void> {
    const parent: { update(data: object, options: object): Promise<unknown> } = this.parent;
    await parent.update({ system: changes }, options);
  }

  /** What a new document starts with, given what its creator supplied. */
  protected defaults(_supplied: Actor.CreateData): object {
    return {};
  }

  protected override async _preCreate(data: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const supplied: Actor.CreateData = data;
    const parent: { type: string; updateSource(data: object): unknown } = this.parent;
    parent.updateSource({ img: supplied.img ?? icon(parent.type), ...this.defaults(supplied) });
  }
}

/** An unlinked token would play on a copy of its actor, so every actor starts linked. */
export abstract class ActorModel<Data> extends Model<Data, Actor.Implementation> {
  protected override defaults({ img, prototypeToken }: Actor.CreateData): object {
    const src = prototypeToken?.texture?.src ?? img ?? icon(this.parent.type);
    return { prototypeToken: { actorLink: prototypeToken?.actorLink ?? true, texture: { src } } };
  }
}

export abstract class ItemModel<Data> extends Model<Data, Item.Implementation> {
  abstract get look(): Look;

  get form(): FormField[] {
    return [];
  }

  /** Whether the user may know nothing of this item. */
  get isSecret(): boolean {
    return false;
  }
}

export function isActor<Type extends Actor.SubType>(actor: unknown, type: Type): actor is Actor.OfType<Type> {
  return actor instanceof CONFIG.Actor.documentClass && actor.type === type;
}

export function isItem<Type extends Item.SubType>(item: unknown, type: Type): item is Item.OfType<Type> {
  return item instanceof CONFIG.Item.documentClass && item.type === type;
}

export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents;
  return items.filter((item) => isItem(item, type));
}

/** By name, since the order of the world's actors differs from client to client. */
export function actorsOf<Type extends Actor.SubType>(type: Type): Actor.OfType<Type>[] {
  const actors: unknown[] = game.actors.contents;
  const found = actors.filter((actor) => isActor(actor, type));
  return found.sort((a, b) => a.name.localeCompare(b.name) || idOf(a).localeCompare(idOf(b)));
}

/** Every document that we handle is stored, so it has an id. */
export const idOf = (document: { id: string | null }): string => document.id ?? "";
