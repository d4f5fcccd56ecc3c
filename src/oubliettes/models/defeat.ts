// Works out whether the party's wounds lose the campaign.
import { idOf } from "../../foundry/data/documents.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { OLD_PLAYED_ON } from "../migrations/source-0.1.0.ts";
import { campaignFails } from "../rules/campaign.ts";
import { countsAsWound } from "../rules/wounds.ts";
import type { Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import type { StoryScene } from "./scene.ts";
import { openWounds } from "./traits.ts";
import { latestScene } from "./world.ts";
import { scenesOwingWound } from "./wound-assignment.ts";

/** A wound that counts toward losing. */
export interface CountedWound {
  /** Changes if the wound is taken back and dealt again. */
  key: string;
  /** The key that it had while it was still owed. Choosing its form does not make it a new wound. */
  owedKey: string;
}

export const isAmong = (keys: readonly string[], { key, owedKey }: CountedWound): boolean =>
  keys.includes(key) || keys.includes(owedKey);

/** Gives the scenes before the latest from which the delver still owes a wound. */
export const overdueWounds = (delver: Delver): StoryScene[] =>
  scenesOwingWound(delver).filter((scene) => scene !== latestScene());

function countedWounds(delver: Delver, isWithheld?: (rollId: string) => boolean): CountedWound[] {
  const scarsAreWounds = game.settings.get(SYSTEM, "scarsAreWounds");
  const taken = openWounds(delver, isWithheld).filter(({ system }) => countsAsWound(system, scarsAreWounds));
  const owedKey = (woundId: string): string => `${delver.id} ${woundId}`;
  return [
    ...taken.map((wound) => ({
      key: `${owedKey(idOf(wound))} ${wound._stats.createdTime}`,
      owedKey: owedKey(idOf(wound)),
    })),
    ...overdueWounds(delver).map(({ system: { run } }) => ({ key: owedKey(run), owedKey: owedKey(run) })),
  ];
}

export const woundCounts = (campaign: Campaign, isWithheld?: (rollId: string) => boolean): number[] =>
  campaign.system.characters.map((delver) => countedWounds(delver, isWithheld).length);

/** Gives the party's wounds if they lose the campaign, and otherwise none. */
export function losingWounds(campaign: Campaign): CountedWound[] {
  const byDelver = campaign.system.characters.map((delver) => countedWounds(delver));
  return campaignFails(byDelver.map((wounds) => wounds.length)) ? byDelver.flat() : [];
}

/** Gives the losing wounds that the GM has not answered, by ending the campaign or by playing on. */
export function unansweredWounds(campaign: Campaign): CountedWound[] {
  const { ending, playedOnDespite } = campaign.system;
  // Version 0.1.0 stored that the GM played on, but not the wounds. A world migration adds those when a GM logs in.
  const isUnknown = playedOnDespite.some((key) => key.startsWith(OLD_PLAYED_ON));
  return ending || isUnknown ? [] : losingWounds(campaign).filter((wound) => !isAmong(playedOnDespite, wound));
}
