// What can be done to an action, on its card, the sheet or the overview.
import { changed } from "../../foundry/changes.ts";
import type { Controls } from "../../foundry/controls.ts";
import type { Survivor } from "../models/survivor.ts";
import { cancelAction, undoAction } from "../operations/corrections.ts";
import { forgetTrait } from "../operations/forgetting.ts";
import { confirmAction, placeDie, placeHighestDice } from "../operations/placing.ts";

/** The die that this user has picked up, by action id. It shows wherever the action does. */
export const inHand = new Map<string, number>();

export function placingControls(survivor: Survivor): Controls {
  const hold = (id: string, die?: number): void => {
    if (die === undefined) inHand.delete(id);
    else inHand.set(id, die);
    changed(survivor.uuid);
  };
  const put = (id: string, die: number, threat: number | null): Promise<void> => {
    hold(id);
    return placeDie(survivor, id, die, threat);
  };
  // A control's id is the action's, then the index of a die or a threat.
  const parse = (target = ""): [string, number] => {
    const [id = "", index] = target.split(":");
    return [id, Number(index)];
  };
  return {
    pickUp: (use) => {
      const [id, die] = parse(use.id);
      hold(id, inHand.get(id) === die ? undefined : die);
    },
    onThreat: (use) => {
      const [id, threat] = parse(use.id);
      const held = inHand.get(id);
      const there = survivor.system.entry(id)?.draft[threat] ?? undefined;
      return held === undefined || held === there
        ? hold(id, held === there ? undefined : there)
        : put(id, held, threat);
    },
    takeBack: (use) => put(...parse(use.id), null),
    letGo: ({ id }) => hold(id),
    dropDie: (use) => {
      const [id, threat] = parse(use.id);
      const [from, die] = parse(use.dropped.id);
      return use.dropped.type === "Die" && from === id && put(id, die, Number.isNaN(threat) ? null : threat);
    },
    highest: ({ id }) => {
      hold(id);
      return placeHighestDice(survivor, id);
    },
    confirm: ({ id }) => confirmAction(survivor, id),
    forget: ({ id }) => forgetTrait(survivor, id),
    undo: ({ id }) => undoAction(survivor, id),
    cancel: ({ id }) => cancelAction(survivor, id, true),
    resume: ({ id }) => cancelAction(survivor, id, false),
  };
}
