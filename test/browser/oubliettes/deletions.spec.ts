import { expect, test } from "../support/index.ts";
import {
  addWound,
  button,
  correct,
  createDelvers,
  deleteDocument,
  endScene,
  expectFaces,
  expectRows,
  itemUuid,
  meter,
  press,
  roll,
  row,
  startScene,
  status,
} from "./support.ts";

test("deleting a roll or clearing the log changes no tally, and the GM can still correct", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  await deleteDocument(player, `ChatMessage.${await roll(player, wren, [1])}`);
  await player.setVisibility("blind");
  await roll(player, wren, [6]);
  const clear = () => gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
  await table.rest();
  await clear();
  await player.reload();
  await expect(player.cards()).toHaveCount(0);
  expect(await status(player)).toMatchObject({ actions: 2, successes: 0, hidden: 1 });

  const tracker = await gm.open(campaign);
  await correct(table, tracker, "Wren", 2, "Reveal");
  expect(await status(player)).toMatchObject({ actions: 2, successes: 1, hidden: 0 });
  await correct(table, tracker, "Wren", 2, "Void");
  await endScene(table, gm);
  await clear();
  await press(table, await player.open(wren), "Volunteer", "Give up: Rope");
  await expect(row(tracker, "Wren")).toContainText("Out of use: Rope");
});

test("with a participant deleted, the tracker says whom it counts, and history keeps them", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk");
  const { campaign } = await startScene(table, gm, [wren, osk], { name: "The gate" });
  await roll(gm, wren, [6]);
  await endScene(table, gm);
  await press(table, await gm.open(campaign), "Wound: Osk");
  await press(table, await gm.open(osk), "Give up: Maul");
  await startScene(table, gm, [wren, osk]);
  const id = await roll(gm, osk, [2, 5], "Brawling");
  await deleteDocument(gm, osk);
  await gm.reload();

  const tracker = await gm.open(campaign);
  await expect(tracker).toContainText("Osk was deleted, and no longer counts.");
  await expect(tracker).toContainText("Counting for 1 delver");
  await expectRows(tracker, "Wren");
  await expectFaces(gm.card(id), 2, 5);
  await expect(gm.card(id)).toContainText(/Success.*Brawling/s);
  await press(table, tracker, "Story");
  await expect(tracker.getByRole("listitem").first()).toContainText(/With Wren and Osk.*Osk is wounded.*Maul/s);
  expect(await endScene(table, gm)).toEqual({ outcome: "failure", wounds: 1 });
});

test("old cards and wounds outlive a renamed trait, a deleted bonus, scene and campaign", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { scene, campaign } = await startScene(table, gm, [wren]);
  const id = await roll(gm, wren, [2, 5], "Rope");
  const rope = await itemUuid(gm, wren, "Rope");
  await addWound(gm, wren, "Rope");
  const [tracker, sheet] = [await gm.open(campaign), await gm.open(wren)];

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ name: "Chain" })), rope);
  for (const window of [sheet, tracker]) await expect(window).toContainText("Out of use: Chain");
  await deleteDocument(gm, rope);
  await press(table, sheet, "Heal: Rope");
  await expect(sheet).not.toContainText("Out of use");

  await deleteDocument(gm, scene);
  await expect(sheet).toContainText("No scene is open.");
  await startScene(table, gm, [wren]);
  await expect(meter(tracker)).toContainText("3 actions left");
  await endScene(table, gm);
  await deleteDocument(gm, campaign);
  await gm.reload();
  await expect(gm.card(id)).toContainText(/Success.*Rope/s);
  await expectFaces(gm.card(id), 2, 5);
  await expect(gm.lastCard()).toContainText(/The shaft\s+Failure/);
  await press(table, await gm.open(wren), "Climbing");
  await expect(gm.lastCard()).toContainText("Climbing");
});

test("a card outlives its author", { tag: "@table" }, async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  await player.setVisibility("gm");
  const id = await roll(player, wren, [5]);
  await player.close();
  await gm.evaluate(async () => void (await game.users.getName("Player 1").delete()));
  await gm.reload();

  await expectFaces(gm.card(id), 5);
  await correct(table, await gm.open(campaign), "Wren", 1, "Reveal");
  await expect(gm.card(id)).toContainText("Success");
  expect(await endScene(table, gm)).toEqual({ outcome: "draw", wounds: 0 });
});

test("a delver duplicated mid-scene adds nothing to the tally, and starts afresh if it joins", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  await roll(gm, wren, [6]);
  const copy = await gm.evaluate(
    async (uuid) => (await fromUuidSync(uuid).clone({ name: "Wren (Copy)" }, { save: true })).uuid,
    wren,
  );
  const tracker = await gm.open(campaign);
  await expectRows(tracker, "Wren");
  expect(await status(gm)).toMatchObject({ players: 1, actions: 1, successes: 1 });

  await gm.drop(copy, row(tracker, "Wren"));
  await expect(meter(tracker)).toHaveText("1 success: a failure. 1 more to draw, 5 actions left.");
  await expect(button(row(tracker, "Wren (Copy)"), /^Action/)).toHaveCount(0);
});
