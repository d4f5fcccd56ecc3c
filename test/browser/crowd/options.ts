// CROWD_SEED, CROWD_OPERATIONS and CROWD_PLAYERS set the run. The seed fixes the moves until a race falls differently.
function option(name: string, usual: number, max = Number.MAX_SAFE_INTEGER) {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new Error(`${name} must be a whole number from 1 to ${max}, and is "${process.env[name]}".`);
}

const SEED = option("CROWD_SEED", 1, 2 ** 31);
const OPERATIONS = option("CROWD_OPERATIONS", 100);
export const PLAYER_COUNT = option("CROWD_PLAYERS", 4, 8);

const PER_WORLD = 500;

/** A longer run is split into worlds, each with the next seed. */
export const WORLDS = Array.from({ length: Math.ceil(OPERATIONS / PER_WORLD) }, (_, index) => ({
  seed: SEED + index,
  operations: Math.min(PER_WORLD, OPERATIONS - index * PER_WORLD),
}));
