import { createCharacter, editField } from "../../foundry/data/characters.ts";
import { requireOwner } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { createItem } from "../../foundry/data/writes.ts";
import { iconPath } from "../../foundry/system.ts";
import { optionalLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import type { Survivor, Trait } from "../models/survivor.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";

export type NewSurvivor = Partial<Record<TraitKind | "name" | "description", string>>;

export async function createSurvivor({
  name,
  description = "",
  ...traits
}: NewSurvivor = {}): Promise<Actor.Implementation> {
  const items = TRAIT_KINDS.map((kind) => ({
    type: "trait" as const,
    name: optionalLine(traits[kind]),
    img: iconPath("trait"),
    system: { kind },
  }));
  return createCharacter(
    "survivor",
    name,
    description,
    items.filter((item) => item.name),
  );
}

/** A trait keeps its id when reworded, so a forgotten one stays forgotten. */
export function writeTrait(survivor: Survivor, kind: TraitKind, text: string): Promise<unknown> {
  return enqueue(survivor.uuid, async () => {
    requireOwner(survivor);
    const trait = survivor.system.traitOfKind(kind);
    if (trait) return editField(trait, "name", text);
    const name = optionalLine(text);
    return name && createItem(survivor, { _id: derivedId(kind), type: "trait", name, system: { kind } });
  });
}

/** Makes a dropped trait the survivor's own, in place of the one of its kind. */
export async function receiveTrait(survivor: Survivor, dropped: Trait): Promise<void> {
  const { kind, description } = dropped.system;
  await writeTrait(survivor, kind, dropped.name);
  await survivor.system.traitOfKind(kind)?.update({ img: dropped.img, system: { description } });
}
