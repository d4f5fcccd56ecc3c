import { cardMessage } from "../../foundry/chat/post.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { pickTraits } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { actionAudience } from "../models/audience.ts";
import type { Survivor, Trait } from "../models/survivor.ts";
import { appendEntry, nextEntryId, traitWords } from "./entries.ts";

/** Finds the trait that a user wants to forget, by its id or name. */
export function requireForgettable(survivor: Survivor, wanted: string): Trait {
  const { traits, remembered, isFinished } = survivor.system;
  if (!isFinished) refuse("unfinished", { name: survivor.name });
  const [picked] = pickTraits(traits.map(idAndName), [wanted]);
  return remembered.find(({ id }) => id === picked?.id) ?? refuse("forgotten", { name: picked?.name ?? wanted });
}

/** Forgets the trait, if a push has filled the track and is still owed one. The caller holds the queue. */
export async function writeForgetting(survivor: Survivor, trait: Trait): Promise<void> {
  const { state, traits, remembered } = survivor.system;
  const [push] = state.owed;
  if (!push || !remembered.includes(trait)) return;
  const entryId = nextEntryId(survivor, "forget", push.id);
  const isLastTrait = remembered.length === 1;
  const card = {
    key: entryId,
    survivorUuid: survivor.uuid,
    entryId,
    survivorName: survivor.name,
    traitId: idOf(trait),
    traitName: trait.name,
    isLastTrait,
    traitNames: traits.map(({ name }) => name),
  };
  const isFirst = await appendEntry(
    survivor,
    entryId,
    { kind: "forget", traitId: idOf(trait), isLastTrait, ...traitWords(survivor, trait.name) },
    // A public card would give away what a private push cost.
    cardMessage("forgetting", card, { actor: survivor, whisper: actionAudience(survivor, push) }),
  );
  if (isFirst) Hooks.callAll("oubliettes-lethe.forget", survivor, trait, isLastTrait);
}

export function forgetTrait(survivor: Survivor, trait: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requirePlayable(survivor);
    if (survivor.system.state.owed.length) await writeForgetting(survivor, requireForgettable(survivor, trait));
  });
}
