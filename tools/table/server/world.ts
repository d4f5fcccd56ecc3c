/** The world as the server holds it. Like Foundry's server, it knows the manifest but not the system's data models. */
import { applyChange, asData, asList, asText, randomID, type Data } from "../shared/objects.ts";
import { COLLECTIONS, fieldOf, indexEntry, settingKey, TYPED } from "../shared/protocol.ts";
import type { Change, Generation, Manifest, PackMetadata, Snapshot, Write } from "../shared/protocol.ts";
import { hasPermission, isGM, LEVELS, mayWrite, packLevel } from "../shared/rights.ts";
import { migrateTo14 } from "./levels.ts";
import { storeOf, type Pack, type Store } from "./packs.ts";
import { sanitize } from "./sanitize.ts";
import { faultInDocument } from "./world-check.ts";

const OWNED = ["Actor", "Item", "JournalEntry", "RollTable", "Macro", "Scene"];

export class World {
  readonly #manifest: Manifest;
  readonly #stores: Map<string, Store>;
  readonly #settings: Data;
  readonly #packs: Map<string, Pack>;
  /** The JSON of each document that has not changed since the last save. */
  readonly #lines = new WeakMap<Data, string>();

  constructor(manifest: Manifest, systemPacks: Map<string, Pack>, saved: Data, generation: Generation) {
    this.#manifest = manifest;
    this.#stores = new Map(Object.entries(COLLECTIONS).map(([kind, name]) => [kind, storeOf(asList(saved[name]))]));
    this.#settings = asData(saved.settings);
    this.#packs = new Map(systemPacks);
    for (const pack of asList(saved.packs)) this.#addPack(pack, asList(pack.documents));
    if (generation === 14) this.#migrateTo14();
  }

  #migrateTo14(): void {
    const migrated = (kind: string, store: Store): Store =>
      storeOf(Array.from(store.values(), (document) => migrateTo14(kind, document)));
    this.#stores.set("Scene", migrated("Scene", this.#store("Scene")));
    for (const [id, { metadata, documents }] of this.#packs) {
      this.#packs.set(id, { metadata, documents: migrated(metadata.type, documents) });
    }
  }

  get hasSocket(): boolean {
    return this.#manifest.socket === true;
  }

  get users(): Data[] {
    return [...this.#store("User").values()];
  }

  mayUpload(userId: string): boolean {
    return hasPermission(this.#store("User").get(userId) ?? {}, "FILES_UPLOAD", this.#settings["core.permissions"]);
  }

  snapshot(): Pick<Snapshot, "manifest" | "documents" | "settings" | "packs"> {
    const documents = Object.fromEntries([...this.#stores].map(([kind, store]) => [kind, [...store.values()]]));
    // Foundry loads actors by id and appends new ones, so clients can differ in their order.
    documents.Actor?.sort((a, b) => (asText(a._id) < asText(b._id) ? -1 : 1));
    return {
      manifest: this.#manifest,
      documents,
      settings: this.#settings,
      packs: [...this.#packs].map(([id, { metadata, documents }]) => {
        return { id, metadata, index: Array.from(documents.values(), (each) => indexEntry(metadata.type, each)) };
      }),
    };
  }

  /** The world file's text, one document to a line. */
  serialize(): string {
    const line = (document: Data): string => {
      const text = this.#lines.get(document) ?? JSON.stringify(document);
      this.#lines.set(document, text);
      return text;
    };
    const lists = Object.entries(COLLECTIONS).map(
      ([kind, name]) => `"${name}": [\n${Array.from(this.#store(kind).values(), line).join(",\n")}\n]`,
    );
    const packs = [...this.#packs]
      .filter(([id]) => id.startsWith("world."))
      .map(([, pack]) => ({ ...pack.metadata, documents: [...pack.documents.values()] }));
    const rest = [`"settings": ${JSON.stringify(this.#settings)}`, `"packs": ${JSON.stringify(packs)}`];
    return `{\n${[...lists, ...rest].join(",\n")}\n}\n`;
  }

  readPack(id: string, query: Data): Data[] {
    const wanted = Object.entries(query);
    return [...this.#pack(id).documents.values()].filter((each) => wanted.every(([key, value]) => each[key] === value));
  }

  /** Makes the change and gives it back as every page should apply it, or throws and changes nothing. */
  apply(userId: string, change: Change): Change {
    const user = this.#store("User").get(userId) ?? {};
    if ("kind" in change) return this.#write(user, change);
    const personal = change.action === "setting" && change.personal;
    if (!personal && !isGM(user)) throw new Error(`${asText(user.name)} lacks permission to configure the world.`);
    if (change.action === "setting") this.#settings[settingKey(change.key, personal ? userId : null)] = change.value;
    else if (change.action === "createPack") {
      const { name } = change.metadata;
      if (/[^\w-]/.test(name)) throw new Error(`"${name}" is not a valid name for a compendium.`);
      this.#addPack({ ...change.metadata }, []);
    } else {
      this.#unlocked(user, change.pack);
      this.#packs.delete(change.pack);
    }
    return change;
  }

  #store(kind: string): Store {
    const store = this.#stores.get(kind);
    if (!store) throw new Error(`The world holds no ${kind} documents.`);
    return store;
  }

  #pack(id: string): Pack {
    const pack = this.#packs.get(id);
    if (!pack) throw new Error(`The compendium "${id}" does not exist.`);
    return pack;
  }

  #addPack(given: Data, documents: Data[]): void {
    const metadata: PackMetadata = { name: asText(given.name), label: asText(given.label), type: asText(given.type) };
    const levels = Object.entries(asData(given.ownership)).map(([role, level]) => [role, asText(level)] as const);
    if (given.ownership) metadata.ownership = Object.fromEntries(levels);
    if (!metadata.name || !metadata.type) throw new Error("A compendium needs a name and a type.");
    const id = `world.${metadata.name}`;
    if (this.#packs.has(id)) throw new Error(`The compendium "${id}" already exists.`);
    this.#packs.set(id, { metadata, documents: storeOf(documents) });
  }

  #unlocked(user: Data, id: string): Store {
    const pack = this.#pack(id);
    if (!id.startsWith("world.")) throw new Error(`The compendium "${id}" is locked.`);
    if (packLevel(user, pack.metadata) < LEVELS.OWNER) throw new Error(`${asText(user.name)} does not own "${id}".`);
    return pack.documents;
  }

  #write(user: Data, write: Write): Write {
    const { action, kind, parent } = write;
    const top = write.pack ? this.#unlocked(user, write.pack) : this.#store(parent?.kind ?? kind);
    const owner = parent ? top.get(parent.id) : undefined;
    if (parent && !owner) throw new Error(`${parent.kind} "${parent.id}" does not exist.`);
    const field = parent ? fieldOf(parent.kind, kind) : "";
    const store = owner ? storeOf(asList(owner[field])) : top;

    const seen = new Set<string>();
    const data = write.data.map((given) => {
      const id = action === "create" && !(write.options.keepId && given._id) ? randomID() : asText(given._id);
      if (!id) throw new Error(`${kind} has no _id.`);
      const stored = store.get(id);
      if (action !== "create" && !stored) throw new Error(`${kind} "${id}" does not exist.`);
      // A placed token can be changed by whoever owns its actor.
      const actor = kind === "Token" && action === "update" && this.#store("Actor").get(asText(stored?.actorId));
      if (!mayWrite(user, write, given, actor || (owner ?? stored ?? {}))) {
        throw new Error(`${asText(user.name)} lacks permission to ${action} ${kind} [${id}].`);
      }
      if (action === "delete") return { _id: id };
      // The table must never save a world that it would refuse to open.
      const fault = faultInDocument(kind, applyChange({}, given), kind);
      if (fault) throw new Error(`${fault}.`);
      sanitize(this.#manifest, kind, given, action === "update" ? stored : {});
      const _stats = { modifiedTime: Date.now(), lastModifiedBy: user._id };
      if (action === "update") return applyChange({ ...given }, { _stats });

      if (owner && (stored || seen.has(id))) throw new Error(`The _id [${id}] already exists within its parent.`);
      if (stored && !mayWrite(user, { ...write, action: "update" }, {}, stored)) {
        throw new Error(`${asText(user.name)} lacks permission to replace ${kind} [${id}].`);
      }
      seen.add(id);
      this.#checkType(kind, asText(given.type));
      const { id: systemId, version: systemVersion } = this.#manifest;
      const ownership = !owner && OWNED.includes(kind) ? { [asText(user._id)]: LEVELS.OWNER } : undefined;
      const created = { ..._stats, createdTime: _stats.modifiedTime, systemId, systemVersion };
      return applyChange({ ...given }, { _id: id, _stats: created, ownership });
    });

    for (const each of data) {
      const id = asText(each._id);
      if (action === "delete") store.delete(id);
      else if (action === "create") store.set(id, each);
      else this.#lines.delete(applyChange(store.get(id) ?? {}, each));
    }
    if (owner) this.#lines.delete(Object.assign(owner, { [field]: [...store.values()] }));
    if (kind === "Scene" && !write.pack) this.#keepOneActive(data);
    return { ...write, data };
  }

  /** Each tab does the same for itself, so the others' change is not announced. */
  #keepOneActive(written: Data[]): void {
    const chosen = written.findLast((scene) => scene["==active"] ?? scene.active);
    if (!chosen) return;
    for (const scene of this.#store("Scene").values()) {
      if (scene.active && scene._id !== chosen._id) this.#lines.delete(Object.assign(scene, { active: false }));
    }
  }

  #checkType(kind: string, type: string): void {
    if (!TYPED.includes(kind) || (kind === "ChatMessage" && type === "base")) return;
    if (Object.hasOwn(this.#manifest.documentTypes?.[kind] ?? {}, type)) return;
    throw new Error(`"${type}" is not a type of ${kind} that system.json declares.`);
  }
}
