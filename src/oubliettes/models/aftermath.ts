// Works out what follows from an ended scene: its wounds, its rewards, and whether the campaign is lost.
import { idOf, itemById, itemsOf } from "../../foundry/data/documents.ts";
import { derivedId } from "../../rules/records.ts";
import { campaignFails } from "../rules/campaign.ts";
import { isScar, woundBearers, type Candidate } from "../rules/wounds.ts";
import { activeCampaign, campaignOf, type Campaign } from "./campaign.ts";
import { delverById, isWorldDelver, type Delver } from "./delver.ts";
import type { WoundItem } from "./items.ts";
import { isLatestScene, sceneState } from "./scene-state.ts";
import type { RewardRecord, StoryScene, WoundRecord } from "./scene.ts";

/** A wound from a scene has the scene's run as its id, so a delver can never take two. */
export const woundFrom = (scene: StoryScene, delver: Delver | undefined): WoundItem | undefined =>
  itemById(delver, "wound", scene.system.run);

export interface WoundAssignment {
  wounds: number;
  candidates: Candidate[];
  bearers: string[];
}

/** Gives how many wounds an ended scene deals, and who bears them. `woundBearers` explains the order of claims. */
export function woundAssignment(scene: StoryScene): WoundAssignment {
  const { ended, frozen, wounded, outcomeId } = scene.system;
  const wounds = ended ? (sceneState(scene).result?.wounds ?? 0) : 0;
  const candidates = (wounds ? frozen.party : []).flatMap(({ id }): Candidate[] => {
    const delver = delverById(id);
    if (!delver) return [];
    const { volunteered } = delver.system;
    const volunteeredAt = volunteered.ending === outcomeId && isLatestScene(scene) ? volunteered.time : 0;
    const chosenAt = wounded[id]?.named;
    return [
      { id, hasWound: !!woundFrom(scene, delver), chosenAt: chosenAt ?? 0, isSpared: chosenAt === 0, volunteeredAt },
    ];
  });
  return { wounds: Math.min(wounds, candidates.length), candidates, bearers: woundBearers(wounds, candidates) };
}

/** Gives the earliest scene from which a delver bears a wound whose form they have not chosen yet. */
export function sceneOwingWound(delver: Delver): StoryScene | undefined {
  if (!isWorldDelver(delver)) return undefined;
  const { playedScenes = [], latestScene } = activeCampaign()?.system ?? {};
  return playedScenes.find((scene) => {
    const record = scene.system.wounded[idOf(delver)];
    const isBearer =
      scene === latestScene ? woundAssignment(scene).bearers.includes(idOf(delver)) : record?.named && !record.wound;
    return isBearer && !woundFrom(scene, delver);
  });
}

export interface Aftermath {
  wounded: Record<string, WoundRecord>;
  rewards: Record<string, RewardRecord>;
}

/**
 * Gives a scene's wounds and rewards. An earlier scene has them on record. For the latest they can still change, so
 * they are read from the delvers, and the record supplies only those of delvers who have been deleted.
 */
export function aftermathOf(scene: StoryScene): Aftermath {
  const { run, wounded: records } = scene.system;
  const isLatest = isLatestScene(scene);
  const rewards = { ...scene.system.rewards };
  const wounded: Aftermath["wounded"] = {};
  const onRecord = Object.keys(records).filter((id) => records[id]?.named && !(isLatest && delverById(id)));
  for (const id of isLatest ? [...woundAssignment(scene).bearers, ...onRecord] : onRecord) {
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    const record = records[id] ?? { who: delver?.name ?? "", named: 0, wound: "", scar: false };
    // A volunteer was never chosen by the GM, but 0 would mean that they were spared.
    wounded[id] = {
      ...record,
      named: record.named || 1,
      ...(wound && { wound: wound.name, scar: isScar(wound.system) }),
    };
  }
  for (const delver of isLatest ? (campaignOf(scene)?.system.delvers ?? []) : []) {
    const granted = itemsOf(delver, "bonus").filter(({ system }) => system.run === run);
    for (const bonus of granted) rewards[idOf(bonus)] = { who: delver.name, name: bonus.name };
  }
  return { wounded, rewards };
}

export const woundCounts = (campaign: Campaign): number[] =>
  campaign.system.delvers.map(({ system }) => system.woundCount);

/** If the party's wounds lose the campaign, gives a key for exactly these wounds. Otherwise it is blank. */
export function defeatKey(campaign: Campaign): string {
  if (!campaignFails(woundCounts(campaign))) return "";
  const wounds = campaign.system.delvers.flatMap(({ system }) => system.openWounds.map(({ uuid }) => uuid));
  return derivedId(campaign.uuid, ...wounds.sort());
}
