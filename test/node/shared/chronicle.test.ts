import { vi } from "vitest";
import { button, closeWindows, editor, enter, field, unfold, writeRichText } from "../support/controls.ts";
import { addItem, itemUuid, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget, undoAction } from "../support/lethe.ts";
import { createDelvers, endScene, rollEach, startScene } from "../support/oubliettes.ts";

/** Writes the chronicle, and gives its pages. */
async function write(gm) {
  const { pages } = await settled(gm, gm.api.writeChronicle());
  return pages.map(({ name, text }) => ({ name, content: text.content }));
}

test("one click writes scenes, outcomes, wounds, rewards and things forgotten", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren], { name: "Bridge" });
  await rollEach(gm, wren, 1, 1, 1);
  await endScene(gm);
  await button(await gm.open(campaign), "Wound: Wren").click();
  await enter(field(await gm.open(wren), "Write a scar"), "A limp");
  await startScene(gm, [wren], { name: "Vault" });
  await rollEach(gm, wren, 6, 6, 6);
  await endScene(gm);
  await forget(gm, await createSurvivor(gm), "Nurse", { attempt: "Crossing the ice" });

  await closeWindows(gm);
  const tracker = await gm.open(campaign);
  await enter(field(tracker, "Name the reward"), "A lantern");
  await button(tracker, "Toggle Controls").click();
  await button(tracker, "Write to the journal").click();
  const journal = gm.window("The story so far");
  await expect(journal).toContainText(/1\. Bridge.*a failure.*Wren takes a scar: A limp/s);
  await expect(journal).toContainText(/2\. Vault.*a BIG win.*Wren gains: A lantern/s);
  await expect(journal).toContainText("Mara forgets “Nurse”, as the price of this: Crossing the ice");
});

test("writing again updates its own page, and leaves the GM's own and edited pages alone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const play = async (name) => {
    await startScene(gm, [], { name, dangerous: false });
    await endScene(gm);
  };
  await play("Bridge");
  await write(gm);
  const own = { name: "My notes", content: "<p>Mine</p>" };
  const journal = gm.game.journal.getName("The story so far");
  await journal.update({ name: "Our saga" });
  await journal.createEmbeddedDocuments("JournalEntryPage", [
    { name: own.name, type: "text", text: { content: own.content } },
  ]);
  await play("Vault");
  expect(await write(gm)).toEqual([{ name: "A new campaign", content: expect.stringMatching(/Bridge.*Vault/s) }, own]);

  const edited = { name: "A new campaign", content: "<p>As I tell it</p>" };
  await journal.pages.getName(edited.name).update({ text: { content: edited.content } });
  await play("Pit");
  await Promise.all([write(gm), write(gm)]);
  await gm.reload();
  const fresh = { name: "A new campaign", content: expect.stringMatching(/Bridge.*Vault.*Pit/s) };
  expect(await write(gm)).toEqual([edited, own, fresh]);
  expect(gm.game.journal.size).toBe(1);
});

test("nothing hidden is written: private rolls, prepared scenes, the GM's notes", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const mara = await createSurvivor(gm);
  await forget(gm, mara, "Nurse");
  const { campaign } = await startScene(gm, [wren], { name: "Bridge" });
  const before = await write(gm);
  expect(JSON.stringify(before)).toMatch(/Bridge.*Nurse/);

  await addItem(gm, campaign, { type: "scene", name: "Ambush", system: { description: "The guide is a cultist" } });
  const form = await gm.open(itemUuid(gm, campaign, "Bridge"));
  await writeRichText(editor(form, "Notes (GM only)"), "It is rotten");
  await unfold(form, "Hindrance and goals");
  await field(form, /^A chance for somebody's goal/).fill("A way home");
  await field(form, /^A chance for somebody's goal/).blur();
  for (const secret of ["It is rotten", "A way home"]) expect(table.snapshot()).toContain(secret);
  await gm.setVisibility("gm");
  await rollEach(gm, wren, 6, 6);
  for (const trait of ["Stubborn", "Mend"]) await forget(gm, mara, trait, { attempt: "Reading the diary" });
  await closeWindows(gm);
  expect(await write(gm)).toEqual(before);

  await expect(write(player)).rejects.toThrow("Only a GM can do that.");
});

test("writing again drops what has since been undone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await forget(gm, await createSurvivor(gm), "Nurse");
  expect((await write(gm))[0].content).toContain("Nurse");
  await undoAction(gm, gm.game.messages.contents.findLast(({ type }) => type === "action").id);
  expect((await write(gm))[0].content).not.toContain("Nurse");
});

test("writing again sends nothing for a story that has not changed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await startScene(gm, [], { name: `The miller's "ghost"`, dangerous: false });
  await endScene(gm);
  await write(gm);
  const before = gm.writes.length;
  await write(gm);
  expect(gm.writes.length).toBe(before);
});

test("writing again parses HTML no more often than in step with the number of stories", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, [], { dangerous: false });
  await endScene(gm);
  const parsing = vi.spyOn(gm.globals.DOMParser.prototype, "parseFromString");
  const countWith = async (stories) => {
    while (gm.game.actors.size < stories) await settled(gm, gm.get(campaign).clone({}, { save: true }));
    await write(gm);
    parsing.mockClear();
    expect(await write(gm)).toHaveLength(stories);
    return parsing.mock.calls.length;
  };
  const forTwo = await countWith(2);
  expect(await countWith(8)).toBeLessThanOrEqual(4 * forTwo);
  parsing.mockRestore();
});
