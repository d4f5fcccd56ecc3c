/** One entry per threat: the index of the die on it, or null. */
export type Placement = readonly (number | null)[];

const placedDice = (placement: Placement): number[] => [...placement].filter((die) => die !== null);

type PlacementError = "noSuchDie" | "dieTwice" | "diceUnplaced";

/** Gives what is wrong with a placement, as the key of a refusal. */
export function placementError(diceCount: number, placement: Placement): PlacementError | null {
  const placed = placedDice(placement);
  if (placed.some((die) => !Number.isInteger(die) || die < 0 || die >= diceCount)) return "noSuchDie";
  if (new Set(placed).size < placed.length) return "dieTwice";
  return placed.length < Math.min(diceCount, placement.length) ? "diceUnplaced" : null;
}

export const isLegalPlacement = (diceCount: number, placement: Placement): boolean =>
  placement.length > 0 && !placementError(diceCount, placement);

/**
 * Reads a stored placement. It has one entry for each threat, and a die that was not rolled or comes twice is left out.
 */
export function validPlacement(stored: Placement, diceCount: number, threatCount: number): (number | null)[] {
  return Array.from({ length: threatCount }, (_, threat) => {
    const die = stored[threat] ?? null;
    return !placementError(diceCount, [die]) && stored.indexOf(die) === threat ? die : null;
  });
}

/** The face on each threat; 0 where it has no die. */
export const facesOnThreats = (faces: readonly number[], placement: Placement): number[] =>
  placement.map((die) => (die === null ? 0 : (faces[die] ?? 0)));

/** A push costs the lowest placed die. Dice that are left over, and threats without a die, do not change that. */
export function pushCost(faces: readonly number[], placement: Placement): number {
  const placed = facesOnThreats(faces, placement).filter((face) => face > 0);
  return placed.length ? Math.min(...placed) : 0;
}

/** Puts a die on a threat, or back in the hand (null). A die already there goes to where this one came from. */
export function place(placement: Placement, die: number, threat: number | null): (number | null)[] {
  const displaced = threat === null ? null : (placement[threat] ?? null);
  return placement.map((current, index) => {
    if (index === threat) return die;
    return current === die ? displaced : current;
  });
}

/** Puts the highest dice on the threats, in the order in which those are listed. */
export function placeHighest(faces: readonly number[], threats: number): (number | null)[] {
  const best = faces.map((face, die) => ({ face, die })).sort((a, b) => b.face - a.face);
  return Array.from({ length: threats }, (_, threat) => best[threat]?.die ?? null);
}

/** Gives the dice that are on no threat, highest first. */
export const unplacedDice = (faces: readonly number[], placement: Placement): number[] =>
  placeHighest(faces, faces.length).flatMap((die) => (die === null || placement.includes(die) ? [] : die));

/** Gives the die to place next, which is the highest that is left, unless every threat has one. */
export const nextDie = (faces: readonly number[], placement: Placement): number | undefined =>
  placement.includes(null) ? unplacedDice(faces, placement)[0] : undefined;

/** Finishes a placement that leaves no choice: the dice that are left are all alike, and cover every open threat. */
export function withForced(faces: readonly number[], placement: Placement): (number | null)[] {
  const left = unplacedDice(faces, placement);
  const openThreats = placement.filter((die) => die === null).length;
  const isForced = left.length >= openThreats && new Set(left.map((die) => faces[die])).size === 1;
  return placement.map((die) => die ?? (isForced ? (left.shift() ?? null) : null));
}
