import type { Data } from "../../shared/objects.ts";
import { CONFIG, game } from "../state.ts";
import type { Document } from "./document.ts";

let redirects: [from: string, to: string][] = [];

/** Foundry reads the redirects once, just before `ready`. A later change throws here. */
export function readRedirects(): void {
  redirects = Object.entries(Object.freeze(CONFIG.compendium.uuidRedirects));
}

/** A redirect replaces the start of a compendium uuid: a whole pack, or one document. */
function redirected(uuid: string): string {
  const found = redirects.find(([from]) => from.startsWith("Compendium.") && `${uuid}.`.startsWith(`${from}.`));
  return found ? found[1] + uuid.slice(found[0].length) : uuid;
}

function split(uuid: string | null | undefined): Record<"pack" | "kind" | "id" | "childKind" | "child", string> {
  const parts = redirected(uuid ?? "").split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : "";
  const [kind = "", id = "", childKind = "", child = ""] = parts;
  return { pack, kind, id, childKind, child };
}

function loaded(uuid: string | null | undefined): Document | null {
  const [ownerUuid, effectId] = (uuid ?? "").split(".ActiveEffect.");
  if (effectId) return loaded(ownerUuid)?._embedded("ActiveEffect").get(effectId) ?? null;
  const { pack, kind, id, childKind, child } = split(uuid);
  const top = (pack ? game.packs.get(pack) : game.collections.get(kind))?.get(id);
  return (child ? top?._embedded(childKind).get(child) : top) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, id } = split(uuid);
  await game.packs.get(pack)?.getDocument(id);
  return loaded(uuid);
}

/** For a compendium document that has not been fetched, this gives its index entry. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { pack, id, child } = split(uuid);
  if (pack && child && strict)
    throw new Error(`${uuid} is embedded in a compendium, and cannot be read synchronously.`);
  if (pack && child) return null;
  return loaded(uuid) ?? (child ? null : (game.packs.get(pack)?.index.get(id) ?? null));
}
