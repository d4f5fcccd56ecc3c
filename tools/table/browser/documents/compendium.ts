import { asText, type Data } from "../../shared/objects.ts";
import { indexEntry, type PackMetadata, type PackSummary, type Write } from "../../shared/protocol.ts";
import { LEVELS, packLevel } from "../../shared/rights.ts";
import { send } from "../socket.ts";
import { configOf, game } from "../state.ts";
import { CompendiumWindow } from "../ui/compendium-window.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

/** Holds an index from the start, and documents only once they have been fetched. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly collection: string;
  readonly metadata: PackMetadata & { id: string };
  readonly documentName: string;
  readonly title: string;
  readonly locked: boolean;
  readonly index = new Collection<Data>();
  #window: CompendiumWindow | undefined;

  constructor({ id, metadata, index }: PackSummary) {
    super();
    this.collection = id;
    this.metadata = { ...metadata, id };
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.locked = !id.startsWith("world.");
    for (const entry of index) this.#list(entry);
  }

  static async createCompendium(given: Omit<PackMetadata, "name"> & { name?: string }): Promise<unknown> {
    const name = given.name ?? given.label.toLowerCase().replace(/\W+/g, "-");
    return send({ action: "createPack", metadata: { ...given, name } });
  }

  get visible(): boolean {
    return packLevel(game.user._source, this.metadata) >= LEVELS.OBSERVER;
  }

  #list(data: Data): void {
    const id = asText(data._id);
    this.index.set(id, {
      ...indexEntry(this.documentName, data),
      uuid: `Compendium.${this.collection}.${this.documentName}.${id}`,
    });
  }

  _reindex({ action, data }: Write): void {
    for (const each of data) {
      if (action === "delete") this.index.delete(asText(each._id));
      else this.#list({ ...this.index.get(asText(each._id)), ...each });
    }
    void this.#window?.render();
  }

  getIndex(): Promise<Collection<Data>> {
    return Promise.resolve(this.index);
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** Always asks the server. A query gives values that top-level fields must equal. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    // The server answers a read with the documents.
    const found = (await send({ action: "readPack", pack: this.collection, query })) as Data[];
    return found.flatMap((data) => {
      const make = (): Document => new (configOf(this.documentName).documentClass)(data, { pack: this.collection });
      return this.get(asText(data._id)) ?? this._admit(asText(data._id), make) ?? [];
    });
  }

  async importDocument(document: Document, options: Data = {}): Promise<unknown> {
    const data = document.toCompendium(this, { ...options, clearFolder: true });
    return configOf(this.documentName).documentClass.create(data, { ...options, pack: this.collection });
  }

  async deleteCompendium(): Promise<this> {
    await send({ action: "deletePack", pack: this.collection });
    await this.#window?.close();
    return this;
  }

  render(force = false): void {
    void (this.#window ??= new CompendiumWindow(this)).render({ force });
  }
}
