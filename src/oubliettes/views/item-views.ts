import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import type { Delver } from "../models/delver.ts";
import { openWounds } from "../models/traits.ts";
import { isScar } from "../rules/wounds.ts";

export interface WoundView {
  id: string;
  uuid: string;
  name: string;
  isScar: boolean;
  isHealed: boolean;
  isOpen: boolean;
}

/** A wound that puts a bonus out of use shows the name that the bonus has now. */
export function woundViews(delver: Delver, { withClosed = false } = {}): WoundView[] {
  const open = openWounds(delver, isAnimating);
  return (withClosed ? delver.system.wounds : open).map((wound) => ({
    id: idOf(wound),
    uuid: wound.uuid,
    name: delver.items.get(wound.system.bonus)?.name ?? wound.name,
    isScar: isScar(wound.system),
    isHealed: wound.system.healed,
    isOpen: open.includes(wound),
  }));
}

/** A wound as the bar and the Party page show it. */
export const woundMark = ({ name, isScar }: WoundView): { icon: string; text: string } => ({
  icon: isScar ? "bolt" : "link-slash",
  text: localize(isScar ? "Wound.scar" : "Wound.suspended", { name }),
});

export interface GoalView extends Named {
  progress: number;
  isAchieved: boolean;
}

export function goalView(goal: Item.OfType<"goal">): GoalView {
  return { ...idAndName(goal), progress: goal.system.progress, isAchieved: goal.system.achieved };
}
