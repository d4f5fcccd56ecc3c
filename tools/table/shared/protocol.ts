/** What the server and the page say to each other. */
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;

/** Each kind of world document, with its collection's name in `game`, in an Adventure and in the world file. */
export const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Scene: "scenes",
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

/** The kinds whose types a system declares here. */
export const TYPED = ["Actor", "Item", "ChatMessage"];

/** The kinds that each parent embeds here, and the fields that hold them. The first kind is its main content. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
  Scene: { Level: "levels", Token: "tokens" },
};

export const embeddedIn = (kind: string): [kind: string, field: string][] => Object.entries(EMBEDDED[kind] ?? {});

export function fieldOf(parentKind: string, kind: string): string {
  const field = EMBEDDED[parentKind]?.[kind];
  if (!field) throw new Error(`${parentKind} embeds no ${kind} here.`);
  return field;
}

export const DEFAULT_LEVEL_ID = "defaultLevel0000";

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  background?: string;
  socket?: boolean;
  initiative?: string;
  grid?: { type?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Data>;
  packs?: PackMetadata[];
  packFolders?: { name: string; packs: string[] }[];
}

export interface PackSummary {
  id: string;
  metadata: PackMetadata;
  index: Data[];
}

export interface Write {
  action: "create" | "update" | "delete";
  kind: string;
  parent: { kind: string; id: string } | null;
  pack: string | null;
  /** Whole documents to create, differences to apply, or `{_id}`s to delete. */
  data: Data[];
  options: Data;
}

export type Change =
  | Write
  | { action: "setting"; key: string; value: unknown; personal: boolean }
  | { action: "createPack"; metadata: PackMetadata }
  | { action: "deletePack"; pack: string };

/** Passed on to every other tab, and never stored or answered. */
export type Signal = { action: "emit"; data: unknown } | { action: "pause"; paused: boolean };

/** A tab drops its connection or takes it up again. It misses all that the server sends in between. */
export type Connection = { action: "connection"; isConnected: boolean };

/** Answered as a read is, with `{ path }` or `{ error }`. */
export type FileRequest =
  { action: "createDirectory"; path: string } | { action: "upload"; path: string; base64: string };

export type Request = Change | Signal | Connection | FileRequest | { action: "readPack"; pack: string; query: Data };

export interface Snapshot {
  generation: Generation;
  world: string;
  manifest: Manifest;
  documents: Record<string, Data[]>;
  settings: Data;
  packs: PackSummary[];
  active: string[];
  paused: boolean;
}

/** Sent by the server. `reply` is the number of the request, for the tab that made it. */
export type Notice =
  | { notice: "welcome"; snapshot: Snapshot }
  | { notice: "presence"; userId: string; active: boolean }
  | { notice: "changed"; change: Change; userId: string; reply?: number }
  | { notice: "signal"; signal: Signal; userId: string }
  | { notice: "read"; documents: Data[]; reply: number }
  | { notice: "refused"; reason: string; reply: number };

export const settingKey = (key: string, userId: string | null): string => (userId ? `${key}@${userId}` : key);

export function indexEntry(kind: string, { _id, name, img, thumb, type, sort, folder }: Data): Data {
  return { _id, name, ...(kind === "Scene" ? { thumb } : { img, type }), sort, folder };
}
