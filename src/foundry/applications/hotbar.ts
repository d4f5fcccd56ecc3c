import { refuse } from "../../rules/refusal.ts";
import { documentAt, isItem } from "../data/documents.ts";
import { enqueue } from "../data/queue.ts";
import { runAndNotify } from "../refusals.ts";
import type { DragData } from "./actions.ts";
import { setActiveWindow } from "./active-window.ts";
import { pendingFieldSaves } from "./field-saves.ts";

/** The items of one game that can be dragged from a character to the hotbar. */
export interface HotbarTraits {
  types: Item.SubType[];
  /** Does what a click on the trait does on the character's sheet. */
  use(trait: Item.Implementation): Promise<unknown>;
}

export const hotbarTraits: HotbarTraits[] = [];

export function addHotbarTraits(traits: HotbarTraits): void {
  hotbarTraits.push(traits);
}

export function findTrait(uuid: string): { trait: Item.Implementation; traits: HotbarTraits } | undefined {
  const item = uuid.startsWith("Compendium.") ? null : documentAt(uuid);
  for (const traits of hotbarTraits) {
    for (const type of traits.types) if (isItem(item, type) && item.actor) return { trait: item, traits };
  }
  return undefined;
}

/** Hotbar macros call this. Nobody catches their errors, so a refusal is shown and not thrown. */
export function useTrait(uuid: string): Promise<boolean> {
  return runAndNotify(async () => {
    // The click on the hotbar may have ended the editing of a field, and the roll must see that field's new value.
    await pendingFieldSaves();
    const { trait, traits } = findTrait(uuid) ?? refuse("traitGone");
    setActiveWindow();
    return traits.use(trait);
  });
}

type Macros = typeof import("./hotbar-macros.ts");

function withMacros(operation: (macros: Macros) => Promise<void>): void {
  void runAndNotify(() => enqueue("hotbar", async () => operation(await import("./hotbar-macros.ts"))));
}

/** Returns false, which stops Foundry's own handling, when the drop is a character's trait. */
export function onHotbarDrop({ type, uuid }: DragData, slot: number): boolean {
  const found = type === "Item" && uuid ? findTrait(uuid) : undefined;
  if (found) withMacros(({ assignMacro }) => assignMacro(found.trait, slot));
  return !found;
}

function relabelMacros(actor?: Actor.Implementation): void {
  if (game.macros.some(({ isOwner }) => isOwner)) withMacros((macros) => macros.relabelMacros(actor));
}

export function watchHotbarTraits(): void {
  // A trait may have been reworded while this user was away.
  Hooks.once("ready", () => relabelMacros());
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ actor }: Item.Implementation) => {
      if (actor) relabelMacros(actor);
    });
  }
  // Import Data replaces an actor's items through an update to the actor.
  Hooks.on("updateActor", (actor, changes: object) => {
    if ("items" in changes || "==items" in changes) relabelMacros(actor);
  });
}
