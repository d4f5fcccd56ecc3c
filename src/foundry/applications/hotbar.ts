import { refuse } from "../../rules/refusal.ts";
import { documentAt, isItem } from "../data/documents.ts";
import { runAndNotify } from "../refusals.ts";
import type { DragData } from "./actions.ts";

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

function findTrait(uuid: string): { trait: Item.Implementation; use: HotbarTraits["use"] } | undefined {
  const item = uuid.startsWith("Compendium.") ? null : documentAt(uuid);
  for (const traits of hotbarTraits) {
    for (const type of traits.types) {
      if (isItem(item, type) && item.actor) return { trait: item, use: (trait) => traits.use(trait) };
    }
  }
  return undefined;
}

/** Hotbar macros call this. Nobody catches their errors, so a refusal is shown and not thrown. */
export function useTrait(uuid: string): Promise<boolean> {
  return runAndNotify(() => {
    const { trait, use } = findTrait(uuid) ?? refuse("traitGone");
    return use(trait);
  });
}

async function assignMacro(trait: Item.Implementation, slot: number): Promise<void> {
  // The command is a script, so it holds only ids and never the trait's text.
  const command = `await game.system.api.useTrait("${trait.uuid}");`;
  const macro =
    game.macros.find((other) => other.isOwner && other.command === command) ??
    (await Macro.create({ type: "script", name: trait.name, img: trait.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Returns false, which stops Foundry's own handling, when the drop is a character's trait. */
export function onHotbarDrop({ type, uuid }: DragData, slot: number): boolean {
  const found = type === "Item" && uuid ? findTrait(uuid) : undefined;
  if (found) void assignMacro(found.trait, slot);
  return !found;
}
