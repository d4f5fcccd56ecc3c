import { expect, test } from "../support/index.ts";
import { answerField, ask, button, countCards, createItem, createSurvivor, enter } from "./support.ts";
import { fate, field, panel, seatMara, suggest, threat, tick } from "./support.ts";

const ATTEMPT = "Cross the ward";

test("the table suggests, and the GM ticks, rewords, adds and drops the threats to be rolled", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const [friend] = others;
  await ask(player, mara, ATTEMPT);
  await answerField(gm).fill("The door");

  await suggest(friend, "Dogs", "Rain", "Rats");
  for (const name of ["Reword: Rats", "Withdraw: Rats"]) await button(panel(friend), name).click();
  await expect(fate(panel(player), "Rain")).toContainText("Player 2");
  await expect(panel(player)).not.toContainText("Rats");
  await expect(tick(panel(friend), "Dogs")).toBeDisabled();
  await expect(button(panel(friend), "Next")).toHaveCount(0);

  await gm.keyboard.type(" locks\n");
  for (const name of ["Dogs", "Rain"]) await tick(panel(gm), name).click();
  await expect(tick(panel(friend), "Rain")).toBeChecked();
  await tick(panel(gm), "Rain").click();
  await button(panel(gm), "Reword: Dogs").click();
  await expect(field(panel(gm), "Reword: Dogs")).toBeFocused();
  await enter(field(panel(gm), "Reword: Dogs"), "The dogs wake");
  await gm.drop(await createItem(gm, "trait", "Thief"), answerField(gm));
  await expect(gm.notification("Only a threat can be dropped here.")).toBeVisible();
  await gm.drop(await createItem(gm, "threat", "Fog"), answerField(gm));
  const chosen = ["The dogs wake", "The door locks", "Fog"];
  await expect(panel(player).getByRole("checkbox", { checked: true })).toHaveText(chosen);

  for (const name of ["Next", "Roll"]) await button(panel(player), name).click();
  await expect(panel(friend).getByRole("listitem").filter({ hasText: "No die yet" })).toContainText(chosen);
  await expect(friend.locator("#chat .chat-message").filter({ visible: true })).toHaveText([/Cross the ward.*Fog/s]);
});

test("a player and the GM who roll one question at the same moment make one action", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT, "Smoke");
  await button(panel(gm), "Next").click();
  await table.rest();

  for (const seat of [gm, player]) await seat.hold();
  for (const seat of [gm, player]) await button(panel(seat), "Roll").click();
  for (const seat of [gm, player]) await seat.release();
  await table.rest();
  expect(await countCards(gm, "action")).toBe(1);
  await button(panel(player), "Confirm").click();
  for (const seat of [gm, player]) await expect(panel(seat)).toHaveCount(0);
});

test("a threat is dragged from a journal's link onto the panel", { tag: "@table" }, async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT);
  await gm.evaluate(async () => {
    const { uuid } = await Item.create({ type: "threat", name: "The ice cracks" });
    const pages = [{ name: "Ice", type: "text", text: { content: `<p>@UUID[${uuid}]</p>` } }];
    const { sheet } = await JournalEntry.create({ name: "Guide", pages });
    await sheet.render({ force: true });
    sheet.setPosition({ top: 340, height: 370 });
  });
  await gm.window("Guide").locator('[data-uuid^="Item."]').first().dragTo(panel(gm).getByRole("heading"));
  await expect(tick(panel(player), "The ice cracks")).toBeChecked();
});

test("at 400 ms lag, what is typed just after Enter is one threat, and Escape loses none of it", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await table.setLag(400);
  await ask(player, mara, ATTEMPT);
  await expect(answerField(player)).toBeFocused();
  await player.keyboard.type("The stairs give way under me", { delay: 30 });
  await expect(panel(gm)).toBeVisible();
  await player.keyboard.press("Escape");
  await button(panel(player), "Unfold the action").click();
  await expect(answerField(player)).toHaveValue("The stairs give way under me");
});

test("a question takes no focus from somebody who is typing, and lies over windows until one is used", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  const description = field(await gm.open(mara), "Description");
  await description.fill("She wor");
  const sheet = await ask(player, mara, ATTEMPT);
  await expect(panel(gm)).toBeVisible();
  await gm.keyboard.type("ked");
  await expect(description).toHaveValue("She worked");

  const isOnTop = () =>
    answerField(player).evaluate((input) => {
      const { x, y } = input.getBoundingClientRect();
      return document.elementFromPoint(x + 20, y + 10) === input;
    });
  expect(await isOnTop()).toBe(true);
  await sheet.locator(".window-header").click({ position: { x: 30, y: 10 } });
  expect(await isOnTop()).toBe(false);
});

test("the roll brings the panel back over a window that the GM has used since the question", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT, "Smoke");
  await gm.open(mara);
  await button(panel(player), "Next").click();
  await button(panel(player), "Roll").click();
  // A trial click fails on what is covered.
  await threat(panel(gm), "Smoke").click({ trial: true });
});

test("no step scrolls at 1280×720 with four threats and four survivors", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  for (const name of ["Ivo", "Tam", "Odo"]) await createSurvivor(gm, "Player 1", { name });
  const threats = ["ice", "lamp", "rope", "door"].map((thing) => `The ${thing} gives way, and somebody is left behind`);
  await gm.evaluate(async (threats) => void (await game.system.api.lethe.startSituation({ threats })), threats);
  async function expectToFit() {
    await table.rest();
    for (const seat of [gm, player]) {
      await expect(panel(seat)).toBeInViewport({ ratio: 1 });
      expect(await panel(seat).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    }
  }
  await ask(player, mara, ATTEMPT);
  for (const name of threats) await tick(panel(gm), name).click();
  await expectToFit();
  await button(panel(player), "Next").click();
  await tick(panel(player), "Push").click();
  await expectToFit();
  await button(panel(player), "Roll").click();
  await expectToFit();
  for (const name of threats.slice(0, 2)) await threat(panel(player), name).click();
  await expect(button(panel(player), "Confirm")).toBeVisible();
  await expectToFit();
});

test("the panel stays below the bar when the screen narrows", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await gm.evaluate(async () => void (await game.system.api.lethe.startSituation({})));
  await ask(player, mara, ATTEMPT);
  await expect(panel(gm)).toBeVisible();
  await table.rest();
  const barBottom = () => gm.locator("#ol-bar").evaluate((bar) => bar.getBoundingClientRect().bottom);
  const before = await barBottom();
  await gm.setViewportSize({ width: 360, height: 720 });
  expect(await barBottom()).toBeGreaterThan(before + 10);
  await expect.poll(async () => (await panel(gm).boundingBox()).y - (await barBottom())).toBeGreaterThan(0);
});
