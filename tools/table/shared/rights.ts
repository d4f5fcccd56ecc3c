/** Foundry's default rights, over plain data. The server enforces them and the page reports them. */
import { asData, asText, type Data } from "./objects.ts";
import type { PackMetadata, Write } from "./protocol.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

const TO_CREATE: Record<string, number> = {
  ChatMessage: ROLES.PLAYER,
  Macro: ROLES.PLAYER,
  JournalEntry: ROLES.TRUSTED,
  User: ROLES.GAMEMASTER,
};

const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
};

/** `configured` is the setting `core.permissions`, which lists roles. Only a full Gamemaster cannot lose a permission. */
export function hasPermission(user: Data, permission: string, configured: unknown): boolean {
  const [least, roles] = [PERMISSIONS[permission], asData(configured)[permission]];
  if (!least) throw new Error(`The practice table has no permission "${permission}".`);
  return (
    user.role === ROLES.GAMEMASTER || (Array.isArray(roles) ? roles.includes(user.role) : Number(user.role) >= least)
  );
}

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function levelNamed(name: string | number): number {
  const level = typeof name === "number" ? name : asData(LEVELS)[name];
  if (typeof level !== "number") throw new Error(`"${name}" is not an ownership level.`);
  return level;
}

export function levelOf(user: Data, kind: string, document: Data): number {
  if (isGM(user) || document.author === user._id) return LEVELS.OWNER;
  if (kind === "User") return document._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  const ownership = asData(document.ownership);
  const own = Number(ownership[asText(user._id)] ?? LEVELS.INHERIT);
  return own === LEVELS.INHERIT ? Number(ownership.default ?? LEVELS.NONE) : own;
}

export function packLevel(user: Data, pack: PackMetadata): number {
  const ownership = pack.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  const held = Object.entries(ROLES).filter(([, role]) => Number(user.role) >= role);
  return Math.max(...held.map(([role]) => levelNamed(ownership[role] ?? "NONE")));
}

/** May the user send `data`? `stored` is the document as it stands, or the parent of an embedded one. */
export function mayWrite(user: Data, write: Write, data: Data, stored: Data): boolean {
  const { action, kind, parent } = write;
  const touches = (key: string): boolean => [key, `==${key}`, `-=${key}`].some((form) => form in data);
  if (kind === "User" && (action !== "update" || touches("role"))) return user.role === ROLES.GAMEMASTER;
  if (isGM(user)) return true;
  if (kind === "Scene" && touches("active")) return false;
  if (parent) return levelOf(user, parent.kind, stored) === LEVELS.OWNER;
  if (action === "create") {
    return Number(user.role) >= (TO_CREATE[kind] ?? ROLES.ASSISTANT) && (data.author ?? user._id) === user._id;
  }
  if (action === "delete" && ["Actor", "RollTable", "Scene"].includes(kind)) return false;
  const changes = (key: string): boolean =>
    touches(key) && JSON.stringify(data[`==${key}`] ?? data[key]) !== JSON.stringify(stored[key]);
  return levelOf(user, kind, stored) === LEVELS.OWNER && !changes("author") && !changes("ownership");
}
