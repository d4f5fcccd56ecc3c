import { expect, test } from "../support/index.ts";
import { button, cardSaying, countCards, createItem, enter, fate, field } from "./support.ts";
import { seatMara, tick } from "./support.ts";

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

test("a threat is dragged from a journal's link onto a question", { tag: "@table" }, async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await gm.evaluate(async () => {
    const { uuid } = await Item.create({ type: "threat", name: "The ice cracks" });
    const pages = [{ name: "Ice", type: "text", text: { content: `<p>@UUID[${uuid}]</p>` } }];
    await (await JournalEntry.create({ name: "Guide", pages })).sheet.render(true);
  });
  const link = gm.window("Guide").locator('[data-uuid^="Item."]').first();
  await ask(player, mara);
  await link.dragTo(promptOf(gm).getByText(ATTEMPT));
  await expect(fate(promptOf(player), await link.innerText())).toContainText("a threat");
});

test("at 400 ms lag, what is typed just after Ask is one threat, and Escape withdraws the question", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await player.open(mara);
  await button(sheet, "Nurse").click();
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  await table.setLag(400);
  await button(sheet, "Ask the table").click();
  const own = field(sheet, "Add a threat of your own");
  await expect(own).toBeFocused();
  await player.keyboard.type("The stairs give way under me", { delay: 30 });
  await expect(promptOf(gm)).toBeVisible();
  await expect(own).toHaveValue("The stairs give way under me");

  await player.keyboard.press("Escape");
  await expect(promptOf(gm)).toHaveCount(0);
  await expect(button(sheet, "Begin an action")).toBeVisible();
});
