import { cardMessage } from "../../foundry/chat/post.ts";
import { editField } from "../../foundry/data/characters.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { audienceOf } from "../../rules/audience.ts";
import { MAX_LINE, pickTraits } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { actionAudience } from "../models/audience.ts";
import type { Survivor, Trait } from "../models/survivor.ts";
import type { ActionEntry } from "../rules/entries.ts";
import { appendEntry, nextEntryId, traitWords } from "./entries.ts";

/** Finds the trait that a user wants to forget, by its id or name. */
export function requireForgettable(survivor: Survivor, wanted: string): Trait {
  const { traits, remembered, isFinished } = survivor.system;
  if (!isFinished) refuse("unfinished", { name: survivor.name });
  const [picked] = pickTraits(traits.map(idAndName), [wanted]);
  return remembered.find(({ id }) => id === picked?.id) ?? refuse("forgotten", { name: picked?.name ?? wanted });
}

/** Without a push, it is a Shadow that takes the trait. */
async function writeEntry(survivor: Survivor, trait: Trait, push: ActionEntry | null): Promise<void> {
  const { traits, remembered } = survivor.system;
  const entryId = nextEntryId(survivor, "forget", push?.id ?? idOf(trait));
  const [isTaken, memory] = [!push, trait.system.description.trim().slice(0, MAX_LINE)];
  // A public card would give away what a private push cost.
  const whisper = audienceOf(push ? actionAudience(survivor, push) : [], false, game.user.id);
  // Whoever can reveal or conceal the push's card must be able to do the same to this one.
  const author = (game.user.isGM && game.messages.get(push?.id ?? "")?.author?.id) || game.user.id;
  const isLastTrait = remembered.length === 1;
  const card = {
    key: entryId,
    survivorUuid: survivor.uuid,
    entryId,
    survivorName: survivor.name,
    traitId: idOf(trait),
    traitName: trait.name,
    isLastTrait,
    isTaken,
    memory,
    traitNames: traits.map(({ name }) => name),
  };
  const isFirst = await appendEntry(
    survivor,
    entryId,
    {
      kind: "forget",
      traitId: idOf(trait),
      isLastTrait,
      isTaken,
      memory,
      cancelled: false,
      ...traitWords(survivor, trait.name),
    },
    cardMessage("forgetting", card, { actor: survivor, author, whisper }),
  );
  if (isFirst) Hooks.callAll("oubliettes-lethe.forget", survivor, trait, isLastTrait);
}

/** Forgets the trait, if a push has filled the track and is still owed one. The caller holds the queue. */
export async function writeForgetting(survivor: Survivor, trait: Trait): Promise<void> {
  const { state, remembered } = survivor.system;
  const [push] = state.owed;
  if (push && remembered.includes(trait)) await writeEntry(survivor, trait, push);
}

/** The GM has a Shadow take a trait. The track stays as it is. */
export function takeTrait(survivor: Survivor, traitId: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requireGM();
    requirePlayable(survivor);
    const { forgotten, owed } = survivor.system.state;
    if (forgotten.has(traitId)) return;
    if (owed.length) refuse("owesTrait", { name: survivor.name });
    await writeEntry(survivor, requireForgettable(survivor, traitId), null);
  });
}

/** A memory that is told at the last moment is saved first, so the trait does not go without it. */
export function forgetTrait(survivor: Survivor, traitId: string, memory = ""): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    requirePlayable(survivor);
    if (!survivor.system.state.owed.length) return;
    const trait = requireForgettable(survivor, traitId);
    if (memory.trim() && !trait.system.description.trim()) await editField(trait, "system.description", memory.trim());
    await writeForgetting(survivor, trait);
  });
}
