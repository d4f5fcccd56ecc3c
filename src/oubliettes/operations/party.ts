import { idOf, isActor } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { refuse } from "../../rules/refusal.ts";
import { moveTo, nextPosition } from "../../story/rules/order.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import type { StoryScene } from "../models/scene.ts";
import { isWorldDelver, seatedDelvers } from "../models/world.ts";
import { writeInScene } from "./corrections.ts";
import { writeLogs } from "./log.ts";
import { enqueueStory } from "./queue.ts";

/** Only a delver in the world's sidebar can have a seat. */
export function requireSeatable(actor: unknown): Delver {
  if (!isActor(actor, "delver")) return refuse("notDelver");
  return isWorldDelver(actor) ? actor : refuse("notInWorld", { name: actor.name });
}

/** Gives the next seats to those of these delvers who have none. The caller holds the queue. */
export async function seatDelvers(campaign: Campaign, delvers: readonly Delver[]): Promise<void> {
  const { party } = campaign.system;
  const firstFree = nextPosition(Object.values(party));
  const newcomers = delvers.map(idOf).filter((id) => !(id in party));
  if (newcomers.length)
    await campaign.system.save({ party: Object.fromEntries(newcomers.map((id, index) => [id, firstFree + index])) });
}

/** Seats a delver. With `scene`, they also join that open scene. */
export function seat(campaign: Campaign, actor: unknown, scene?: StoryScene): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    requirePlayable(campaign);
    const delver = requireSeatable(actor);
    await seatDelvers(campaign, [delver]);
    if (scene) await writeInScene(scene, idOf(delver), true);
  });
}

export const leaveScene = (scene: StoryScene, id: string): Promise<void> =>
  enqueueStory(() => writeInScene(scene, id, false));

export function unseat(campaign: Campaign, id: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const { openScene: scene } = campaign.system;
    await writeLogs(id);
    if (scene) await writeInScene(scene, id, false);
    await campaign.system.save({ party: deleteKeys([id]), unseated: { [id]: true } });
  });
}

export function moveSeat(campaign: Campaign, id: string, position: number): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const order = moveTo(seatedDelvers(campaign).map(idOf), id, position);
    await campaign.system.save({ party: Object.fromEntries(order.map((delver, index) => [delver, index + 1])) });
  });
}
