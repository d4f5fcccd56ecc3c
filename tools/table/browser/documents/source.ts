/** A document's data: its source, and the values and embedded documents that are prepared from it. */
import { applyChange, asData, asList, asText, deepClone, difference, expandObject } from "../../shared/objects.ts";
import { isData, randomID, type Data } from "../../shared/objects.ts";
import { embeddedIn, TYPED } from "../../shared/protocol.ts";
import { schemaOf, type Schema, type TypeDataModel } from "../data/model.ts";
import { toMarked } from "../data/operators.ts";
import { guarded } from "../hooks.ts";
import { configOf, game } from "../state.ts";
import { Strict } from "../strict.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
  /** Whoever constructs it prepares it, once its neighbours exist. */
  unprepared?: boolean;
}

/** Fields that hold an id and read as the document, with its kind. */
const REFERENCES: Record<string, string> = { author: "User", character: "Actor", folder: "Folder" };

const modelOf = (kind: string, type: unknown): typeof TypeDataModel | undefined =>
  TYPED.includes(kind) ? configOf(kind).dataModels[asText(type)] : undefined;

/** An update's embedded documents are matched by id and merged. They never remove the others. */
function mergeEmbedded(stored: unknown, changes: Data[]): Data[] {
  const list = deepClone(asList(stored));
  for (const change of changes) {
    const known = list.find(({ _id }) => _id === change._id);
    if (known) applyChange(known, change);
    else list.push({ ...change, _id: change._id ?? randomID() });
  }
  return list;
}

export class DocumentSource extends Strict {
  static documentName = "";
  // Members are only declared, here and in subclasses, since the constructor fills them.
  declare readonly _source: Data;
  declare readonly _collections: Map<string, DocumentCollection<Document>>;
  declare readonly documentName: string;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly _id: string | null;
  declare _model: TypeDataModel | undefined;

  constructor(data: Data = {}, { parent = null, pack = null, unprepared = false }: Context = {}) {
    super();
    const { documentName } = new.target;
    const _collections = new Map(embeddedIn(documentName).map(([kind]) => [kind, new DocumentCollection()]));
    const fixed = { _source: {}, _collections, documentName, parent, pack: parent?.pack ?? pack };
    for (const [key, value] of Object.entries(fixed)) Object.defineProperty(this, key, { value });
    Object.defineProperty(this, "_model", { writable: true });
    this._load(new.target.migrateData(expandObject(data)));
    if (!unprepared) guarded(() => this.prepareData());
  }

  static defineSchema(): Schema {
    return {};
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get TYPES(): string[] {
    return ["base", ...Object.keys(game.system.documentTypes?.[this.documentName] ?? {})];
  }

  /** Gives cleaned data, or throws if it is invalid. */
  static _clean(data: Data): Data {
    const schema = schemaOf(this);
    const source = asData(schema.clean(data, {}));
    schema.validate(source, this.documentName);
    if (!("system" in source)) return source;
    const type = asText(source.type);
    if (!this.TYPES.includes(type)) throw new Error(`system.json declares no ${this.documentName} of type "${type}".`);
    const Model = modelOf(this.documentName, type);
    if (Model) source.system = Model.cleanData(asData(source.system));
    Model?.schema.validate(source.system, `${this.documentName}.system`);
    return source;
  }

  get id(): string | null {
    return this._id;
  }

  /** Takes new data. Embedded documents and the `_source` object keep their identity. */
  _load(data: Data): this {
    const Class = configOf(this.documentName).documentClass;
    const source = Class._clean(data);
    for (const key of Object.keys(this._source)) delete this._source[key];
    Object.assign(this._source, source);
    const embedded = embeddedIn(this.documentName);
    const held = Object.fromEntries(embedded.map(([kind, field]) => [field, this._embedded(kind)]));
    for (const key of Object.keys(schemaOf(Class).fields)) {
      const kind = REFERENCES[key];
      const get = (): unknown => game.collections.get(kind ?? "")?.get(asText(source[key])) ?? null;
      const value = held[key] ?? deepClone(source[key]);
      Object.defineProperty(this, key, {
        configurable: true,
        ...(kind ? { get } : { value, writable: true, enumerable: true }),
      });
    }
    const Model = modelOf(this.documentName, source.type);
    this._model = Model && new Model(asData(source.system), { parent: this });
    if (Model) Object.assign(this, { system: this._model });
    for (const [kind, field] of embedded) this.#loadEmbedded(kind, field);
    return this;
  }

  _embedded(kind: string): DocumentCollection<Document> {
    return this._collections.get(kind) ?? new DocumentCollection();
  }

  /** An actor's items, a journal's pages, a table's results or a Scene's levels. */
  get _children(): DocumentCollection<Document> {
    return this._embedded(embeddedIn(this.documentName)[0]?.[0] ?? "");
  }

  #loadEmbedded(kind: string, field: string): void {
    if (!(field in this._source)) return;
    const collection = this._embedded(kind);
    const known = new Map(collection.map((child) => [child.id, child]));
    // This class is only ever the base of Document.
    const context = { parent: this as unknown as Document, unprepared: true };
    collection.clear();
    this._source[field] = asList(this._source[field]).map((data) => {
      const _id = asText(data._id) || randomID();
      const make = (): Document =>
        known.get(_id)?._load(data) ?? new (configOf(kind).documentClass)({ ...data, _id }, context);
      return collection._admit(_id, make)?._source ?? data;
    });
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareEmbeddedDocuments(): void {
    for (const collection of this._collections.values())
      collection.forEach((child) => guarded(() => child.prepareData()));
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  reset(): void {
    this._load(this._source);
    guarded(() => this.prepareData());
  }

  /** What these changes would alter, once cleaned. Throws if the result would be invalid. */
  _difference(changes: Data, { diff, recursive }: Data): Data {
    let asked = toMarked(changes);
    delete asked._id;
    // Foundry migrates the fragment that an update holds, as if it were a document's whole data.
    const Model = modelOf(this.documentName, this._source.type);
    if (Model && isData(asked.system)) asked.system = Model.migrateData(deepClone(asked.system));
    const fields = embeddedIn(this.documentName).map(([, field]) => field);
    if (recursive === false) {
      const whole = ([key, value]: [string, unknown]): [string, unknown] => [key.replace(/^(?![-=]=)/, "=="), value];
      asked = Object.fromEntries(Object.entries(asked).map(whole));
    } else {
      for (const field of fields) {
        if (field in asked) asked[field] = mergeEmbedded(this._source[field], asList(asked[field]));
      }
    }
    const after = configOf(this.documentName).documentClass._clean(applyChange(this.toObject(), asked));
    if (after.type !== this._source.type && "system" in after && !("==system" in asked)) {
      throw new Error("A document's type can change only if its system data is replaced whole.");
    }
    for (const child of fields.flatMap((field) => asList(after[field]))) child._id ??= randomID();
    return difference(this._source, after, asked, diff === false);
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const change = this._difference(changes, options);
    if (options.dryRun) return change;
    applyChange(this._source, change);
    this.reset();
    return change;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}
