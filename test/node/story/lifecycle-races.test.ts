// What a stalled GM's client does besides the write that moves play on. lifecycle.test.ts stalls that write.
import { button, press } from "../support/controls.ts";
import { countCards, deleteDocument, exported, IMPORTS, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, toggleGoal } from "../support/oubliettes.ts";
import { GAMES, play, prepareStory, statuses, storyOf } from "./lifecycle-support.ts";

const bar = (client) => client.page.locator("#ol-bar");

/** Makes an assistant's moves, and lets them arrive only after `meanwhile`. */
async function stalled(table, game, moves, meanwhile) {
  const assistant = await table.join("Assistant");
  assistant.hold();
  await play(assistant, game, ...moves);
  await meanwhile();
  assistant.release();
  await table.rest();
}

for (const game of GAMES) {
  test(`in a ${game.type}, a Gain that waited behind a stalled click leaves a spent asset spent`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    await stalled(table, game, ["start One", "gain"], () => play(gm, game, "gain", "spend"));
    expect(storyOf(gm).system.assets.map.state).toBe("spent");
  });

  test(`in a ${game.type}, a stalled start seats nobody who has been removed since`, async ({ table }) => {
    const { gm, character } = await prepareStory(table, game);
    await stalled(table, game, ["start One"], async () => {
      await play(gm, game, "start One", "end");
      await press(await gm.open(storyOf(gm).uuid), "Party", `Remove from the party: ${gm.get(character).name}`);
    });
    expect(storyOf(gm).system.characters.length).toBe(0);
  });

  test(`in a ${game.type}, a put back that comes after the end leaves the backdrop`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    const backdrop = "Compendium.oubliettes-lethe.backdrops.Scene.bgScales00000000";
    await update(gm, storyOf(gm).items.getName("One").uuid, { system: { backdrop } });
    await play(gm, game, "start One");
    await stalled(table, game, ["put back"], () => play(gm, game, "end"));
    expect(gm.game.scenes.active.name).toBe("The Dragon's Scales");
  });

  test(`in a ${game.type}, a put back that stalls half way keeps a gain in the story`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    await play(gm, game, "start One", "gain");
    const assistant = await table.join("Assistant");
    assistant.Hooks.once("preUpdateItem", () => void assistant.hold());
    await play(assistant, game, "put back");
    await play(gm, game, "put back", "start Two");
    assistant.release();
    const sheet = await gm.open(storyOf(gm).uuid);
    await press(sheet, "Story");
    await expect(sheet).toContainText("Map");
  });

  test(`in a ${game.type}, a put back that comes after a gain keeps it in the story`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    await play(gm, game, "start One");
    await stalled(table, game, ["put back"], () => play(gm, game, "gain"));
    const sheet = await gm.open(storyOf(gm).uuid);
    await press(sheet, "Story");
    await expect(sheet).toContainText("Map");
  });

  test(`in a ${game.type}, a put back that comes after the end leaves a passage's card`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    const notes = "<blockquote><p>The river runs uphill.</p></blockquote>";
    await update(gm, storyOf(gm).items.getName("One").uuid, { system: { notes } });
    await play(gm, game, "start One");
    await press(await gm.open(storyOf(gm).uuid), /^Read aloud/);
    await stalled(table, game, ["put back"], () => play(gm, game, "end"));
    expect(countCards(gm, "passage")).toBe(1);
  });

  test(`in a ${game.type}, an End that is clicked again after no answer has its card`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    await play(gm, game, "start One");
    // A situation's end has a card only if there is something to tell.
    await update(gm, storyOf(gm).system.openStep.uuid, { "system.summary": "Told before" });
    const cards = gm.game.messages.size;
    gm.hold();
    await play(gm, game, "end");
    await table.pass(10_000);
    await play(gm, game, "end");
    gm.release();
    await table.rest();
    expect([statuses(gm), gm.game.messages.size]).toEqual(["One ended, Two prepared", cards + 1]);
  });

  test(`a ${game.type} that comes from another world is on the bar, and plays on`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    await play(gm, game, "start One", "end");
    await update(gm, storyOf(gm).system.latestStep.uuid, { "system.draft": "" });
    const json = exported(gm, storyOf(gm).uuid);
    await deleteDocument(gm, storyOf(gm).uuid);
    await IMPORTS["a JSON file"](gm, json);
    await press(bar(gm), "Start: Two");
    await table.rest();
    expect(statuses(gm)).toBe("One ended, Two open");
  });
}

test("a put back that comes after a goal has advanced leaves the scene open", async ({ table }) => {
  const [campaign] = GAMES;
  const { gm, character } = await prepareStory(table, campaign);
  await play(gm, campaign, "start One");
  await stalled(table, campaign, ["put back"], async () => toggleGoal(await gm.open(storyOf(gm).uuid), "Wren"));
  expect([statuses(gm), gm.get(character).system.goal.system.progress]).toEqual(["One open, Two prepared", 1]);
});

test("a stalled change of seats brings back nobody who has been removed since", async ({ table }) => {
  const [game] = GAMES;
  const { gm } = await prepareStory(table, game);
  const [tam] = await createDelvers(gm, "Tam");
  await play(gm, game, "start One", "end");
  await update(gm, storyOf(gm).uuid, { system: { party: { [gm.get(tam).id]: 9 } } });
  const assistant = await table.join("Assistant");
  const sheet = await assistant.open(storyOf(gm).uuid);
  await press(sheet, "Party");
  assistant.hold();
  await press(sheet, "Move up: Tam");
  await press(await gm.open(storyOf(gm).uuid), "Party", "Remove from the party: Wren");
  assistant.release();
  await table.rest();
  expect(storyOf(gm).system.characters.map(({ name }) => name)).toEqual(["Tam"]);
});

test("a stalled start writes no wound into a scene that has been reopened and won since", async ({ table }) => {
  const [game] = GAMES;
  const { gm, player, character } = await prepareStory(table, game);
  await play(gm, game, "start One", "end");
  await press(player.lastCard(), "Volunteer: Wren", "Choose the wound: Wren");
  await button(player.page.getByRole("group", { name: "Choose the wound" }), /^Give up/)
    .first()
    .click();
  await stalled(table, game, ["start Two"], async () => {
    await play(gm, game, "reopen");
    for (let rolls = 0; rolls < 3; rolls++) await game.roll(player, character);
    await play(gm, game, "end");
  });
  const sheet = await gm.open(storyOf(gm).uuid);
  await press(sheet, "Story");
  expect(await sheet.text()).toContain("BIG win");
  expect(await sheet.text()).not.toMatch(/wound/i);
  expect(storyOf(gm).system.latestStep.system.log).toMatchObject({ successes: 3 });
});

test("a journey that is imported over itself can still take back what its situation posted", async ({ table }) => {
  const [, game] = GAMES;
  const { gm } = await prepareStory(table, game);
  await play(gm, game, "start One", "end");
  await settled(gm, storyOf(gm).importFromJSON(exported(gm, storyOf(gm).uuid)));
  await play(gm, game, "reopen");
  expect(countCards(gm, "situation")).toBe(1);
});

test("a journey cannot end while a situation is half reopened", async ({ table }) => {
  const [, game] = GAMES;
  const { gm } = await prepareStory(table, game);
  await play(gm, game, "start One", "end");
  gm.vetoWrite(2);
  await play(gm, game, "reopen", "finish");
  expect([statuses(gm), storyOf(gm).system.hasEnded]).toEqual(["One paused, Two prepared", false]);
});
