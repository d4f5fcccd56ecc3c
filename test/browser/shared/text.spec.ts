import { expect, test } from "../support/index.ts";
import { button, createDocument, field } from "./cast.ts";

test("a character pasted into a one-line field fills a player's blank sheet", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const uuid = await createDocument(gm, "Actor", { type: "delver", name: "Delver" });
  await gm.give(uuid, "Player 1");
  await table.rest();
  const sheet = await player.open(uuid);

  const description = field(sheet, "Description");
  await description.fill("Wren\nClimbs first.\nGood at: Climbing\nBad at: Lying");
  await description.press("ControlOrMeta+a");
  await description.press("ControlOrMeta+x");
  await sheet.locator(".ol-line input").last().press("ControlOrMeta+v");
  await expect(button(sheet, "Climbing")).toBeVisible();
  await expect(field(sheet, "Name")).toHaveValue("Wren");
  await expect(description).toHaveValue("Climbs first.");
  await button(sheet, "Edit traits").click();
  await table.rest();
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), uuid)).toEqual([
    "Climbing",
    "Lying",
  ]);
});

test("a backdrop's Scene has its picture's shape, and a screen's if the picture is missing", async ({ table }) => {
  table.allowError(/404/);
  const gm = await table.join("Gamemaster");
  const text = [
    "# The Well",
    "Game: Ouroboros & Oubliettes",
    "Backdrop: icons/svg/mystery-man.svg",
    "## The Top",
    "Backdrop: nowhere/gone.webp",
  ].join("\n");
  const sizes = await gm.evaluate(async (text) => {
    await game.system.api.importText(text);
    return Object.fromEntries(game.scenes.map(({ thumb, width, height }) => [thumb, [width, height]]));
  }, text);
  expect(sizes).toEqual({ "icons/svg/mystery-man.svg": [1920, 1920], "nowhere/gone.webp": [1920, 1080] });
});
