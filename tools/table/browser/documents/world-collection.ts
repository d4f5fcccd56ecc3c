import { applyChange, expandObject, type Data } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/rights.ts";
import { configOf, game } from "../state.ts";
import { DocumentCollection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { Document } from "./document.ts";
import type { User } from "./kinds.ts";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  /** The data for a world copy, which only the importing user owns. */
  fromCompendium(given: Document | Data, { keepId = false, clearFolder = false, clearOwnership = true } = {}): Data {
    const data = given instanceof Document ? given.toObject() : expandObject(given);
    if (given instanceof Document && given.pack) applyChange(data, { _stats: { compendiumSource: given.uuid } });
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearOwnership && data.ownership) data.ownership = { default: LEVELS.NONE, [game.userId]: LEVELS.OWNER };
    delete data.sort;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<unknown> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`The compendium "${pack.collection}" has no entry "${id}".`);
    const data = applyChange(this.fromCompendium(original, options), expandObject(changes));
    return configOf(this.documentName).documentClass.create(data, options);
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const online = this.filter((user) => user.active && user.isGM);
    return online.sort((a, b) => b.role - a.role || (a.uuid < b.uuid ? -1 : 1))[0] ?? null;
  }
}
