import { actorsOf, idOf, isActor } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Campaign } from "../models/campaign.ts";
import { isWorldDelver, type Delver } from "../models/delver.ts";
import type { StoryScene } from "../models/scene.ts";
import { moveTo } from "../rules/campaign.ts";
import { setInScene } from "./corrections.ts";

/** Only a delver in the world's sidebar can have a seat. */
export function requireSeatable(actor: unknown): Delver {
  if (!isActor(actor, "delver")) return refuse("notDelver");
  return isWorldDelver(actor) ? actor : refuse("notInWorld", { name: actor.name });
}

/** Gives the next seat numbers to those of these delvers who have no seat. */
export function newSeats(campaign: Campaign, delvers: readonly Delver[]): Record<string, number> {
  const { party } = campaign.system;
  const last = Math.max(0, ...Object.values(party));
  const newcomers = delvers.map(idOf).filter((id) => !(id in party));
  return Object.fromEntries(newcomers.map((id, index) => [id, last + index + 1]));
}

/** Gives the delvers of connected players, and those that no player owns. If nobody is connected, gives the party. */
export function presentDelvers(campaign: Campaign): Delver[] {
  const party = campaign.system.delvers;
  const players = game.users.filter((user) => !user.isGM);
  const playedBy = (user: User.Stored): Delver[] => {
    const { character } = user;
    if (isActor(character, "delver")) return [character];
    const seated = party.filter((delver) => delver.testUserPermission(user, "OWNER"));
    const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return seated.length ? seated : actorsOf("delver").filter(({ ownership }) => ownership[user.id] === OWNER);
  };
  const connected = players.filter(({ active }) => active).flatMap(playedBy);
  const companions = party.filter((delver) => !players.some((user) => delver.testUserPermission(user, "OWNER")));
  return connected.length ? [...new Set([...connected, ...companions])] : party;
}

export function seat(campaign: Campaign, actor: unknown): Promise<void> {
  return enqueue(campaign.uuid, async () => {
    requireGM();
    await campaign.system.save({ party: newSeats(campaign, [requireSeatable(actor)]) });
  });
}

export async function unseat(campaign: Campaign, id: string): Promise<void> {
  requireGM();
  const { openScene } = campaign.system;
  if (openScene) await setInScene(openScene, id, false);
  await campaign.system.save({ party: deleteKeys([id]) });
}

export function moveSeat(campaign: Campaign, id: string, position: number): Promise<void> {
  return enqueue(campaign.uuid, async () => {
    requireGM();
    const order = moveTo(campaign.system.delvers.map(idOf), id, position);
    await campaign.system.save({ party: Object.fromEntries(order.map((delver, index) => [delver, index + 1])) });
  });
}

export async function advanceGoal(scene: StoryScene, delver: Delver, advanced: boolean): Promise<void> {
  requireGM();
  const { run } = scene.system;
  await (delver.system.goalAdvancedIn(run) ?? delver.system.goal)?.system.save({ steps: { [run]: advanced } });
}
