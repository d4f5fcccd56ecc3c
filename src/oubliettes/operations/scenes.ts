// Opening a scene, and what can change how it opened.
import { cardMessage, noticeMessage, noticeText, postOnce } from "../../foundry/chat/post.ts";
import { actorsOf, idOf, isItem } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { createItem } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { listOf, optionalLine } from "../../rules/input.ts";
import { derivedId, withIds } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { aftermathOf } from "../models/aftermath.ts";
import { activeCampaign, type Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { isCounted, MAX_PARTY } from "../rules/tally.ts";
import { advanceGoal, newSeats, presentDelvers, requireSeatable } from "./party.ts";
import { findOrCreateCampaign } from "./preparation.ts";

export interface NewScene {
  name?: string;
  dangerous?: boolean;
  party?: readonly unknown[];
}

function requireNoOpenScene(campaign?: Campaign): void {
  requireGM();
  const open = campaign?.system.openScene ?? activeCampaign()?.system.openScene;
  if (open) refuse("sceneOpen", { name: open.name });
  if (campaign) requirePlayable(campaign);
}

function checkParty(party: readonly unknown[]): Delver[] {
  const distinct = [...new Set(party)];
  if (distinct.length > MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
  return distinct.map(requireSeatable);
}

function announceScene(scene: StoryScene, turned: boolean): Promise<boolean> {
  const { run, number, description, dangerous, allowance } = scene.system;
  const players = sceneState(scene).party.length;
  const card = {
    name: scene.name,
    number,
    framing: turned ? "" : description,
    dangerous,
    turned,
    players,
    allowance,
  };
  return postOnce(cardMessage("scene", { ...card, key: `${run}-${dangerous}` }));
}

/** Deletes a delver's records of the actions that ended scenes have frozen, and any that it has from being a copy. */
async function deleteOldActions(campaign: Campaign, delver: Delver): Promise<void> {
  const runs = new Set(
    campaign.system.playedScenes.filter(({ system }) => system.ended).map(({ system }) => system.run),
  );
  const stale = withIds(delver.system.actions).filter((action) => runs.has(action.run) || action.delver !== delver.id);
  if (stale.length) await delver.system.save({ actions: deleteKeys(stale.map(({ id }) => id)) });
}

/** Copies the latest scene's wounds and rewards onto it, for the history. */
export async function recordAftermath({ system: { latestScene: latest } }: Campaign): Promise<void> {
  if (!latest?.system.ended) return;
  const { wounded, rewards } = aftermathOf(latest);
  const notBearers = Object.keys(latest.system.wounded).filter(
    (id) => !(id in wounded) && latest.system.wounded[id]?.named,
  );
  await latest.system.save({ wounded: { ...deleteKeys(notBearers), ...wounded }, rewards });
}

async function open(campaign: Campaign, scene: StoryScene, party: Delver[], version: unknown): Promise<void> {
  // Two GMs opening this scene start from the same version of the campaign, and so derive the same run.
  const run = scene.system.run || derivedId(scene.uuid, String(version));
  const number = (campaign.system.playedScenes.findLast((other) => other !== scene)?.system.number ?? 0) + 1;
  const absent = Object.keys(scene.system.cast).filter((id) => !party.some((delver) => delver.id === id));
  const cast = { ...deleteKeys(absent), ...Object.fromEntries(party.map((delver) => [idOf(delver), delver.name])) };
  await Promise.all([
    recordAftermath(campaign),
    scene.system.save({ run, number, cast }),
    game.settings.set(SYSTEM, "campaign", idOf(campaign)),
  ]);
  // Another GM may have reopened the last scene, or opened another, since we checked.
  const { latestScene: latest } = campaign.system;
  if (latest !== scene) requireNoOpenScene(campaign);
  // This write is the one that opens it. Until then the scene is still only prepared.
  await campaign.system.save({ current: idOf(scene), party: newSeats(campaign, party), ending: "" });
  if (latest && latest !== scene && !latest.system.ended) await latest.system.save({ ended: Date.now() });
  await Promise.all([
    announceScene(scene, false),
    ...actorsOf("delver").map((delver) => deleteOldActions(campaign, delver)),
  ]);
}

export function openScene(campaign: Campaign, scene: StoryScene): Promise<void> {
  return enqueue(campaign.uuid, async () => {
    if (campaign.system.playedScenes.includes(scene)) return;
    requireNoOpenScene(campaign);
    await open(campaign, scene, checkParty(presentDelvers(campaign)), campaign._stats.modifiedTime);
  });
}

/** Creates a scene and opens it. */
export async function startScene({ name, dangerous, party }: NewScene = {}, chosen?: Campaign): Promise<StoryScene> {
  requireNoOpenScene(chosen);
  const title = optionalLine(name);
  const given = party && checkParty(listOf(party, "party"));
  const campaign = chosen ?? (await findOrCreateCampaign());
  return enqueue(campaign.uuid, async () => {
    requireNoOpenScene(campaign);
    const delvers = given ?? checkParty(presentDelvers(campaign));
    const { playedScenes: played } = campaign.system;
    const version = campaign._stats.modifiedTime;
    const _id = derivedId(campaign.uuid, String(version), title, +!!dangerous, played.length);
    const untitled = localize("Scene.untitled", { number: (played.at(-1)?.system.number ?? 0) + 1 });
    await createItem(campaign, { _id, type: "scene", name: title || untitled, system: { dangerous: !!dangerous } });
    const scene = campaign.items.get(_id);
    if (!isItem(scene, "scene")) return refuse("notSaved");
    await open(campaign, scene, delvers, version);
    return scene;
  });
}

/** A casual scene records no actions, so the tally starts fresh. */
export async function turnDangerous(scene: StoryScene): Promise<void> {
  requireGM();
  if (scene.system.ended) refuse("sceneEnded");
  await scene.system.save({ dangerous: true });
  await announceScene(scene, true);
}

/** Takes back a scene that was opened by mistake. */
export function putBack(campaign: Campaign): Promise<void> {
  return enqueue(campaign.uuid, async () => {
    requireGM();
    const { openScene: scene, playedScenes: played } = campaign.system;
    if (!scene) return;
    if (sceneState(scene).actions.some(isCounted)) refuse("sceneUnderWay");
    const { run } = scene.system;
    const advanced = campaign.system.delvers.filter(({ system }) => system.goalAdvancedIn(run));
    await Promise.all(advanced.map((delver) => advanceGoal(scene, delver, false)));
    await campaign.system.save({ current: played.findLast((other) => other !== scene)?.id ?? "" });
    await scene.system.save({ run: "", frozen: { party: [], actions: [] } });
    await postOnce(noticeMessage("oubliettes", noticeText("putBack", { name: scene.name }), [run]));
  });
}
