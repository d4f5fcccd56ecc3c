// What a player has prepared is one thing, wherever they act on it.
import { button, cardsWith, closeWindows, enter, field, press, tick } from "../support/controls.ts";
import { clearChat, countCards, itemUuid } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { seatMara } from "../support/lethe.ts";

const ATTEMPT = "Cross the ward";
const OWN = "Add a threat of your own";

const promptOf = (client) => cardsWith(client, "What could go wrong?").last();
const threatsOn = (sheet) => sheet.getByRole("list", { name: "Threats" }).getByRole("listitem");
const ticked = (sheet) => sheet.getByRole("checkbox", { checked: true });

async function prepare(client, uuid, ...threats) {
  const sheet = await client.open(uuid);
  await press(sheet, "Nurse");
  await field(sheet, "What do you attempt?").fill(ATTEMPT);
  for (const text of threats) await enter(field(sheet, "What could go wrong?"), text);
  return sheet;
}

test("traits, push and threats outlive the sheet and a reload, and go with this user's roll", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await prepare(player, mara, "Smoke");
  await tick(sheet, "Push").click();
  await press(sheet, "Ask the table");
  await enter(field(sheet, OWN), "Glass");
  await field(sheet, OWN).fill("Dogs");
  await closeWindows(player);
  await player.reload();
  await player.api.useTrait(itemUuid(player, mara, "Mend"));
  await closeWindows(player);
  await press(promptOf(player), "Go to the roll");
  await expect(ticked(player.window("Mara"))).toHaveText(["Nurse", "Mend", "Push"]);
  await expect(ticked(await gm.open(mara))).toHaveCount(0);

  await press(player.window("Mara"), "Roll");
  await expect(gm.lastCard()).toContainText(/Cross the ward.*Nurse.*Mend.*Pushed.*Smoke.*Glass.*Dogs/s);
  await player.reload();
  await expect(button(await player.open(mara), "Roll")).toHaveCount(0);
});

test("a threat that the player adds and the GM ticks is one threat", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const sheet = await prepare(player, mara);
  await press(sheet, "Ask the table");
  await enter(field(sheet, OWN), "I fall");
  await enter(field(promptOf(others[0]), "Suggest a threat"), "i fall");
  await tick(promptOf(gm), "Make it a threat: i fall").click();
  await expect(button(promptOf(others[0]), "Withdraw: i fall")).toHaveCount(0);
  await expect(threatsOn(sheet)).toHaveCount(1);
  await press(sheet, "Roll");
  await expect(gm.lastCard().getByText("No die yet")).toHaveCount(1);
});

test("with no GM, the asker rewords and removes their own threats", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await gm.close();
  const sheet = await prepare(player, mara, "Smkoe", "Glass", "Dogs");
  await press(sheet, "Ask the table");
  await enter(field(promptOf(player), "Reword: Smkoe"), "Smoke");
  await press(promptOf(player), "Withdraw: Glass");
  await press(sheet, "Remove: Dogs");
  await expect(threatsOn(sheet)).toHaveText(["Smoke"]);
  await expect(promptOf(player).getByRole("listitem")).toHaveCount(1);
});

test("when the question is withdrawn or chat is cleared, the sheet stops asking and keeps the rest", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await prepare(player, mara, "Smoke");
  for (const withdraw of [async () => press(await gm.open(mara), `Withdraw: ${ATTEMPT}`), () => clearChat(gm)]) {
    await press(sheet, "Ask the table");
    await expect(threatsOn(sheet)).toHaveText(["Smoke"]);
    await enter(field(promptOf(gm), "Suggest a threat"), "Fog");
    await withdraw();
    await expect(field(sheet, "What do you attempt?")).toHaveValue(ATTEMPT);
    await expect(threatsOn(sheet)).toHaveText(["Smoke"]);
  }
});

test("a GM who looks at a player's question and leaves it does not withdraw it", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await press(await prepare(player, mara), "Ask the table");
  await press(promptOf(gm), "Go to the roll");
  await press(gm.window("Mara"), "Never mind");
  await expect(gm.window("Mara")).toContainText(`Waiting for a roll: ${ATTEMPT}`);
});

test("what is typed and rolled before the server has answered Ask goes with that question", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await prepare(player, mara, "Smoke");
  player.hold();
  await press(sheet, "Ask the table");
  await expect(field(sheet, "What do you attempt?")).toHaveCount(0);
  await field(sheet, OWN).fill("Glass");
  await press(sheet, "Roll");
  player.release();
  await expect(gm.lastCard()).toContainText(/Cross the ward.*Smoke.*Glass/s);
  await expect(cardsWith(gm, "The table has said what could go wrong.")).toHaveCount(1);
});

test("asking before the server has answered Roll asks nothing", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await prepare(player, mara, "Smoke");
  player.hold();
  await press(sheet, "Roll", "Ask the table");
  player.release();
  await table.rest();
  expect([countCards(gm, "action"), countCards(gm, "prompt")]).toEqual([1, 0]);
});

test("a suggestion that is not saved stays in its field", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await press(await prepare(player, mara), "Ask the table");
  gm.neverAnswerWrite(1);
  await enter(field(promptOf(gm), "Suggest a threat"), "Fog");
  await table.pass(10_000);
  await expect(field(promptOf(gm), "Suggest a threat")).toHaveValue("Fog");
});

test("a trait joins the newest question, though the GM's clock was five hours fast", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const { now } = Date;
  Date.now = () => now() + 5 * 3_600_000;
  await press(await prepare(gm, mara), "Ask the table").finally(() => (Date.now = now));

  const sheet = await player.open(mara);
  await press(sheet, "Begin an action");
  await field(sheet, "What do you attempt?").fill("Bar the door");
  await press(sheet, "Ask the table");
  const otherBrowser = await table.join("Player 1");
  await press(await otherBrowser.open(mara), "Mend");
  await expect(otherBrowser.window("Mara")).toContainText("Bar the door");
});

test("an action left half prepared does not hide the GM's question, and its ticks go with that", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await player.open(mara);
  await press(sheet, "Stubborn");
  await press(await prepare(gm, mara, "Smoke"), "Ask the table");
  await expect(sheet).toContainText(`Waiting for a roll: ${ATTEMPT}`);
  await press(sheet, "Mend");
  await expect(sheet).not.toContainText("Waiting for a roll");
  await expect(ticked(sheet)).toHaveText(["Stubborn", "Mend"]);
  await expect(threatsOn(sheet)).toHaveText(["Smoke"]);
});
