import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { documentAt, isItem } from "../data/documents.ts";
import { enqueue } from "../data/queue.ts";
import { awaitAnswer } from "../data/writes.ts";
import { runAndNotify } from "../refusals.ts";
import type { DragData } from "./actions.ts";
import { setActiveWindow } from "./active-window.ts";
import { pendingFieldSaves } from "./field-saves.ts";
import { traitIcon } from "./trait-icons.ts";
import { findOrCreateMacro, ownMacros, relabelMacro, traitUuidOf } from "./trait-macros.ts";

/** The items of one game that can be dragged from a character to the hotbar. */
export interface HotbarTraits {
  types: Item.SubType[];
  /** Does what a click on the trait does on the character's sheet. */
  use(trait: Item.Implementation): Promise<unknown>;
}

const hotbarTraits: HotbarTraits[] = [];

export function addHotbarTraits(traits: HotbarTraits): void {
  hotbarTraits.push(traits);
}

function findTrait(uuid: string): { trait: Item.Implementation; traits: HotbarTraits } | undefined {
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

function iconFor(trait: Item.Implementation): string {
  const allTraits = trait.actor?.items.filter(({ type }) => hotbarTraits.some(({ types }) => oneOf(types, type)));
  return traitIcon(trait, allTraits ?? []);
}

async function assignMacro(trait: Item.Implementation, slot: number): Promise<void> {
  const macro = await findOrCreateMacro(trait, iconFor(trait));
  await awaitAnswer(game.user.assignHotbarMacro(macro, slot));
  // Foundry gives no sign that a module has vetoed the write, so the slot is read back.
  if (game.user.hotbar[slot] !== macro.id) refuse("notSaved");
}

/** Returns false, which stops Foundry's own handling, when the drop is a character's trait. */
export function onHotbarDrop({ type, uuid }: DragData, slot: number): boolean {
  const found = type === "Item" && uuid ? findTrait(uuid) : undefined;
  if (found) void runAndNotify(() => enqueue("hotbar", () => assignMacro(found.trait, slot)));
  return !found;
}

/** Brings this user's macros into line with their traits: those of one actor or, without one, all of them. */
function relabelMacros(actor?: Actor.Implementation): void {
  const relabel = async (): Promise<void> => {
    for (const macro of ownMacros()) {
      const { trait } = findTrait(traitUuidOf(macro)) ?? {};
      if (trait?.visible && (!actor || trait.actor === actor)) await relabelMacro(macro, trait, iconFor(trait));
    }
  };
  void runAndNotify(() => enqueue("hotbar", relabel));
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
