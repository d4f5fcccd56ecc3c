import { actorsOf, idAndName, idOf, isActor } from "../../foundry/data/documents.ts";
import { isPlayedByUser } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { currentStory } from "../../story/models/current.ts";
import { partyAtNextStart, playersCharacters } from "../../story/models/party.ts";
import {
  actingCharacter,
  type BarButtonView,
  type BarCharacterView,
  type BarSeatView,
  endButton,
  endingButtons,
  type GameBarView,
  startButton,
} from "../../story/views/bar-view.ts";
import type { Journey } from "../models/journey.ts";
import { knownSurvivor } from "../models/known.ts";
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
    state.lost ? localize("Survivor.lost") : `${localize("Track.label")}: ${level}`,
  ];
  return {
    ...idAndName(survivor),
    img: survivor.img ?? "",
    status: status.join(" · "),
    isTurn: false,
    isOut: state.lost,
    pips: Array.from({ length: state.lost ? 0 : size }, (_, index) => (isFull || index < value ? "full" : "empty")),
    wounds: [],
  };
}

/** A trait begins an action on the panel, and never rolls. */
function characterView(survivor: Survivor): BarCharacterView {
  const { remembered, state } = knownSurvivor(survivor);
  const begin = { action: "beginAction", id: idOf(survivor) };
  const rolls: BarButtonView[] = [
    ...remembered.map((trait) => ({ ...begin, value: idOf(trait), label: trait.name })),
    { ...begin, isPlain: true, label: localize("Survivor.noTrait") },
  ];
  return { ...idAndName(survivor), rolls: state.lost || state.owed.length ? [] : rolls };
}

function waitingFor(survivor: Survivor, isActing: boolean): BarButtonView[] {
  if (!knownSurvivor(survivor).state.owed.length) return [];
  const { id, name } = idAndName(survivor);
  const label = isActing ? localize("Bar.forget") : `${name}: ${localize("Bar.forget")}`;
  return [{ action: "openForgetting", id, icon: "water", label, isGrave: true }];
}

function heading(journey: Journey | undefined): Pick<GameBarView, "label" | "title"> {
  const gameName = localize("Game.lethe");
  if (!journey) return { label: localize("Refusal.noSituation"), title: gameName };
  const { latestStep: situation, openStep, ending } = journey.system;
  if (ending.isDeclared) return { label: localize("Ending.heading"), title: journey.name };
  if (!situation) return { label: gameName, title: journey.name };
  const { number } = situation.system;
  return {
    label: localize(openStep ? "Situation.numbered" : "Situation.over", { number }),
    title: situation.name,
  };
}

export function barView(actingId: string): GameBarView {
  const journey = currentStory("journey");
  const all = actorsOf("survivor");
  const shown: unknown[] = journey ? partyAtNextStart(journey) : playersCharacters(all);
  const party = shown.filter((actor) => isActor(actor, "survivor"));
  const acting = actingCharacter(all, party, actingId);
  // A GM can choose for anybody, and alone knows of a trait that their own blind roll has cost.
  const canChoose = (survivor: Survivor): boolean =>
    survivor === acting || isPlayedByUser(survivor) || (game.user.isGM && party.includes(survivor));

  return {
    ...heading(journey),
    isGrave: false,
    meter: null,
    seats: party.map(seatView),
    character: acting ? characterView(acting) : null,
    waiting: [
      ...all.filter(canChoose).flatMap((survivor) => waitingFor(survivor, survivor === acting)),
      ...endingButtons(journey),
    ],
    begin: startButton(journey, journey?.system.preparedSteps[0], localize("Bar.startSituation")),
    end: endButton(journey, localize("Situation.end")),
  };
}
