// Which story the bar and session zero mean, when the world has several.
import { endSituation, startSituation } from "../lethe/journey-support.ts";
import { press, shortcut } from "../support/controls.ts";
import { createDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor } from "../support/lethe.ts";
import { createDelvers, endScene, startScene } from "../support/oubliettes.ts";
import { bar, choice, pick, rolls, seats, waiting, welcome } from "./support.ts";

const GAMES = [
  { title: "Ouroboros & Oubliettes", type: "campaign", end: "End scene", ready: ["Tuppence", "Doctor Quill"] },
  { title: "The Waters of Lethe", type: "journey", end: "End situation", ready: ["Mr Pell", "Juno Okafor"] },
];

const seated = async (client) => (await seats(client)).map((seat) => seat.split(" · ")[0]);

for (const { title, type, end, ready } of GAMES) {
  async function importAndPick(table) {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await press(welcome(gm, title), "Import the adventure", "Make characters");
    await pick(choice(player), ready[0]);
    await table.rest();
    return { gm, player, story: gm.game.actors.find((actor) => actor.type === type) };
  }

  test(`the bar moves on to the ${type} that characters are made for`, async ({ table }) => {
    const { gm, player } = await importAndPick(table);
    await press(bar(gm), /^Start: /, end);
    await press(welcome(gm, title), "Write my own story", "Make characters");
    await pick(choice(player), ready[1]);
    await table.rest();
    await press(bar(gm), /^Start a/);
    await table.rest();
    expect(gm.game.actors.getName("My own story").system.playedSteps).toHaveLength(1);
    expect(await seated(player)).toEqual([ready[1]]);
    await expect(rolls(player)).toHaveCount(1);
  });

  test(`a latecomer joins the ${type} that is being played, and does not hear of a draft`, async ({ table }) => {
    const { gm, story } = await importAndPick(table);
    await press(bar(gm), /^Start: /, end);
    await createDocument(gm, "Actor", { type, name: "Next year" });
    const late = await table.join("Player 2");
    await expect(choice(late)).toContainText(story.name);
    await pick(choice(late), ready[1]);
    await table.rest();
    await press(bar(gm), /^Start: /);
    expect(await seated(gm)).toEqual(ready);
  });

  test(`a spare copy of a ${type} does not take its place`, async ({ table }) => {
    const { gm, story } = await importAndPick(table);
    await settled(gm, story.clone({ name: "Spare" }, { save: true }));
    await press(bar(gm), /^Start: /);
    await table.rest();
    expect(story.system.playedSteps).toHaveLength(1);
  });

  test(`a new character takes the old one's seat in a ${type}, though another player never answers`, async ({
    table,
  }) => {
    const { gm, player } = await importAndPick(table);
    await table.join("Player 2");
    await press(bar(gm), /^Start: /, end);
    await press(welcome(gm, title), "Make characters");
    await pick(choice(player), ready[1]);
    await table.rest();
    await press(bar(gm), /^Start: /);
    expect(await seated(gm)).toEqual([ready[1]]);
  });

  test(`a character who has been handed to another player stays in the ${type}`, async ({ table }) => {
    const { gm, player } = await importAndPick(table);
    const { uuid } = player.game.user.character;
    await gm.give(uuid, "Player 2");
    await gm.give(uuid, "Player 1", "LIMITED");
    await table.rest();
    await pick(choice(player), ready[1]);
    await table.rest();
    await press(bar(gm), /^Start: /);
    expect(await seated(gm)).toEqual(ready);
  });

  test(`players keep their ${type} when the GM makes a newer one and hides it`, async ({ table }) => {
    const { gm, player, story } = await importAndPick(table);
    await press(bar(gm), /^Start: /, end);
    const draft = await createDocument(gm, "Actor", { type, name: "Next year" });
    await update(gm, draft, { "ownership.default": 0 });
    await press(welcome(gm, title), "Make characters");
    await expect(bar(gm)).toContainText("Next year");
    await expect(bar(player)).toContainText(story.system.latestStep.name);
    await expect(player.page).not.toContainText("Next year");
  });
}

test("the bar stays on the new game when the GM stops asking for characters", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  await press(welcome(gm, GAMES[0].title), "Write my own story");
  await press(bar(gm), "Start a scene", "End scene");
  await press(welcome(gm, GAMES[1].title), "Import the adventure", "Make characters");
  await pick(choice(player), "Mr Pell");
  await pick(waiting(gm), "Still choosing");
  await press(gm.window("Make characters"), "Stop asking");
  await table.rest();
  expect(await seated(player)).toEqual(["Mr Pell"]);
});

test("a blank journey leaves the bar to an ended campaign, and a played one keeps it when it ends", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { campaign } = await startScene(gm, await createDelvers(gm, "Wren"), { dangerous: false });
  await endScene(gm);
  await press(await gm.open(campaign), "Story", "Declare victory");
  await createSurvivor(gm, "Player 1");
  await shortcut(gm, "Journey");
  await expect(bar(player)).toContainText("Victory");
  await startSituation(gm, {});
  await endSituation(gm);
  await press(gm.window("Journey:"), "Story", "End the journey");
  for (const client of [gm, player]) await expect(bar(client)).toContainText("A new journey");
});
