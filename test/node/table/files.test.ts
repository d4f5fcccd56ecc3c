import { expect, test } from "../support/index.ts";

test("text is saved, copied and picked", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { utils } = gm.foundry;
  utils.saveDataToFile("# Über", "text/markdown", `${" Über  the Top! ".slugify({ strict: true })}.md`);
  expect(await gm.savedFiles()).toEqual([{ name: "uber-the-top.md", type: "text/markdown", text: "# Über" }]);
  await gm.game.clipboard.copyPlainText("Copied");
  expect(await gm.clipboard()).toBe("Copied");

  gm.globals.document.body.insertAdjacentHTML("beforeend", '<input id="pick" type="file">');
  await gm.page.locator("#pick").setInputFiles({ name: "a.md", text: "~~gone~~" });
  expect(await (await gm.page.locator("#pick").element()).files[0].text()).toBe("~~gone~~");
  expect(utils.getRoute("systems/a/b.css")).toBe("/systems/a/b.css");
});
