import { listOf, MAX_LINE, requiredLine, sameName, withinRange } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";

export const MAX_DICE = 3;
const MAX_THREATS = 12;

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

/** Keeps the first of any threats that differ only in letter case. */
export const distinctThreats = (threats: readonly string[]): string[] =>
  threats.filter((threat, index) => threats.findIndex((other) => sameName(other, threat)) === index);

/** Reads a stored list of threats within the limits. */
export const validThreats = (threats: readonly string[]): string[] =>
  threats.slice(0, MAX_THREATS).map((threat) => threat.slice(0, MAX_LINE));

/** Reads stored dice within the limits. A push can add one die to the most that traits give. */
export const validFaces = (faces: readonly number[]): number[] =>
  faces.slice(0, MAX_DICE + 1).map((face) => withinRange(face, 1, 6));
