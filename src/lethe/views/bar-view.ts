import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { actorsOf, idAndName, idOf, isActor } from "../../foundry/data/documents.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { currentStory } from "../../story/models/current.ts";
import { partyAtNextStart, playersCharacters } from "../../story/models/party.ts";
import { canManage } from "../../story/models/story.ts";
import {
  actingCharacter,
  type BarButtonView,
  type BarCharacterView,
  type BarSeatView,
  type GameBarView,
} from "../../story/views/bar-view.ts";
import { namedThreats, pickedThreat } from "../models/bar-threats.ts";
import type { Journey } from "../models/journey.ts";
import { knownSurvivor } from "../models/known.ts";
import { preparedActionOf, preparedRoll } from "../models/prepared-action.ts";
import { openPrompts } from "../models/prompts.ts";
import { readyThreatsFor } from "../models/runs.ts";
import type { Survivor } from "../models/survivor.ts";

function seatView(survivor: Survivor): BarSeatView {
  const { traits } = survivor.system;
  const { state, track } = knownSurvivor(survivor);
  const { value, size } = track;
  const isFull = state.owed.length > 0;
  const words = traits.map((trait) => ({ name: trait.name, isForgotten: state.forgotten.has(idOf(trait)) }));
  const level = isFull ? localize("Track.full") : localize("Track.level", { value, size });
  const status = [
    ...words.map(({ name, isForgotten }) => (isForgotten ? `${localize("Forget.forgotten")}: ${name}` : name)),
    state.lost ? localize("Overview.lost") : `${localize("Track.label")}: ${level}`,
  ];
  return {
    ...idAndName(survivor),
    img: survivor.img ?? "",
    status: status.join(" · "),
    isTurn: false,
    isOut: state.lost,
    pips: Array.from({ length: state.lost ? 0 : size }, (_, index) => (isFull || index < value ? "full" : "empty")),
    wounds: [],
    traits: words,
  };
}

function threatChoice(survivor: Survivor): BarCharacterView["choice"] {
  const named = namedThreats(survivor);
  const picked = pickedThreat(survivor);
  const options = named
    ? [formatList(named)].flatMap((name) => (name ? { name, isSelected: true } : []))
    : readyThreatsFor(survivor).map(({ name }) => ({ name, isSelected: name === picked }));
  return options.length ? { action: "pickThreat", label: localize("Bar.against"), options } : null;
}

function characterView(survivor: Survivor): BarCharacterView {
  const { remembered, state } = knownSurvivor(survivor);
  const id = idOf(survivor);
  if (state.lost || state.owed.length) return { ...idAndName(survivor), choice: null, rolls: [], ticks: [] };
  const choice = threatChoice(survivor);
  const prepared = preparedActionOf(survivor);
  const { using = [], push = false } = prepared ? preparedRoll(survivor, prepared) : {};
  const rolls = remembered.map(({ id: traitId, name }): BarButtonView => {
    const count = new Set([...using, traitId]).size + Number(push);
    const hint = choice ? `${name}: ${localize("Prepare.dice", { count })}` : name;
    return {
      action: "act",
      id,
      value: traitId ?? "",
      label: name,
      hint,
      figure: choice && count > 1 ? `×${count}` : "",
    };
  });
  const more = { action: "prepare", id, icon: "sliders", isCompact: true, label: localize("Survivor.begin") };
  return { ...idAndName(survivor), choice, rolls: [...rolls, more], ticks: [] };
}

function waitingFor(survivor: Survivor, isActing: boolean): BarButtonView[] {
  const { id, name } = idAndName(survivor);
  const { pending, state } = knownSurvivor(survivor);
  const label = (text: string): string => (isActing ? text : `${name}: ${text}`);
  const hasDice = pending.some((action) => !isAnimating(action.id));
  const prompt = openPrompts(survivor).at(-1);
  const buttons = [
    state.owed.length > 0 && {
      action: "openSurvivor",
      icon: "water",
      label: label(localize("Bar.forget")),
      isGrave: true,
    },
    hasDice && { action: "openSurvivor", icon: "dice", label: label(localize("Placing.heading")) },
    prompt && { action: "prepare", value: idOf(prompt), icon: "comments", label: label(localize("Prompt.answer")) },
  ];
  return buttons.flatMap((button) => (button ? { ...button, id } : []));
}

/** Everyone is asked what could go wrong, and answers on the question's card. */
function questionOf(survivor: Survivor): BarButtonView[] {
  const label = localize("Bar.question", { name: survivor.name });
  const prompt = openPrompts(survivor).at(-1);
  return prompt?.visible ? [{ action: "showQuestion", id: idOf(prompt), icon: "comments", label }] : [];
}

function heading(journey: Journey | undefined): Pick<GameBarView, "label" | "title"> {
  const gameName = localize("Game.lethe");
  if (!journey) return { label: localize("Overview.open"), title: gameName };
  const { latestStep: situation, openStep, ending } = journey.system;
  if (ending.isDeclared) return { label: localize("Ending.heading"), title: journey.name };
  if (!situation) return { label: gameName, title: journey.name };
  const { number } = situation.system;
  return {
    label: localize(openStep ? "Situation.numbered" : "Situation.over", { number }),
    title: situation.name,
  };
}

function nextStep({ system }: Journey): BarButtonView | null {
  const [next] = system.preparedSteps;
  if (system.openStep || system.ending.isDeclared) return null;
  return next
    ? { action: "startStep", id: idOf(next), icon: "play", label: localize("Bar.start", { name: next.name }) }
    : { action: "startStep", icon: "play", label: localize("Bar.startSituation") };
}

export function barView(actingId: string): GameBarView {
  const journey = currentStory("journey");
  const all = actorsOf("survivor");
  const shown: unknown[] = journey ? partyAtNextStart(journey) : playersCharacters(all);
  const party = shown.filter((actor) => isActor(actor, "survivor"));
  const acting = actingCharacter(all, party, actingId);
  const isOwn = (survivor: Survivor): boolean =>
    survivor === acting || playersOf(survivor).some(({ isSelf }) => isSelf);
  const manages = !!journey && canManage(journey);
  const open = journey?.system.openStep;
  const trackerLabel = localize(journey ? "Bar.journey" : "Overview.open");
  return {
    ...heading(journey),
    isGrave: false,
    meter: null,
    seats: party.map(seatView),
    character: acting ? characterView(acting) : null,
    waiting: all.flatMap((survivor) =>
      isOwn(survivor) ? waitingFor(survivor, survivor === acting) : questionOf(survivor),
    ),
    tracker: journey || game.user.isGM ? { action: "openTracker", icon: "water", label: trackerLabel } : null,
    begin: manages ? nextStep(journey) : null,
    end: manages && open ? { action: "endStep", label: localize("Situation.end") } : null,
  };
}
