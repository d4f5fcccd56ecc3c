import { button, cardsWith, press } from "../support/controls.ts";
import { exported, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { ask, createSurvivor, oblivion, survivorRow, panel, rollPush, seatMara } from "../support/lethe.ts";

const HIDDEN = "A hidden action was taken.";

test("where all players are owners, what the GM rolls privately is for the one named", async ({ table }) => {
  const [gm, first, second] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const mara = await createSurvivor(gm);
  await update(gm, mara, { "ownership.default": 3 });
  await gm.setVisibility("gm");
  const unnamed = await rollPush(gm, mara, 2);
  await gm.give(mara, "Player 2");
  const id = await rollPush(gm, mara, 3);

  for (const card of [first.card(unnamed), second.card(unnamed), first.card(id)])
    await expect(card).toContainText(HIDDEN);
  await expect(panel(first)).toHaveCount(0);
  await press(panel(second), "Confirm");
  expect(oblivion(gm, mara)).toBe(3);
});

test("players who are away and have no assigned character see and finish the GM's private roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm, "Player 1");
  await gm.give(mara, "Player 2");
  await gm.setVisibility("gm");
  await rollPush(gm, mara, 3);
  const [first, second] = await table.joinAll("Player 1", "Player 2");
  await expect(button(panel(first), "Confirm")).toBeVisible();
  await press(panel(second), "Confirm");
  expect(oblivion(gm, mara)).toBe(3);
});

test("a copy names no user and no prompt, and its secrets are for GMs and its own players", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2", "Player 3");
  const [heir, onlooker] = others;
  await player.setVisibility("gm");
  await ask(player, mara, "", "She wakes");
  await press(panel(player), "Next", "Roll");

  const ownership = { [player.game.user.id]: 2, [heir.game.user.id]: 3, [onlooker.game.user.id]: 2 };
  const twin = (await settled(gm, gm.get(mara).clone({ name: "Twin", ownership }, { save: true }))).uuid;
  const ids = [...gm.game.users, ...gm.game.messages.filter(({ type }) => type === "prompt")].map(({ id }) => id);
  for (const { system } of [gm.get(twin).toObject(), JSON.parse(exported(gm, mara))])
    expect(ids.filter((id) => JSON.stringify(system).includes(id))).toEqual([]);

  await expect(panel(player)).not.toContainText("Twin");
  await expect(panel(onlooker)).toHaveCount(0);
  await press(panel(heir), "Confirm");
  await expect(button(panel(player), "Confirm")).toHaveCount(1);
  await press(await survivorRow(gm, "Twin"), "Undo latest");
  await expect(cardsWith(heir, "The GM undoes")).toHaveCount(1);
  for (const client of [player, onlooker]) await expect(cardsWith(client, "The GM undoes")).toHaveCount(0);
});
