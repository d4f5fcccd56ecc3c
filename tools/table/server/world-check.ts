/** Finds what the table would lose if it loaded a world and saved it again. Each function gives the first fault. */
import { asList, asText, isData, type Data } from "../shared/objects.ts";
import { COLLECTIONS, embeddedIn } from "../shared/protocol.ts";

type Fault = string | undefined;

const WORLD_KEYS: string[] = [...Object.values(COLLECTIONS), "settings", "packs"];
const PACK_KEYS = ["name", "label", "type", "ownership", "documents"];

function faultInKeys(data: Data, known: string[], place: string): Fault {
  const unknown = Object.keys(data).find((key) => !known.includes(key));
  return unknown === undefined ? undefined : `${place} has the key "${unknown}", which the table does not keep`;
}

/** A list may be absent. Its entries are stored by `key`, so two that share one would become one. */
function faultInList(list: unknown, key: string, place: string, inEach: (entry: Data, place: string) => Fault): Fault {
  if (list === undefined) return undefined;
  if (!Array.isArray(list)) return `${place} is not a list`;
  const places = new Map<string, string>();
  for (const [index, entry] of list.entries()) {
    const here = `${place}[${index}]`;
    if (!isData(entry)) return `${here} is not an object`;
    const id = asText(entry[key]);
    if (!id) return `${here} has no ${key}`;
    if (places.has(id)) return `${here} has the same ${key} as ${places.get(id)}, "${id}"`;
    places.set(id, here);
    const fault = inEach(entry, here);
    if (fault) return fault;
  }
  return undefined;
}

function faultInDocuments(kind: string, list: unknown, place: string): Fault {
  return faultInList(list, "_id", place, (document, here) => faultInDocument(kind, document, here));
}

function faultInCollections(holder: Data, prefix: string): Fault {
  return Object.entries(COLLECTIONS)
    .map(([kind, name]) => faultInDocuments(kind, holder[name], `${prefix}${name}`))
    .find(Boolean);
}

function faultInPack(pack: Data, place: string): Fault {
  if (!asText(pack.type)) return `${place} has no type`;
  return (
    faultInKeys(pack, PACK_KEYS, place) ?? faultInDocuments(asText(pack.type), pack.documents, `${place}.documents`)
  );
}

/** Looks at the documents that this one holds. */
export function faultInDocument(kind: string, document: Data, place: string): Fault {
  if (kind === "Adventure") return faultInCollections(document, `${place}.`);
  return embeddedIn(kind)
    .map(([inner, field]) => faultInDocuments(inner, document[field], `${place}.${field}`))
    .find(Boolean);
}

export function faultInWorld(world: unknown): Fault {
  if (!isData(world)) return "it holds no JSON object";
  if (world.settings !== undefined && !isData(world.settings)) return "settings is not an object";
  return (
    faultInCollections(world, "") ??
    (asList(world.users).length === 0 ? "it lists no users" : undefined) ??
    faultInList(world.packs, "name", "packs", faultInPack) ??
    faultInKeys(world, WORLD_KEYS, "it")
  );
}
