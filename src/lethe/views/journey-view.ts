// The Party and Plan pages of a journey's sheet.
import { actorsOf, idAndName } from "../../foundry/data/documents.ts";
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
import type { Journey } from "../models/journey.ts";
import { listThreats } from "../rules/threats.ts";
import { survivorView, type SurvivorView } from "./survivor-view.ts";

export interface JourneyPartyView {
  canManage: boolean;
  seats: (OrderedRowView & Pick<SurvivorView, "traits" | "isLost"> & { img: string })[];
  others: Named[];
}

export function journeyPartyView(journey: Journey): JourneyPartyView {
  const party = journey.system.characters;
  const others = canManage(journey) ? actorsOf("survivor").filter((survivor) => !party.includes(survivor)) : [];
  return {
    canManage: canManage(journey),
    seats: party.map((survivor, index) => {
      const { traits, isLost } = survivorView(survivor);
      return { ...orderedRow(survivor, index, party), img: survivor.img ?? "", traits, isLost };
    }),
    others: others.map(idAndName),
  };
}

export interface JourneyPlanView {
  plan: PlanView;
  preparation: PreparationView;
}

export function journeyPlanView(journey: Journey, editable: boolean): JourneyPlanView {
  const { preparedSteps, openStep, ending } = journey.system;
  const steps = preparedSteps.map((situation, index) => {
    const count = listThreats(situation.system.threats).length;
    const tag = count ? localize("Situation.threatCount", { count }) : "";
    return { ...orderedRow(situation, index, preparedSteps), tag, isGrave: false, hint: "" };
  });
  const labels = {
    empty: localize("Journey.planEmpty"),
    name: localize("Journey.planName"),
    roll: localize("Idea.roll.situation"),
    how: localize("Journey.planHow"),
  };
  return {
    plan: { canManage: canManage(journey), canStart: !openStep && !ending.isDeclared, steps, labels },
    preparation: preparationView(journey, editable),
  };
}
