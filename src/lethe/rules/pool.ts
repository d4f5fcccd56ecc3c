import { listOf, requiredLine } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";

export const MAX_DICE = 3;
export const MAX_THREATS = 12;

export const TRAIT_KINDS = ["noun", "adjective", "verb"] as const;

export type TraitKind = (typeof TRAIT_KINDS)[number];

/** With three traits in use a push would buy nothing, unless the table allows a fourth die. */
export const canPush = (traits: number, fourthDie: boolean): boolean => fourthDie || traits < MAX_DICE;

export function poolSize(traits: number, push: boolean, fourthDie: boolean): number {
  if (push && !canPush(traits, fourthDie)) refuse("cannotPush");
  return Math.min(traits, MAX_DICE) + (push ? 1 : 0);
}

export const threatsWithoutDie = (dice: number, threats: number): number => Math.max(0, threats - dice);

export function checkThreats(threats: readonly string[] | undefined): string[] {
  const list = listOf(threats, "threats");
  if (!list.length) refuse("noThreats");
  if (list.length > MAX_THREATS) refuse("tooManyThreats", { limit: MAX_THREATS });
  return Array.from(list, (threat) => requiredLine(threat, "blankThreat"));
}
