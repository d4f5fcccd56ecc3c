// Deciding who bears the wounds of a failed scene.
import { hasItem, hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Delver } from "../models/delver.ts";
import type { StoryScene } from "../models/scene.ts";
import { delverById, isLatestScene } from "../models/world.ts";
import { woundAssignment, woundFrom } from "../models/wound-assignment.ts";
import { drawLots, nextClaimOrder, surplusClaimants } from "../rules/wounds.ts";
import { bearerClaims } from "./log.ts";
import { enqueueStory } from "./queue.ts";

/** Gives the order for a new claim on a wound, or refuses if every wound has its bearer. */
function newClaimOrder(scene: StoryScene): number {
  const { wounds, bearers, candidates } = woundAssignment(scene);
  if (!isLatestScene(scene) || bearers.length >= wounds) refuse("noWoundFree");
  return nextClaimOrder(candidates, scene.system.releasedOrder);
}

export function volunteer(scene: StoryScene, delver: Delver): Promise<void> {
  return enqueueStory(async () => {
    requirePlayable(delver);
    if (woundAssignment(scene).bearers.includes(idOf(delver))) return;
    await delver.system.save({ volunteered: { outcomeId: scene.system.outcomeId, order: newClaimOrder(scene) } });
  });
}

export function chooseWounded(scene: StoryScene, id: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    if (!woundAssignment(scene).bearers.includes(id))
      await scene.system.save({ chosenOrder: { [id]: newClaimOrder(scene) } });
  });
}

export function woundByLots(scene: StoryScene): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const { wounds, candidates } = woundAssignment(scene);
    const drawn = drawLots(wounds, candidates, scene.system.outcomeId);
    if (!drawn.length) return;
    const order = newClaimOrder(scene);
    await scene.system.save({ chosenOrder: Object.fromEntries(drawn.map((id) => [id, order])) });
  });
}

/**
 * Lets a delver off, and takes back the wound if they have chosen it. Volunteers who were not needed are released, so
 * that the wound does not pass to one of them unasked.
 */
export function spare(scene: StoryScene, id: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const { wounds, candidates, bearers } = woundAssignment(scene);
    if (!bearers.includes(id)) return;
    const { log, releasedOrder } = scene.system;
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    const order = nextClaimOrder(candidates, releasedOrder);
    const logged = id in log.wounds && { log: { wounds: deleteKeys([id]) } };
    // A delver who still has the wound is still its bearer, so an interrupted try can be repeated.
    const letOff = async (): Promise<void> => {
      await scene.system.save({
        chosenOrder: bearerClaims(scene),
        sparedOrder: { [id]: order },
        releasedOrder: order,
        ...logged,
      });
      // The player may have taken the wound while that write was on its way.
      const taken = woundFrom(scene, delver);
      if (taken) await deleteDocument(taken);
    };
    const name = delver?.name ?? log.party.find((member) => member.id === id)?.name ?? "";
    const text = surplusClaimants(wounds, candidates).length ? "sparedAndReleased" : wound ? "spared" : "letOff";
    await saveAndAnnounce(
      letOff,
      delver && wound ? hasItem(delver, idOf(wound), false) : hasValue(scene, `sparedOrder.${id}`, order),
      noticeMessage("oubliettes", noticeText(text, { name }), [
        scene.system.outcomeId,
        id,
        wound?._stats.createdTime ?? order,
      ]),
    );
  });
}
