/** What every document can do. Writes go to the server, and change nothing here until it answers. */
import { asData, asText, expandObject, getProperty, messageOf, type Data } from "../../shared/objects.ts";
import { fieldOf, type Write } from "../../shared/protocol.ts";
import { levelNamed, levelOf, LEVELS, packLevel } from "../../shared/rights.ts";
import type { Application } from "../apps/application.ts";
import { sheetClassOf } from "../apps/sheet-registry.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { saveDataToFile } from "../files.ts";
import { Hooks } from "../hooks.ts";
import { el } from "../html.ts";
import { send } from "../socket.ts";
import { configOf, game, ui } from "../state.ts";
import type { User } from "./kinds.ts";
import { DocumentSource, type Context } from "./source.ts";

type Operation = Data & Context;

export async function write(
  action: Write["action"],
  kind: string,
  data: Data[],
  operation: Operation,
): Promise<Document[]> {
  if (data.length === 0) return [];
  const { parent: owner, pack: given, ...options } = operation;
  const pack = owner?.pack ?? given ?? null;
  if (pack && game.packs.get(pack)?.locked) throw new Error(`The compendium "${pack}" is locked.`);
  const parent = owner ? { kind: owner.documentName, id: owner.id ?? "" } : null;
  // `applyWrite` answers a write with its documents.
  return (await send({ action, kind, parent, pack, data, options })) as Document[];
}

/** Foundry reports invalid data and leaves that document out. It does not reject. */
function ifValid<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    ui.notifications.error(el("p", {}, messageOf(error)).innerHTML);
    return undefined;
  }
}

async function existing(kind: string, id: unknown, { parent, pack }: Operation): Promise<Document> {
  const found = parent
    ? parent._embedded(kind).get(asText(id))
    : await (pack ? game.packs.get(pack)?.getDocument(asText(id)) : game.collections.get(kind)?.get(asText(id)));
  if (!found) throw new Error(`${kind} "${asText(id)}" does not exist.`);
  return found;
}

export class Document extends DocumentSource {
  declare name: string;
  readonly #apps: Record<string, Application> = {};
  #sheet: Application | undefined;

  static async createDocuments(list: (Data | Document)[], { ...operation }: Operation = {}): Promise<Document[]> {
    const accepted: Data[] = [];
    for (const given of list) {
      const data = given instanceof Document ? given.toObject() : expandObject({ ...given });
      if (!operation.keepId) delete data._id;
      const draft = ifValid(() => new this.implementation(data, operation));
      if (!draft || (await draft._preCreate(data, operation, game.user)) === false) continue;
      if (Hooks.call(`preCreate${this.documentName}`, draft, data, operation, game.userId))
        accepted.push(draft.toObject());
    }
    return write("create", this.documentName, accepted, operation);
  }

  static async updateDocuments(list: Data[], { ...operation }: Operation = {}): Promise<Document[]> {
    const accepted: Data[] = [];
    const targets: Document[] = [];
    for (const given of list) {
      const target = await existing(this.documentName, given._id, operation);
      const changes = expandObject(given);
      if ((await target._preUpdate(changes, operation, game.user)) === false) continue;
      if (!Hooks.call(`preUpdate${this.documentName}`, target, changes, operation, game.userId)) continue;
      const change = ifValid(() => target._difference(changes, operation)) ?? {};
      if (Object.keys(change).length === 0) continue;
      accepted.push({ ...change, _id: target.id });
      targets.push(target);
    }
    if ((await this._preUpdateOperation(targets, operation, game.user)) === false) return [];
    return write("update", this.documentName, accepted, operation);
  }

  static async _preUpdateOperation(_documents: Document[], _operation: Data, _user: User): Promise<boolean | void> {}

  static async deleteDocuments(ids: string[] = [], { ...operation }: Operation = {}): Promise<Document[]> {
    const accepted: Data[] = [];
    const all = operation.parent?._embedded(this.documentName) ?? game.collections.get(this.documentName);
    for (const _id of operation.deleteAll ? [...(all?.keys() ?? [])] : ids) {
      const target = await existing(this.documentName, _id, operation);
      if ((await target._preDelete(operation, game.user)) === false) continue;
      if (Hooks.call(`preDelete${this.documentName}`, target, operation, game.userId)) accepted.push({ _id });
    }
    return write("delete", this.documentName, accepted, operation);
  }

  static async fromImport(source: Data): Promise<Document> {
    return new this(source);
  }

  static async create(
    data: Data | Data[] | Document,
    operation?: Operation,
  ): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  get #class(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  #childClass(kind: string): typeof Document {
    // This throws for a kind that is not embedded here.
    fieldOf(this.documentName, kind);
    return configOf(kind).documentClass;
  }

  async update(changes: Data = {}, options: Data = {}): Promise<Document | undefined> {
    const operation = { ...options, parent: this.parent, pack: this.pack };
    return (await this.#class.updateDocuments([{ ...changes, _id: this.id }], operation))[0];
  }

  async delete(options: Data = {}): Promise<Document | undefined> {
    return (
      await this.#class.deleteDocuments([this.id ?? ""], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  async createEmbeddedDocuments(kind: string, list: Data[], options: Data = {}): Promise<Document[]> {
    return this.#childClass(kind).createDocuments(list, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(kind: string, list: Data[], options: Data = {}): Promise<Document[]> {
    return this.#childClass(kind).updateDocuments(list, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(kind: string, ids: string[], options: Data = {}): Promise<Document[]> {
    return this.#childClass(kind).deleteDocuments(ids, { ...options, parent: this });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render(false, { renderData: changed });
    this._model?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const document of [this, ...this._children]) for (const app of Object.values(document.apps)) void app.close();
    this._model?._onDelete(options, userId);
  }

  get uuid(): string {
    const place = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${place}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  getUserLevel(user: User = game.user): number {
    const pack = game.packs.get(this.pack ?? "");
    if (pack) return packLevel(user._source, pack.metadata);
    return this.parent?.getUserLevel(user) ?? levelOf({ _id: user.id }, this.documentName, this._source);
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === levelNamed(permission) : level >= levelNamed(permission);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  #flagPath(scope: string, key: string): string {
    if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
    return `flags.${scope}.${key}`;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, this.#flagPath(scope, key));
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [this.#flagPath(scope, key)]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = this.#flagPath(scope, key);
    if (game.release.generation === 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  get apps(): Record<string, Application> {
    return this.#apps;
  }

  get sheet(): Application | null {
    const Sheet = sheetClassOf(this);
    return Sheet ? (this.#sheet ??= new Sheet({ document: this })) : null;
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  clone(changes: Data = {}, { save, keepId, addSource }: Data = {}): unknown {
    const context = { parent: this.parent, pack: this.pack };
    const copy = new this.#class({ ...this.toObject(), _id: keepId ? this.id : null }, context);
    copy.updateSource(addSource ? { ...changes, "_stats.duplicateSource": this.uuid } : changes);
    return save ? this.#class.create(copy, { ...context, keepId }) : copy;
  }

  toCompendium(_pack?: unknown, { keepId = false, clearFolder = false, clearOwnership = true } = {}): Data {
    const data = this.toObject();
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearOwnership && data.ownership) data.ownership = { default: asData(data.ownership).default };
    delete data.sort;
    delete data.active;
    return data;
  }

  exportToJSON(): void {
    const json = JSON.stringify(this.toCompendium(), null, 2);
    saveDataToFile(json, "text/json", `fvtt-${this.documentName}-${this.id}.json`);
  }

  /** Overwrites this document, but for its place in the world. */
  async importFromJSON(json: string): Promise<this> {
    const { _id, sort, folder, ownership, _stats } = this._source;
    const data = (await this.#class.fromImport(asData(JSON.parse(json)))).toObject();
    await this.update({ ...data, _id, sort, folder, ownership, _stats }, { diff: false, recursive: false });
    return this;
  }
}
