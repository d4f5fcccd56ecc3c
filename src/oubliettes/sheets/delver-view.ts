import { idOf, itemsOf } from "../../foundry/model.ts";
import { percent } from "../../foundry/words.ts";
import { activeCampaign, delverById } from "../models/campaign.ts";
import type { Delver, Trait } from "../models/delver.ts";
import { owingScene, playOf } from "../models/play.ts";
import { itemIn, SLOTS } from "../operations/creation.ts";
import { modeOf, type Trial } from "../operations/trials.ts";
import { actionsLeft, whoseTurn } from "../rules/tally.ts";
import { CHANCE, diceFor, type Mode } from "../rules/trial.ts";
import { isScar } from "../rules/wounds.ts";
import { tollView } from "./toll-view.ts";

const oddsView = (mode: Mode): object => ({
  mode,
  dice: Array.from({ length: diceFor(mode) }, () => 0),
  chance: percent(CHANCE[mode]),
});

/** The traits that can be rolled, and what each would roll with whatever is ticked. */
export function trialView(delver: Delver, trial: Trial): object {
  const { traits } = delver.system;
  const ticked = traits.filter(({ id, barred }) => !barred && trial.using?.includes(id));
  const row = (trait: Trait): object => ({
    ...trait,
    uuid: delver.items.get(trait.id)?.uuid,
    about: delver.items.get(trait.id)?.system.description,
    ticked: ticked.includes(trait),
    ...oddsView(modeOf([...ticked, trait], trial)),
  });
  const combined = ticked.length > 0 || trial.edge || trial.hindrance;
  return { traits: traits.map(row), roll: { ...oddsView(modeOf(ticked, trial)), combined } };
}

/** The rows of the editor: the four lines of creation, then whatever has been added since. */
export function linesView(delver: Delver): object {
  const slots = SLOTS.map((slot) => ({ slot, item: itemIn(delver, slot) }));
  const extras = [...itemsOf(delver, "bonus"), ...itemsOf(delver, "flaw"), ...itemsOf(delver, "goal")]
    .filter((item) => !slots.some((slot) => slot.item === item))
    .map((item) => ({ id: item.id, name: item.name, kind: "kind" in item.system ? item.system.kind : item.type }));
  return {
    lines: slots.map(({ slot, item }) => ({ line: slot, id: item?.id, name: item?.name })),
    extras,
    goals: itemsOf(delver, "goal").map(({ id, name, system }) => ({
      id,
      name,
      progress: system.progress,
      achieved: system.achieved,
    })),
  };
}

export function woundsView(delver: Delver, withClosed: boolean): object[] {
  const { wounds, openWounds } = delver.system;
  return (withClosed ? wounds : openWounds).map(({ id, name, system }) => ({
    id,
    name: delver.items.get(system.bonus)?.name ?? name,
    scar: isScar(system),
    healed: system.healed,
    open: openWounds.some((wound) => wound.id === id),
  }));
}

/** Where this delver stands in the campaign: the open scene, or the wounds of the last. */
export function standingView(delver: Delver): object {
  const id = idOf(delver);
  const { open, latest } = (delver === delverById(id) && activeCampaign()?.system) || {};
  const owes = owingScene(delver)?.name;
  if (!open) {
    const canVolunteer = latest && tollView(latest)?.rows.some((row) => row.id === id && row.canVolunteer);
    return { owes, failed: canVolunteer && latest.name };
  }
  const { actions, table } = playOf(open);
  const { dangerous, allowance } = open.system;
  const isIn = table.party.includes(id);
  const left = actionsLeft(actions, id, allowance);
  const pips = Array.from({ length: allowance }, (_, index) => index < left);
  const counting = dangerous && isIn && { left, pips, isTurn: whoseTurn(actions, table) === id };
  return { owes, scene: { name: open.name, dangerous, isIn, counting } };
}
