import { field, press, writeRichText } from "../support/controls.ts";
import { expect, test, type Client } from "../support/index.ts";

const makeTable = (client: Client, ranges: number[][], more = {}) =>
  client.globals.RollTable.create({
    name: "Weather",
    formula: "1d6",
    results: ranges.map((range) => ({ range, description: `<p>${range.join(" to ")}</p>` })),
    ...more,
  });

const rangesOf = ({ results }) => results.map(({ range }) => range);

test("ranges decide a roll: an overlap gives several results, and a gap none", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const weather = await makeTable(gm, [
    [1, 3],
    [3, 4],
  ]);
  const posted = gm.game.messages.size;
  gm.forceDice(1, 3, 6);
  expect(rangesOf(await weather.roll())).toEqual([[1, 3]]);
  expect(rangesOf(await weather.roll())).toHaveLength(2);
  expect(rangesOf(await weather.roll())).toEqual([]);
  expect(gm.game.messages.size).toBe(posted);
});

test("a blank formula is made from the weights, which only an owner can store", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const results = [2, 4].map((weight) => ({ weight, range: [1, 1] }));
  const weather = await makeTable(gm, [], { formula: "", results });
  await gm.give(weather.uuid, "Player 1", "OBSERVER");
  table.allowError("lacks permission");
  await expect(player.get(weather.uuid).roll()).rejects.toThrow("lacks permission");

  gm.forceDice(3);
  expect(rangesOf(await weather.roll())).toEqual([[3, 6]]);
  expect(weather.formula).toBe("1d6");
});

test("without replacement each result is drawn once, until the table is reset", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const weather = await makeTable(
    gm,
    [
      [1, 3],
      [4, 6],
    ],
    { replacement: false },
  );
  gm.forceDice(1, 2, 5);
  expect(rangesOf(await weather.draw())).toEqual([[1, 3]]);
  expect(rangesOf(await weather.draw())).toEqual([[4, 6]]);
  await expect(gm.lastCard()).toContainText("4 to 6");
  expect(rangesOf(await weather.draw())).toEqual([]);
  await expect(gm.notification()).toContainText("no results left");

  await press(await gm.open(weather.uuid), "Reset");
  expect(rangesOf(await weather.draw())).toHaveLength(1);
});

test("a result that names another table rolls on it, unless told not to", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { uuid } = await makeTable(gm, [[1, 6]]);
  const outer = await makeTable(gm, [], { results: [{ type: "document", documentUuid: uuid, range: [1, 6] }] });
  expect((await outer.roll()).results[0].description).toBe("<p>1 to 6</p>");
  expect((await outer.roll({ recursive: false })).results[0].documentUuid).toBe(uuid);
});

test("a GM makes a table, writes a result and rolls it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await press(gm.sidebar("tables"), "Create Roll Table");
  await field(gm.window("Create Roll Table"), "Name").fill("Omens");
  await press(gm.window("Create Roll Table"), "Create Roll Table");
  await press(gm.window(/^Omens/), "Add Result");
  const form = gm.window("Edit result");
  await form.locator('[name="range.1"]').fill("6");
  await writeRichText(form.locator("prose-mirror"), "A <em>red</em> moon");
  await press(form, "Save and close");
  await press(gm.window(/^Omens/), "Edit Table");
  await field(gm.window("Edit Omens"), "Formula").fill("1d6+1");
  await press(gm.window("Edit Omens"), "Save and close");
  expect(rangesOf(gm.game.tables.getName("Omens"))).toEqual([[1, 6]]);

  await press(gm.window("Omens"), "Roll 1d6+1");
  await expect(gm.notification()).toContainText("rolls formulas like");
  await press(gm.window("Omens"), "Normalize", "Roll 1d1");
  await expect(gm.lastCard()).toContainText("A red moon");
});
