// States that 0.1.0 could store, made by editing its recorded world. The tests read only what users see.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { derivedId } from "../../../src/rules/records.ts";
import { answer, button, press } from "../support/controls.ts";
import { deleteDocument, itemNames } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { addWound, endScene, rollEach, sceneStatus } from "../support/oubliettes.ts";

const FILE = join(import.meta.dirname, "../../fixtures/worlds/0.1.0.json");

async function load(table, edit = (_parts) => {}) {
  const world = JSON.parse(readFileSync(FILE, "utf8"));
  const named = (list, name) => list.find((document) => document.name === name);
  const [campaign, wren, tam] = ["A new campaign", "Wren", "Tam"].map((name) => named(world.actors, name));
  edit({ world, campaign, wren, tam, scene: (name) => named(campaign.items, name) });
  await table.restore(JSON.stringify(world));
  return { campaign: `Actor.${campaign._id}`, wren: `Actor.${wren._id}`, tam: `Actor.${tam._id}` };
}

/** Takes the world back to just after its first scene failed. */
function afterFailure({ campaign, scene }) {
  campaign.items = [scene("The Bridge")];
  campaign.system.current = campaign.items[0]._id;
}

async function storyOf(client, campaign) {
  const tracker = await client.open(campaign);
  await press(tracker, "Story");
  return tracker.getByRole("listitem").texts();
}

test("players play on before any GM has logged in, and the migration then keeps it all and runs once", async ({
  table,
}) => {
  const { campaign, wren } = await load(table);
  const player = await table.join("Player 1");
  await rollEach(player, wren, 6);
  const story = await storyOf(player, campaign);
  expect(story.join()).toMatch(/loses the use of: Rope.*gains: A lantern.*closer to a goal: Get home/);

  const gm = await table.join("Gamemaster");
  expect(sceneStatus(gm)).toMatchObject({ actions: 3, successes: 3 });
  await gm.reload();
  expect(gm.writes).toEqual([]);
  await deleteDocument(gm, wren);
  expect(await storyOf(gm, campaign)).toEqual(story);
});

test("if the migration is vetoed, the GM is told, play goes on, and the next login finishes it", async ({ table }) => {
  const { campaign, tam } = await load(table);
  const gm = await table.join("Gamemaster", {
    prepare: ({ Hooks }) => Hooks.on("preUpdateItem", (_item, _changes, { diff }) => diff !== false),
  });
  table.allowError("could not be updated");
  await expect(gm.notification("“The Bridge” could not be updated, and was left as it was.")).toBeVisible();
  await rollEach(gm, tam, 6);
  expect(await endScene(gm)).toEqual({ outcome: "draw", wounds: 0 });
  const story = await storyOf(gm, campaign);
  await gm.close();
  expect(await storyOf(await table.join("Gamemaster"), campaign)).toEqual(story);
});

test("a volunteer who has yet to choose still bears the wound, and a spared one still does not", async ({ table }) => {
  const { campaign, wren } = await load(table, (parts) => {
    afterFailure(parts);
    parts.wren.items = parts.wren.items.filter(({ type }) => type !== "wound");
    parts.tam.system.volunteered = parts.wren.system.volunteered;
    parts.campaign.items[0].system.wounded = { [parts.tam._id]: { who: "Tam", named: 0, wound: "", scar: false } };
  });
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  expect(await button(await gm.open(campaign), /^Spare/).names()).toEqual(["Spare: Wren"]);
  await press(await player.open(wren), "Give up: Rope");
  await press(await gm.open(campaign), "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
  await gm.reload();
  await endScene(gm);
  await expect(await gm.open(campaign)).toContainText("2 wounds are still to be taken.");
});

test("a scene whose opening was interrupted is prepared and secret again", async ({ table }) => {
  const { campaign } = await load(table, ({ scene }) =>
    Object.assign(scene("The Stair").system, { run: "0123456789abcdef", number: 4 }),
  );
  const player = await table.join("Player 1");
  expect(await storyOf(player, campaign)).toHaveLength(3);
  await expect(await player.open(player.get(campaign).items.getName("The Stair").uuid)).toContainText(
    "has not been played yet",
  );
});

test("a duplicate that 0.1.0 made is parted from the campaign in play", async ({ table }) => {
  const copy = "Actor.ACopyOfTheStory0";
  const { wren } = await load(table, (parts) => {
    const twin = { ...structuredClone(parts.campaign), _id: "ACopyOfTheStory0", name: "Copy" };
    afterFailure({ campaign: twin, scene: () => twin.items[0] });
    parts.world.actors.push(twin, { ...structuredClone(parts.campaign), _id: "ACopyInMidScene0", name: "Other" });
  });
  const gm = await table.join("Gamemaster");
  await endScene(gm);
  expect(sceneStatus(gm)).toBeNull();
  await press(await gm.open(copy), "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
  expect([sceneStatus(gm).actions, itemNames(gm, wren, "wound")]).toEqual([3, ["Rope"]]);
});

test("a GM who had played on is not asked again until there is a new wound", async ({ table }) => {
  const { campaign, wren } = await load(table, (parts) => {
    const scar = parts.tam.items.find(({ type }) => type === "wound");
    parts.tam.items.push({ ...scar, _id: "AnotherScar00000" });
    const wounds = [parts.wren, parts.tam].flatMap((delver) =>
      delver.items.filter(({ type }) => type === "wound").map(({ _id }) => `Actor.${delver._id}.Item.${_id}`),
    );
    parts.campaign.system.playedOn = derivedId(
      `Actor.${parts.campaign._id}`,
      ...wounds.sort((a, b) => (a < b ? -1 : 1)),
    );
  });
  await table.join("Player 1");
  const gm = await table.join("Gamemaster");
  const tracker = await gm.open(campaign);
  for (const place of [tracker, gm.lastCard()]) await expect(place).not.toContainText("campaign is lost");
  await addWound(gm, wren, "Cough");
  await expect(tracker).toContainText("campaign is lost");
});
