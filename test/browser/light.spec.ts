import { cardSizes, joinWatching, redrawsForOneRoll, weights } from "../bench/measures.ts";
import { expect, test } from "./support/index.ts";

test("starting is light: fonts within budget, no template, nothing remote", async ({ table }) => {
  const { fonts } = weights();
  expect(fonts).toBeGreaterThan(0);
  expect(fonts).toBeLessThanOrEqual(60_000);
  const { templates, remote } = await joinWatching(table);
  expect(templates.filter((url) => url.includes("oubliettes-lethe"))).toEqual([]);
  expect(remote).toEqual([]);
});

test("a card stores at most 2 KB, even with twelve threats", async ({ table }) => {
  const sizes = await cardSizes(await table.join("Gamemaster"));
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(["trial", "scene", "outcome", "action", "forgetting"]));
  expect(Math.max(...Object.values(sizes))).toBeLessThanOrEqual(2000);
});

test("a roll redraws only what it changes, once each", async ({ table }) => {
  const drawn = await redrawsForOneRoll(table, await table.join("Gamemaster"));
  expect(drawn).toEqual({ tracker: 1, roller: 1, bystander: 0, newCards: 1, oldCards: 0 });
});
