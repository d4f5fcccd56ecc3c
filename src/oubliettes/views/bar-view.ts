import { actorsOf, idAndName, idOf } from "../../foundry/data/documents.ts";
import { canPlay, isPlayedByUser } from "../../foundry/data/permissions.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { currentStory } from "../../story/models/current.ts";
import { inSeatingOrder, partyAtNextStart, playersCharacters } from "../../story/models/party.ts";
import { canManage } from "../../story/models/story.ts";
import {
  actingCharacter,
  type BarButtonView,
  type BarCharacterView,
  type BarQuestionView,
  type BarSeatView,
  endButton,
  endingButtons,
  type GameBarView,
  startButton,
} from "../../story/views/bar-view.ts";
import { openCall, runForCalls } from "../models/calls.ts";
import type { Campaign } from "../models/campaign.ts";
import { unansweredWounds } from "../models/defeat.ts";
import type { Delver } from "../models/delver.ts";
import { nextPreparedScene } from "../models/next-scene.ts";
import { isRewardDue } from "../models/scene-log.ts";
import { type KnownScene, knownScene } from "../models/scene-state.ts";
import { scenesOwingWound, unassignedWounds } from "../models/wound-assignment.ts";
import { actionsLeft, isCounted, whoseTurn } from "../rules/tally.ts";
import { callButtons, callStatus, namedTrait } from "./call-view.ts";
import { type OddsView, sceneToVolunteerFor, trialView } from "./delver-view.ts";
import { woundMark, woundViews } from "./item-views.ts";
import { meterView } from "./meter-view.ts";

/** In a scene, its delvers and those who sit it out. Between scenes, also those who would join the next. */
function partyOnBar(campaign: Campaign | undefined, open: KnownScene | undefined): Delver[] {
  if (!campaign) return playersCharacters(actorsOf("delver"));
  const { party } = campaign.system;
  const joining = open?.tallyOptions.party ?? partyAtNextStart(campaign).map(idOf);
  return inSeatingOrder("delver", party, [...Object.keys(party), ...joining]);
}

/** `state` is that of the open scene, if there is one. */
function seatView(delver: Delver, state: KnownScene | undefined, turnId: string | undefined): BarSeatView {
  const id = idOf(delver);
  const isOut = !!state && !state.tallyOptions.party.includes(id);
  const isCounting = !!state?.result && !isOut;
  const own = isCounting ? state.actions.filter((action) => action.delver === id) : [];
  const results = own.filter(isCounted).map(({ result }) => result);
  const left = isCounting ? actionsLeft(own, id, state.tallyOptions.allowance) : 0;
  const wounds = woundViews(delver).map(woundMark);
  const status = [
    id === turnId && localize("Delver.turn"),
    isOut && localize("Scene.isOut"),
    ...results.map((result) => localize(`Action.${result}`)),
    isCounting && localize("Delver.left", { count: left }),
    ...wounds.map(({ text }) => text),
  ];
  return {
    ...idAndName(delver),
    img: delver.img ?? "",
    status: status.filter(Boolean).join(" · "),
    isTurn: id === turnId,
    isOut,
    pips: [...results, ...Array.from({ length: left }, () => "empty" as const)],
    wounds: wounds.map(({ icon }) => icon),
  };
}

function characterView(delver: Delver): BarCharacterView {
  const id = idOf(delver);
  const { traits, edge, hindrance, odds, isCombined, attempt, serial } = trialView(delver);
  const roll = (value: string, label: string, { mode, chance }: OddsView): BarButtonView => ({
    action: "roll",
    id,
    value,
    label,
    figure: chance,
    hint: `${label}: ${localize(`Mode.${mode}`)} (${chance})`,
  });
  const usable = traits.filter(({ unusable }) => !unusable);
  return {
    ...idAndName(delver),
    rolls: [
      ...usable.map((trait) => ({ ...roll(trait.id, trait.name, trait.odds), isGrave: !trait.helps })),
      { ...roll("", localize(isCombined ? "Trial.roll" : "Trial.plain"), odds), isPlain: true },
    ],
    saying: {
      text: attempt,
      serial,
      ticks: [
        { action: "toggleEdge", text: localize("Trial.edge"), label: localize("Trial.edge"), isOn: edge },
        { action: "toggleHindrance", text: localize("Trial.hindrance"), ...hindrance },
      ],
    },
  };
}

function waitingFor(delver: Delver, isActing: boolean): BarButtonView[] {
  const { id, name } = idAndName(delver);
  const label = (text: string): string => (isActing ? text : `${name}: ${text}`);
  const buttons = [
    sceneToVolunteerFor(delver) && {
      action: "volunteer",
      icon: "hand",
      label: label(localize("Bar.volunteer")),
      isGrave: true,
    },
    scenesOwingWound(delver).length > 0 && {
      action: "openDelver",
      icon: "bolt",
      label: label(localize("Wound.choose")),
      isGrave: true,
    },
  ];
  return buttons.flatMap((button) => (button ? { ...button, id } : []));
}

/** A GM is shown the oldest call that waits for them, and a player their own. */
function questions(all: Delver[], own: Delver[], acting: Delver | undefined): BarQuestionView[] {
  const run = runForCalls();
  const calls = all.flatMap((delver) => {
    const call = openCall(delver, run);
    return call ? { delver, call } : [];
  });
  const waiting = calls
    .filter(({ call }) => call.system.awaitsGM)
    .sort((a, b) => a.call.system.time - b.call.system.time);
  const shown = calls.filter((one) =>
    game.user.isGM && one.call.system.awaitsGM ? one === waiting[0] : own.includes(one.delver),
  );
  const names = formatList(waiting.slice(1).map(({ delver }) => delver.name));
  const others = names && localize("Call.alsoWaiting", { names });
  return shown.map(({ delver, call }) => {
    const isAsked = game.user.isGM && call.system.awaitsGM;
    // The acting delver's traits are on the bar already.
    const needsButtons = isAsked || delver !== acting || namedTrait(delver, call);
    return {
      id: idOf(call),
      name: delver.name,
      words: call.system.attempt,
      status: isAsked ? others : callStatus(delver, call),
      buttons: needsButtons ? callButtons(delver, call) : [],
    };
  });
}

/** Names what the GM has to decide in the story's window before the next scene, if anything. */
function nextDecision(campaign: Campaign): string {
  const { latestStep: scene, ending } = campaign.system;
  if (!scene) return "";
  if (scene.system.status === "paused") return localize("Scene.reopen");
  if (scene.system.draft) return localize("Draft.next");
  if (unassignedWounds(scene)) return localize("Bar.dealWounds");
  if (!ending && unansweredWounds(campaign).length) return localize("Campaign.defeat");
  return isRewardDue(scene) ? localize("Bar.giveReward") : "";
}

function beginButton(campaign: Campaign | undefined): BarButtonView | null {
  const isDeciding = campaign && canManage(campaign) && !campaign.system.openStep;
  const label = isDeciding && nextDecision(campaign);
  if (label) return { action: "openStory", label };
  return startButton(campaign, isDeciding ? nextPreparedScene(campaign) : undefined, localize("Bar.startScene"));
}

function heading(campaign: Campaign | undefined): Pick<GameBarView, "label" | "title" | "isGrave"> {
  const gameName = localize("Game.oubliettes");
  if (!campaign) return { label: localize("Scene.none"), title: gameName, isGrave: false };
  const { latestStep: scene, openStep, ending } = campaign.system;
  if (ending && !openStep) return { label: localize(`Campaign.${ending}`), title: campaign.name, isGrave: false };
  if (!scene) return { label: gameName, title: campaign.name, isGrave: false };
  const { number, status, dangerous } = scene.system;
  const kind = dangerous ? "Plan.dangerous" : "Plan.casual";
  const state = localize(status === "open" ? kind : status === "paused" ? "Scene.paused" : "Scene.ended");
  return {
    label: `${localize("Scene.untitled", { number })} · ${state}`,
    title: scene.name,
    isGrave: dangerous && !!openStep,
  };
}

function barMeter(campaign: Campaign, state: KnownScene): GameBarView["meter"] {
  const { summary, stretches } = meterView(campaign, state, "plain");
  return {
    summary,
    stretches: stretches.map(({ outcome, cells, isReached }) => ({
      label: localize(`Outcome.${outcome}.name`),
      cells,
      isReached,
    })),
  };
}

export function barView(actingId: string): GameBarView {
  const campaign = currentStory("campaign");
  const { latestStep, openStep } = campaign?.system ?? {};
  const state = latestStep && knownScene(latestStep);
  const openState = openStep && state;
  const turnId = openState?.result ? whoseTurn(openState.actions, openState.tallyOptions) : undefined;
  const party = partyOnBar(campaign, openState);
  const all = actorsOf("delver");
  const acting = actingCharacter(
    all,
    party.toSorted((a, b) => Number(b.id === turnId) - Number(a.id === turnId)),
    actingId,
  );
  const own = all.filter((delver) => delver === acting || (canPlay(delver) && isPlayedByUser(delver)));

  return {
    ...heading(campaign),
    meter: campaign && state?.result && !(campaign.system.ending && !openStep) ? barMeter(campaign, state) : null,
    seats: party.map((delver) => seatView(delver, openState, turnId)),
    character: acting ? characterView(acting) : null,
    waiting: [...own.flatMap((delver) => waitingFor(delver, delver === acting)), ...endingButtons(campaign)],
    questions: questions(all, own, acting),
    begin: beginButton(campaign),
    end: endButton(campaign, localize("Scene.end")),
  };
}
