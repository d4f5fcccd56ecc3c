import { expect, test } from "../support/index.ts";
import { closeWindows, createDelver, createSurvivor, startScene } from "./cast.ts";
import { clippedOn, smallOn } from "./measures.ts";

test("on a phone each sheet fits the screen, and no text is squeezed to a column of letters", async ({ table }) => {
  const gm = await table.join("Gamemaster", { touch: true, viewport: { width: 360, height: 740 } });
  const wren = await createDelver(gm);
  for (const uuid of [wren, await createSurvivor(gm), await startScene(gm, "Bridge", [wren])]) {
    const sheet = await gm.open(uuid);
    await expect(sheet).toBeInViewport({ ratio: 1 });
    for (const measure of [smallOn, clippedOn])
      expect(await sheet.locator(".window-content").evaluateAll(measure)).toEqual([]);
    const widths = await sheet
      .locator(".ol-grow:not(:empty)")
      .evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
    expect(Math.min(...widths)).toBeGreaterThan(60);
    await closeWindows(gm);
  }
});

test("a long trait shrinks, then widens its tile, and is never broken while it fits the sheet", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const traits = { noun: "Schoolmistress", adjective: "Compassionate", verb: "Wiederzusammensetzen" };
  const uuid = await createSurvivor(gm, traits);
  const sheet = await gm.open(uuid);
  const sizes = [];
  for (const width of [700, 520, 440, 380]) {
    await gm.evaluate(([uuid, width]) => void fromUuidSync(uuid).sheet.setPosition({ width }), [uuid, width]);
    const words = await sheet.locator(".ol-word").evaluateAll(async (all) => {
      await document.fonts.ready;
      return all.map((word) => {
        const range = document.createRange();
        range.selectNodeContents(word);
        return { lines: range.getClientRects().length, size: parseFloat(getComputedStyle(word).fontSize) };
      });
    });
    expect(words.map(({ lines }) => lines)).toEqual([1, 1, 1]);
    expect(await sheet.locator(".window-content").evaluateAll(clippedOn)).toEqual([]);
    sizes.push(words[1].size);
  }
  expect(sizes.at(-1)).toBeLessThan(sizes[0]);

  const endless = await gm.open(await createSurvivor(gm, { verb: "w".repeat(200) }));
  expect(await endless.locator(".window-content").evaluateAll(clippedOn)).toEqual([]);
});
