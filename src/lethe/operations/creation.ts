import { createCharacter, editField } from "../../foundry/data/characters.ts";
import { requireOwner } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { createItem, updateDocument, type NewItem } from "../../foundry/data/writes.ts";
import { iconPath } from "../../foundry/system.ts";
import { optionalLine, requiredLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Survivor, Trait } from "../models/survivor.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";

export type NewSurvivor = Partial<Record<TraitKind | "name" | "description", string>>;

export function traitItems(lines: NewSurvivor): NewItem[] {
  const items = TRAIT_KINDS.map((kind) => ({
    type: "trait" as const,
    name: optionalLine(lines[kind]),
    img: iconPath("trait"),
    system: { kind },
  }));
  return items.filter(({ name }) => name);
}

export async function createSurvivor(survivor: NewSurvivor = {}): Promise<Actor.Implementation> {
  return createCharacter("survivor", survivor.name, survivor.description, traitItems(survivor));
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

export function writeMemory(survivor: Survivor, kind: TraitKind, text: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const trait = survivor.system.traitOfKind(kind);
    if (trait) await editField(trait, "system.description", text.trim());
    else if (text.trim()) refuse("memoryWithoutTrait");
  });
}

/** Makes a dropped trait the survivor's own, in place of the one of its kind. */
export function receiveTrait(survivor: Survivor, dropped: Trait): Promise<unknown> {
  return enqueue(survivor.uuid, async () => {
    requireOwner(survivor);
    const { kind, description } = dropped.system;
    const data = { name: requiredLine(dropped.name), img: dropped.img, system: { kind, description } };
    const trait = survivor.system.traitOfKind(kind);
    return trait ? updateDocument(trait, data) : createItem(survivor, { ...data, _id: derivedId(kind), type: "trait" });
  });
}

/**
 * Makes way for a new character on the same actor. The ledger stays, since the story and the cards read it, but its
 * entries no longer count. Nor do the prompts and prepared actions of the old character.
 */
export function clearPlay(survivor: Survivor): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requireOwner(survivor);
    await survivor.system.save({ rerollCount: survivor.system.rerollCount + 1 });
    // What the old traits meant to the old character says nothing of the new one.
    for (const trait of survivor.system.traits) await trait.system.save({ description: "" });
  });
}
