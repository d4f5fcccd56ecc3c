import { expect, test, type Client } from "../support/index.ts";

const enrich = (client: Client, html: string, options = {}) =>
  client.foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);

async function show(client: Client, html: string, options = {}) {
  client.globals.document.body.insertAdjacentHTML(
    "beforeend",
    `<p id="shown">${await enrich(client, html, options)}</p>`,
  );
  return client.page.locator("#shown");
}

test("enriching changes text and not attributes, cleans nothing, and can be turned off", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const markup = '<b title="[[1d6]] @UUID[Actor.x]" onclick="x()">1 &lt; 2</b>';
  expect(await enrich(gm, markup)).toBe(markup);
  const text = "[[1d6]] @UUID[Actor.x] https://example.com";
  expect(await enrich(gm, text, { rolls: false, documents: false, links: false })).toBe(text);

  gm.forceDice(4);
  const shown = await show(gm, text);
  expect(await shown.locator(".inline-result, .content-link.broken, .hyperlink").texts()).toEqual([
    "4",
    "Actor.x",
    "https://example.com",
  ]);
});

test("secrets are left out unless they are asked for or revealed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const html = '<section class="secret">Hush</section><section class="secret revealed">Told</section>';
  expect(await enrich(gm, html)).toBe('<secret-block><section class="secret revealed">Told</section></secret-block>');
  expect(await enrich(gm, html, { secrets: true })).toContain("Hush");
});

test("a link opens its document only for those who may see it", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { uuid, pages } = await gm.globals.JournalEntry.create({ name: "Atlas", pages: [{ name: "Coast" }] });
  await table.rest();
  const link = (await show(player, `@UUID[${pages.contents[0].uuid}#cliffs]`)).getByText("Coast");
  await link.click();
  await expect(player.notification()).toContainText("may not view");
  await expect(player.window("Atlas")).toHaveCount(0);

  await gm.give(uuid, "Player 1", "OBSERVER");
  await link.click();
  await expect(player.window("Atlas")).toContainText("Coast");
});

test("an inline roll goes to chat when it is clicked", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const shown = await show(gm, "[[/r 2d6]]{Luck} [[/gmr 1d6]]");
  gm.forceDice(2, 3, 6);
  await shown.getByText("Luck").click();
  await shown.getByText("1d6").click();
  const posted = gm.game.messages.contents.slice(-2).map(({ rolls, whisper }) => [rolls[0].total, whisper.length > 0]);
  expect(posted).toEqual([
    [5, false],
    [6, true],
  ]);
});

test("cleanHTML drops scripts, and keeps classes, data and core's elements", async ({ table }) => {
  const { cleanHTML } = (await table.join("Gamemaster")).foundry.utils;
  const kept = '<secret-block><section class="secret"><span data-a="1">A</span></section></secret-block>';
  expect(cleanHTML(`${kept}<script>x()</script><a href="javascript:x()" onclick="x()">B</a>`)).toBe(`${kept}<a>B</a>`);
});
