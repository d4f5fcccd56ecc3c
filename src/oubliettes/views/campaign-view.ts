// The tracker's pages for the party and the plan.
import { actorsOf, idAndName, idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import { canManage } from "../../story/models/story.ts";
import {
  orderedRow,
  preparationView,
  type OrderedRowView,
  type PlanView,
  type PreparationView,
} from "../../story/views/story-views.ts";
import type { Campaign } from "../models/campaign.ts";
import { woundViews, type WoundView } from "./item-views.ts";

export interface PartyPageView {
  canManage: boolean;
  seats: (OrderedRowView & { img: string; goal: string; wounds: WoundView[] })[];
  unseated: Named[];
}

export function partyPageView(campaign: Campaign): PartyPageView {
  const { party } = campaign.system;
  const delvers = campaign.system.characters;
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
  plan: PlanView;
  preparation: PreparationView;
  length: { min: number; max: number };
}

export function planPageView(campaign: Campaign, editable: boolean): PlanPageView {
  const { preparedSteps, latestStep, length } = campaign.system;
  const steps = preparedSteps.map((scene, index) => {
    const { dangerous, opening } = scene.system;
    const tag = localize(dangerous ? "Plan.dangerous" : "Plan.casual");
    return { ...orderedRow(scene, index, preparedSteps), tag, isGrave: dangerous, hint: opening };
  });
  const labels = {
    empty: localize("Plan.empty"),
    name: localize("Plan.name"),
    roll: localize("Idea.roll.scene"),
    how: localize("Plan.how"),
  };
  return {
    plan: {
      canManage: canManage(campaign),
      canStart: !latestStep || latestStep.system.status === "ended",
      steps,
      labels,
    },
    preparation: preparationView(campaign, editable),
    length,
  };
}

/** How long the campaign is meant to run is a reminder for the GM. Players are told only which scene this is. */
export function pacingOf({ system: { sceneNumber: number, length } }: Campaign): string {
  if (!game.user.isGM) return number ? localize("Scene.untitled", { number }) : "";
  const { min, max } = length;
  const expected = min === max ? String(min) : localize("Tracker.range", { min, max });
  return number ? localize("Tracker.pacing", { number, expected }) : localize("Tracker.length", { expected });
}
