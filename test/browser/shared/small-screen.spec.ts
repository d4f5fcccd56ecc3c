// The harness's screen is 1280×720.
import { expect, test } from "../support/index.ts";
import {
  addItem,
  askTable,
  button,
  createDelver,
  createSurvivor,
  endScene,
  enter,
  field,
  panel,
  startScene,
} from "./cast.ts";
import { clippedOn } from "./measures.ts";

const NAMES = ["Aldith", "Brannoch", "Hanne", "Isk", "Lirazel", "Nettle", "Oriel", "Quill"].map(
  (name) => `${name}, Lately of the Lower Stair`,
);

const THREATS = ["ice", "lamp", "rope", "door", "bridge", "boat"].map(
  (thing) => `The ${thing} gives way at the very worst moment, and somebody is left behind`,
);

/** Nothing is cut off, and each control, once scrolled to, is on the screen with nothing over it. */
async function expectInReach(surface, atLeast) {
  await surface.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  expect(await surface.evaluateAll(clippedOn)).toEqual([]);
  const controls = await surface.locator("button, input, select, textarea").evaluateAll((all) =>
    all.map((control) => {
      control.scrollIntoView({ block: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const isHit = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return { name: control.ariaLabel ?? control.textContent, isHit };
    }),
  );
  expect(controls.length).toBeGreaterThanOrEqual(atLeast);
  expect(controls.filter(({ isHit }) => !isHit)).toEqual([]);
}

test("a scene of eight delvers is in reach, from first roll to wounds", async ({ table }) => {
  const gm = await table.join("Gamemaster", { reducedMotion: true });
  const party = [];
  for (const name of NAMES) party.push(await createDelver(gm, { name }));
  for (const delver of party.slice(1)) await addItem(gm, delver, { type: "wound", name: "A fear of narrow places" });
  const tracker = await gm.open(await startScene(gm, "The Bridge of the Thirteen Wardens", party));
  const content = tracker.locator(".window-content");
  await expect(tracker).toBeInViewport({ ratio: 1 });

  await button(tracker, `More: ${NAMES[7]}`).click();
  await button(tracker, "It works").click();
  await expect(tracker).toContainText("1 success");
  await expectInReach(content, 32);
  await expect(button(tracker, "End scene")).toBeInViewport();

  await endScene(gm);
  await expect(button(tracker, "Draw lots")).toBeVisible();
  await expectInReach(content, 24);
  await button(tracker, "Party").click();
  await expect(button(tracker, `Move up: ${NAMES[7]}`)).toBeVisible();
  await expectInReach(content, 24);
  await expectInReach(gm.cards().locator(".message-content"), 9);
});

test("six threats are in reach on the panel, in a 300 px chat column, and among eight survivors", async ({ table }) => {
  const gm = await table.join("Gamemaster", { reducedMotion: true });
  let last;
  for (const name of NAMES) last = await createSurvivor(gm, { name });
  const sheet = await gm.open(last);
  await expect(sheet).toBeInViewport({ ratio: 1 });
  const prompt = gm.card(await askTable(gm, sheet, "Carry the sleepers over the ice"));
  expect((await prompt.boundingBox()).width).toBeLessThanOrEqual(300);
  for (const threat of THREATS) await enter(field(panel(gm), "Suggest a threat"), threat);
  await expect(panel(gm)).toContainText(THREATS[5]);
  await expectInReach(panel(gm), 16);
  await button(panel(gm), "Next").click();
  for (const name of ["Nurse", "Mend", "Push"]) await panel(gm).getByRole("checkbox", { name }).click();
  await expectInReach(panel(gm), 8);

  await gm.forceDice(6, 4, 2);
  await button(panel(gm), "Roll").click();
  for (const name of THREATS.slice(0, 3)) await panel(gm).getByRole("button", { name }).click();
  await expect(button(panel(gm), "Confirm")).toBeVisible();
  await expectInReach(panel(gm), 10);
  await expectInReach(gm.lastCard().locator(".message-content"), 1);
  await button(panel(gm), "Confirm").click();
  await expect(panel(gm)).toHaveCount(0);

  await gm.evaluate(() => document.activeElement.blur());
  await gm.keyboard.press("Shift+L");
  await expect(gm.window("Journey:")).toBeInViewport({ ratio: 1 });
  for (const name of NAMES) {
    const row = gm.window("Journey:").getByRole("group", { name, exact: true });
    await row.getByRole("button", { name: "More:" }).click();
    await row.getByText("Have a Shadow take a trait").click();
  }
  await expectInReach(gm.window("Journey:").locator(".window-content"), 80);
});
