import { cardSizes, redrawsForOneRoll } from "../bench/measures.ts";
import { fontBytes, joinWatching, PLAY, zipBytes } from "../bench/weight.ts";
import { expect, test } from "./support/index.ts";

test("the release zip is at most 6 MB, and its fonts at most 60 KB", () => {
  expect(zipBytes()).toBeLessThanOrEqual(6_000_000);
  expect(fontBytes()).toBeGreaterThan(0);
  expect(fontBytes()).toBeLessThanOrEqual(60_000);
});

test("joining an empty world fetches no picture and nothing remote", async ({ table }) => {
  const { scripts, styles, pictures, remote } = await joinWatching(table);
  expect(Object.keys({ ...scripts, ...styles })).toEqual(expect.arrayContaining(["system.mjs", "system.css"]));
  expect([...pictures, ...remote]).toEqual([]);
});

const isCode = (url) => /\/systems\/oubliettes-lethe\/.*\.(m?js|css|hbs)\b/.test(url);

for (const [title, play] of Object.entries(PLAY)) {
  test(`in ${title}, a player makes three requests for code up to their first card, and fetches only pictures that are shown`, async ({
    table,
  }) => {
    await play(await table.join("Gamemaster"));
    const { seat, requests, pictures, unshownPictures } = await joinWatching(table);
    await expect(seat.getByRole("region", { name: "Story bar" })).toBeVisible();
    expect(pictures.filter((file) => file.startsWith("backdrops/"))).toHaveLength(1);
    expect(unshownPictures).toEqual([]);

    const cards = await seat.cards().count();
    await seat.evaluate(async () => {
      const actor = game.actors.find(({ isOwner }) => isOwner);
      await actor.sheet.render({ force: true });
      const { oubliettes, lethe } = game.system.api;
      await (actor.type === "delver" ? oubliettes.rollTrial(actor) : lethe.rollAction(actor, { threats: ["Dark"] }));
    });
    await expect(seat.cards()).toHaveCount(cards + 1);
    await seat.getByRole("button", { name: "Pause the game" }).click();
    await expect(seat.locator("#ol-pause")).toContainText("Paused");
    expect([...requests].filter(isCode)).toHaveLength(3);
  });
}

test(
  "a part that is fetched late says when it fails, and the next click fetches it again",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    table.allowError("Failed to load resource");
    await gm.route("**/scripts/*", (route) => route.abort(), { times: 1 });
    await gm.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
    const open = gm.locator(".ol-shortcuts").getByRole("button", { name: "Import" });
    await open.click();
    await expect(gm.notification("could not be fetched")).toBeVisible();
    await open.click();
    await expect(gm.locator("#ol-import")).toBeVisible();
  },
);

test("a card stores at most 2 KB, even with twelve threats", async ({ table }) => {
  const sizes = await cardSizes(await table.join("Gamemaster"));
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(["trial", "scene", "outcome", "action", "forgetting"]));
  expect(Math.max(...Object.values(sizes))).toBeLessThanOrEqual(2000);
});

test("a roll redraws only what it changes, once each", async ({ table }) => {
  const drawn = await redrawsForOneRoll(table, await table.join("Gamemaster"));
  expect(drawn).toEqual({ tracker: 1, roller: 1, bystander: 0, newCards: 1, oldCards: 0 });
});
