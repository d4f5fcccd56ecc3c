// Characters as 0.1.0 exported them. People keep such files, so every later release must import them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, cardsWith, editor, field, press } from "../support/controls.ts";
import { IMPORTS } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { chooseToForget, fate, survivorRow, panel, statusOf } from "../support/lethe.ts";
import { createDelvers, endScene, rollEach, sceneStatus, startScene } from "../support/oubliettes.ts";

const read = (name) => readFileSync(join(import.meta.dirname, `../../fixtures/exports/0.1.0/${name}.json`), "utf8");

for (const [route, bringIn] of Object.entries(IMPORTS)) {
  test(`a delver of 0.1.0 comes in through ${route} with wounds, reward and goal, and plays on`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const wren = await bringIn(gm, read("delver"));
    await gm.give(wren, "Player 1");
    const sheet = await player.open(wren);
    await expect(field(sheet, "Name")).toHaveValue("Wren");
    await expect(field(sheet, "Description")).toHaveValue("Wren goes down shafts.");
    await expect(editor(sheet, "Notes")).toHaveText("Owes Osk a drink.");
    for (const text of [/Get home 1 step/, "Out of use: Rope", "Scar: A limp"]) await expect(sheet).toContainText(text);
    for (const [trait, chance] of Object.entries({
      Climbing: "75%",
      "A lantern": "75%",
      Lying: "25%",
      "A limp": "25%",
    }))
      await expect(button(sheet, trait)).toContainText(chance);
    await expect(button(sheet, "Rope")).toHaveCount(0);

    // The actions that it brings belong to a scene of another world.
    await startScene(gm, [wren]);
    expect(sceneStatus(gm)).toMatchObject({ players: 1, actions: 0 });
    player.forceDice(4, 4, 1, 6);
    await press(sheet, "A limp");
    await expect(gm.lastCard()).toContainText("A scar is shed: A limp");
    await press(sheet, "A lantern");
    await press(await gm.open(wren), "Heal: Rope");
    await expect(button(sheet, "Rope")).toBeVisible();
    expect(await endScene(gm)).toEqual({ outcome: "win", wounds: 0 });
  });

  test(`a survivor of 0.1.0 comes in through ${route} with its secret, and finishes its push`, async ({ table }) => {
    const [gm, player, other] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    const mara = await bringIn(gm, read("survivor"));
    await gm.give(mara, "Player 1");
    await gm.give(mara, "Player 2", "OBSERVER");
    expect(statusOf(gm, mara)).toEqual({ oblivion: 5, size: 8, traits: ["Nurse", "Mend"], lost: false });
    const sheet = await player.open(mara);
    await expect(field(sheet, "Description")).toHaveValue("She worked nights.");
    await expect(sheet.locator("s")).toHaveText("Stubborn");
    expect(await (await other.open(mara)).innerHTML()).not.toContain("Reading the diary");

    await expect(panel(player)).toContainText("Taking the book");
    await expect(fate(panel(player), "A sleeper wakes")).toContainText("Avoided entirely");
    await press(panel(player), "Confirm");
    await chooseToForget(player, sheet, "Mend");
    expect(statusOf(gm, mara)).toEqual({ oblivion: 0, size: 8, traits: ["Nurse"], lost: false });
    const [page] = (await gm.api.writeChronicle()).pages;
    expect(page.text.content).toMatch(/Stubborn.*Holding the door.*Mend.*Taking the book/s);

    // Undoing the action before it tells only those who saw that one rolled.
    const row = await survivorRow(gm);
    await press(row, "Undo latest", "Undo latest");
    await expect(panel(gm).locator('[title="Reading the diary"]')).toHaveCount(1);
    await expect(cardsWith(player, "The GM undoes")).toHaveCount(2);
    await expect(cardsWith(other, "The GM undoes")).toHaveCount(1);
  });

  test(`a campaign of 0.1.0 comes in through ${route} with its story and plan, and goes on`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const tracker = await gm.open(await bringIn(gm, read("campaign")));
    await expect(tracker).toContainText("Scene 3 · 9 to 14 planned");
    await press(tracker, "Story");
    await expect(tracker.getByRole("listitem")).toHaveText([
      /1\. The Bridge.*With Wren and Osk.*0 successes: a failure(?=.*Wren is wounded.*Rope)(?=.*Osk takes a scar: A split lip)/,
      /2\. The Vault.*6 successes: a BIG win.*Wren gains: A lantern/,
      /3\. The Well.*still being played/,
    ]);

    // Its delvers stayed behind, so a new one takes over.
    await press(tracker, "Scene");
    await expect(tracker).toContainText("Wren was deleted, and no longer counts.");
    await expect(tracker).toContainText("No rolls count in this scene until you reopen it.");
    await press(tracker, "Reopen", "End scene", "Party");
    const [tam] = await createDelvers(gm, "Tam");
    await press(tracker, "Add Tam", "Plan", "Start: The Stair", "Turn dangerous");
    await rollEach(gm, tam, 6, 6, 1);
    await expect(tracker).toContainText("Scene 4 · 9 to 14 planned");
    expect(await endScene(gm)).toEqual({ outcome: "win", wounds: 0 });
  });
}
