import { button, press } from "../support/controls.ts";
import { clearChat, deleteDocument, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  correct,
  createDelvers,
  endScene,
  expectFaces,
  expectRows,
  meter,
  rollTrial,
  row,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";

test("deleting a roll or clearing the log changes no tally, and the GM can still correct", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await deleteDocument(player, `ChatMessage.${await rollTrial(player, wren, [1])}`);
  await player.setVisibility("blind");
  await rollTrial(player, wren, [6]);
  await clearChat(gm);
  await player.reload();
  await expect(player.cards()).toHaveCount(0);
  expect(sceneStatus(player)).toMatchObject({ actions: 2, successes: 0, hidden: 1 });

  const tracker = await gm.open(campaign);
  await correct(tracker, "Wren", 2, "Reveal");
  expect(sceneStatus(player)).toMatchObject({ actions: 2, successes: 1, hidden: 0 });
  await correct(tracker, "Wren", 2, "Void");
  await endScene(gm);
  await clearChat(gm);
  await press(await player.open(wren), "Volunteer", "Give up: Rope");
  await expect(row(tracker, "Wren")).toContainText("Out of use: Rope");
});

test("with a participant deleted, the tracker says whom it counts, and history keeps them", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  const { campaign } = await startScene(gm, [wren, osk], { name: "The gate" });
  await rollTrial(gm, wren, [6]);
  await endScene(gm);
  await press(await gm.open(campaign), "Wound: Osk");
  await press(await gm.open(osk), "Give up: Maul");
  await startScene(gm, [wren, osk]);
  const id = await rollTrial(gm, osk, [2, 5], "Brawling");
  await deleteDocument(gm, osk);
  await gm.reload();

  const tracker = await gm.open(campaign);
  await expect(tracker).toContainText("Osk was deleted, and no longer counts.");
  expect(sceneStatus(gm).players).toBe(1);
  await expectRows(tracker, "Wren");
  await expectFaces(gm.card(id), 2, 5);
  await expect(gm.card(id)).toContainText(/Success.*Brawling/s);
  await press(tracker, "Story");
  await expect(tracker.getByRole("listitem").first()).toContainText(/With Wren and Osk.*Osk is wounded.*Maul/s);
  expect(await endScene(gm)).toEqual({ outcome: "failure", wounds: 1 });
});

test("old cards and wounds outlive a renamed trait, a deleted bonus, scene and campaign", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const { scene, campaign } = await startScene(gm, [wren]);
  const id = await rollTrial(gm, wren, [2, 5], "Rope");
  const rope = itemUuid(gm, wren, "Rope");
  await addWound(gm, wren, "Rope");
  const [tracker, sheet] = [await gm.open(campaign), await gm.open(wren)];

  await update(gm, rope, { name: "Chain" });
  for (const window of [sheet, tracker]) await expect(window).toContainText("Out of use: Chain");
  await deleteDocument(gm, rope);
  await press(sheet, "Heal: Rope");
  await expect(sheet).not.toContainText("Out of use");

  await deleteDocument(gm, scene);
  await expect(sheet).toContainText("No scene is open.");
  await startScene(gm, [wren]);
  await expect(meter(tracker)).toContainText("3 actions left");
  await endScene(gm);
  await deleteDocument(gm, campaign);
  await gm.reload();
  await expect(gm.card(id)).toContainText(/Success.*Rope/s);
  await expectFaces(gm.card(id), 2, 5);
  await expect(gm.lastCard()).toContainText(/The shaft\s+Failure/);
  await press(await gm.open(wren), "Climbing");
  await expect(gm.lastCard()).toContainText("Climbing");
});

test("a card outlives its author", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await player.setVisibility("gm");
  const id = await rollTrial(player, wren, [5]);
  await player.close();
  await gm.game.users.getName("Player 1").delete();
  await gm.reload();

  await expectFaces(gm.card(id), 5);
  await correct(await gm.open(campaign), "Wren", 1, "Reveal");
  await expect(gm.card(id)).toContainText("Success");
  expect(await endScene(gm)).toEqual({ outcome: "draw", wounds: 0 });
});

test("a delver duplicated mid-scene adds nothing to the tally, and starts afresh if it joins", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await rollTrial(gm, wren, [6]);
  const copy = (await gm.get(wren).clone({ name: "Wren (Copy)" }, { save: true })).uuid;
  const tracker = await gm.open(campaign);
  await expectRows(tracker, "Wren");
  expect(sceneStatus(gm)).toMatchObject({ players: 1, actions: 1, successes: 1 });

  await gm.drop(copy, row(tracker, "Wren"));
  await expect(meter(tracker)).toHaveText("1 success so far. 1 more to draw, 5 actions left.");
  await expect(button(row(tracker, "Wren (Copy)"), /^Action/)).toHaveCount(0);
});
