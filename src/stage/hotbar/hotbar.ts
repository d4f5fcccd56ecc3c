import type { DragData } from "../../foundry/applications/actions.ts";
import { setActiveWindow } from "../../foundry/applications/active-window.ts";
import { pendingFieldSaves } from "../../foundry/applications/field-saves.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { refuse } from "../../rules/refusal.ts";
import { assignMacro, findTrait, relabelMacros } from "./macros.ts";

/** Hotbar macros call this. Nobody catches their errors, so a refusal is shown and not thrown. */
export function useTrait(uuid: string): Promise<boolean> {
  return runAndNotify(async () => {
    // The click on the hotbar may have ended the editing of a field, and the roll must see that field's new value.
    await pendingFieldSaves();
    const { trait, definition } = findTrait(uuid) ?? refuse("traitGone");
    setActiveWindow();
    return definition.useTrait(trait);
  });
}

const inTurn = (operation: () => Promise<void>): void => void runAndNotify(() => enqueue("hotbar", operation));

/** Returns false, which stops Foundry's own handling, when the drop is a character's trait. */
function onHotbarDrop({ type, uuid }: DragData, slot: number): boolean {
  const found = type === "Item" && uuid ? findTrait(uuid) : undefined;
  if (found) inTurn(() => assignMacro(found.trait, slot));
  return !found;
}

const relabel = (actor?: Actor.Implementation): void => inTurn(() => relabelMacros(actor));

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (hotbar, data, slot) => hotbar.locked || onHotbarDrop(data, Number(slot)));
  // A trait may have been reworded while this user was away.
  Hooks.once("ready", () => relabel());
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ actor }: Item.Implementation) => {
      if (actor) relabel(actor);
    });
  }
  // Import Data replaces an actor's items through an update to the actor.
  Hooks.on("updateActor", (actor, changes: object) => {
    if ("items" in changes || "==items" in changes) relabel(actor);
  });
}
