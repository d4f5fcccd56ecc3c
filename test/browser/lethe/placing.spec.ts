import { expect, test } from "../support/index.ts";
import {
  button,
  forgettingScreen,
  cardSaying,
  createSurvivor,
  die,
  fate,
  field,
  oblivion,
  pay,
  roll,
} from "./support.ts";
import { status, threat, THREATS, tick, track } from "./support.ts";

const [LAMP, NOISE] = THREATS;

const PUSH = { using: ["Nurse", "Mend"], push: true };

test("dice are dragged to a threat, from threat to threat, and back to the hand", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const card = gm.card(await roll(gm, await createSurvivor(gm), [5, 2, 4], PUSH));
  await die(card, 5).dragTo(threat(card, LAMP));
  await expect(fate(card, LAMP)).toContainText("Leaves a trace");
  await die(card, 2).dragTo(threat(card, NOISE));
  await expect(fate(card, NOISE)).toContainText("Hits hard");

  await threat(card, LAMP).getByRole("img").dragTo(threat(card, NOISE));
  await expect(fate(card, LAMP)).toContainText("Hits hard");
  await expect(fate(card, NOISE)).toContainText("Leaves a trace");

  await die(card, 4).dragTo(threat(card, LAMP));
  await expect(fate(card, LAMP)).toContainText("A glancing blow");
  await expect(die(card, 2)).toHaveAccessibleName("Die showing 2");

  await threat(card, NOISE)
    .getByRole("img")
    .dragTo(card.getByRole("group", { name: "Dice" }));
  await expect(fate(card, NOISE)).toContainText("No die yet");
});

test("one button places the highest dice, and six threats fit a 300 px column", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const threats = ["Smoke", "Glass", "Dogs", "W".repeat(120), "The long way round takes all of the night", "Cold"];
  const card = gm.card(await roll(gm, mara, [2, 6, 4], { ...PUSH, threats }));
  await card.evaluate((element) => (element.style.maxWidth = "300px"));
  await button(card, "Place highest").click();
  await expect(fate(card, "Smoke")).toContainText("Avoided entirely");
  await expect(fate(card, "Glass")).toContainText("A glancing blow");
  await expect(card.getByText("No die: lands in full")).toHaveCount(3);
  const overflowing = await card.evaluate((card) =>
    [...card.querySelectorAll("*")]
      .filter((element) => element.getBoundingClientRect().right > card.getBoundingClientRect().right)
      .map(({ outerHTML }) => outerHTML),
  );
  expect(overflowing).toEqual([]);
  await button(card, "Confirm").click();
  await expect.poll(() => oblivion(gm, mara)).toBe(2);
});

test("one action in the log, a notification, a pop-out and the sheet works in each, and they agree", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const id = await roll(gm, mara, [6, 3, 1], PUSH);
  const sheet = await gm.open(mara);
  await gm.evaluate(async (id) => {
    const message = game.messages.get(id);
    await new foundry.applications.sidebar.apps.ChatPopout({ message, position: { left: 0, top: 400 } }).render({
      force: true,
    });
    // A notification is one more drawing of the message. Foundry's own would go before a slow machine is done.
    const notice = await message.renderHTML();
    notice.id = "notice";
    notice.style = "position: fixed; top: 0; left: 0; width: 300px; z-index: 1000";
    document.body.append(notice);
  }, id);
  const [log, notice, popout] = [gm.card(id), gm.locator("#notice"), gm.locator(".chat-popout")];

  await die(log, 6).click();
  await expect(die(popout, 6)).toHaveAttribute("aria-pressed", "true");
  await threat(popout, LAMP).click();
  await die(sheet, 3).click();
  await threat(notice, NOISE).click();
  for (const place of [log, notice, popout, sheet]) await expect(place).toContainText("Oblivion 0 + 3 makes 3 of 8.");
  await expect(gm.locator(".message-content").locator("[id], [name]")).toHaveCount(0);

  await button(popout, "Confirm").click();
  for (const place of [log, notice, popout]) await expect(place).toContainText("Oblivion 0 + 3 made 3 of 8.");
  await expect(track(sheet)).toHaveText("3 of 8");
});

test.describe("one action from the trait to the forgetting", () => {
  async function begin(table, options) {
    const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1", options)]);
    const mara = await createSurvivor(gm, "Player 1");
    await pay(gm, mara, 5);
    await table.rest();
    await player.forceDice(3, 6, 1);
    return { gm, player, mara, sheet: await player.open(mara) };
  }

  async function expectOutcome(gm, mara) {
    const record = cardSaying(gm, "Cross the ward");
    await expect(record).toContainText("Oblivion 5 + 3 filled the track. The water took “Stubborn”.");
    await expect(fate(record, LAMP)).toContainText("Avoided entirely");
    await expect(fate(record, NOISE)).toContainText("Half comes true");
    expect(await status(gm, mara)).toMatchObject({ oblivion: 0, traits: ["Nurse", "Mend"] });
  }

  test("is played by keyboard alone, and the focus never leaves the sheet", async ({ table }) => {
    const { gm, player, mara, sheet } = await begin(table, {});
    const { keyboard } = player;
    async function reach(target, key = "Tab") {
      await expect(target).toBeVisible();
      for (let stops = 0; stops < 20 && !(await target.evaluate((element) => element.matches(":focus"))); stops++) {
        await expect(sheet.or(forgettingScreen(player)).locator(":focus")).toHaveCount(1);
        await keyboard.press(key);
      }
      await expect(target).toBeFocused();
    }
    async function press(target, key) {
      await reach(target, key);
      await keyboard.press("Space");
    }

    await field(sheet, "Name").focus();
    await press(button(sheet, "Nurse"));
    await expect(field(sheet, "What do you attempt?")).toBeFocused();
    await keyboard.type("Cross the ward");
    await reach(field(sheet, "What could go wrong?"));
    await keyboard.type(`${LAMP}\n${NOISE}\n`);
    await press(tick(sheet, "Mend"));
    await press(tick(sheet, "Push"));
    await press(button(sheet, "Roll"));

    await expect(die(sheet, 3)).toBeFocused();
    await expect(player.locator("[aria-live]", { hasText: "Mara rolls 3, 6, and 1." })).toHaveCount(1);
    await keyboard.press("Enter");
    await expect(die(sheet, 3)).toHaveAttribute("aria-pressed", "true");
    await keyboard.press("Escape");
    await expect(die(sheet, 3)).toHaveAttribute("aria-pressed", "false");
    await keyboard.press("Enter");
    await press(threat(sheet, LAMP));
    await press(button(sheet, `Take the die back from: ${LAMP}`));
    await expect(die(sheet, 3)).toBeFocused();
    await keyboard.press("Enter");
    await press(threat(sheet, NOISE));
    await press(die(sheet, 6), "Shift+Tab");
    await press(threat(sheet, LAMP));
    await expect(sheet).toContainText("fills the track");
    await press(button(sheet, "Confirm"));

    await expect(player.getByRole("dialog", { name: "The track is full" })).toBeFocused();
    for (const name of ["Forget Stubborn", "Let “Stubborn” go"]) await press(button(forgettingScreen(player), name));
    await expectOutcome(gm, mara);
    await expect(sheet.locator(":focus")).toHaveCount(1);
  });

  test("is played by touch alone", async ({ table }) => {
    const { gm, player, mara, sheet } = await begin(table, { touch: true });
    await button(sheet, "Nurse").tap();
    await field(sheet, "What do you attempt?").tap();
    await player.keyboard.insertText("Cross the ward");
    for (const text of THREATS) {
      await field(sheet, "What could go wrong?").tap();
      await player.keyboard.insertText(text);
      await button(sheet, "Add").tap();
      await expect(button(sheet, `Remove: ${text}`)).toBeVisible();
    }
    await tick(sheet, "Mend").tap();
    await tick(sheet, "Push").tap();
    await button(sheet, "Roll").tap();

    const card = cardSaying(player, "Cross the ward");
    await die(card, 3).tap();
    await threat(card, LAMP).tap();
    await die(card, 6).tap();
    await threat(card, NOISE).tap();
    await expect(card).toContainText("fills the track");
    await threat(card, NOISE).tap();
    await threat(card, LAMP).tap();
    await expect(fate(card, LAMP)).toContainText("Avoided entirely");
    await button(card, "Confirm").tap();
    for (const name of ["Forget Stubborn", "Let “Stubborn” go"]) await button(forgettingScreen(player), name).tap();
    await expectOutcome(gm, mara);
  });
});

test("a forgotten trait fades and stays struck through, with no motion for those who want none", async ({ table }) => {
  const [gm, calm] = await Promise.all([table.join("Gamemaster"), table.join("Player 1", { reducedMotion: true })]);
  const mara = await createSurvivor(gm, "Player 1");
  await pay(gm, mara, 6);
  await table.rest();
  for (const seat of [gm, calm]) {
    await seat.open(mara);
    await seat.evaluate(() => {
      globalThis.moved = [];
      for (const type of ["animationstart", "transitionrun"])
        addEventListener(type, ({ target }) => target.closest(".ol") && moved.push(target.textContent));
    });
  }
  await pay(gm, mara, 2, "Mend");

  for (const seat of [gm, calm]) {
    await expect(seat.window("Mara").getByText("Mend", { exact: true })).toHaveCSS(
      "text-decoration-line",
      "line-through",
    );
    await expect(cardSaying(seat, "Mara forgets")).toContainText("Mend");
  }
  await table.rest();
  await expect.poll(() => gm.evaluate(() => moved)).toContain("Mend");
  expect(await calm.evaluate(() => moved)).toEqual([]);
});
