import { createCharacter, editField } from "../../foundry/data/characters.ts";
import { idOf, isItem, itemsOf, type ActorOrItem } from "../../foundry/data/documents.ts";
import { requireOwner } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { createItem, type NewItem } from "../../foundry/data/writes.ts";
import { iconPath } from "../../foundry/system.ts";
import { optionalLine, requiredLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import { isScar } from "../rules/wounds.ts";
import { takeWound } from "./wounds.ts";

/** The four lines that every delver starts with. */
export const SLOTS = ["goodAt", "badAt", "thing", "goal"] as const;

export type Slot = (typeof SLOTS)[number];

export type NewDelver = Partial<Record<Slot | "name" | "description", string>>;

const SLOT_ITEMS: Record<Slot, Pick<NewItem, "type" | "system">> = {
  goodAt: { type: "bonus", system: { kind: "skill" } },
  badAt: { type: "flaw" },
  thing: { type: "bonus", system: { kind: "possession" } },
  goal: { type: "goal" },
};

export async function createDelver({
  name,
  description = "",
  ...lines
}: NewDelver = {}): Promise<Actor.Implementation> {
  const items = SLOTS.map((slot) => ({
    ...SLOT_ITEMS[slot],
    name: optionalLine(lines[slot]),
    img: iconPath(SLOT_ITEMS[slot].type),
  }));
  return createCharacter(
    "delver",
    name,
    description,
    items.filter((item) => item.name),
  );
}

export function itemInSlot(delver: Delver, slot: Slot): Item.Implementation | undefined {
  if (slot === "goal") return delver.system.goal;
  if (slot === "badAt") return itemsOf(delver, "flaw")[0];
  return itemsOf(delver, "bonus").find(({ system }) => system.kind === (slot === "thing" ? "possession" : "skill"));
}

export function writeSlot(delver: Delver, slot: Slot, text: string): Promise<unknown> {
  return enqueue(delver.uuid, async () => {
    requireOwner(delver);
    const item = itemInSlot(delver, slot);
    if (item) return editField(item, "name", text);
    const _id = derivedId(slot, ...delver.items.map(idOf));
    return optionalLine(text) && createItem(delver, { ...SLOT_ITEMS[slot], _id, name: requiredLine(text) });
  });
}

export async function addTrait(delver: Delver, type: "bonus" | "flaw" | "goal", name: string): Promise<void> {
  requireOwner(delver);
  await createItem(delver, { type, name: requiredLine(name), system: type === "bonus" ? { kind: "ability" } : {} });
}

/** Copies an item without what has happened to it in play. */
export function freshCopy(item: Item.Implementation): NewItem {
  const { name, type, img, system } = item;
  const bonus = isItem(item, "bonus") && { kind: item.system.kind, grantsDie: item.system.grantsDie };
  return { name, type, img, system: { description: system.description, ...bonus } };
}

export async function receiveItem(delver: Delver, dropped: ActorOrItem): Promise<void> {
  requireOwner(delver);
  if (isItem(dropped, "wound") && isScar(dropped.system)) await takeWound(delver, freshCopy(dropped));
  else if (isItem(dropped, "bonus") || isItem(dropped, "flaw") || isItem(dropped, "goal")) {
    await createItem(delver, freshCopy(dropped));
  } else refuse("notForDelver", { name: dropped.name });
}
