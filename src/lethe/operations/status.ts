import { requireSurvivor } from "./creation.ts";

export interface Status {
  oblivion: number;
  size: number;
  /** The names of the traits still remembered. */
  traits: string[];
  lost: boolean;
}

export function status(actor: unknown): Status {
  const { track, remembered, memory } = requireSurvivor(actor).system;
  return { oblivion: track.value, size: track.size, traits: remembered.map(({ name }) => name), lost: memory.lost };
}
