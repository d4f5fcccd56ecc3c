import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { png } from "../../pictures.ts";
import { expect, test } from "../support/index.ts";
import { button, showTab } from "./cast.ts";

const PACK = [...readFileSync(new URL("../../fixtures/packs/0.3.0/characters.zip", import.meta.url))];

test.describe("behind a route prefix", { tag: ["@table", "@v13"] }, () => {
  test.use({ practice: { prefix: "vtt" } });

  test("a pack is dropped, shown with its pictures, imported, and saved again from its compendium", async ({
    table,
  }) => {
    const gm = await table.join("Gamemaster");
    await showTab(gm, "actors");
    await button(gm, "Import text or pack").click();
    const window = gm.window("Import text or pack");
    const dataTransfer = await gm.evaluateHandle((bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "crew.zip"));
      return data;
    }, PACK);
    await window.locator("textarea").dispatchEvent("drop", { dataTransfer });
    await expect(window.locator(".ol-import-cast img").first()).toHaveJSProperty("naturalWidth", 8);
    await button(window, "Import").dblclick();
    await expect(gm.window("The Night Shift").locator('img[src^="worlds/"]').first()).toHaveJSProperty(
      "naturalWidth",
      8,
    );

    await showTab(gm, "compendium");
    const entry = gm.locator('[data-pack^="world."]');
    await entry.locator("summary").click();
    await button(entry, "Save as a pack").click();
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      button(gm.window("Save as a pack"), "Save").click(),
    ]);
    expect(download.suggestedFilename()).toBe("the-night-shift.zip");
    expect(unzipSync(new Uint8Array(readFileSync(await download.path())))["pictures/002-wren-tallow.png"]).toEqual(
      png(1),
    );
  });
});

test("a pack can be dropped on the window while it is detached", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await showTab(gm, "actors");
  await button(gm, "Import text or pack").click();
  await expect(gm.window("Import text or pack")).toBeVisible();
  const [detached] = await Promise.all([
    gm.waitForEvent("popup"),
    gm.evaluate(() => void foundry.applications.instances.get("ol-import").detachWindow()),
  ]);
  await expect(detached.locator("textarea")).toBeVisible();
  await detached.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "crew.zip"));
    document.querySelector("textarea").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, PACK);
  await expect(detached.locator(".ol-import-cast")).toContainText("Wren Tallow");
});
