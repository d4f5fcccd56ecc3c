import { answer, button, cardsWith, enter, field, press } from "../support/controls.ts";
import { createItem, exported, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, oblivion, overviewRow, rollPush, seatMara, track } from "../support/lethe.ts";

const HIDDEN = "A hidden action was taken.";

for (const mode of ["gm", "blind", "self"]) {
  test(`in ${mode} mode, a question goes public only after the player agrees`, async ({ table }) => {
    const { gm, player, others, mara } = await seatMara(table, "Player 2");
    const fog = await createItem(gm, "threat", "Fog");
    await player.setVisibility(mode);
    const sheet = await player.open(mara);
    await press(sheet, "Nurse");
    await field(sheet, "What do you attempt?").fill("Read the diary");
    await enter(field(sheet, "What could go wrong?"), "She wakes");
    await press(sheet, "Ask the table");
    await answer(player, "a question to the table is public", "No");
    expect(player.writes).toEqual([]);

    await press(sheet, "Ask the table");
    await answer(player, "a question to the table is public", "Yes");
    await expect(others[0].lastCard()).toContainText(/Read the diary.*She wakes/s);
    await player.drop(fog, track(sheet));
    await expect(sheet).toContainText("Fog");
    await expect(others[0].lastCard()).not.toContainText("Fog");
  });
}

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
  await expect(await first.open(mara)).not.toContainText("The floor gives");
  await press(second.card(id), "Place highest", "Confirm");
  expect(oblivion(gm, mara)).toBe(3);
});

test("players who are away and have no assigned character see and finish the GM's private roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm, "Player 1");
  await gm.give(mara, "Player 2");
  await gm.setVisibility("gm");
  const id = await rollPush(gm, mara, 3);
  const [first, second] = await table.joinAll("Player 1", "Player 2");
  await press(first.card(id), "Place highest");
  await press(second.card(id), "Confirm");
  expect(oblivion(gm, mara)).toBe(3);
});

test("a copy names no user and no prompt, and its secrets are for GMs and its own players", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2", "Player 3");
  const [heir, onlooker] = others;
  const sheet = await player.open(mara);
  await press(sheet, "Nurse", "Ask the table");
  await player.setVisibility("gm");
  await enter(field(sheet, "Add a threat of your own"), "She wakes");
  await press(sheet, "Roll");

  const ownership = { [player.game.user.id]: 2, [heir.game.user.id]: 3, [onlooker.game.user.id]: 2 };
  const twin = (await settled(gm, gm.get(mara).clone({ name: "Twin", ownership }, { save: true }))).uuid;
  const ids = [...gm.game.users, ...gm.game.messages.filter(({ type }) => type === "prompt")].map(({ id }) => id);
  for (const { system } of [gm.get(twin).toObject(), JSON.parse(exported(gm, mara))])
    expect(ids.filter((id) => JSON.stringify(system).includes(id))).toEqual([]);

  for (const client of [player, onlooker]) await expect(await client.open(twin)).not.toContainText("She wakes");
  await press(await heir.open(twin), "Place highest", "Confirm");
  await expect(button(sheet, "Confirm")).toHaveCount(1);
  await press(await overviewRow(gm, "Twin"), "Undo latest");
  await expect(cardsWith(heir, "The GM undoes")).toHaveCount(1);
  for (const client of [player, onlooker]) await expect(cardsWith(client, "The GM undoes")).toHaveCount(0);
});
