import { createCharacter, editField } from "../../foundry/data/characters.ts";
import { idOf, isItem, itemsOf, type ActorOrItem } from "../../foundry/data/documents.ts";
import { requireOwner } from "../../foundry/data/permissions.ts";
import { createItem, deleteDocument, type NewItem } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { iconPath } from "../../foundry/system.ts";
import { optionalLine, requiredLine, sameName } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import type { Delver } from "../models/delver.ts";
import type { WoundItem } from "../models/items.ts";
import { clearPreparedTrial } from "../models/prepared-trial.ts";
import { hasUnloggedReward, sceneToReward } from "../models/scene-log.ts";
import { openWounds } from "../models/traits.ts";
import { isWorldDelver } from "../models/world.ts";
import { scenesOwingWound } from "../models/wound-assignment.ts";
import { isScar } from "../rules/wounds.ts";
import { writeLogs } from "./log.ts";
import { enqueueStory } from "./queue.ts";
import { keepCardsAbout } from "./removal.ts";
import { grantReward } from "./rewards.ts";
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

export function slotItems(lines: NewDelver): NewItem[] {
  const items = SLOTS.map((slot) => ({
    ...SLOT_ITEMS[slot],
    name: optionalLine(lines[slot]),
    img: iconPath(SLOT_ITEMS[slot].type),
  }));
  return items.filter(({ name }) => name);
}

export async function createDelver(delver: NewDelver = {}): Promise<Actor.Implementation> {
  return createCharacter("delver", delver.name, delver.description, slotItems(delver));
}

export function itemInSlot(delver: Delver, slot: Slot): Item.Implementation | undefined {
  if (slot === "goal") return delver.system.goal;
  if (slot === "badAt") return itemsOf(delver, "flaw")[0];
  return itemsOf(delver, "bonus").find(({ system }) => system.kind === (slot === "thing" ? "possession" : "skill"));
}

/**
 * Adds a trait. Deleting a bonus and writing it again must not cure its wound, so the new bonus gets the old one's id.
 * They are matched by name or, for one of the four starting lines, by kind.
 */
async function createTrait(delver: Delver, trait: NewItem, { isSlot = false } = {}): Promise<void> {
  const isReplaced = ({ name, system }: WoundItem): boolean =>
    !!system.bonus &&
    !delver.items.has(system.bonus) &&
    (sameName(name, trait.name) || (isSlot && system.bonusKind === trait.system?.kind));
  const wound = trait.type === "bonus" ? openWounds(delver).find(isReplaced) : undefined;
  await createItem(delver, wound ? { ...trait, _id: wound.system.bonus } : trait);
}

export function writeSlot(delver: Delver, slot: Slot, text: string): Promise<void> {
  return enqueueStory(async () => {
    requireOwner(delver);
    const item = itemInSlot(delver, slot);
    if (item) return editField(item, "name", text);
    const name = optionalLine(text);
    // Two owners who fill the line at once add one item.
    const _id = derivedId(slot, ...delver.items.map(idOf));
    if (name) await createTrait(delver, { ...SLOT_ITEMS[slot], _id, name }, { isSlot: true });
  });
}

export function addTrait(delver: Delver, trait: NewItem): Promise<void> {
  return enqueueStory(async () => {
    requireOwner(delver);
    await createTrait(delver, { ...trait, name: requiredLine(trait.name) });
  });
}

/**
 * Completes the scene logs before a delver's items are deleted. A player cannot write logs, and so is refused if a
 * reward is missing from one.
 */
async function writeLogsFor(delver: Delver): Promise<void> {
  if (isWorldDelver(delver) && (game.user.isGM || hasUnloggedReward(delver))) await writeLogs(idOf(delver));
}

export function removeItem(delver: Delver, item: Item.Implementation): Promise<void> {
  return enqueueStory(async () => {
    await writeLogsFor(delver);
    if (isItem(item, "wound")) await keepCardsAbout(delver.uuid);
    await deleteDocument(item);
  });
}

/**
 * Leaves only the four lines of creation, as new. Wounds are healed and not deleted, since a scene's log may need them.
 */
export function clearDelverPlay(delver: Delver): Promise<void> {
  return enqueueStory(async () => {
    requireOwner(delver);
    const [owed] = scenesOwingWound(delver);
    if (owed) refuse("woundOwed", { name: delver.name, scene: owed.name });
    await writeLogsFor(delver);
    clearPreparedTrial(delver);
    for (const wound of openWounds(delver)) await wound.system.save({ healed: true });
    const kept = SLOTS.map((slot) => itemInSlot(delver, slot));
    for (const item of delver.items.filter((other) => !isItem(other, "wound"))) {
      if (!kept.includes(item)) await deleteDocument(item);
      else if (isItem(item, "goal"))
        await item.system.save({ description: "", achieved: false, steps: deleteKeys(Object.keys(item.system.steps)) });
      else await editField(item, "system.description", "");
    }
  });
}

/** Copies an item without what has happened to it in play. */
export function freshCopy(item: Item.Implementation): NewItem {
  const { name, type, img, system } = item;
  const bonus = isItem(item, "bonus") && { kind: item.system.kind, grantsDie: item.system.grantsDie };
  return { name, type, img, system: { description: system.description, ...bonus } };
}

/** Adds a dropped item to a delver. A bonus is the reward of a BIG win, if one is due. */
export async function receiveItem(delver: Delver, dropped: ActorOrItem): Promise<void> {
  requireOwner(delver);
  const campaign = lastPlayedStory("campaign");
  const isSeated = campaign && isWorldDelver(delver) && idOf(delver) in campaign.system.party;
  const scene = isSeated && sceneToReward(campaign);
  if (isItem(dropped, "wound") && isScar(dropped.system)) await takeWound(delver, freshCopy(dropped));
  else if (isItem(dropped, "bonus") && scene) await grantReward(scene, delver, freshCopy(dropped));
  else if (isItem(dropped, "bonus") || isItem(dropped, "flaw") || isItem(dropped, "goal"))
    await addTrait(delver, freshCopy(dropped));
  else refuse("notForDelver", { name: dropped.name });
}
