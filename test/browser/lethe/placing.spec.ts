import { expect, test } from "../support/index.ts";
import { button, cardSaying, createSurvivor, die, fate, field, oblivion, pay, roll } from "./support.ts";
import { answerField, forgettingScreen, panel, status, threat, THREATS, tick, track } from "./support.ts";

const [LAMP, NOISE] = THREATS;

const PUSH = { using: ["Nurse", "Mend"], push: true };

test("dice are dragged to a threat, from threat to threat, and back to the hand", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await roll(gm, await createSurvivor(gm), [5, 2, 4], PUSH);
  const action = panel(gm);
  await die(action, 5).dragTo(threat(action, LAMP));
  await expect(fate(action, LAMP)).toHaveAttribute("data-face", "5");
  await die(action, 2).dragTo(threat(action, NOISE));
  await expect(fate(action, NOISE)).toHaveAttribute("data-face", "2");

  await threat(action, LAMP).getByRole("img").dragTo(threat(action, NOISE));
  await expect(fate(action, LAMP)).toHaveAttribute("data-face", "2");
  await expect(fate(action, NOISE)).toHaveAttribute("data-face", "5");

  await die(action, 4).dragTo(threat(action, LAMP));
  await expect(fate(action, LAMP)).toHaveAttribute("data-face", "4");
  await expect(die(action, 2)).toHaveAccessibleName("Die showing 2");

  await threat(action, NOISE)
    .getByRole("img")
    .dragTo(action.getByRole("group", { name: "Dice" }));
  await expect(fate(action, NOISE)).toContainText("No die yet");
});

test("the highest die is in hand, and six threats fit a 300 px column", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const threats = ["Smoke", "Glass", "Dogs", "W".repeat(120), "The long way round takes all of the night", "Cold"];
  const card = gm.card(await roll(gm, mara, [2, 6, 4], { ...PUSH, threats }));
  await card.evaluate((element) => (element.style.maxWidth = "300px"));
  for (const name of threats.slice(0, 3)) await threat(panel(gm), name).click();
  await expect(fate(card, "Smoke")).toContainText("Avoided entirely");
  await expect(fate(card, "Glass")).toContainText("A glancing blow");
  await expect(card.getByText("No die: lands in full")).toHaveCount(3);
  const overflowing = await card.evaluate((card) =>
    [...card.querySelectorAll("*")]
      .filter((element) => element.getBoundingClientRect().right > card.getBoundingClientRect().right)
      .map(({ outerHTML }) => outerHTML),
  );
  expect(overflowing).toEqual([]);
  await button(panel(gm), "Confirm").click();
  await expect.poll(() => oblivion(gm, mara)).toBe(2);
});

test("an action's card in the log, a notification and a pop-out opens the panel, and follows it", async ({ table }) => {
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

  for (const place of [log, notice, popout]) {
    await button(panel(gm), "Fold the action away").click();
    await button(place, "Go to the action").click();
  }
  for (const name of THREATS) await threat(panel(gm), name).click();
  for (const place of [log, notice, popout]) await expect(place).toContainText(/The lamp dies\s*Avoided entirely/);
  await expect(gm.locator(".message-content").locator("[id], [name]")).toHaveCount(0);

  await button(panel(gm), "Confirm").click();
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

  test("is played by keyboard alone", async ({ table }) => {
    const { gm, player, mara, sheet } = await begin(table, {});
    const { keyboard } = player;
    async function reach(target, key = "Tab") {
      await expect(target).toBeVisible();
      for (let stops = 0; stops < 20 && !(await target.evaluate((element) => element.matches(":focus"))); stops++) {
        await expect(player.locator(".ol:focus-within, dialog:focus-within").first()).toHaveCount(1);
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
    const action = panel(player);
    await expect(field(action, "What do you attempt?")).toBeFocused();
    await keyboard.type("Cross the ward\n");
    await expect(answerField(player)).toBeFocused();
    await keyboard.type(`${LAMP}\n${NOISE}\n`);
    await expect(tick(action, NOISE)).toBeChecked();
    for (const control of [button(action, "Next"), tick(action, "Mend"), tick(action, "Push"), button(action, "Roll")])
      await press(control);

    await expect(threat(action, LAMP)).toBeFocused();
    await expect(player.locator("[aria-live]", { hasText: "Mara rolls 3, 6, and 1." })).toHaveCount(1);
    await press(die(action, 1), "Shift+Tab");
    await expect(die(action, 1)).toHaveAttribute("aria-pressed", "true");
    await keyboard.press("Escape");
    await expect(die(action, 6)).toHaveAttribute("aria-pressed", "true");
    await press(threat(action, NOISE));
    await press(button(action, "Take the dice back"), "Shift+Tab");
    await expect(threat(action, LAMP)).toBeFocused();
    await keyboard.press("Enter");
    await press(threat(action, NOISE));
    await expect(action).toContainText("fills the track");
    await press(button(action, "Confirm"));

    await expect(player.getByRole("dialog", { name: "The track is full" })).toBeFocused();
    for (const name of ["Forget Stubborn", "Let “Stubborn” go"]) await press(button(forgettingScreen(player), name));
    await expectOutcome(gm, mara);
  });

  test("is played by touch alone", async ({ table }) => {
    const { gm, player, mara, sheet } = await begin(table, { touch: true });
    await button(sheet, "Nurse").tap();
    const action = panel(player);
    await field(action, "What do you attempt?").tap();
    await player.keyboard.insertText("Cross the ward");
    await button(action, "Ask the table").tap();
    for (const text of THREATS) {
      await answerField(player).tap();
      await player.keyboard.insertText(text);
      await button(action, "Add").tap();
      await expect(tick(action, text)).toBeChecked();
    }
    for (const control of [button(action, "Next"), tick(action, "Mend"), tick(action, "Push"), button(action, "Roll")])
      await control.tap();

    await die(action, 3).tap();
    for (const text of THREATS) await threat(action, text).tap();
    await expect(action).toContainText("fills the track");
    for (const text of THREATS) await threat(action, text).tap();
    await expect(fate(action, LAMP)).toContainText("Avoided entirely");
    await button(action, "Confirm").tap();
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
