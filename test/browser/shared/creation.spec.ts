import { expect, test } from "../support/index.ts";
import { answer, button, createDocument, field, showTab, stored } from "./cast.ts";

const LINES = { Delver: ["Good at", "Bad at", "Carries", "Wants"], Survivor: ["Noun", "Adjective", "Verb"] };

const values = (sheet, lines) => Promise.all(lines.map((line) => field(sheet, line).inputValue()));

for (const [kind, traits] of Object.entries(LINES)) {
  const type = kind.toLowerCase();

  test(`Create Actor makes a ${type} that is ready to fill in`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await showTab(gm, "actors");
    await gm.getByRole("button", { name: "Create Actor" }).click();
    const dialog = gm.window("Create Actor");
    await dialog.locator("select[name=type]").selectOption(type);
    await dialog.getByRole("button", { name: "Create Actor" }).click();

    const sheet = gm.window(kind);
    await expect(sheet).toContainText("Write each line, or roll the die beside it.");
    expect(await values(sheet, traits)).toEqual(traits.map(() => ""));
    const uuid = await gm.evaluate(() => game.actors.contents[0].uuid);
    const { img, prototypeToken } = await stored(gm, uuid);
    expect(img).toMatch(new RegExp(`icons/${type}-\\d+.svg$`));
    expect(prototypeToken).toMatchObject({ actorLink: true, texture: { src: img } });
    await expect(sheet.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
  });

  test(`a player makes a ${type} by typing, by a line's die, and by the die for all`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const uuid = await createDocument(gm, "Actor", { type, name: kind });
    await gm.give(uuid, "Player 1");
    await table.rest();
    const sheet = await player.open(uuid);
    const [typed, rolled] = traits;
    const lines = ["Name", "Description", ...traits];

    // The click that follows typing both saves the line and rolls.
    await field(sheet, typed).fill("My own words");
    await button(sheet, `Roll an idea: ${rolled}`).click();
    await expect(field(sheet, rolled)).not.toHaveValue("");
    const first = await field(sheet, rolled).inputValue();
    await button(sheet, `Roll an idea: ${rolled}`).click();
    await expect(field(sheet, rolled)).not.toHaveValue(first);
    const second = await field(sheet, rolled).inputValue();

    await button(sheet, "Roll the whole character").click();
    await expect.poll(() => values(sheet, lines)).not.toContain("");
    await table.rest();
    const filled = await values(sheet, lines);
    expect(filled.slice(2, 4)).toEqual(["My own words", second]);
    expect(filled[0]).not.toBe(kind);

    await button(sheet, "Roll the whole character").click();
    await answer(player.window("Roll the whole character"), "no");
    await table.rest();
    expect(await values(sheet, lines)).toEqual(filled);
    await button(sheet, "Roll the whole character").click();
    await answer(player.window("Roll the whole character"), "yes");
    await expect(field(sheet, traits.at(-1))).not.toHaveValue(filled.at(-1));
    await table.rest();
    const fresh = await values(sheet, lines);
    expect(fresh.filter((value) => filled.includes(value))).toEqual([]);

    const { name, items, prototypeToken } = await stored(gm, uuid);
    expect(items.map((item) => item.name)).toEqual(fresh.slice(2));
    expect([name, prototypeToken.name]).toEqual([fresh[0], fresh[0]]);
    await expect(player.cards()).toHaveCount(0);
    await button(sheet, "Done").click();
    await expect(button(sheet, fresh[2])).toBeVisible();
  });
}

test.describe("at 150 ms of lag", () => {
  test.use({ lag: 150 });

  for (const [kind, traits] of Object.entries(LINES)) {
    test(`a name typed just before rolling the whole ${kind} stays`, async ({ table }) => {
      const gm = await table.join("Gamemaster");
      const sheet = await gm.open(await createDocument(gm, "Actor", { type: kind.toLowerCase(), name: kind }));
      await field(sheet, "Name").fill("My own name");
      await button(sheet, "Roll the whole character").click();
      await expect.poll(() => values(sheet, traits), { timeout: 15_000 }).not.toContain("");
      await expect(field(sheet, "Name")).toHaveValue("My own name");
    });
  }
});
