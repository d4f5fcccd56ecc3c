// Two GMs, and a click that arrives late. lifecycle-interruptions.test.ts vetoes and cuts off the same moves.
import { button } from "../support/controls.ts";
import { createDocument, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { CASES, GAMES, play, prepareStory, statuses, storyOf } from "./lifecycle-support.ts";

/** All that a late click could spoil. */
function stored(client) {
  const { system, items } = storyOf(client).toObject();
  return { system, steps: items.map((item) => item.system), chat: client.game.messages.map(({ id }) => id) };
}

for (const game of GAMES) {
  for (const { before, move, rivals } of CASES) {
    for (const rival of rivals)
      test(`in a ${game.type}, a stalled "${move}" changes nothing after ${rival.join(", ")}`, async ({ table }) => {
        const { gm, player, character } = await prepareStory(table, game);
        await play(gm, game, ...before);
        const assistant = await table.join("Assistant");
        assistant.hold();
        await play(assistant, game, move);
        for (const next of rival) {
          if (next === "roll") await game.roll(player, character);
          else if (next === "tell") await settled(gm, game.endWith(gm, "They get away."));
          else await play(gm, game, next);
        }
        await table.rest();
        const wanted = stored(gm);
        assistant.release();
        await expect(assistant.notification()).toContainText("Play had moved on");
        await assistant.reload();
        await table.rest();
        expect(stored(gm)).toEqual(wanted);
      });
  }

  test(`in a ${game.type}, a click that arrives after its sender has given up is undone too`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    await play(gm, game, "start One");
    const assistant = await table.join("Assistant");
    assistant.hold();
    await play(assistant, game, "end");
    await table.pass(10_000);
    await play(gm, game, "put back");
    assistant.release();
    await table.rest();
    expect(statuses(gm)).toBe("One prepared, Two prepared");
  });

  test(`in a ${game.type}, a player is told if the step is put back while their roll is on its way`, async ({
    table,
  }) => {
    const { gm, player, character } = await prepareStory(table, game);
    await play(gm, game, "start One");
    player.hold();
    const rolling = game.roll(player, character);
    await play(gm, game, "put back");
    player.release();
    await rolling;
    await expect(player.notification("undid the start")).toHaveCount(1);
  });

  test(`in a ${game.type}, a step that is deleted under a stalled start is plainly refused`, async ({ table }) => {
    const { gm } = await prepareStory(table, game);
    const assistant = await table.join("Assistant");
    table.allowError("does not exist");
    assistant.hold();
    await play(assistant, game, "start One");
    await deleteDocument(gm, storyOf(gm).items.getName("One").uuid);
    assistant.release();
    await expect(assistant.notification()).toHaveCount(1);
    expect([statuses(gm), gm.game.messages.filter(({ type }) => type === game.step.type)]).toEqual([
      "Two prepared",
      [],
    ]);
  });

  test(`an unplayed ${game.step.type} in the sidebar is secret from an observer`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const data = { type: game.step.type, name: "The Crypt", system: { description: "<p>Bones.</p>" } };
    const sheet = await player.open(await createDocument(gm, "Item", { ...data, ownership: { default: 2 } }));
    expect(await sheet.text()).not.toMatch(/Bones|Crypt/);
  });

  test(`in a ${game.type}, a character who is removed stays out, and can be seated again`, async ({ table }) => {
    const { gm, character } = await prepareStory(table, game);
    await play(gm, game, "start One", "end");
    const sheet = await gm.open(storyOf(gm).uuid);
    const { name } = gm.get(character);
    await button(sheet, "Party").click();
    await button(sheet, `Remove from the party: ${name}`).click();
    await play(gm, game, "start Two");
    expect(storyOf(gm).system.characters).toEqual([]);
    await button(sheet, "Party").click();
    await sheet.getByRole("button", { name }).last().click();
    await table.rest();
    expect(storyOf(gm).system.characters.map(({ uuid }) => uuid)).toEqual([character]);
  });
}

test("the delver of a disabled user plays on as a companion", async ({ table }) => {
  const [game] = GAMES;
  const { gm } = await prepareStory(table, game);
  const osk = await gm.api.oubliettes.createDelver({ name: "Osk" });
  await gm.give(osk.uuid, "Player 2");
  await update(gm, storyOf(gm).uuid, { "system.party": { [osk.id]: 1 } });
  await settled(gm, gm.game.users.getName("Player 2").update({ role: 0 }));
  await play(gm, game, "start One");
  await table.rest();
  expect(gm.api.oubliettes.sceneStatus().players).toBe(2);
});

test("a survivor whom 0.2.0 removed from the party, and who kept their seat, is not in it", async ({ table }) => {
  const { gm, character } = await prepareStory(table, GAMES[1]);
  const { id } = gm.get(character);
  await update(gm, storyOf(gm).uuid, { system: { party: { [id]: 1 }, unseated: { [id]: true } } });
  expect(storyOf(gm).system.characters).toEqual([]);
});
