// Foundry 14 can move a window into a browser window of its own. This is our side of that: the same elements, living
// in another document, with the stylesheets copied.
import { expect, test } from "../support/index.ts";
import {
  answer,
  askTable,
  button,
  closeWindows,
  createDelver,
  createSurvivor,
  enter,
  field,
  panel,
  startScene,
  statusOf,
  update,
} from "./cast.ts";

async function detach(seat, target) {
  const opening = seat.waitForEvent("popup");
  await target.evaluate((element) => {
    const { document: other } = window.open("", "", "width=700,height=720");
    other.head.append(Object.assign(other.createElement("base"), { href: document.baseURI }));
    for (const style of document.querySelectorAll("style, link[rel=stylesheet]"))
      other.head.append(style.cloneNode(true));
    other.body.className = document.body.className;
    other.body.append(element);
    element.style.position = "static";
  });
  return opening;
}

test("a sheet in another document rolls, redraws, and keeps typing and focus", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm);
  const sheet = await detach(gm, await gm.open(wren));

  await field(sheet, "What do you attempt?").pressSequentially("Sw");
  await startScene(gm, "Bridge", [wren]);
  await expect(sheet.getByText("3 actions left")).toBeVisible();
  await sheet.keyboard.type("ing");
  await button(sheet, "Rope").click();
  await expect(gm.lastCard()).toContainText(/Swing.*Rope/s);
  await expect(sheet.getByText("2 actions left")).toBeVisible();

  // These controls are first drawn in the other document.
  await button(sheet, "Edit traits").click();
  await field(sheet, "Carries").fill("Chain");
  await update(gm, wren, { name: "Wren the Bold" });
  await expect(field(sheet, "Name")).toHaveValue("Wren the Bold");
  await sheet.keyboard.press("Enter");
  await button(sheet, "Done").press("Enter");
  await expect(button(sheet, "Chain")).toBeVisible();
  await expect(sheet.locator(".window-content :focus")).toHaveCount(1);
});

test("cards in another document open the panel, and follow it", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  const prompt = await detach(gm, gm.card(await askTable(gm, sheet, "Cross the ice")));
  await button(panel(gm), "Fold the action away").click();
  await button(prompt, "Go to the action").click();
  await enter(field(panel(gm), "Suggest a threat"), "It cracks");
  await expect(prompt.getByText("It cracks")).toBeVisible();

  await button(panel(gm), "Next").click();
  await panel(gm).getByRole("checkbox", { name: "Push" }).click();
  await gm.forceDice(5);
  await button(panel(gm), "Roll").click();
  await expect(prompt.getByText("It cracks")).toHaveCount(0);

  await expect(gm.lastCard()).toContainText("Pushed");
  const action = await detach(gm, gm.lastCard());
  await button(panel(gm), "Confirm").click();
  await expect(action.getByText("The action succeeds.")).toBeVisible();
  expect(await statusOf(gm, mara)).toMatchObject({ oblivion: 5 });
});

async function detachSheet(seat, uuid) {
  await seat.open(uuid);
  const opening = seat.waitForEvent("popup");
  await seat.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.detachWindow()), uuid);
  return opening;
}

test("a dialog opens in the window of the sheet that asks, in both games", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, mara] = [
    await createDelver(gm, { description: "Small" }),
    await createSurvivor(gm, { description: "Tall" }),
  ];
  for (const uuid of [wren, mara]) {
    const detached = await detachSheet(gm, uuid);
    await button(detached, "Edit traits").click();
    await button(detached, "Roll the whole character").click();
    await expect(detached.getByRole("dialog")).toContainText("Replace");
    await expect(gm.getByRole("dialog")).toHaveCount(0);
    await answer(detached.getByRole("dialog"), "no");
    await closeWindows(gm);
  }

  await button(await gm.open(mara), "Roll the whole character").click();
  await expect(gm.getByRole("dialog")).toContainText("Replace");
});

test("a tour finds its steps in a detached tracker", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const detached = await detachSheet(gm, await startScene(gm, "Bridge", []));
  await button(gm.cards().getByRole("group", { name: "Ouroboros & Oubliettes" }), "Tour").click();
  for (const title of ["Everyone sees this window", "Open and end scenes"]) {
    await expect(gm.locator(".tour")).toContainText(title);
    expect(await gm.evaluate(() => foundry.nue.Tour.activeTour.targetElement.ownerDocument === document)).toBe(false);
    await gm.locator('.tour [data-action="next"]').click();
  }
  await expect(button(detached, "End scene")).toBeVisible();
});
