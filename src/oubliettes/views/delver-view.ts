// The parts of a delver's sheet.
import type { CreationLineView } from "../../foundry/applications/character-sheet.ts";
import type { DieView } from "../../foundry/applications/partials.ts";
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, idOf, itemsOf } from "../../foundry/data/documents.ts";
import { formatPercent, localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import type { Delver } from "../models/delver.ts";
import type { BonusKind } from "../models/items.ts";
import { isHindered, preparedTrial } from "../models/prepared-trial.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { traitsOf, type Trait } from "../models/traits.ts";
import { activeCampaign, isWorldDelver, sceneHindering } from "../models/world.ts";
import { itemInSlot, SLOTS } from "../operations/creation.ts";
import { modeOf } from "../operations/trials.ts";
import { actionsLeft, whoseTurn } from "../rules/tally.ts";
import { CHANCE, diceFor, type Mode } from "../rules/trial.ts";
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
    traits: traitsOf(delver, isAnimating).filter(({ unusable }) => !unusable),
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
  const ticked = traits.filter(({ id, unusable }) => !unusable && options.using.includes(id));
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

export interface DelverEditorView {
  lines: CreationLineView[];
  /** The traits that were added after creation. */
  extras: (Named & { kind: BonusKind | "flaw" | "goal" })[];
}

export function editorView(delver: Delver): DelverEditorView {
  const lines = SLOTS.map((slot): CreationLineView => {
    const item = itemInSlot(delver, slot);
    const [label, hint] = [localize(`Line.${slot}.label`), localize(`Line.${slot}.hint`)];
    return { id: slot, label, hint, itemId: item?.id ?? "", name: item?.name ?? "" };
  });
  const all = [
    ...itemsOf(delver, "bonus").map((item) => ({ ...idAndName(item), kind: item.system.kind })),
    ...itemsOf(delver, "flaw").map((item) => ({ ...idAndName(item), kind: "flaw" as const })),
    ...itemsOf(delver, "goal").map((item) => ({ ...idAndName(item), kind: "goal" as const })),
  ];
  return { lines, extras: all.filter(({ id }) => !lines.some(({ itemId }) => itemId === id)) };
}

export interface DelverSceneView {
  name: string;
  isDangerous: boolean;
  /** Null unless the delver's rolls count in this scene. `pips` has one entry for each action, true if it is left. */
  allowance: { left: number; pips: boolean[]; isTurn: boolean } | null;
}

/** The open scene, as the foot of the sheet shows it. */
export function delverSceneView(delver: Delver): DelverSceneView | null {
  const scene = isWorldDelver(delver) && activeCampaign()?.system.openScene;
  if (!scene) return null;
  const { actions, tallyOptions } = sceneState(scene);
  const { dangerous: isDangerous, allowance } = scene.system;
  const id = idOf(delver);
  if (!isDangerous || !tallyOptions.party.includes(id)) return { name: scene.name, isDangerous, allowance: null };
  const left = actionsLeft(actions, id, allowance);
  const pips = Array.from({ length: allowance }, (_, index) => index < left);
  return { name: scene.name, isDangerous, allowance: { left, pips, isTurn: whoseTurn(actions, tallyOptions) === id } };
}

/** Gives the failed scene for whose wounds this user can volunteer the delver. */
export function sceneToVolunteerFor(delver: Delver): StoryScene | undefined {
  const scene = isWorldDelver(delver) ? activeCampaign()?.system.latestScene : undefined;
  const candidates = (scene && woundAssignmentView(scene)?.candidates) ?? [];
  return candidates.some(({ id, canVolunteer }) => id === delver.id && canVolunteer) ? scene : undefined;
}
