import { actorsOf, idOf } from "../../foundry/model.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { playOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { isOpen, isScar, scarClearedBy } from "../rules/wounds.ts";

async function mark(delver: Delver, marks: { _id: string; clearedBy: string }[]): Promise<boolean> {
  const updates = marks.map(({ _id, clearedBy }) => ({ _id, system: { clearedBy } }));
  return updates.length > 0 && (await delver.updateEmbeddedDocuments("Item", updates)).length > 0;
}

/** Clears scars by a roll made while no scene is open. */
export async function clearScars(delver: Delver, scars: readonly string[], roll: string): Promise<void> {
  const open = delver.system.wounds.filter((wound) => scars.includes(idOf(wound)) && isOpen(wound.system));
  await mark(
    delver,
    open.map((wound) => ({ _id: idOf(wound), clearedBy: roll })),
  );
}

/** Clears or brings back a delver's scars, to agree with the scene's actions as they now stand. */
export async function settleScars(scene: StoryScene, delver: Delver): Promise<void> {
  const scars = delver.system.wounds.filter(({ system }) => isScar(system));
  const actions = scars.length ? playOf(scene).actions.filter((action) => action.delver === delver.id) : [];
  const marks = scars.flatMap((scar) => {
    const clearedBy = scarClearedBy(idOf(scar), scar.system.clearedBy, actions);
    return clearedBy === scar.system.clearedBy ? [] : [{ _id: idOf(scar), clearedBy }];
  });
  // A correction may have crossed this write on its way.
  if (await mark(delver, marks)) await settleScars(scene, delver);
}

export async function settleAllScars(scene: StoryScene): Promise<void> {
  await Promise.all(actorsOf("delver").map((delver) => settleScars(scene, delver)));
}

/** Keeps an action as hidden as its card, which Foundry's own menu can reveal or conceal. */
export async function followAudience(scene: StoryScene, delver: Delver, id: string, audience: Audience): Promise<void> {
  if (id in delver.system.actions) await delver.system.save({ actions: { [id]: { audience: [...audience] } } });
  await settleScars(scene, delver);
}
