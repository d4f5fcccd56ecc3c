// The tracker's pages for the party and the plan.
import { actorsOf, idAndName, idOf, type ActorOrItem } from "../../foundry/data/documents.ts";
import type { Named } from "../../rules/input.ts";
import type { Campaign } from "../models/campaign.ts";
import { canManage, seatedDelvers } from "../models/world.ts";
import { woundViews, type WoundView } from "./item-views.ts";

/** A row in a list that the GM can reorder. */
interface OrderedRowView extends Named {
  isFirst: boolean;
  isLast: boolean;
}

function orderedRow(document: ActorOrItem, index: number, all: readonly unknown[]): OrderedRowView {
  return { ...idAndName(document), isFirst: index === 0, isLast: index === all.length - 1 };
}

export interface PartyPageView {
  canManage: boolean;
  seats: (OrderedRowView & { img: string; goal: string; wounds: WoundView[] })[];
  unseated: Named[];
}

export function partyPageView(campaign: Campaign): PartyPageView {
  const { party } = campaign.system;
  const delvers = seatedDelvers(campaign);
  return {
    canManage: canManage(campaign),
    seats: delvers.map((delver, index) => ({
      ...orderedRow(delver, index, delvers),
      img: delver.img ?? "",
      goal: delver.system.goal?.name ?? "",
      wounds: woundViews(delver),
    })),
    unseated: (game.user.isGM ? actorsOf("delver") : []).filter((delver) => !(idOf(delver) in party)).map(idAndName),
  };
}

export interface PlanPageView {
  canManage: boolean;
  canOpen: boolean;
  scenes: (OrderedRowView & { isDangerous: boolean; opening: string })[];
}

export function planPageView(campaign: Campaign): PlanPageView {
  const { preparedScenes, latestScene } = campaign.system;
  return {
    canManage: canManage(campaign),
    canOpen: !latestScene || latestScene.system.status === "ended",
    scenes: preparedScenes.map((scene, index) => ({
      ...orderedRow(scene, index, preparedScenes),
      isDangerous: scene.system.dangerous,
      opening: scene.system.opening,
    })),
  };
}
