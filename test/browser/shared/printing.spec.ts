// What the book says is tested in test/node/story/book.test.ts. These need pictures, fonts and paper.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/index.ts";
import { button, createDelver, createSurvivor, endScene, itemOf, startScene, SYSTEM, update } from "./cast.ts";

/** Stands in for the print dialog of this page's frames, and gives what the next frame held when it asked for one. */
async function printed(page, click) {
  await page.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    const replacePrint = ({ target: { contentWindow: frame, srcdoc } }) =>
      frame && (frame.print = () => resolve({ html: srcdoc, fonts: [...frame.document.fonts].map((f) => f.status) }));
    document.addEventListener("load", replacePrint, { capture: true });
    window.printing = promise;
  });
  await click();
  const { html, fonts } = await page.evaluate(() => window.printing);
  expect(new Set(fonts)).toEqual(new Set(["loaded"]));
  return html;
}

/** An uncompressed picture, at three bytes a pixel. */
function blackBitmap(width, height) {
  const file = Buffer.alloc(54 + width * height * 3);
  file.write("BM");
  const header = [file.length, 0, 54, 40, width, height, 1 + (24 << 16)];
  header.forEach((value, index) => file.writeUInt32LE(value, 2 + index * 4));
  return file;
}

async function pageCounts(page, html) {
  await page.setContent(html);
  const counts = [];
  for (const format of ["A4", "Letter"])
    counts.push((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length);
  return counts;
}

test("the book holds each picture once, asks for nothing, fits a phone and prints when detached", async ({ table }) => {
  table.allowError("404");
  const gm = await table.join("Gamemaster");
  const [wren, osk] = [await createDelver(gm), await createDelver(gm, { name: "Osk" })];
  await update(gm, osk, { img: `systems/${SYSTEM}/missing.webp` });
  await gm.route("**/large.bmp", (route) => route.fulfill({ contentType: "image/bmp", body: blackBitmap(2400, 100) }));
  let campaign;
  for (const name of ["Gate", "W".repeat(90)]) {
    campaign = await startScene(gm, name, [wren, osk], false);
    await endScene(gm);
  }
  await update(gm, campaign, { "system.backdrop": `Compendium.${SYSTEM}.backdrops.Scene.bgShaft000000000` });
  const description = `<p>שער ברזל</p><p><img src="large.bmp"><img src="slow.webp"></p>`;
  await update(gm, await itemOf(gm, campaign, "Gate"), { system: { description } });
  const tracker = await gm.open(campaign);
  await button(tracker, "Story").click();
  // The Story page asks for the picture too, but not with fetch.
  const hanging = new Promise((resolve) => {
    void gm.route("**/slow.webp", (route) =>
      route.request().resourceType() === "fetch" ? resolve(route) : route.fallback(),
    );
  });
  await button(tracker, "Save the book").click();
  const slowRoute = await hanging;
  await expect(gm.getByText("Fetching the pictures…")).toBeVisible();
  const [download] = await Promise.all([gm.waitForEvent("download"), slowRoute.fulfill({ status: 404 })]);
  await expect(gm.getByText("are left out: missing.webp and slow.webp")).toBeVisible();
  await expect(gm.getByText("Fetching the pictures…")).toBeHidden();
  await gm.unroute("**/slow.webp");
  const html = readFileSync(await download.path(), "utf8");
  // These are the backdrop, which is shown three times, and the large picture.
  expect(html.match(/data:image\/webp/g)).toHaveLength(2);

  const reader = await gm.context().newPage();
  const requests = [];
  reader.on("request", (request) => requests.push(request.url()));
  reader.on("console", (message) => requests.push(message.text()));
  await reader.setViewportSize({ width: 320, height: 640 });
  await reader.setContent(html);
  for (const picture of [".plate", ".strip >> nth=0", ".strip >> nth=1", ".portrait >> nth=0"])
    await expect(reader.locator(picture)).toHaveCSS("background-image", /^url\("data:image/);
  await expect(reader.locator(".portrait")).toHaveText(["", "O"]);
  await expect(reader.locator(".framing img")).toHaveJSProperty("naturalWidth", 1920);
  await expect(reader.getByText("שער ברזל")).toHaveCSS("direction", "rtl");
  await expect(reader.locator("html")).toHaveJSProperty("scrollWidth", 320);
  expect(requests).toEqual([]);

  const [detached] = await Promise.all([
    gm.waitForEvent("popup"),
    gm.evaluate((uuid) => void fromUuidSync(uuid).sheet.detachWindow(), campaign),
  ]);
  expect(await printed(detached, () => button(detached, "Print the book").click())).toBe(html);
});

test("filled and blank sheets of both games are one page, with the longest traits too", async ({ table }) => {
  const gm = await table.join("Gamemaster", { language: "de" });
  await gm.evaluate((system) => game.settings.set(system, "trackSize", 20), SYSTEM);
  const long = (start) => `${start} <b>${"many more words ".repeat(40)}`.slice(0, 500).trim();
  const description = "A long life. ".repeat(700);
  const lines = (...keys) => ({ description, ...Object.fromEntries(keys.map((key) => [key, long(key)])) });
  const paper = await gm.context().newPage();
  for (const [uuid, trait, boxes, count] of [
    [await createDelver(gm, lines("goodAt", "badAt", "thing", "goal")), "goal", ".scenes .box", 42],
    [await createSurvivor(gm, lines("noun", "adjective", "verb")), "verb", ".track .box", 20],
  ]) {
    await update(gm, uuid, { "system.notes": "<p>A secret</p>" });
    const sheet = await gm.open(uuid);
    for (const label of ["Diesen Bogen drucken", "Leeren Bogen drucken"]) {
      await sheet.locator('[data-action="toggleControls"]').click();
      const html = await printed(gm, () => sheet.getByText(label).click());
      expect(await pageCounts(paper, html)).toEqual([1, 1]);
      expect(html).not.toContain("A secret");
      await expect(paper.getByText(long(trait))).toHaveCount(label.startsWith("Leeren") ? 0 : 1);
      await expect(paper.locator(boxes)).toHaveCount(count);
    }
  }
});
