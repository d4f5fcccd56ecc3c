import { withinRange } from "../../rules/input.ts";
import { placeHighest, pushCost } from "./placement.ts";

export const TRACK_SIZE = { min: 4, max: 20, usual: 8 } as const;

export const validTrackSize = (size: number): number => withinRange(size, TRACK_SIZE.min, TRACK_SIZE.max);

export interface Track {
  value: number;
  size: number;
  /** Whether a full track keeps the excess. */
  carry: boolean;
}

/** Only a push takes a trait. So if the GM shrinks the track, a value that no longer fits stops one short of full. */
export const withinTrack = (value: number, size: number): number => Math.min(value, size - 1);

export function addOblivion({ value, size, carry }: Track, cost: number): { value: number; filled: boolean } {
  const total = withinTrack(value, size) + cost;
  if (total < size) return { value: total, filled: false };
  return { value: carry ? withinTrack(total - size, size) : 0, filled: true };
}

/** The exact chance that a push fills the track, if the highest dice are placed. */
export function chanceToForget(track: Track, dice: number, threats: number): number {
  const throws = 6 ** dice;
  let fills = 0;
  for (let n = 0; n < throws; n++) {
    const faces = Array.from({ length: dice }, (_, die) => (Math.floor(n / 6 ** die) % 6) + 1);
    if (addOblivion(track, pushCost(faces, placeHighest(faces, threats))).filled) fills++;
  }
  return fills / throws;
}
