// The tracker's heading, and its pages for the party and the plan.
import { actorsOf, idOf, itemsOf } from "../../foundry/model.ts";
import type { Campaign } from "../models/campaign.ts";
import { doomOf, woundCounts } from "../models/play.ts";
import { CAMPAIGN_LENGTH, longestWaiting, woundsFromFailure } from "../rules/campaign.ts";
import { woundsView } from "./delver-view.ts";

export function pacingView(campaign: Campaign): object {
  const { played, delvers, ending, playedOn } = campaign.system;
  const number = played.at(-1)?.system.number ?? 0;
  const goals = delvers.flatMap((delver) => {
    const { goal } = delver.system;
    if (!goal) return [];
    const { achieved } = goal.system;
    const advanced = itemsOf(delver, "goal").filter(({ system }) => system.progress);
    const last = played.findLast(({ system: { run } }) => advanced.some(({ system }) => system.steps[run]));
    return [{ who: delver.name, name: goal.name, achieved, lastAdvanced: last?.system.number ?? 0 }];
  });
  const waiting = longestWaiting(goals, number);
  const doom = doomOf(campaign);
  return {
    pacing: { number, ...CAMPAIGN_LENGTH },
    waiting: waiting?.scenes ? waiting : null,
    ending,
    doomed: !ending && !!doom && doom !== playedOn,
    peril: !ending && woundsFromFailure(woundCounts(campaign)),
  };
}

export function partyView(campaign: Campaign): object {
  const { delvers, party } = campaign.system;
  const unseated = game.user.isGM ? actorsOf("delver").filter((delver) => !(idOf(delver) in party)) : [];
  return {
    seats: delvers.map((delver, index) => ({
      id: delver.id,
      name: delver.name,
      img: delver.img,
      goal: delver.system.goal?.name,
      wounds: woundsView(delver, false).map((wound) => ({ ...wound, delver: delver.id })),
      isFirst: index === 0,
      isLast: index === delvers.length - 1,
    })),
    unseated: unseated.map(({ id, name }) => ({ id, name })),
  };
}

export function planView({ system: { prepared, open } }: Campaign): object {
  return {
    isOpen: !!open,
    prepared: prepared.map(({ id, name, system: { dangerous, opening } }, index) => ({
      id,
      name,
      dangerous,
      opening,
      isFirst: index === 0,
      isLast: index === prepared.length - 1,
    })),
  };
}
