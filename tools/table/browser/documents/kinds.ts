/**
 * The fields of each kind of document, and the little that each adds. ChatMessage and RollTable have their own files.
 */
import { asData, asList, asText, type Data } from "../../shared/objects.ts";
import { COLLECTIONS } from "../../shared/protocol.ts";
import { hasPermission, isGM, LEVELS, ROLES } from "../../shared/rights.ts";
import { ArrayField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { configOf, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import { Document, write } from "./document.ts";

export const text = (initial: unknown = ""): StringField =>
  new StringField({ required: true, nullable: true, initial });
export const needed = (): StringField => new StringField({ required: true, blank: false });
export const number = (initial: number | null): NumberField => new NumberField({ required: true, initial });
export const documents = (): ArrayField => new ArrayField(new ObjectField());

export function common(): Schema {
  const id = { required: true, nullable: true, initial: null };
  const sources = { compendiumSource: null, duplicateSource: null };
  return {
    _id: new StringField({ ...id, validate: (value) => /^[A-Za-z0-9]{16}$/.test(asText(value)) }),
    flags: new ObjectField(),
    _stats: new ObjectField({ initial: { createdTime: null, modifiedTime: null, lastModifiedBy: null, ...sources } }),
  };
}

export function listed(): Schema {
  const ownership = new ObjectField({ initial: { default: 0 } });
  return { ...common(), name: needed(), folder: text(null), sort: number(0), ownership };
}

export const typed = (): Schema => ({ ...listed(), type: needed(), system: new ObjectField(), effects: documents() });

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    const img = text((data: Data) => this.getDefaultArtwork(data).img);
    return { ...typed(), img };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Document | null {
    return this.parent;
  }
}

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = false;

  static override defineSchema(): Schema {
    return {
      ...common(),
      name: needed(),
      role: number(ROLES.PLAYER),
      character: text(null),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  can(permission: string): boolean {
    return hasPermission(this._source, permission, game.settings.get("core", "permissions"));
  }

  async assignHotbarMacro(macro: Macro | null, slot?: number | string): Promise<Document | undefined> {
    const hotbar = { ...this.hotbar };
    const place = slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((each) => !hotbar[each]) ?? 1;
    if (macro) hotbar[place] = macro.id ?? "";
    else delete hotbar[place];
    return this.update({ hotbar }, { diff: false, recursive: false });
  }
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare type: string;
  declare command: string;

  static override defineSchema(): Schema {
    const [author, img] = [text(() => game.userId), text("icons/svg/dice-target.svg")];
    return { ...listed(), type: text("chat"), author, img, scope: text("global"), command: text() };
  }

  async execute(): Promise<unknown> {
    if (this.type !== "script") throw new Error("The practice table runs only script macros.");
    // oxlint-disable-next-line no-new-func, typescript/no-implied-eval -- Running a user's script is what a macro is for.
    const script = new Function("actor", "character", "token", `return (async () => {${this.command}\n})();`);
    const result: unknown = script.call(this, game.user.character, game.user.character, null);
    return result;
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...listed(), pages: documents(), categories: documents() };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    const { folder: _none, ...fields } = listed();
    const ownership = new ObjectField({ initial: { default: -1 } });
    const contents = { text: new ObjectField(), src: text(null), image: new ObjectField() };
    return { ...fields, ownership, type: text("text"), title: new ObjectField(), ...contents };
  }

  /** A page has its journal's ownership unless it names its own. */
  override getUserLevel(user: User = game.user): number {
    const ownership = asData(this._source.ownership);
    const level = Number(ownership[user.id ?? ""] ?? ownership.default ?? LEVELS.INHERIT);
    return this.pack || level === LEVELS.INHERIT ? super.getUserLevel(user) : level;
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _none, ...fields } = listed();
    return { ...fields, type: needed(), sorting: text("a"), color: text(null) };
  }

  get contents(): Document[] {
    return game.collections.get(asText(this._source.type))?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const all = game.collections.get("Folder")?.contents.filter((folder) => folder instanceof Folder) ?? [];
    const children = all.filter(({ _source }) => _source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }

  /** What goes with a folder is deleted without its own `_preDelete` or hook, since Foundry promises neither. */
  override async delete(options: Data = {}): Promise<Document | undefined> {
    const subfolders = options.deleteSubfolders ? this.getSubfolders(true) : [];
    const contents = options.deleteContents ? [this, ...subfolders].flatMap(({ contents }) => contents) : [];
    const deleted = await super.delete(options);
    for (const { documentName, id } of deleted ? [...subfolders, ...contents] : [])
      await write("delete", documentName, [{ _id: id }], {});
    return deleted;
  }
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  static readonly #CONTENT = Object.entries(COLLECTIONS).filter(([kind]) => !["User", "ChatMessage"].includes(kind));

  static override defineSchema(): Schema {
    const names = [...Adventure.#CONTENT.map(([, name]) => name), "playlists", "combats", "cards"];
    const content = Object.fromEntries(names.map((name) => [name, documents()]));
    const { ownership: _none, ...fields } = listed();
    return { ...fields, ...content, img: text(null), caption: text(), description: text() };
  }

  /** Creates what is missing and overwrites what exists. A vetoed write does not stop it. */
  async import(options: Data = {}): Promise<Data> {
    const [toCreate, toUpdate]: [Record<string, Data[]>, Record<string, Data[]>] = [{}, {}];
    for (const [kind, name] of Adventure.#CONTENT) {
      for (const data of asList(this._source[name])) {
        const lists = game.collections.get(kind)?.has(asText(data._id)) ? toUpdate : toCreate;
        (lists[kind] ??= []).push(new (configOf(kind).documentClass)(data).toObject());
      }
    }
    const [created, updated]: [Data, Data] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return { created, updated };
    for (const [kind, list] of Object.entries(toCreate)) {
      created[kind] = await configOf(kind).documentClass.createDocuments(list, { keepId: true });
    }
    for (const [kind, list] of Object.entries(toUpdate)) {
      const operation = { diff: false, recursive: false };
      updated[kind] = await configOf(kind).documentClass.updateDocuments(list, operation);
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
