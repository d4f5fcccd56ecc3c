import { confirm } from "../../foundry/dialogs.ts";
import { isActor, isItem } from "../../foundry/model.ts";
import { requireOwner } from "../../foundry/refusals.ts";
import { icon } from "../../foundry/system.ts";
import { t } from "../../foundry/words.ts";
import { addItem, createCharacter, editField, inTurn } from "../../foundry/writes.ts";
import { optionalLine } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Survivor } from "../models/survivor.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";

export type NewSurvivor = Partial<Record<TraitKind | "name" | "description", string>>;

export const requireSurvivor = (actor: unknown): Survivor =>
  isActor(actor, "survivor") ? actor : refuse("notSurvivor");

export async function createSurvivor({
  name,
  description = "",
  ...traits
}: NewSurvivor = {}): Promise<Actor.Implementation> {
  const items = TRAIT_KINDS.map((kind) => ({
    type: "trait" as const,
    name: optionalLine(traits[kind]),
    img: icon("trait"),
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
export function writeTrait(survivor: Survivor, kind: string, text: string): Promise<unknown> {
  return inTurn(survivor.uuid, async () => {
    requireOwner(survivor);
    const trait = survivor.system.traitOfKind(kind);
    if (trait) return editField(trait, "name", text);
    const name = optionalLine(text);
    return name && addItem(survivor, { _id: derivedId(kind), type: "trait", name, system: { kind } });
  });
}

export async function receiveTrait(
  survivor: Survivor,
  dropped: Actor.Implementation | Item.Implementation,
): Promise<void> {
  if (!isItem(dropped, "trait")) return refuse("notForSurvivor", { name: dropped.name });
  const { kind, description } = dropped.system;
  const old = survivor.system.traitOfKind(kind)?.name;
  if (old && !(await confirm("Survivor.replaceTitle", t("Survivor.replace", { old, name: dropped.name })))) return;
  await writeTrait(survivor, kind, dropped.name);
  await survivor.system.traitOfKind(kind)?.update({ img: dropped.img, system: { description } });
}
