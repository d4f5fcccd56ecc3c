import { cardSizes, redrawsForOneRoll } from "../bench/measures.ts";
import { fontBytes, joinWatching, PLAY, total, zipBytes } from "../bench/weight.ts";
import { expect, test } from "./support/index.ts";

test("the release zip is at most 4 MB, and its fonts at most 60 KB", () => {
  expect(zipBytes()).toBeLessThanOrEqual(4_000_000);
  expect(fontBytes()).toBeGreaterThan(0);
  expect(fontBytes()).toBeLessThanOrEqual(60_000);
});

test("joining an empty world fetches no template, no picture and nothing remote", async ({ table }) => {
  const { scripts, styles, templates, pictures, remote } = await joinWatching(table);
  expect(Object.keys({ ...scripts, ...styles })).toEqual(expect.arrayContaining(["system.mjs", "system.css"]));
  expect([...templates, ...pictures, ...remote]).toEqual([]);
});

for (const [title, play] of Object.entries(PLAY)) {
  test(`joining ${title} in play fetches at most 47,580 bytes of code, and only the pictures that are shown`, async ({
    table,
  }) => {
    await play(await table.join("Gamemaster"));
    const { seat, scripts, styles, pictures, unshownPictures } = await joinWatching(table);
    await expect(seat.getByRole("region", { name: "Story bar" })).toBeVisible();
    expect(total({ ...scripts, ...styles })).toBeLessThanOrEqual(47_580);
    expect(pictures.filter((file) => file.startsWith("backdrops/"))).toHaveLength(1);
    expect(unshownPictures).toEqual([]);
  });
}

test("a card stores at most 2 KB, even with twelve threats", async ({ table }) => {
  const sizes = await cardSizes(await table.join("Gamemaster"));
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(["trial", "scene", "outcome", "action", "forgetting"]));
  expect(Math.max(...Object.values(sizes))).toBeLessThanOrEqual(2000);
});

test("a roll redraws only what it changes, once each", async ({ table }) => {
  const drawn = await redrawsForOneRoll(table, await table.join("Gamemaster"));
  expect(drawn).toEqual({ tracker: 1, roller: 1, bystander: 0, newCards: 1, oldCards: 0 });
});
