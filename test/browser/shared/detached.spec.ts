// Foundry 14 can move a window into a browser window of its own. This is our side of that: the same elements, living
// in another document, with the stylesheets copied.
import { expect, test } from "../support/index.ts";
import { askTable, button, createDelver, createSurvivor, enter, field, startScene, statusOf, update } from "./cast.ts";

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

test("cards in another document take suggestions and dice", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  const prompt = await detach(gm, gm.card(await askTable(gm, sheet, "Cross the ice")));
  await enter(field(prompt, "Suggest a threat"), "It cracks");
  await expect(prompt.getByRole("checkbox", { name: "It cracks" })).toBeChecked();
  await expect(field(prompt, "Suggest a threat")).toBeFocused();

  await sheet.getByRole("checkbox", { name: "Push" }).click();
  await gm.forceDice(5);
  await button(sheet, "Roll").click();
  await expect(prompt.getByText("The table has said what could go wrong.")).toBeVisible();

  await expect(gm.lastCard()).toContainText("Pushed");
  const action = await detach(gm, gm.lastCard());
  await button(action, "Die showing 5").dragTo(action.getByRole("button", { name: "It cracks" }));
  await expect(action.getByText("Leaves a trace")).toBeVisible();
  await button(action, "Confirm").click();
  await expect(action.getByText("The action succeeds.")).toBeVisible();
  expect(await statusOf(gm, mara)).toMatchObject({ oblivion: 5 });
});
