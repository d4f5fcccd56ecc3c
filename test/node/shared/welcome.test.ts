import { closeWindows, press } from "../support/controls.ts";
import { clearChat, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";

const [OUBLIETTES, LETHE] = ["Ouroboros & Oubliettes", "The Waters of Lethe"];

const offer = (gm, title) => gm.cards().getByRole("group", { name: title });
const bubble = (gm) => gm.page.locator(".tour");

async function finishTour(gm) {
  await expect(bubble(gm)).toHaveCount(1);
  const { steps } = gm.foundry.nue.Tour.activeTour;
  await press(bubble(gm), ...steps.slice(1).map(() => "Next"), "Finish");
}

const ENDINGS = {
  "is finished": finishTour,
  "is left": (gm) => press(bubble(gm), "Next", "Exit tour"),
  "is reset": (gm) => gm.foundry.nue.Tour.activeTour.reset(),
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`a tour before importing that ${ending} leaves nothing, and the next shows the import`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const world = table.snapshot();
    await press(offer(gm, OUBLIETTES), "Tour");
    await expect(gm.window("A new campaign")).toBeVisible();
    await end(gm);
    await expect(gm.window("")).toHaveCount(0);
    expect(table.snapshot()).toBe(world);

    await press(offer(gm, OUBLIETTES), "Import the adventure");
    await closeWindows(gm);
    await press(offer(gm, OUBLIETTES), "Tour");
    await end(gm);
    await expect(gm.window("")).toHaveCount(1);
    await expect(gm.window("The Thirteenth Stroke")).toBeVisible();
  });
}

test("the tracker that a tour shows before importing cannot be played", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const world = table.snapshot();
  await press(offer(gm, OUBLIETTES), "Tour");
  await press(gm.window("A new campaign"), "Start casual");
  await expect(gm.notification()).toContainText("is not an actor in this world's sidebar.");
  expect(table.snapshot()).toBe(world);
});

test("a tour takes over from one that is running, and Lethe's stores nothing either", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const world = table.snapshot();
  await press(offer(gm, OUBLIETTES), "Tour");
  await press(offer(gm, LETHE), "Tour");
  await expect(bubble(gm)).toContainText("Every action succeeds");
  await expect(gm.window("A new campaign")).toHaveCount(0);
  expect(table.snapshot()).toBe(world);
});

const postHints = (gm) =>
  gm.globals.ChatMessage.createDocuments(
    ["Getting started", "Invite your players"].map((content) => ({
      content,
      whisper: [gm.game.user.id],
      flags: { core: { nue: true } },
    })),
  );

const types = (gm) => gm.game.messages.map(({ type }) => type);

test("the welcome stays below the hints that Foundry posts in a new world, whichever is sent first", async ({
  table,
}) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  await settled(gm, postHints(gm));
  expect(types(assistant)).toEqual(["base", "base", "welcome"]);
  await expect(gm.lastCard()).toContainText("Welcome. Pick a game:");

  await clearChat(gm);
  gm.hold();
  await press(gm.sidebar("actors"), "First steps");
  const posting = postHints(gm);
  await table.rest();
  gm.release();
  await settled(gm, posting);
  expect(types(assistant)).toEqual(["base", "base", "welcome"]);
});

test("a world that holds only Foundry's hints is welcomed, and a hint revives no deleted welcome", async ({
  table,
}) => {
  const first = await table.join("Gamemaster");
  await clearChat(first);
  await settled(first, postHints(first));
  expect(types(first)).toEqual(["base", "base"]);

  await table.restore(JSON.stringify({ ...JSON.parse(table.snapshot()), settings: {} }));
  expect(types(await table.join("Gamemaster"))).toEqual(["base", "base", "welcome"]);
});

test("the campaign's tour finds every step in any state, and unfolds the bar only while it runs", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1");
  const bar = gm.page.locator("#ol-bar");
  await press(offer(gm, OUBLIETTES), "Import the adventure", "Make characters");
  for (const next of [/^Start: /, "End scene", "Campaign"]) {
    await press(bar, "Fold the bar away");
    await press(offer(gm, OUBLIETTES), "Tour");
    await expect(bar.locator(".ol-bar-scene")).toHaveCount(1);
    await finishTour(gm);
    await press(bar, "Unfold the bar", next);
  }
  await press(gm.window("Campaign: The Thirteenth Stroke"), "Story", "Declare victory");
  await press(offer(gm, OUBLIETTES), "Tour");
  await finishTour(gm);
  await expect(bubble(gm)).toHaveCount(0);
});

test("a world that has a story already is not told to import one", async ({ table }) => {
  const first = await table.join("Gamemaster");
  await press(offer(first, OUBLIETTES), "Import the adventure");
  await clearChat(first);
  await table.restore(JSON.stringify({ ...JSON.parse(table.snapshot()), settings: {} }));
  expect(types(await table.join("Gamemaster"))).toEqual([]);
});
