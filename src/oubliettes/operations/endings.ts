// Ending a scene or the campaign, and taking that back.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { cardMessage, noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { versionOf } from "../../foundry/data/documents.ts";
import type { Changes } from "../../foundry/data/model.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { optionalText } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Campaign } from "../models/campaign.ts";
import { losingWounds, unansweredWounds } from "../models/defeat.ts";
import { casualAttemptsIn, completeLog } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import { activeCampaign, delversOf, nextOpeningOrder } from "../models/world.ts";
import { woundFrom } from "../models/wound-assignment.ts";
import { withoutPrivateAttempts } from "../rules/attempts.ts";
import type { Outcome } from "../rules/outcome.ts";
import { requireOpen } from "./corrections.ts";
import { saveShedScars, writeLogs } from "./log.ts";
import { keepOnlyIfFirst, requireNoSceneInPlay } from "./one-scene.ts";
import { enqueueStory } from "./queue.ts";
import { summaryAtEnd } from "./summaries.ts";

export interface EndSceneResult {
  outcome: Outcome | null;
  wounds: number;
}

/** Deletes the wounds and rewards that the delvers have from a scene. */
async function deleteAftermath(scene: StoryScene): Promise<void> {
  const fromScene = delversOf(scene).flatMap((delver) => [
    ...delver.system.rewardsFrom(scene.system.run),
    ...delver.system.wounds.filter((wound) => wound === woundFrom(scene, delver)),
  ]);
  for (const item of fromScene) await deleteDocument(item);
}

/** The changes that clear what an earlier outcome of the scene left on it. */
function withoutAftermath({ system: { chosenOrder, sparedOrder, log } }: StoryScene): Changes<SceneData> {
  const clear = (record: object): Record<string, never> => deleteKeys(Object.keys(record));
  return {
    chosenOrder: clear(chosenOrder),
    sparedOrder: clear(sparedOrder),
    releasedOrder: 0,
    woundsSettled: false,
    log: { wounds: clear(log.wounds), rewards: clear(log.rewards) },
  };
}

export async function endScene(scene = activeCampaign()?.system.openScene, summary?: string): Promise<EndSceneResult> {
  requireGM();
  const givenSummary = summary === undefined ? undefined : optionalText(summary).trim();
  if (!scene) return refuse("noScene");
  const resultNow = (): EndSceneResult => sceneState(scene).result ?? { outcome: null, wounds: 0 };
  return enqueueStory(async () => {
    if (scene.system.status === "ended") return resultNow();
    requireOpen(scene);
    // A player who lost their connection just as the scene was reopened may have been left with its wound.
    await deleteAftermath(scene);

    const { party, records, successes, result } = sceneState(scene);
    const { outcomeId, revealed } = scene.system;
    const told = summaryAtEnd(scene, result?.outcome, givenSummary);
    const cleared = withoutAftermath(scene);
    const log = {
      ...cleared.log,
      party,
      actions: withoutPrivateAttempts(records, revealed),
      attempts: casualAttemptsIn(scene),
      successes,
      goalSteps: completeLog(scene).goalSteps,
    };
    const card = {
      key: outcomeId,
      scene: scene.uuid,
      outcomeId,
      name: scene.name,
      players: result ? party.length : 0,
      successes,
      summary: told.summary,
    };
    const save = (): Promise<void> => scene.system.save({ ...cleared, ...told, status: "ended", log });
    if (await saveAndAnnounce(save, hasValue(scene, "status", "ended"), cardMessage("outcome", card))) {
      Hooks.callAll("oubliettes-lethe.sceneEnd", scene, resultNow());
    }
    return resultNow();
  });
}

/**
 * Reopens the latest scene, if it is still the one whose `outcomeId` the GM saw.
 *
 * The scene is paused first, which keeps any other from starting. If that is refused, nothing has changed. If a later
 * step is, the scene stays paused, and reopening it again finishes the job. A wound that a player takes once it is
 * paused is deleted by that player.
 */
export function reopenScene(campaign: Campaign, endedAs: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    requirePlayable(campaign);
    const scene = campaign.system.latestScene;
    if (!scene || scene.system.status === "open") return;
    // Another GM may have played on while this one was being asked.
    if (scene.system.outcomeId !== endedAs) refuse("movedOn");
    requireNoSceneInPlay(scene);
    const { outcomeId, reopenCount, number: sceneNumber, status, openingOrder } = scene.system;
    await saveShedScars();

    const reopen = async (): Promise<void> => {
      await scene.system.save({ status: "paused", openingOrder: nextOpeningOrder() });
      await keepOnlyIfFirst(scene, () => scene.system.save({ status, openingOrder }));
      await deleteAftermath(scene);
      // A defeat that followed from this scene's wounds goes with them. A victory stays until the GM takes it back.
      const { ending, endedAfter } = campaign.system;
      if (ending === "defeat" && (endedAfter ?? sceneNumber) >= sceneNumber) await campaign.system.save({ ending: "" });
      await scene.system.save({
        ...withoutAftermath(scene),
        status: "open",
        reopenCount: reopenCount + 1,
      });
    };
    const message = noticeMessage("oubliettes", noticeText("reopened", { name: scene.name }), [outcomeId]);
    await saveAndAnnounce(reopen, hasValue(scene, "reopenCount", reopenCount + 1), message);
  });
}

export function endCampaign(campaign: Campaign, ending: "victory" | "defeat"): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    requirePlayable(campaign);
    const { openScene: scene, sceneNumber } = campaign.system;
    if (scene) refuse("sceneOpen", { name: scene.name });
    if (campaign.system.ending === ending) return;
    await writeLogs();
    const notice = noticeText(ending, { name: campaign.name });
    await saveAndAnnounce(
      () => campaign.system.save({ ending, endedAfter: sceneNumber }),
      hasValue(campaign, "ending", ending),
      noticeMessage("oubliettes", notice, versionOf(campaign)),
    );
  });
}

/** Goes on with the campaign, in spite of its ending or of the wounds that the party has now. */
export function playOn(campaign: Campaign): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    requirePlayable(campaign);
    const { ending } = campaign.system;
    if (!ending && !unansweredWounds(campaign).length) return;
    const playedOnDespite = losingWounds(campaign).map(({ key }) => key);
    await saveAndAnnounce(
      () => campaign.system.save({ ending: "", playedOnDespite }),
      ending ? hasValue(campaign, "ending", "") : hasValue(campaign, "playedOnDespite", playedOnDespite),
      noticeMessage("oubliettes", noticeText("playOn", { name: campaign.name }), versionOf(campaign)),
    );
  });
}
