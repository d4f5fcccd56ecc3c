// What a delver can roll, as their sheet, the bar and their row all show it.
import type { DieView } from "../../foundry/applications/partials.ts";
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { formatPercent, localize } from "../../foundry/i18n.ts";
import { openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { isHindered, preparedTrial } from "../models/prepared-trial.ts";
import type { StoryScene } from "../models/scene.ts";
import { modeOf, type Trait, traitsOf } from "../models/traits.ts";
import { isWorldDelver, latestScene, sceneHindering } from "../models/world.ts";
import { CHANCE, diceFor, type Mode } from "../rules/trial.ts";
import { usableTraits } from "./call-view.ts";
import { woundAssignmentView } from "./wound-assignment-view.ts";

export interface OddsView {
  mode: Mode;
  /** One blank die for each that would be rolled. */
  dice: DieView[];
  chance: string;
}

function oddsView(mode: Mode): OddsView {
  return {
    mode,
    dice: Array.from({ length: diceFor(mode) }, () => ({ face: 0 })),
    chance: formatPercent(CHANCE[mode]),
  };
}

export interface TraitView extends Trait {
  uuid: string;
  description: string;
  isTicked: boolean;
  /** Of a click on this trait, together with whatever is ticked. */
  odds: OddsView;
}

interface HindranceView {
  isOn: boolean;
  label: string;
}

function hindranceView(delver: Delver): HindranceView {
  const name = sceneHindering(delver)?.system.hindrance;
  return {
    isOn: isHindered(delver),
    label: name ? localize("Trial.sceneHindrance", { name }) : localize("Trial.hindrance"),
  };
}

/** A button for each way to roll, away from the delver's sheet. */
export interface RollButtonsView {
  delverId: string;
  traits: Trait[];
  /** Null unless the next roll has a hindrance to untick, or had one. */
  hindrance: HindranceView | null;
}

export function rollButtonsView(delver: Delver): RollButtonsView {
  return {
    delverId: idOf(delver),
    traits: usableTraits(delver),
    hindrance: sceneHindering(delver) || isHindered(delver) ? hindranceView(delver) : null,
  };
}

export interface TrialView {
  traits: TraitView[];
  edge: boolean;
  hindrance: HindranceView;
  attempt: string;
  serial: number;
  /** Whether anything is ticked. */
  isCombined: boolean;
  /** Of a roll with only what is ticked. */
  odds: OddsView;
}

export function trialView(delver: Delver): TrialView {
  const traits = traitsOf(delver, isAnimating);
  const hindrance = hindranceView(delver);
  const options = { ...preparedTrial(delver), hindrance: hindrance.isOn };
  const { edge, attempt, serial } = options;
  const using = [...options.using, openCall(delver)?.system.traitId];
  const ticked = traits.filter(({ id, unusable }) => !unusable && using.includes(id));
  return {
    traits: traits.map((trait) => ({
      ...trait,
      uuid: delver.items.get(trait.id)?.uuid ?? "",
      description: delver.items.get(trait.id)?.system.description ?? "",
      isTicked: ticked.includes(trait),
      odds: oddsView(modeOf([...ticked, trait], options)),
    })),
    edge,
    hindrance,
    attempt,
    serial,
    isCombined: ticked.length > 0 || edge || hindrance.isOn,
    odds: oddsView(modeOf(ticked, options)),
  };
}

/** Gives the failed scene for whose wounds this user can volunteer the delver. */
export function sceneToVolunteerFor(delver: Delver): StoryScene | undefined {
  const scene = isWorldDelver(delver) ? latestScene() : undefined;
  const candidates = (scene && woundAssignmentView(scene)?.candidates) ?? [];
  return candidates.some(({ id, canVolunteer }) => id === delver.id && canVolunteer) ? scene : undefined;
}
