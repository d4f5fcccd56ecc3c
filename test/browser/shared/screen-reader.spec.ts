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
  forget,
  panel,
  rollAction,
  rollTrials,
  startScene,
} from "./cast.ts";

/** Gathers what live regions that are already on the page go on to say. */
const listen = (seat) =>
  seat.evaluate(() => {
    globalThis.said = [];
    const observer = new MutationObserver((changes) => {
      said.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map(({ textContent }) => textContent.trim())));
    });
    for (const region of document.querySelectorAll("body > [aria-live]:not(#notifications)")) {
      observer.observe(region, { childList: true });
    }
  });

const heard = (seat) => seat.evaluate(() => said.splice(0));

test("each card is announced once, in words, and a hidden one tells nothing", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, mara] = [await createDelver(gm), await createSurvivor(gm)];
  await listen(player);
  await startScene(gm, "Bridge", [wren]);
  await rollTrials(gm, wren, 6, 1);
  await endScene(gm);
  await table.rest();
  expect(await heard(player)).toEqual(["Bridge: Dangerous scene", "Wren: Success", "Wren: Failure", "Bridge: Draw"]);

  await askTable(gm, await gm.open(mara), "Cross the ice");
  await enter(field(panel(gm), "Suggest a threat"), "It cracks");
  await table.rest();
  await forget(gm, mara, "Nurse");
  await table.rest();
  expect(await heard(player)).toEqual([
    "Mara asks what could go wrong. Cross the ice",
    "It cracks",
    "Mara rolls 4.",
    "Mara rolls 4.",
    "Mara forgets “Nurse”.",
  ]);

  await gm.setVisibility("gm");
  await rollTrials(gm, wren, 6);
  await rollAction(gm, mara, { threats: ["Noise"], using: ["Mend"] }, 2);
  await table.rest();
  expect((await heard(player)).join()).not.toMatch(/Success|rolls|Noise/);
});

test("a status is changed in place, so that a screen reader notices", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm);
  const tracker = await gm.open(await startScene(gm, "Bridge", [wren]));
  const sheet = await gm.open(wren);
  const regions = [await tracker.getByRole("status").elementHandle(), await sheet.getByRole("status").elementHandle()];
  await rollTrials(gm, wren, 6);
  for (const region of regions) {
    await expect.poll(() => region.evaluate((it) => it.isConnected && it.textContent)).toContain("2 actions left");
  }
});

test("focus stays through a redraw, and stays in the window when its control goes", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, tam] = [await createDelver(gm), await createDelver(gm, { name: "Tam" })];
  const tracker = await gm.open(await startScene(gm, "Bridge", [wren, tam]));
  await button(tracker, "Party").press("Enter");
  await button(tracker, "Move down: Wren").press("Enter");
  await expect(tracker.getByRole("listitem")).toHaveText([/Tam/, /Wren/]);
  await expect(button(tracker, "Move down: Wren")).toBeFocused();
  await button(tracker, "Remove from the party: Tam").press("Space");
  await expect(button(tracker, "Add Tam")).toBeVisible();
  await expect(tracker.locator(":focus")).toHaveCount(1);

  const sheet = await gm.open(wren);
  await button(sheet, "Lying").press("Enter");
  await expect(sheet).toContainText("2 actions left");
  await addItem(gm, wren, { type: "bonus", name: "Lantern" });
  await expect(button(sheet, "Lantern")).toBeVisible();
  await expect(button(sheet, "Lying")).toBeFocused();

  await rollAction(gm, await createSurvivor(gm), { threats: ["Noise", "Fog"], using: ["Mend"] }, 2);
  const noise = panel(gm).getByRole("button", { name: "Noise" });
  await noise.press("Enter");
  await expect(button(panel(gm), "Confirm")).toBeVisible();
  await expect(noise).toBeFocused();
});
