import { cardMessage, postOnce } from "../../foundry/chat/post.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { pickTraits } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { BLANK_ENTRY, type StoredEntry, type Survivor, type Trait } from "../models/survivor.ts";
import { nextOrder, type EntryKind } from "../rules/ledger.ts";

/** Adds an entry to the ledger. Its id is derived from its position, so two users who add it at once add one entry. */
export async function appendEntry(
  survivor: Survivor,
  entry: Partial<StoredEntry> & { kind: EntryKind },
): Promise<string> {
  const { entries } = survivor.system;
  // Two users who forget different traits at once must forget only one. Two who restore different ones restore both.
  const subject = entry.kind === "restore" ? `restore ${entry.trait}` : entry.kind;
  const id = derivedId(subject, entries.filter(({ kind }) => kind === entry.kind).length);
  await survivor.system.save({
    ledger: { [id]: { ...BLANK_ENTRY, ...entry, order: nextOrder(entries), time: Date.now() } },
  });
  return id;
}

export function requireRemembered(survivor: Survivor, wanted: string): Trait {
  const { traits, remembered } = survivor.system;
  const [picked] = pickTraits(traits.map(idAndName), [wanted]);
  return remembered.find(({ id }) => id === picked?.id) ?? refuse("forgotten", { name: picked?.name ?? wanted });
}

/** Forgets the trait, if a push has filled the track and is still owed one. The caller holds the queue. */
export async function writeForgetting(survivor: Survivor, trait: Trait): Promise<void> {
  const push = survivor.system.entry(survivor.system.state.owed[0] ?? "");
  if (!push) return;
  const entry = await appendEntry(survivor, { kind: "forget", trait: idOf(trait) });
  const { state, traits } = survivor.system;
  if (!state.forgotten.has(idOf(trait))) return;
  const card = {
    survivor: survivor.uuid,
    entry,
    name: survivor.name,
    trait: trait.name,
    traitId: idOf(trait),
    lost: state.lost,
    traits: traits.map(({ name }) => name),
  };
  // A public card would give away what a private push cost.
  const options = { actor: survivor, whisper: push.audience };
  if (await postOnce(cardMessage("forgetting", { ...card, key: derivedId(survivor.uuid, push.id, entry) }, options))) {
    Hooks.callAll("oubliettes-lethe.forget", survivor, trait, state.lost);
  }
}

export function forgetTrait(survivor: Survivor, trait: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requirePlayable(survivor);
    if (survivor.system.state.owed.length) await writeForgetting(survivor, requireRemembered(survivor, trait));
  });
}
