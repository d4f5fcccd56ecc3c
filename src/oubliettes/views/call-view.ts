// What a delver's open call offers this user on the bar.
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import type { BarButtonView } from "../../story/views/bar-view.ts";
import type { Call } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { traitsOf, type Trait } from "../models/traits.ts";

export const usableTraits = (delver: Delver): Trait[] =>
  traitsOf(delver, isAnimating).filter(({ unusable }) => !unusable);

export const namedTrait = (delver: Delver, call: Call | undefined): Trait | undefined =>
  usableTraits(delver).find(({ id }) => id === call?.system.traitId);

export function callStatus(delver: Delver, call: Call): string {
  if (call.system.awaitsGM) return localize("Call.waiting");
  const trait = namedTrait(delver, call);
  return trait ? localize("Call.rollNamed", { name: trait.name }) : localize("Call.rollAny");
}

/** Gives the GM's answers and, once that is a trial, the ways to roll it. Each button has the id of the call. */
export function callButtons(delver: Delver, call: Call): BarButtonView[] {
  const id = idOf(call);
  const button = (action: string, value: string, label: string): BarButtonView => ({
    action,
    id,
    value,
    label,
    isOnce: true,
  });
  const traitButtons = (action: string, traits: Trait[]): BarButtonView[] =>
    traits.map(({ id: value, name, helps }) => ({
      ...button(action, value, name),
      icon: "dice",
      isGrave: !helps,
      hint: localize("Call.rollTrait", { name }),
    }));
  if (call.system.awaitsGM) {
    const answers = [
      button("answer", "success", localize("Call.works")),
      button("answer", "failure", localize("Call.fails")),
      button("callForTrial", "", localize("Trial.roll")),
    ];
    return game.user.isGM ? [...answers, ...traitButtons("callForTrial", usableTraits(delver))] : [];
  }
  if (!canPlay(delver)) return [];
  const named = namedTrait(delver, call);
  if (named) return [button("rollCalled", named.id, localize("Call.rollTrait", { name: named.name }))];
  return [...traitButtons("rollCalled", usableTraits(delver)), button("rollCalled", "", localize("Trial.plain"))];
}
