import { documentAt } from "./foundry/card.ts";
import type { DragData } from "./foundry/controls.ts";
import { idOf, isActor, isItem } from "./foundry/model.ts";
import { attempt } from "./foundry/refusals.ts";
import { beginAction } from "./lethe/sheets/survivor-sheet.ts";
import { rollTrial } from "./oubliettes/operations/trials.ts";
import { refuse } from "./rules/refusal.ts";

function traitAt(uuid: string): Item.Implementation | undefined {
  const item = uuid.startsWith("Compendium.") ? null : documentAt(uuid);
  const isTrait = isItem(item, "bonus") || isItem(item, "flaw") || isItem(item, "wound") || isItem(item, "trait");
  return isTrait && item.actor ? item : undefined;
}

/** Does what a click on the trait does. Nobody catches a hotbar macro's errors, so a refusal is shown. */
export function useTrait(uuid: string): Promise<boolean> {
  return attempt(() => {
    const trait = traitAt(uuid) ?? refuse("traitGone");
    const { actor } = trait;
    if (isActor(actor, "survivor")) return beginAction(actor, { trait: idOf(trait) });
    if (isItem(trait, "wound") && (trait.system.healed || trait.system.clearedBy)) refuse("traitGone");
    return rollTrial(actor, { using: [idOf(trait)] });
  });
}

async function assignMacro(trait: Item.Implementation, slot: number): Promise<void> {
  // The command holds ids only, never the trait's text.
  const command = `await game.system.api.useTrait("${trait.uuid}");`;
  const macro =
    game.macros.find((other) => other.isOwner && other.command === command) ??
    (await Macro.create({ type: "script", name: trait.name, img: trait.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Returns false, which stops Foundry's own handling, when the drop is a character's trait. */
export function onHotbarDrop({ type, uuid }: DragData, slot: number): boolean {
  const trait = type === "Item" && uuid ? traitAt(uuid) : undefined;
  if (trait) void assignMacro(trait, slot);
  return !trait;
}
