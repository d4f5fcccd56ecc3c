import { expect, test } from "../support/index.ts";
import {
  addItem,
  button,
  closeWindows,
  createDelver,
  createSurvivor,
  endScene,
  enter,
  field,
  forget,
  rollTrials,
  startScene,
} from "./cast.ts";

/** Writes the chronicle, and gives its pages. */
const write = (gm) =>
  gm.evaluate(async () => {
    const { pages } = await game.system.api.writeChronicle();
    return pages.map(({ name, text }) => ({ name, content: text.content }));
  });

test("one click writes scenes, outcomes, wounds, rewards and things forgotten", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const wren = await createDelver(gm);
  const campaign = await startScene(gm, "Bridge", [wren]);
  await rollTrials(gm, wren, 1, 1, 1);
  await endScene(gm);
  await button(await gm.open(campaign), "Wound: Wren").click();
  await enter(field(await gm.open(wren), "Write a scar"), "A limp");
  await table.rest();
  await startScene(gm, "Vault", [wren]);
  await rollTrials(gm, wren, 6, 6, 6);
  await endScene(gm);
  await forget(gm, await createSurvivor(gm), "Nurse", { attempt: "Crossing the ice" });

  await closeWindows(gm);
  const tracker = await gm.open(campaign);
  await enter(field(tracker, "Name the reward"), "A lantern");
  await table.rest();
  await button(tracker, "Story").click();
  await button(tracker, "Write to the journal").click();
  const journal = gm.window("The story so far");
  await expect(journal).toContainText(/1\. Bridge.*a failure.*Wren takes a scar: A limp/s);
  await expect(journal).toContainText(/2\. Vault.*a BIG win.*Wren gains: A lantern/s);
  await expect(journal).toContainText("Mara forgets “Nurse”, as the price of this: Crossing the ice");
});

test("writing again updates its own page, and leaves the GM's own and edited pages alone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const play = async (name) => {
    await startScene(gm, name, [], false);
    await endScene(gm);
  };
  await play("Bridge");
  await write(gm);
  const own = { name: "My notes", content: "<p>Mine</p>" };
  await gm.evaluate(async ({ name, content }) => {
    const journal = game.journal.getName("The story so far");
    await journal.update({ name: "Our saga" });
    await journal.createEmbeddedDocuments("JournalEntryPage", [{ name, type: "text", text: { content } }]);
  }, own);
  await play("Vault");
  expect(await write(gm)).toEqual([{ name: "A new campaign", content: expect.stringMatching(/Bridge.*Vault/s) }, own]);

  const edited = { name: "A new campaign", content: "<p>As I tell it</p>" };
  await gm.evaluate(async ({ name, content }) => {
    await game.journal.getName("Our saga").pages.getName(name).update({ text: { content } });
  }, edited);
  await play("Pit");
  await Promise.all([write(gm), write(gm)]);
  await gm.reload();
  const fresh = { name: "A new campaign", content: expect.stringMatching(/Bridge.*Vault.*Pit/s) };
  expect(await write(gm)).toEqual([edited, own, fresh]);
  expect(await gm.evaluate(() => game.journal.size)).toBe(1);
});

test("nothing hidden is written: private rolls, prepared scenes, the GM's notes", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, mara] = [await createDelver(gm), await createSurvivor(gm)];
  await forget(gm, mara, "Nurse");
  const campaign = await startScene(gm, "Bridge", [wren]);
  const before = await write(gm);
  expect(JSON.stringify(before)).toMatch(/Bridge.*Nurse/);

  await addItem(gm, campaign, { type: "scene", name: "Ambush", system: { description: "The guide is a cultist" } });
  await gm.evaluate(async (uuid) => {
    const scene = fromUuidSync(uuid).items.getName("Bridge");
    await scene.update({ system: { notes: "It is rotten", opening: "A way home" } });
  }, campaign);
  await gm.setVisibility("gm");
  await rollTrials(gm, wren, 6, 6);
  for (const trait of ["Stubborn", "Mend"]) await forget(gm, mara, trait, { attempt: "Reading the diary" });
  await closeWindows(gm);
  expect(await write(gm)).toEqual(before);

  await expect(write(player)).rejects.toThrow("Only a GM can do that.");
});

test("writing again drops what has since been undone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await forget(gm, await createSurvivor(gm), "Nurse");
  expect((await write(gm))[0].content).toContain("Nurse");
  await gm.evaluate(() =>
    game.system.api.lethe.undoAction(game.messages.contents.findLast(({ type }) => type === "action")),
  );
  expect((await write(gm))[0].content).not.toContain("Nurse");
});
