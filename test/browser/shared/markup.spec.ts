import { expect, test } from "../support/index.ts";
import { button, createDelver, createDocument, createSurvivor, endScene, forget, itemOf, startScene } from "./cast.ts";
import { tricky } from "./hard-text.ts";

test("text that looks like markup stays text in titles, notifications, macros and formulas", async ({ table }) => {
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
  await gm.window("Journey:").locator('[data-action="toggleControls"]').click();
  await button(gm.window("Journey:"), "Write to the journal").click();

  const journal = gm.window("The story so far");
  for (const words of ["Wren", "Bridge", "Mara", "Nurse", "Cross"]) await expect(journal).toContainText(tricky(words));
  const pieces = await gm.evaluate(() =>
    game.journal.getName("The story so far").pages.map(({ text }) => text.content),
  );
  expect(pieces.join()).not.toMatch(/\[\[|@\w|<template|<u>/);
});
