/** Applies a write that the server has accepted. This runs in every tab, the writer's included. */
import { applyChange, asList, asText, type Data } from "../../shared/objects.ts";
import { fieldOf, type Write } from "../../shared/protocol.ts";
import { fromMarked } from "../data/operators.ts";
import { guarded, Hooks } from "../hooks.ts";
import { configOf, game, ui } from "../state.ts";
import { drawScene } from "../ui/layout.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

function applyEmbedded(parent: Document, { action, kind, data }: Write): (Document | undefined)[] {
  const field = fieldOf(parent.documentName, kind);
  const find = ({ _id }: Data): Document | undefined => parent._embedded(kind).get(asText(_id));
  const before = data.map(find);
  const sources = new Map(asList(parent._source[field]).map((source) => [source._id, source]));
  for (const each of data) {
    if (action === "delete") sources.delete(each._id);
    else sources.set(each._id, applyChange(sources.get(each._id) ?? {}, each));
  }
  parent._source[field] = [...sources.values()];
  parent.reset();
  return action === "delete" ? before : data.map(find);
}

function applyTop(
  collection: DocumentCollection<Document>,
  { action, kind, pack }: Write,
  data: Data,
): Document | undefined {
  const id = asText(data._id);
  if (action === "create") return collection._admit(id, () => new (configOf(kind).documentClass)(data, { pack }));
  const document = collection.get(id);
  if (action === "delete") collection.delete(id);
  if (action === "delete" || !document) return document;
  applyChange(document._source, data);
  return collection._admit(id, () => {
    document.reset();
    return document;
  });
}

export function applyWrite(write: Write, userId: string): Document[] {
  const { action, kind } = write;
  const pack = game.packs.get(write.pack ?? "");
  const collection = pack ?? game.collections.get(write.parent?.kind ?? kind);
  const parent = write.parent && collection?.get(write.parent.id);
  if (!collection || parent === undefined) return [];
  const documents = parent ? applyEmbedded(parent, write) : write.data.map((data) => applyTop(collection, write, data));
  if (!parent) pack?._reindex(write);

  const options: Data = { ...write.options, parent, pack: write.pack };
  documents.forEach((document, index) => {
    if (!document) return;
    const data = fromMarked(write.data[index] ?? {});
    guarded(() => {
      if (action === "create") document._onCreate(data, options, userId);
      else if (action === "update") document._onUpdate(data, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${kind}`, document, ...(action === "update" ? [data] : []), options, userId);
  });
  if (options.render !== false) parent?.render();
  if (!parent && !pack) ui.sidebar._onWrite(write);
  if (kind === "Scene" || kind === "Level") drawScene();
  return documents.filter((document) => document !== undefined);
}
