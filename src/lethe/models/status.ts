import { requireSurvivor } from "./survivor.ts";

export interface SurvivorStatus {
  oblivion: number;
  size: number;
  /** The names of the traits still remembered. */
  traits: string[];
  lost: boolean;
}

export function survivorStatus(actor: unknown): SurvivorStatus {
  const { track, remembered, state } = requireSurvivor(actor).system;
  return { oblivion: track.value, size: track.size, traits: remembered.map(({ name }) => name), lost: state.lost };
}
