// How dangerous The Thirteenth Stroke is, and the figures that the rules journals give to those who write their own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TRACK_SIZE, addOblivion } from "../../src/lethe/rules/oblivion.ts";
import { facesOnThreats, placeHighest, pushCost } from "../../src/lethe/rules/placement.ts";
import { mostlyLands } from "../../src/lethe/rules/threats.ts";
import { OUTCOMES, sceneResult } from "../../src/oubliettes/rules/outcome.ts";
import { CHANCE, trialMode } from "../../src/oubliettes/rules/trial.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { range, throwsOf } from "../rules/support.ts";
import released from "./fixtures/adventures-0.1.0.json" with { type: "json" };
import { BONUS_SHARE, readScenes, simulate } from "./simulation.ts";

const rules = readFileSync(join(ROOT, "docs/rules.md"), "utf8").replaceAll(/\s+/g, " ");
const row = (...cells) => `| ${cells.join(" | ")} |`;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const mean = (numbers) => sum(numbers) / numbers.length;

describe("The Thirteenth Stroke", () => {
  const { actors } = loadPacks(ROOT)
    .packs.flatMap(({ documents }) => documents)
    .find(({ name }) => name === "The Thirteenth Stroke");
  const scenes = readScenes(actors[0]);
  const lastScene = "Morning in Nether Tolling";
  const wounded = ({ isWounded }) => isWounded;
  const lost = ({ isLost }) => isLost;

  test("as 0.1.0 had it, nine groups in ten finished unwounded", () => {
    const percentage = simulate(readScenes(released.actors[0]), { lastScene });
    expect(Math.round(percentage(wounded) / 10)).toBe(1);
  });

  test.each([3, 4, 6])("of groups of %i, 60 to 85% take a wound and under 15% lose", (players) => {
    const percentage = simulate(scenes, { lastScene, players });
    expect(percentage(wounded)).toBeGreaterThanOrEqual(60);
    expect(percentage(wounded)).toBeLessThanOrEqual(85);
    expect(percentage(lost)).toBeLessThan(15);
    expect(rules).toContain(row(players, ...[wounded, lost].map((is) => `${Math.round(percentage(is))}%`)));
  });

  test.each([
    ["The Felt Room", "The Last Warden", ["win", "bigWin"], "The Long Way Down"],
    ["The Lesser Oubliette", "The Court of the Unkillable", ["failure"], "The Pilgrims' Camp"],
  ])("%s follows some outcomes of %s, and no other", (side, from, outcomes, rejoined) => {
    const percentage = simulate(scenes, { lastScene, groups: 500 });
    const after = (played, name) => [...played.keys()][[...played.keys()].indexOf(name) + 1];
    const strays = ({ played, isLost }) =>
      !isLost && after(played, from) !== (outcomes.includes(played.get(from)) ? side : rejoined);
    expect(percentage(strays)).toBe(0);
    expect(percentage(({ played }) => played.has(side) && after(played, side) === rejoined)).toBeGreaterThan(10);
  });

  test("each hindrance has an asset that lifts it, and each asset can be gained", () => {
    const assets = Object.values(actors[0].system.assets).map(({ name }) => name);
    const gained = scenes.flatMap(({ gains, mayGain, gainsAfter }) => [gains, mayGain, ...Object.values(gainsAfter)]);
    const lifting = scenes.filter(({ hindrance }) => hindrance).map(({ liftedBy }) => liftedBy);
    expect([lifting.length, new Set(lifting)]).toEqual([assets.length, new Set(assets)]);
    expect(new Set(gained.flat())).toEqual(new Set(assets));
  });
});

test.each([
  ["Ordinary", 3, false],
  ["Four actions", 4, false],
  ["Two actions", 2, false],
  ["Hindered, with four actions", 4, true],
  ["Hindered", 3, true],
])("the advice has the exact odds of a scene for four: %s", (name, allowance, isHindered) => {
  const [helped, unhelped] = [true, false].map((isHelped) => CHANCE[trialMode(isHelped, isHindered, "cancel")]);
  const chance = BONUS_SHARE * helped + (1 - BONUS_SHARE) * unhelped;
  const spread = range(1, 4 * allowance).reduce(
    (before) => [...before, 0].map((same, successes) => same * (1 - chance) + (before[successes - 1] ?? 0) * chance),
    [1],
  );
  const odds = OUTCOMES.map((outcome) => sum(spread.filter((_, count) => sceneResult(4, count).outcome === outcome)));
  expect(rules).toContain(row(name, ...odds.map((share) => `${Math.round(100 * share)}%`)));
});

test.each([
  [1, 1],
  [1, 2],
  [1, 3],
  [2, 2],
  [2, 3],
  [2, 4],
])("the advice has the exact toll of %i traits against %i threats", (traits, threats) => {
  const placed = (dice) => throwsOf(dice).map((faces) => [faces, placeHighest(faces, threats)]);
  const landing = (dice) => mean(placed(dice).map((thrown) => facesOnThreats(...thrown).filter(mostlyLands).length));
  const costs = placed(traits + 1).map((thrown) => pushCost(...thrown));
  const pushesFrom = [];
  for (const value of range(0, TRACK_SIZE.usual - 1).reverse()) {
    const tracks = costs.map((cost) => addOblivion({ value, size: TRACK_SIZE.usual, carry: false }, cost));
    pushesFrom[value] = 1 + mean(tracks.map((track) => (track.filled ? 0 : pushesFrom[track.value])));
  }
  const figures = [landing(traits), landing(traits + 1), mean(costs), pushesFrom[0]];
  expect(rules).toContain(row(traits, threats, ...figures.map((figure) => figure.toFixed(1))));
});
