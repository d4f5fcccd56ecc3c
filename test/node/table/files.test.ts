import { expect, test } from "../support/index.ts";

test("text is saved, copied, picked and converted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { utils, CONST } = gm.foundry;
  utils.saveDataToFile("# Über", "text/markdown", `${" Über  the Top! ".slugify({ strict: true })}.md`);
  expect(await gm.savedFiles()).toEqual([{ name: "uber-the-top.md", type: "text/markdown", text: "# Über" }]);
  await gm.game.clipboard.copyPlainText("Copied");
  expect(await gm.clipboard()).toBe("Copied");

  gm.globals.document.body.insertAdjacentHTML("beforeend", '<input id="pick" type="file">');
  await gm.page.locator("#pick").setInputFiles({ name: "a.md", text: "~~gone~~" });
  const text = await utils.readTextFromFile((await gm.page.locator("#pick").element()).files[0]);
  expect(new gm.globals.showdown.Converter(CONST.SHOWDOWN_OPTIONS).makeHtml(text)).toBe("<p><del>gone</del></p>");
  expect(utils.getRoute("systems/a/b.css")).toBe("/systems/a/b.css");
});
