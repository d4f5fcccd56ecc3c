import { expect, test } from "../support/index.ts";
import { button, createDelver, createDocument, createSurvivor, endScene, forget, itemOf, startScene } from "./cast.ts";
import { clippedOn, wordsOn } from "./measures.ts";
import { walk, WALKS } from "./walks.ts";

const MARKUP = `<template><u>O'Neil & "Co"</u> &lt; [[1d6]] @name @UUID[a.b] {name} {{x}} $& \\ \`雨\` ${"W".repeat(300)}`;

const tricky = (words) => `«${words} ${MARKUP}»`;

/** Each « on a surface must begin the whole text, exactly as it was typed. */
async function misread(surface, seen = new Set()) {
  const faults = [];
  for (const text of await surface.evaluateAll(wordsOn)) {
    // A recap cuts a long line short.
    const whole = text.replace(/(«(\w+) [^«»]*)…$/, (cut, start, words) => (tricky(words).startsWith(start) ? "" : cut));
    const rest = whole.replace(/«(\w+) [^«]*?»/g, (shown, words) => {
      if (shown !== tricky(words)) return shown;
      seen.add(words);
      return "";
    });
    if (/[«»]|Neil/.test(rest)) faults.push(`garbled: ${rest.trim().slice(0, 120)}`);
  }
  if (await surface.locator("template, u, a:not(.content-link), a.broken").count()) faults.push("text became an element");
  return faults;
}

for (const [name, route] of Object.entries(WALKS)) {
  test(`text that looks like markup is shown as typed, and wraps: ${name}`, async ({ table }) => {
    test.slow();
    const [typed, seen] = [new Set(), new Set()];
    const faults = await walk(table, route, {
      text: (words) => typed.add(words) && tricky(words),
      inspect: async (_seat, surface) => [...(await misread(surface, seen)), ...(await surface.evaluateAll(clippedOn))],
    });
    expect(faults).toEqual([]);
    expect(
      [...typed].filter((words) => !seen.has(words)),
      "typed, and never shown",
    ).toEqual([]);
  });
}

test("it stays text in titles, notifications, macros and formulas", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm, { name: tricky("Wren"), goodAt: tricky("Climbing") });
  const sheet = await gm.open(wren);
  await expect(sheet.locator(".window-title")).toContainText(tricky("Wren"));

  await gm.drop(await createDocument(gm, "Item", { type: "trait", name: tricky("Nurse") }), sheet);
  await expect(gm.notification("A delver takes")).toContainText(tricky("Nurse"));

  await gm.drop(await itemOf(gm, wren, tricky("Climbing")), gm.locator('#hotbar [data-slot="1"]'));
  await table.rest();
  const macro = await gm.evaluate(() => game.macros.get(game.user.hotbar[1]).toObject());
  expect(macro.name).toBe(tricky("Climbing"));
  expect(macro.command).not.toMatch(/Neil|«/);
  await gm.evaluate(() => game.macros.get(game.user.hotbar[1]).execute());
  await expect(gm.lastCard()).toContainText(tricky("Climbing"));
  const { formula, content } = await gm.evaluate(() => {
    const { rolls, content } = game.messages.contents.at(-1);
    return { formula: rolls[0].formula, content };
  });
  expect(formula).toBe("2d6kh");
  expect(content).not.toMatch(/Neil|«/);
});

test("it stays text in the chronicle, where Foundry would make links and rolls of it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm, { name: tricky("Wren") });
  const mara = await createSurvivor(gm, { name: tricky("Mara"), noun: tricky("Nurse") });
  await startScene(gm, tricky("Bridge"), [wren], false);
  await endScene(gm);
  await forget(gm, mara, tricky("Nurse"), { attempt: tricky("Cross") });
  await gm.keyboard.press("Shift+L");
  await button(gm.window("Survivors"), "Write to the journal").click();

  const journal = gm.window("The story so far");
  for (const words of ["Wren", "Bridge", "Mara", "Nurse", "Cross"]) await expect(journal).toContainText(tricky(words));
  const pieces = await gm.evaluate(() =>
    game.journal.getName("The story so far").pages.map(({ text }) => text.content),
  );
  expect(pieces.join()).not.toMatch(/\[\[|@\w|<template|<u>/);
});
