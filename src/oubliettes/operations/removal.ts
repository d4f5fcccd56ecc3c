// What must be written down before a delver, a scene or a campaign is deleted or overwritten.
import { idOf, isActor } from "../../foundry/data/documents.ts";
import { keepAttemptsOf } from "./attempts.ts";
import { keepCardsAbout } from "./keeping-cards.ts";
import { saveShedScars, writeLogs } from "./log.ts";
import { enqueueStory } from "./queue.ts";

export function beforeDelverRemoval(delver: Actor.Implementation): Promise<void> {
  return enqueueStory(async () => {
    await writeLogs(idOf(delver));
    if (game.user.isGM && isActor(delver, "delver")) await keepAttemptsOf(delver);
    await keepCardsAbout(delver.uuid);
  });
}

/** Which scars are shed, and what cards show, is read from scenes. `uuid` is that of one, or of a whole campaign. */
export async function beforeSceneRemoval(uuid: string): Promise<void> {
  await saveShedScars();
  await keepCardsAbout(uuid);
}

export const beforeCampaignRemoval = (uuid: string): Promise<void> => enqueueStory(() => beforeSceneRemoval(uuid));
