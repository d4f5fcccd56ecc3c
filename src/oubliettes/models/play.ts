// How a scene stands, read afresh from the campaign and its delvers. Nothing here writes.
import { idOf, isActor, isItem, itemsOf } from "../../foundry/model.ts";
import type { Named } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { campaignFails } from "../rules/campaign.ts";
import { sceneResult, type SceneResult } from "../rules/outcome.ts";
import { isCounted, judge, judgeEnded, type Action, type Judged, type Table } from "../rules/tally.ts";
import { isScar, woundBearers, type Candidate } from "../rules/wounds.ts";
import { activeCampaign, campaignOf, delverById, type Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import type { Reward, StoryScene, Wounded } from "./scene.ts";

export interface Play {
  party: Named[];
  table: Table;
  /** As recorded, before corrections. */
  records: Action[];
  actions: Judged[];
  /** Null for a casual scene, or one with nobody in it. */
  result: (SceneResult & { successes: number }) | null;
}

export const named = (actor: Actor.Implementation): Named => ({ id: idOf(actor), name: actor.name });

export function playOf(scene: StoryScene): Play {
  const { run, cast, allowance, flipped, counted, revealed, ended, frozen, dangerous } = scene.system;
  const party = ended ? frozen.party : (campaignOf(scene)?.system.seated(Object.keys(cast)).map(named) ?? []);
  const table = { party: party.map(({ id }) => id), allowance, flipped, counted, revealed };
  const live = game.actors.contents.flatMap((actor) => (isActor(actor, "delver") ? actor.system.actionsIn(run) : []));
  // A reopened scene keeps what it froze, since the delvers' own records may have been pruned.
  const records = [...new Map([...frozen.actions, ...live].map((action) => [action.id, action])).values()];
  const actions = ended ? judgeEnded(frozen.actions, live, table) : judge(records, table);
  const successes = actions.filter((action) => isCounted(action) && action.success).length;
  const result = dangerous && party.length ? { ...sceneResult(party.length, successes), successes } : null;
  return { party, table, records, actions, result };
}

export const isLatest = (scene: StoryScene): boolean => campaignOf(scene)?.system.current === scene.id;

/** The wound that a delver took from a scene. Its id is the scene's run, so there is never a second. */
export function woundFrom(scene: StoryScene, delver: Delver | undefined): Item.OfType<"wound"> | undefined {
  const wound = delver?.items.get(scene.system.run);
  return isItem(wound, "wound") ? wound : undefined;
}

export interface Toll {
  wounds: number;
  candidates: Candidate[];
  bearers: string[];
}

/** The wounds that an ended scene deals, and who bears them. */
export function tollOf(scene: StoryScene): Toll {
  const { ended, frozen, wounded, ending } = scene.system;
  const wounds = ended ? (playOf(scene).result?.wounds ?? 0) : 0;
  const candidates = (wounds ? frozen.party : []).flatMap(({ id }): Candidate[] => {
    const delver = delverById(id);
    if (!delver) return [];
    const { volunteered } = delver.system;
    const taken = !!woundFrom(scene, delver);
    const time = volunteered.ending === ending && isLatest(scene) ? volunteered.time : 0;
    return [{ id, taken, named: wounded[id]?.named ?? 0, spared: wounded[id]?.named === 0, volunteered: time }];
  });
  return { wounds: Math.min(wounds, candidates.length), candidates, bearers: woundBearers(wounds, candidates) };
}

/** The earliest scene from which a delver bears a wound that they have yet to choose. */
export function owingScene(delver: Delver): StoryScene | undefined {
  if (delver !== delverById(idOf(delver))) return undefined;
  const { played = [], latest } = activeCampaign()?.system ?? {};
  return played.find((scene) => {
    const word = scene.system.wounded[idOf(delver)];
    const isBearer = scene === latest ? tollOf(scene).bearers.includes(idOf(delver)) : word?.named && !word.wound;
    return isBearer && !woundFrom(scene, delver);
  });
}

export interface Aftermath {
  wounded: Record<string, Wounded>;
  rewards: Record<string, Reward>;
}

/** A scene's wounds and rewards: what the scene has on record, brought up to date from the delvers. */
export function aftermathOf(scene: StoryScene): Aftermath {
  const { run, wounded: recorded } = scene.system;
  const rewards = { ...scene.system.rewards };
  const wounded: Aftermath["wounded"] = {};
  const onRecord = Object.keys(recorded).filter((id) => recorded[id]?.named && !(isLatest(scene) && delverById(id)));
  for (const id of isLatest(scene) ? [...tollOf(scene).bearers, ...onRecord] : onRecord) {
    const delver = delverById(id);
    const wound = woundFrom(scene, delver);
    const before = recorded[id] ?? { who: delver?.name ?? "", named: 0, wound: "", scar: false };
    wounded[id] = {
      ...before,
      named: before.named || 1,
      ...(wound && { wound: wound.name, scar: isScar(wound.system) }),
    };
  }
  for (const delver of isLatest(scene) ? (campaignOf(scene)?.system.delvers ?? []) : []) {
    const granted = itemsOf(delver, "bonus").filter(({ system }) => system.run === run);
    for (const bonus of granted) rewards[idOf(bonus)] = { who: delver.name, name: bonus.name };
  }
  return { wounded, rewards };
}

export const woundCounts = (campaign: Campaign): number[] =>
  campaign.system.delvers.map(({ system }) => system.woundCount);

/** If the party's wounds lose the campaign, an id for just these wounds; otherwise blank. */
export function doomOf(campaign: Campaign): string {
  if (!campaignFails(woundCounts(campaign))) return "";
  const wounds = campaign.system.delvers.flatMap(({ system }) => system.openWounds.map(({ uuid }) => uuid));
  return derivedId(campaign.uuid, ...wounds.sort());
}
