import { MAX_LINE, sameName } from "../../rules/input.ts";
import { inSortOrder } from "../../rules/records.ts";

export interface Threat {
  name: string;
  /** How it lands in part. It may be blank. */
  inPart: string;
}

/** A threat that is prepared for a situation. */
export interface ReadyThreat extends Threat {
  sort: number;
}

export const MAX_READY_THREATS = 24;

/** In these three, a face of 0 stands for a threat with no die. */
export const landsInPart = (face: number): boolean => face === 3 || face === 4;

export const mostlyLands = (face: number): boolean => face <= 3;

export const hasConsequence = (face: number): boolean => face < 6;

/** Reads stored threats in their order, and within the limits. */
export function listThreats(threats: Readonly<Record<string, ReadyThreat>>): (ReadyThreat & { id: string })[] {
  return inSortOrder(threats)
    .map((threat) => ({ ...threat, name: threat.name.trim().slice(0, MAX_LINE) }))
    .filter(({ name }) => name)
    .slice(0, MAX_READY_THREATS);
}

/** Gives, for each of an action's threats, how a known threat in the same words lands in part. */
export const inPartOf = (threats: readonly string[], known: readonly Threat[]): string[] =>
  threats.map(
    (text) => known.find(({ name, inPart }) => inPart && sameName(name, text))?.inPart.slice(0, MAX_LINE) ?? "",
  );
