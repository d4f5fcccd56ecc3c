// Ending a scene or the campaign, and taking that back.
import { cardMessage, noticeMessage, noticeText, postOnce } from "../../foundry/chat/post.ts";
import { actorsOf, idOf, itemsOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { refuse } from "../../rules/refusal.ts";
import { defeatKey, woundFrom } from "../models/aftermath.ts";
import { activeCampaign, type Campaign, type CampaignEnding } from "../models/campaign.ts";
import { isLatestScene, sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";
import { syncAllScars } from "./scars.ts";
import { recordAftermath } from "./scenes.ts";

export interface EndSceneResult {
  outcome: Outcome | null;
  wounds: number;
}

export async function endScene(scene = activeCampaign()?.system.openScene): Promise<EndSceneResult> {
  requireGM();
  if (!scene) return refuse("noScene");
  return enqueue(scene.parent?.uuid ?? "", async () => {
    if (!scene.system.ended) {
      const { party, records } = sceneState(scene);
      // One GM may have wounded a delver while another was reopening the scene. That must not carry over.
      const wounded = deleteKeys(Object.keys(scene.system.wounded));
      await scene.system.save({ ended: Date.now(), frozen: { party, actions: records }, wounded });
    }
    const { party, result } = sceneState(scene);
    const { outcomeId } = scene.system;
    const ended = { outcome: result?.outcome ?? null, wounds: result?.wounds ?? 0 };
    const card = {
      scene: scene.uuid,
      ending: outcomeId,
      name: scene.name,
      players: result ? party.length : 0,
      successes: result?.successes ?? 0,
    };
    const [isFirst] = await Promise.all([
      postOnce(cardMessage("outcome", { ...card, key: outcomeId })),
      syncAllScars(scene),
    ]);
    if (isFirst) Hooks.callAll("oubliettes-lethe.sceneEnd", scene, ended);
    return ended;
  });
}

async function takeBackAftermath(scene: StoryScene): Promise<void> {
  const fromScene = actorsOf("delver").flatMap((delver) => [
    woundFrom(scene, delver) ?? [],
    itemsOf(delver, "bonus").filter(({ system }) => system.run === scene.system.run),
  ]);
  await Promise.all(fromScene.flat().map(deleteDocument));
}

export function reopenScene(campaign: Campaign): Promise<void> {
  return enqueue(campaign.uuid, async () => {
    requireGM();
    const scene = campaign.system.latestScene;
    if (!scene?.system.ended) return;
    const elsewhere = activeCampaign()?.system.openScene;
    if (elsewhere) refuse("sceneOpen", { name: elsewhere.name });
    const { ended, outcomeId, reopened, wounded, rewards } = scene.system;
    // Delete the wounds first, so that an interrupted reopening can be retried. Delete them again below, in case a
    // player has just added one.
    await takeBackAftermath(scene);
    const cleared = { wounded: deleteKeys(Object.keys(wounded)), rewards: deleteKeys(Object.keys(rewards)) };
    await Promise.all([
      scene.system.save({ ended: 0, reopened: reopened + 1, ...cleared }),
      campaign.system.save({ ending: "" }),
      game.settings.set(SYSTEM, "campaign", idOf(campaign)),
    ]);
    // Another GM may have started the next scene meanwhile.
    if (!isLatestScene(scene)) return scene.system.save({ ended });
    await takeBackAftermath(scene);
    await Promise.all([
      syncAllScars(scene),
      postOnce(noticeMessage("oubliettes", noticeText("reopened", { name: scene.name }), [outcomeId])),
    ]);
  });
}

/** Ends the campaign. A blank ending goes on with it instead, whatever wounds the party has. */
export function endCampaign(campaign: Campaign, ending: CampaignEnding): Promise<void> {
  return enqueue(campaign.uuid, async () => {
    requireGM();
    const { openScene, ending: endingBefore, playedOn: playedOnBefore } = campaign.system;
    if (openScene && ending) refuse("sceneOpen", { name: openScene.name });
    const playedOn = ending ? playedOnBefore : defeatKey(campaign);
    if (ending === endingBefore && playedOn === playedOnBefore) return;
    const event = [campaign.uuid, campaign._stats.modifiedTime];
    await Promise.all([recordAftermath(campaign), campaign.system.save({ ending, playedOn })]);
    await postOnce(noticeMessage("oubliettes", noticeText(ending || "playOn", { name: campaign.name }), event));
  });
}
