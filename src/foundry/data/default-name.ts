import { sameName } from "../../rules/input.ts";
import { SYSTEM } from "../system.ts";

/** Foundry names a new actor after its type, in its creator's language and with a number if need be. */
export function hasDefaultName(actor: Actor.Implementation): boolean {
  const { name, type } = actor;
  const stem = name.replace(/ \(\d+\)$/, "");
  const isLocalDefault = sameName(stem, type) || stem === game.i18n.localize(`TYPES.Actor.${type}`);
  return isLocalDefault || name === actor.getFlag(SYSTEM, "defaultName");
}
