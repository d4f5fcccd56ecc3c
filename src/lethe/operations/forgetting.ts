import { emit } from "../../foundry/hooks.ts";
import { idOf } from "../../foundry/model.ts";
import { announce } from "../../foundry/post.ts";
import { requirePlayable } from "../../foundry/refusals.ts";
import { inTurn } from "../../foundry/writes.ts";
import { pickTraits } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ForgettingData } from "../cards/forgetting-card.ts";
import { BLANK_ENTRY, type StoredEntry, type Survivor, type Trait } from "../models/survivor.ts";
import { nextOrder } from "../rules/ledger.ts";

/** Adds an entry at the end of the ledger. Its id follows from its place, so two users adding it at once add one. */
export async function append(survivor: Survivor, entry: Partial<StoredEntry> & { kind: string }): Promise<string> {
  const { entries } = survivor.system;
  // Two choices at once pay one debt, but two traits can come back at once.
  const subject = entry.kind === "restore" ? `restore ${entry.trait}` : entry.kind;
  const id = derivedId(subject, entries.filter(({ kind }) => kind === entry.kind).length);
  await survivor.system.save({
    ledger: { [id]: { ...BLANK_ENTRY, ...entry, order: nextOrder(entries), time: Date.now() } },
  });
  return id;
}

export function forgettable(survivor: Survivor, wanted: string): Trait {
  const { traits, remembered } = survivor.system;
  const [picked] = pickTraits(
    traits.map((trait) => ({ id: idOf(trait), name: trait.name })),
    [wanted],
  );
  return remembered.find(({ id }) => id === picked?.id) ?? refuse("forgotten", { name: picked?.name ?? wanted });
}

/** Pays the oldest full track with this trait, if one is still owed. */
export async function writeForgetting(survivor: Survivor, trait: Trait): Promise<void> {
  const debt = survivor.system.entry(survivor.system.memory.owed[0] ?? "");
  if (!debt) return;
  const entry = await append(survivor, { kind: "forget", trait: idOf(trait) });
  const { memory, traits } = survivor.system;
  if (!memory.forgotten.has(idOf(trait))) return;
  const card: ForgettingData = {
    survivor: survivor.uuid,
    entry,
    name: survivor.name,
    trait: trait.name,
    traitId: idOf(trait),
    lost: memory.lost,
    traits: traits.map(({ name }) => name),
  };
  // Forgetting would give away what a private push cost.
  const envelope = { actor: survivor, whisper: debt.audience };
  if (await announce("forgetting", derivedId(survivor.uuid, debt.id, entry), card, envelope)) {
    emit("forget", survivor, trait, memory.lost);
  }
}

export function forgetTrait(survivor: Survivor, trait: string): Promise<void> {
  return inTurn(survivor.uuid, async () => {
    requirePlayable(survivor);
    if (survivor.system.memory.owed.length) await writeForgetting(survivor, forgettable(survivor, trait));
  });
}
