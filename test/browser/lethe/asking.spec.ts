import { expect, test } from "../support/index.ts";
import { button, cardSaying, countCards, createItem, createSurvivor, enter, fate, field } from "./support.ts";
import { overviewRow, seatMara, stored, tick } from "./support.ts";

const ATTEMPT = "Cross the ward";

const promptOf = (seat) => cardSaying(seat, ATTEMPT).first();

const suggest = (seat, text) => enter(field(promptOf(seat), "Suggest a threat"), text);

async function ask(seat, uuid) {
  const sheet = await seat.open(uuid);
  await button(sheet, "Nurse").click();
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await button(sheet, "Ask the table").click();
  await expect(sheet).toContainText("The table is being asked");
  return sheet;
}

test("the table suggests, and the GM ticks, rewords, adds and drops the threats to be rolled", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const [friend] = others;
  const sheet = await ask(player, mara);
  const prompt = promptOf(gm);
  await field(prompt, "Suggest a threat").fill("The door");

  await Promise.all([suggest(friend, "Dogs"), suggest(player, "A blister")]);
  for (const text of ["Rain", "Rats"]) await suggest(friend, text);
  await button(promptOf(friend), "Withdraw: Rats").click();
  await expect(fate(promptOf(player), "Rain")).toContainText("Player 2");
  await expect(promptOf(player)).not.toContainText("Rats");
  await expect(cardSaying(player, "Dogs")).toHaveCount(1);
  await expect(promptOf(friend).getByRole("checkbox")).toHaveCount(0);
  await expect(button(promptOf(friend), "Go to the roll")).toHaveCount(0);

  await gm.keyboard.type(" locks\n");
  await tick(prompt, "Make it a threat: Dogs").click();
  await tick(prompt, "Make it a threat: Rain").click();
  await expect(fate(promptOf(friend), "Rain")).toContainText("a threat");
  await tick(prompt, "Make it a threat: Rain").click();
  await enter(field(prompt, "Reword: Dogs"), "The dogs wake");
  await gm.drop(await createItem(gm, "trait", "Thief"), prompt.getByText(ATTEMPT));
  await expect(gm.notification("Only a threat can be dropped here.")).toBeVisible();
  await gm.drop(await createItem(gm, "threat", "Fog"), prompt.getByText(ATTEMPT));
  const chosen = ["The dogs wake", "The door locks", "Fog"];
  await expect(sheet.getByRole("list", { name: "Threats" }).getByRole("listitem")).toHaveText(chosen);

  await button(sheet, "Roll").click();
  await expect(friend.lastCard().getByRole("listitem").filter({ hasText: "No die yet" })).toContainText(chosen);
  await expect(cardSaying(friend, "The table has said what could go wrong.")).toBeVisible();
  await expect(field(friend.cards(), "Suggest a threat")).toHaveCount(0);
});

test("the GM starts an action from the overview, and its player rolls it after a reload", async ({ table }) => {
  const { gm, player } = await seatMara(table);
  const row = await overviewRow(gm);
  await button(row, "Begin an action").click();
  const sheet = gm.window("Mara");
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await field(sheet, "What could go wrong?").fill("Smoke");
  await button(sheet, "Ask the table").click();
  await expect(row).toContainText(`Waiting for a roll: ${ATTEMPT}`);
  await table.rest();

  await player.reload();
  await button(promptOf(player), "Go to the roll").click();
  await tick(player.window("Mara"), "Mend").click();
  await player.forceDice(6);
  await button(player.window("Mara"), "Roll").click();
  await button(player.lastCard(), "Place highest").click();
  await expect(fate(row, "Smoke")).toContainText("Avoided entirely");
  await expect(row).not.toContainText("Waiting for a roll");
  await expect(button(sheet, "Ask the table").or(button(sheet, "Act without dice"))).toHaveCount(0);
});

test("a player and the GM who roll one question at the same moment make one action", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheets = [await ask(player, mara), gm.window("Mara")];
  await suggest(gm, "Smoke");
  await button(promptOf(gm), "Go to the roll").click();
  await tick(sheets[1], "Mend").click();
  await table.rest();

  for (const seat of [gm, player]) await seat.hold();
  for (const sheet of sheets) await button(sheet, "Roll").click();
  for (const seat of [gm, player]) await seat.release();
  await table.rest();
  expect(await countCards(gm, "action")).toBe(1);
  for (const place of [...sheets, gm.lastCard(), player.lastCard()])
    await expect(button(place, "Confirm")).toHaveCount(1);
});

test("with no GM online, players ask, roll, place and forget, and the GM later sees it all", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await gm.evaluate(() => game.settings.set(game.system.id, "trackSize", 4).then(Boolean));
  await gm.close();
  const sheet = await ask(player, mara);
  await suggest(others[0], "Dogs");
  await button(sheet, "Dogs").click();
  await tick(sheet, "Push").click();
  await player.forceDice(5, 1);
  for (const name of ["Roll", "Place highest"]) await button(sheet, name).click();
  await expect(sheet).toContainText("fills the track");
  for (const name of ["Confirm", "Forget Mend"]) await button(sheet, name).click();
  await expect(others[0].lastCard()).toContainText("Mara forgets Mend");

  const late = await table.join("Gamemaster");
  await expect(cardSaying(late, "Oblivion 0 + 5 filled the track. The water took “Mend”.")).toBeVisible();
  await expect(button(await overviewRow(late), "Restore: Mend")).toBeVisible();
});

test("a question with a threat past the limits posts nothing, and a thirteenth is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  const before = await stored(gm, mara);
  await button(sheet, "Nurse").click();
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await field(sheet, "What could go wrong?").fill("x".repeat(501));
  await button(sheet, "Ask the table").click();
  await expect(gm.notification("That is 501 characters long, and the limit is 500.")).toBeVisible();
  await table.rest();
  expect(await stored(gm, mara)).toEqual(before);

  for (let number = 1; number <= 12; number++) await enter(field(sheet, "What could go wrong?"), `Peril ${number}`);
  await enter(field(sheet, "What could go wrong?"), "Peril 13");
  await expect(gm.notification("An action has at most 12 threats.")).toBeVisible();
  await expect(field(sheet, "What could go wrong?")).toHaveValue("Peril 13");
  await field(sheet, "What could go wrong?").clear();
  await button(sheet, "Ask the table").click();
  await expect(promptOf(gm).getByRole("checkbox", { checked: true })).toHaveCount(12);
  await suggest(gm, "One more");
  await table.rest();
  expect(await countCards(gm, "suggestion")).toBe(12);
  await expect(field(promptOf(gm), "Suggest a threat")).toHaveValue("One more");
});

test("a question that will not be rolled can be withdrawn", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await ask(player, mara);
  await expect(promptOf(gm)).toBeVisible();
  await button(sheet, "Never mind").click();
  await button(sheet, `Withdraw: ${ATTEMPT}`).click();
  await expect(promptOf(gm)).toBeHidden();
  await expect(sheet).not.toContainText("Waiting for a roll");
});

test("a waiting question takes a threat dropped on the sheet, and a trait clicked after a reload", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara);
  await table.rest();
  await gm.drop(await createItem(gm, "threat", "Fog"), (await gm.open(mara)).getByText("Waiting for a roll"));
  await expect(fate(promptOf(player), "Fog")).toContainText("a threat");

  await player.reload();
  const sheet = await player.open(mara);
  await button(sheet, "Nurse").click();
  await expect(sheet.getByRole("list", { name: "Threats" })).toHaveText("Fog");
});

test("a threat is dragged from the one-shot's guide onto a question", { tag: "@table" }, async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await button(gm, "1. Import the adventure").last().click();
  const link = gm.window("GM's guide").locator('[data-uuid^="Item."]').first();
  await ask(player, mara);
  await link.dragTo(promptOf(gm).getByText(ATTEMPT));
  await expect(fate(promptOf(player), await link.innerText())).toContainText("a threat");
});
