// Opening a scene, and what can change how it opened.
import { without } from "../../foundry/generations.ts";
import { actorsOf, idOf, isItem } from "../../foundry/model.ts";
import { announce, notice } from "../../foundry/post.ts";
import { requireGM, requirePlayable } from "../../foundry/refusals.ts";
import { saveSetting } from "../../foundry/settings.ts";
import { t } from "../../foundry/words.ts";
import { addItem, inTurn } from "../../foundry/writes.ts";
import { listOf, optionalLine } from "../../rules/input.ts";
import { derivedId, withIds } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { SceneCardData } from "../cards/scene-card.ts";
import { activeCampaign, type Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { aftermathOf, playOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { isCounted, MAX_PARTY } from "../rules/tally.ts";
import { advanceGoal, newSeats, presentDelvers, requireSeatable } from "./party.ts";
import { campaignOrNew } from "./preparation.ts";

export interface NewScene {
  name?: string;
  dangerous?: boolean;
  party?: readonly unknown[];
}

function requireFreeStage(campaign?: Campaign): void {
  requireGM();
  const open = campaign?.system.open ?? activeCampaign()?.system.open;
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
  const players = playOf(scene).party.length;
  const card: SceneCardData = {
    name: scene.name,
    number,
    framing: turned ? "" : description,
    dangerous,
    turned,
    players,
    allowance,
  };
  return announce("scene", `${run}-${dangerous}`, card);
}

/** Drops the records that ended scenes have frozen, and any that came along in a copy. */
async function prune(campaign: Campaign, delver: Delver): Promise<void> {
  const runs = new Set(campaign.system.played.filter(({ system }) => system.ended).map(({ system }) => system.run));
  const stale = withIds(delver.system.actions).filter((action) => runs.has(action.run) || action.delver !== delver.id);
  if (stale.length) await delver.system.save({ actions: without(stale.map(({ id }) => id)) });
}

/** Copies the latest scene's wounds and rewards onto it, for the history. */
export async function recordAftermath({ system: { latest } }: Campaign): Promise<void> {
  if (!latest?.system.ended) return;
  const { wounded, rewards } = aftermathOf(latest);
  const passedOver = Object.keys(latest.system.wounded).filter(
    (id) => !(id in wounded) && latest.system.wounded[id]?.named,
  );
  await latest.system.save({ wounded: { ...without(passedOver), ...wounded }, rewards });
}

async function open(campaign: Campaign, scene: StoryScene, party: Delver[], version: unknown): Promise<void> {
  // Two GMs opening this scene start from the same version of the campaign, and so mint the same run.
  const run = scene.system.run || derivedId(scene.uuid, String(version));
  const number = (campaign.system.played.findLast((other) => other !== scene)?.system.number ?? 0) + 1;
  const absent = Object.keys(scene.system.cast).filter((id) => !party.some((delver) => delver.id === id));
  const cast = { ...without(absent), ...Object.fromEntries(party.map((delver) => [idOf(delver), delver.name])) };
  await Promise.all([
    recordAftermath(campaign),
    scene.system.save({ run, number, cast }),
    saveSetting("campaign", idOf(campaign)),
  ]);
  // Another GM may have reopened the last scene, or opened another, since the stage was free.
  const { latest } = campaign.system;
  if (latest !== scene) requireFreeStage(campaign);
  // This write is the one that opens it. Until then the scene is still only prepared.
  await campaign.system.save({ current: idOf(scene), party: newSeats(campaign, party), ending: "" });
  if (latest && latest !== scene && !latest.system.ended) await latest.system.save({ ended: Date.now() });
  await Promise.all([announceScene(scene, false), ...actorsOf("delver").map((delver) => prune(campaign, delver))]);
}

export function openScene(campaign: Campaign, scene: StoryScene): Promise<void> {
  return inTurn(campaign.uuid, async () => {
    if (campaign.system.played.includes(scene)) return;
    requireFreeStage(campaign);
    await open(campaign, scene, checkParty(presentDelvers(campaign)), campaign._stats.modifiedTime);
  });
}

/** Starts a scene on the spot. */
export async function startScene({ name, dangerous, party }: NewScene = {}, chosen?: Campaign): Promise<StoryScene> {
  requireFreeStage(chosen);
  const title = optionalLine(name);
  const given = party && checkParty(listOf(party, "party"));
  const campaign = chosen ?? (await campaignOrNew());
  return inTurn(campaign.uuid, async () => {
    requireFreeStage(campaign);
    const delvers = given ?? checkParty(presentDelvers(campaign));
    const { played } = campaign.system;
    const version = campaign._stats.modifiedTime;
    const _id = derivedId(campaign.uuid, String(version), title, +!!dangerous, played.length);
    const untitled = t("Scene.untitled", { number: (played.at(-1)?.system.number ?? 0) + 1 });
    await addItem(campaign, { _id, type: "scene", name: title || untitled, system: { dangerous: !!dangerous } });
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
  return inTurn(campaign.uuid, async () => {
    requireGM();
    const { open: scene, played } = campaign.system;
    if (!scene) return;
    if (playOf(scene).actions.some(isCounted)) refuse("sceneUnderWay");
    const { run } = scene.system;
    const advanced = campaign.system.delvers.filter(({ system }) => system.goalAdvancedIn(run));
    await Promise.all(advanced.map((delver) => advanceGoal(scene, delver, false)));
    await campaign.system.save({ current: played.findLast((other) => other !== scene)?.id ?? "" });
    await scene.system.save({ run: "", frozen: { party: [], actions: [] } });
    await notice("oubliettes", "putBack", { name: scene.name }, [run]);
  });
}
