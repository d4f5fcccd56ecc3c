import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { isOpen, isScar, scarClearedBy } from "../rules/wounds.ts";

async function saveClearedBy(delver: Delver, changes: { _id: string; clearedBy: string }[]): Promise<boolean> {
  const updates = changes.map(({ _id, clearedBy }) => ({ _id, system: { clearedBy } }));
  return updates.length > 0 && (await delver.updateEmbeddedDocuments("Item", updates)).length > 0;
}

/** Clears scars by a roll made while no scene is open. */
export async function clearScars(delver: Delver, scars: readonly string[], roll: string): Promise<void> {
  const open = delver.system.wounds.filter((wound) => scars.includes(idOf(wound)) && isOpen(wound.system));
  await saveClearedBy(
    delver,
    open.map((wound) => ({ _id: idOf(wound), clearedBy: roll })),
  );
}

/** Clears or brings back a delver's scars, to agree with the scene's actions as they now stand. */
export async function syncScars(scene: StoryScene, delver: Delver): Promise<void> {
  const scars = delver.system.wounds.filter(({ system }) => isScar(system));
  const actions = scars.length ? sceneState(scene).actions.filter((action) => action.delver === delver.id) : [];
  const changes = scars.flatMap((scar) => {
    const clearedBy = scarClearedBy(idOf(scar), scar.system.clearedBy, actions);
    return clearedBy === scar.system.clearedBy ? [] : [{ _id: idOf(scar), clearedBy }];
  });
  // The GM may have corrected an action while this write was on its way, so check again.
  if (await saveClearedBy(delver, changes)) await syncScars(scene, delver);
}

export async function syncAllScars(scene: StoryScene): Promise<void> {
  await Promise.all(actorsOf("delver").map((delver) => syncScars(scene, delver)));
}

/** Keeps an action as hidden as its card, which Foundry's own menu can reveal or conceal. */
export async function setActionAudience(
  scene: StoryScene,
  delver: Delver,
  id: string,
  audience: Audience,
): Promise<void> {
  if (id in delver.system.actions) await delver.system.save({ actions: { [id]: { audience: [...audience] } } });
  await syncScars(scene, delver);
}
