import { range } from "../support.ts";

/** Every way to put dice on bare threats, one by one, until the dice or the threats run out. */
export function fullPlacements(dice: number, threats: number): (number | null)[][] {
  const found = new Map();
  function go(placement) {
    const inHand = range(0, dice - 1).filter((die) => !placement.includes(die));
    const bare = range(0, threats - 1).filter((threat) => placement[threat] === null);
    if (inHand.length === 0 || bare.length === 0) found.set(placement.join(), placement);
    for (const die of inHand) for (const threat of bare) go(placement.with(threat, die));
  }
  go(Array(threats).fill(null));
  return [...found.values()];
}
