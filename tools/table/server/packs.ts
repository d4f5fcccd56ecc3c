/** Reads the system's compiled packs. LevelDB locks and rewrites whatever it opens, so it is given a copy. */
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { asText, messageOf, type Data } from "../shared/objects.ts";
import { COLLECTIONS, embeddedIn, type Manifest, type PackMetadata } from "../shared/protocol.ts";

export type Store = Map<string, Data>;
export interface Pack {
  metadata: PackMetadata;
  documents: Store;
}

export const storeOf = (documents: Data[]): Store => new Map(documents.map((each) => [asText(each._id), each]));

const SUBLEVELS: Record<string, string> = { ...COLLECTIONS, Adventure: "adventures" };

/** A pack stores each embedded document under its own key, and only its id in the parent. */
function assemble(records: Store, kind: string): Data[] {
  const sublevel = SUBLEVELS[kind];
  const documents = [...records].filter(([key]) => key.startsWith(`!${sublevel}!`)).map(([, document]) => document);
  for (const document of documents) {
    for (const [, field] of embeddedIn(kind)) {
      const ids = document[field];
      if (!Array.isArray(ids)) continue;
      document[field] = ids.map((id) => records.get(`!${sublevel}.${field}!${asText(document._id)}.${asText(id)}`));
    }
  }
  return documents.sort(
    (a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0) || asText(a.name).localeCompare(asText(b.name), "en"),
  );
}

async function readPack(system: string, metadata: PackMetadata): Promise<Pack> {
  const folder = join(system, metadata.path ?? `packs/${metadata.name}`);
  const copy = await mkdtemp(join(tmpdir(), "practice-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    await database.open();
    const records = await database.iterator().all();
    await database.close();
    return { metadata, documents: storeOf(assemble(new Map(records), metadata.type)) };
  } catch (cause) {
    throw new Error(`Cannot read the pack in ${folder}: ${messageOf(cause)}`, { cause });
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

export async function readPacks(system: string, manifest: Manifest): Promise<Map<string, Pack>> {
  const packs = await Promise.all((manifest.packs ?? []).map((metadata) => readPack(system, metadata)));
  return new Map(packs.map((pack) => [`${manifest.id}.${pack.metadata.name}`, pack]));
}
