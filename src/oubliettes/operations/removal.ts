// What must be written down before a delver, a scene or a campaign is deleted or overwritten.
import { idOf, isActor, isMessage } from "../../foundry/data/documents.ts";
import { awaitAnswer } from "../../foundry/data/writes.ts";
import { refuse } from "../../rules/refusal.ts";
import { keepAttemptsOf } from "./attempts.ts";
import { saveShedScars, writeLogs } from "./log.ts";
import { enqueueStory } from "./queue.ts";

/**
 * Cards read corrections, wounds and rewards from a scene and its delvers. This saves those facts on the cards
 * themselves. `uuid` is that of a delver, a scene or a campaign.
 */
export async function keepCardsAbout(uuid: string): Promise<void> {
  const changes = (): object[] =>
    game.messages.contents.flatMap((message: unknown) => {
      if (!isMessage(message, "trial") && !isMessage(message, "outcome")) return [];
      const { system } = message;
      if (!message.isOwner || !system.dependencies().some((key) => key.startsWith(uuid))) return [];
      const kept = system.factsToKeep();
      if (JSON.stringify(kept) === JSON.stringify(system.kept)) return [];
      // The card's own copy of a summary from 0.2.0 can name what the players do not know of.
      const told = isMessage(message, "outcome") && { summary: message.system.view().summary };
      return { _id: idOf(message), system: { kept, ...told } };
    });
  const due = changes();
  if (!due.length) return;
  await awaitAnswer(ChatMessage.updateDocuments(due));
  // A module can veto the update of any one card.
  if (changes().length) refuse("notSaved");
}

export function beforeDelverRemoval(delver: Actor.Implementation): Promise<void> {
  return enqueueStory(async () => {
    await writeLogs(idOf(delver));
    if (game.user.isGM && isActor(delver, "delver")) await keepAttemptsOf(delver);
    await keepCardsAbout(delver.uuid);
  });
}

/** Saves what shed scars and cards read from a scene. `uuid` is that of a scene or a campaign. */
export async function beforeSceneRemoval(uuid: string): Promise<void> {
  await saveShedScars();
  await keepCardsAbout(uuid);
}

export const beforeCampaignRemoval = (uuid: string): Promise<void> => enqueueStory(() => beforeSceneRemoval(uuid));
