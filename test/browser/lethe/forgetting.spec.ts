import { watchForgettings } from "../support/forgettings.ts";
import { expect, test } from "../support/index.ts";
import { button, chooseToForget, field, forgettingScreen, pay, seatMara, status } from "./support.ts";

async function fillTrack(table) {
  const seats = await seatMara(table);
  for (const seat of [seats.gm, seats.player]) await watchForgettings(seat);
  for (const cost of [4, 4]) await pay(seats.player, seats.mara, cost);
  return seats;
}

test("two slow taps on a trait never take it, on a desk or a phone", async ({ table }) => {
  const { player, mara } = await fillTrack(table);
  for (const width of [1280, 360]) {
    await player.setViewportSize({ width, height: 720 });
    for (const name of ["Nurse", "Stubborn", "Mend"]) {
      const trait = button(forgettingScreen(player), `Forget ${name}`);
      const box = await trait.boundingBox();
      for (const _ of [1, 2]) await player.mouse.click(box.x + box.width / 2, box.y + box.height - 4);
      await expect(trait).toHaveAttribute("aria-pressed", "true");
      expect(await trait.boundingBox()).toEqual(box);
    }
  }
  expect((await status(player, mara)).traits).toHaveLength(3);
});

test("the water leaves a typist their focus and keys, and Escape closes nothing else", async ({ table }) => {
  const { gm, player, mara } = await fillTrack(table);
  const [sheet, ownSheet] = [await gm.open(mara), await player.open(mara)];
  await button(sheet, "Edit traits").click();
  const memory = field(sheet, "The memory behind the verb");
  await memory.pressSequentially("Father’s");
  await chooseToForget(player, "Nurse");
  const water = forgettingScreen(gm).getByRole("dialog", { name: "Mara forgets “Nurse”." });
  await expect(water).toBeVisible();
  await gm.keyboard.type(" nets");
  await expect(memory).toHaveValue("Father’s nets");
  await expect.poll(async () => (await water.boundingBox()).width).toBeLessThan(400);

  await player.keyboard.press("Escape");
  await expect(forgettingScreen(player)).toHaveCount(0);
  await expect(ownSheet).toBeVisible();
});

test("the pause is one click away, and stands in front of the water", async ({ table }) => {
  const { gm, player } = await fillTrack(table);
  await chooseToForget(player, "Nurse");
  await forgettingScreen(gm).getByRole("button", { name: "Pause" }).click();
  await expect(player.locator("#ol-pause")).toBeVisible();
  await gm.locator("#ol-pause").getByRole("button").click({ timeout: 3000 });
  await expect(player.locator("#ol-pause")).toHaveCount(0);
});

test("with reduced motion, the water is a still picture", async ({ table }) => {
  const { player } = await fillTrack(table);
  await player.emulateMedia({ reducedMotion: "reduce" });
  await chooseToForget(player, "Nurse");
  await expect(forgettingScreen(player)).toContainText("Mara forgets");
  expect(await forgettingScreen(player).evaluate((element) => element.getAnimations({ subtree: true }).length)).toBe(0);
});

test("a short trait sinks in one line on a phone", async ({ table }) => {
  const { player } = await fillTrack(table);
  await player.emulateMedia({ reducedMotion: "reduce" });
  await player.setViewportSize({ width: 360, height: 760 });
  await chooseToForget(player, "Mend");
  const letters = forgettingScreen(player).locator(".ol-sinking-word span");
  await expect(letters).toHaveCount(4);
  expect(new Set(await letters.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop))).size).toBe(1);
});
