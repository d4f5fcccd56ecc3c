import { tumbling } from "../../foundry/dice.ts";
import { idOf } from "../../foundry/model.ts";
import type { Controls } from "../../foundry/controls.ts";
import { maySee } from "../../rules/audience.ts";
import { openPrompts } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { withdrawPrompt } from "../operations/asking.ts";
import { restoreTrait, setTrack } from "../operations/corrections.ts";
import { placingControls } from "./placing-controls.ts";
import { choiceView, placingView } from "./placing-view.ts";

/** A survivor's traits, track and unfinished business, as the sheet and the GM's overview both show them. */
export function survivorView(survivor: Survivor): object {
  const { traits, track, memory, pending } = survivor.system;
  const visible = pending.filter(({ id, audience }) => maySee(audience, game.user) && !tumbling.has(id));
  return {
    name: survivor.name,
    traits: traits.map((trait) => ({
      id: trait.id,
      uuid: trait.uuid,
      name: trait.name,
      kind: trait.system.kind,
      memory: trait.system.description,
      forgotten: memory.forgotten.has(idOf(trait)),
    })),
    track: {
      ...track,
      isFull: memory.owed.length > 0,
      cells: Array.from({ length: track.size }, (_, cell) => ({
        number: cell + 1,
        full: cell < track.value || memory.owed.length > 0,
        // The top mark clears itself, which is the way down to zero. Only a push fills the last.
        sets: cell + 1 === track.value ? cell : cell + 1,
        canSet: game.user.isGM && !survivor.pack && cell + 1 < track.size,
      })),
    },
    lost: memory.lost,
    owed: memory.owed.length > 0 && choiceView(survivor),
    prompts: openPrompts(survivor).map(({ id, system, isOwner }) => ({
      id,
      attempt: system.attempt,
      canWithdraw: isOwner,
    })),
    pending: visible.map((entry) => ({ attempt: entry.attempt, ...placingView(survivor, entry) })),
  };
}

export const survivorControls = (survivor: Survivor): Controls => ({
  ...placingControls(survivor),
  track: ({ value }) => setTrack(survivor, Number(value)),
  withdraw: ({ id }) => withdrawPrompt(survivor, id),
  restore: ({ id }) => restoreTrait(survivor, id),
});
