// Making a trait's macro, and keeping its label true.
import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { awaitAnswer } from "../data/writes.ts";
import { findTrait, hotbarTraits } from "./hotbar.ts";
import { traitIcon } from "./trait-icons.ts";
import { findOrCreateMacro, ownMacros, relabelMacro, traitUuidOf } from "./trait-macros.ts";

function iconFor(trait: Item.Implementation): string {
  const allTraits = trait.actor?.items.filter(({ type }) => hotbarTraits.some(({ types }) => oneOf(types, type)));
  return traitIcon(trait, allTraits ?? []);
}

export async function assignMacro(trait: Item.Implementation, slot: number): Promise<void> {
  const macro = await findOrCreateMacro(trait, iconFor(trait));
  await awaitAnswer(game.user.assignHotbarMacro(macro, slot));
  // Foundry gives no sign that a module has vetoed the write, so the slot is read back.
  if (game.user.hotbar[slot] !== macro.id) refuse("notSaved");
}

/** Brings this user's macros into line with their traits: those of one actor or, without one, all of them. */
export async function relabelMacros(actor?: Actor.Implementation): Promise<void> {
  for (const macro of ownMacros()) {
    const { trait } = findTrait(traitUuidOf(macro)) ?? {};
    if (trait?.visible && (!actor || trait.actor === actor)) await relabelMacro(macro, trait, iconFor(trait));
  }
}
