import { button, cardsWith, enter, field, tick } from "../support/controls.ts";
import { countCards, createItem, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { chooseToForget, createSurvivor, fate, overviewRow, seatMara } from "../support/lethe.ts";

const ATTEMPT = "Cross the ward";

const promptOf = (client) => cardsWith(client, ATTEMPT).first();

const suggest = (client, text) => enter(field(promptOf(client), "Suggest a threat"), text);

async function ask(client, uuid) {
  const sheet = await client.open(uuid);
  await button(sheet, "Nurse").click();
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await button(sheet, "Ask the table").click();
  await expect(sheet).toContainText("The table is being asked");
  return sheet;
}

test("the GM starts an action from the overview, and its player rolls it after a reload", async ({ table }) => {
  const { gm, player } = await seatMara(table);
  const row = await overviewRow(gm);
  await button(row, "Begin an action").click();
  const sheet = gm.window("Mara");
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await field(sheet, "What could go wrong?").fill("Smoke");
  await button(sheet, "Ask the table").click();
  await expect(promptOf(gm)).toContainText(ATTEMPT);

  await player.reload();
  await button(promptOf(player), "Go to the roll").click();
  await tick(player.window("Mara"), "Mend").click();
  player.forceDice(6);
  await button(player.window("Mara"), "Roll").click();
  await button(player.lastCard(), "Place highest").click();
  await expect(fate(gm.lastCard(), "Smoke")).toContainText("Avoided entirely");
  await expect(sheet).not.toContainText("Waiting for a roll");
  await expect(button(sheet, "Ask the table").or(button(sheet, "Act without dice"))).toHaveCount(0);
});

test("with no GM online, players ask, roll, place and forget, and the GM later sees it all", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await setSetting(gm, "trackSize", 4);
  await gm.close();
  const sheet = await ask(player, mara);
  await suggest(others[0], "Dogs");
  await button(sheet, "Dogs").click();
  await tick(sheet, "Push").click();
  player.forceDice(5, 1);
  for (const name of ["Roll", "Place highest"]) await button(sheet, name).click();
  await expect(sheet).toContainText("fills the track");
  await button(sheet, "Confirm").click();
  await chooseToForget(player, sheet, "Mend");
  await expect(others[0].lastCard()).toContainText("Mara forgets Mend");

  const late = await table.join("Gamemaster");
  await expect(cardsWith(late, "Oblivion 0 + 5 filled the track. The water took “Mend”.")).toBeVisible();
  await expect(button(await overviewRow(late), "Restore: Mend")).toBeVisible();
});

test("a question with a threat past the limits posts nothing, and a thirteenth is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  const before = table.snapshot();
  await button(sheet, "Nurse").click();
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await field(sheet, "What could go wrong?").fill("x".repeat(501));
  await button(sheet, "Ask the table").click();
  await expect(gm.notification("That is 501 characters long, and the limit is 500.")).toBeVisible();
  expect(table.snapshot()).toEqual(before);

  for (let number = 1; number <= 12; number++) await enter(field(sheet, "What could go wrong?"), `Peril ${number}`);
  await enter(field(sheet, "What could go wrong?"), "Peril 13");
  await expect(gm.notification("An action has at most 12 threats.")).toBeVisible();
  await expect(field(sheet, "What could go wrong?")).toHaveValue("Peril 13");
  await field(sheet, "What could go wrong?").fill("");
  await button(sheet, "Ask the table").click();
  await expect(promptOf(gm).getByRole("checkbox", { checked: true })).toHaveCount(12);
  await suggest(gm, "One more");
  expect(countCards(gm, "suggestion")).toBe(12);
  await expect(field(promptOf(gm), "Suggest a threat")).toHaveValue("One more");
});

test("a question that will not be rolled can be withdrawn", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await ask(player, mara);
  await expect(promptOf(gm)).toBeVisible();
  await button(sheet, "Never mind").click();
  await expect(promptOf(gm)).toHaveCount(0);
  await expect(sheet).not.toContainText("Waiting for a roll");
});

test("a waiting question takes a threat dropped on the sheet, and a trait clicked after a reload", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara);
  await gm.drop(await createItem(gm, "threat", "Fog"), (await gm.open(mara)).getByText("Waiting for a roll"));
  await expect(fate(promptOf(player), "Fog")).toContainText("a threat");

  await player.reload();
  const sheet = await player.open(mara);
  await button(sheet, "Nurse").click();
  await expect(sheet.getByRole("list", { name: "Threats" })).toHaveText("Fog");
});
