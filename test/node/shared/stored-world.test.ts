// Worlds as earlier releases stored them (test/fixtures/record-world.ts). Every later release must open them with the
// same meaning. How they are stored may change, so nothing here reads a document's `system`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../system.json" with { type: "json" };
import { button, cardsWith, closeWindows, editor, press } from "../support/controls.ts";
import { itemUuid } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { chooseToForget, panel, statusOf } from "../support/lethe.ts";
import { endScene, expectFaces, expectRows, meter, rollEach, sceneStatus } from "../support/oubliettes.ts";

const FOLDER = join(import.meta.dirname, "../../fixtures/worlds");

const read = (file) => JSON.parse(readFileSync(join(FOLDER, file), "utf8"));

test("this version has stored worlds, with every type of actor, item and card", () => {
  const worlds = [read(`${manifest.version}.json`), read(`../stories/${manifest.version}.json`)];
  const [actors, items, messages] = ["actors", "items", "messages"].map((kind) =>
    worlds.flatMap((world) => world[kind]),
  );
  const held = { Actor: actors, Item: [...items, ...actors.flatMap((actor) => actor.items)], ChatMessage: messages };
  for (const [kind, types] of Object.entries(manifest.documentTypes)) {
    expect(new Set(held[kind].map(({ type }) => type))).toEqual(new Set(Object.keys(types)));
  }
});

for (const file of readdirSync(FOLDER)) {
  const world = read(file);
  const actor = (name) => `Actor.${world.actors.find((actor) => actor.name === name)._id}`;

  async function open(table, ...users) {
    await table.load(join(FOLDER, file));
    return table.joinAll(...users);
  }

  test(`${file} opens with no document missing or invalid, and every sheet is drawn`, async ({ table }) => {
    const [gm] = await open(table, "Gamemaster");
    const listed = (documents) => documents.map(({ _id, type, name }) => `${_id} ${type} ${name}`).sort();
    const collections = [
      ...["actors", "items", "messages", "journal", "macros"].map((name) => [gm.game[name], world[name]]),
      ...world.actors.map(({ _id, items }) => [gm.game.actors.get(_id).items, items]),
    ];
    for (const [loaded, recorded] of collections) {
      expect([...loaded.invalidDocumentIds]).toEqual([]);
      expect(listed(loaded.map((document) => document.toObject()))).toEqual(listed(recorded));
    }

    const { actors, items } = gm.game;
    for (const { uuid, name } of [...actors, ...items, ...actors.contents.flatMap((each) => each.items.contents)]) {
      expect(
        await (
          await gm.open(uuid)
        )
          .locator(".ol-name")
          .element()
          .then((shown) => shown.value ?? shown.textContent),
      ).toBe(name);
      await closeWindows(gm);
    }
  });

  test(`${file} says the same on its cards`, async ({ table }) => {
    const [gm, player] = await open(table, "Gamemaster", "Player 1");
    const cards = world.messages.filter(({ type }) => type !== "suggestion");
    const drawn = (await gm.cards().elements()).filter((card) => card.querySelector(".ol-card"));
    expect(drawn).toHaveLength(cards.length);
    expect((await gm.cards().texts()).join()).toMatch(
      /The Bridge\s*Failure.*The Vault\s*BIG win.*Wren gains: A lantern.*Mara forgets\s*Stubborn/s,
    );
    const rolls = gm.game.messages.contents.flatMap((message) => message.rolls);
    expect([...new Set(rolls.map((roll) => roll.constructor.name))]).toEqual(["TrialRoll", "LetheRoll"]);
    await expect(cardsWith(player, "A hidden action was taken.")).toHaveCount(1);
    for (const line of [
      /The Bridge Failure.*2 delvers take a wound\. 0 successes · 2 delvers/,
      "Wren is wounded, and loses the use of: Rope",
      /Scene 3 · Dangerous scene The Well 3 actions each/,
      /Success Two dice, either 4 or more Climbing/,
      "Did not count: the GM voided it.",
      "The GM voids an action of Tam.",
      /Holding the door.*A glancing blow.*Oblivion 4 \+ 4 filled the track\. The water took “Stubborn”\./,
      /Leaves a trace.*Oblivion 0 \+ 5 made 5 of 8\./,
      /Rowing in the dark.*An oar is lost/,
    ]) {
      await expect(cardsWith(gm, line)).toHaveCount(1);
    }
    await expectFaces(cardsWith(player, "Climbing"), 2, 5);
  });

  test(`${file} says the same on its sheets and in its story`, async ({ table }) => {
    const [gm] = await open(table, "Gamemaster");
    const tracker = await gm.open(actor("A new campaign"));
    await expect(tracker).toContainText(/Scene 3 · 9 to 14 planned.*1 wound would be enough/);
    await expect(meter(tracker)).toHaveText("2 successes: a draw. 2 more to win, 4 actions left.");
    await expectRows(tracker, "Wren", "Tam");
    expect(await tracker.getByRole("img", { name: /^Action/ }).names()).toEqual([
      "Action 1: success, counted",
      "Action 1: failure, void",
      "Action 2: success, counted",
    ]);
    await press(tracker, "Story");
    await expect(tracker.getByRole("listitem")).toHaveText([
      /1\. The Bridge.*With Wren and Tam.*0 successes: a failure.*Wren is wounded, and loses the use of: Rope$/,
      /2\. The Vault.*6 successes: a BIG win.*Wren gains: A lantern.*Wren comes closer to a goal: Get home$/,
      /3\. The Well.*still being played/,
    ]);

    for (const [name, text] of Object.entries({
      Wren: /Climbing 75% Carries Rope Out of use Carries A lantern 75% Bad at Lying 25% Wants Get home 1 step/,
      Tam: /Singing 75% Carries Lute 75% Bad at Lying 25% Scar A limp 25% Wants Get home/,
      Mara: /Noun Nurse Forgotten Stubborn Verb Mend Oblivion 5 of 8/,
      Odo: /Noun Ferryman.*Oblivion 0 of 8/,
    })) {
      await expect(await gm.open(actor(name))).toContainText(text);
    }
    const prepared = await gm.open(itemUuid(gm, actor("A new campaign"), "The Stair"));
    await expect(editor(prepared, "Read aloud at the start")).toHaveText("It goes down.");
  });

  test(`${file} plays its scene to an end, and continues its chronicle`, async ({ table }) => {
    const [gm, player] = await open(table, "Gamemaster", "Player 1");
    expect(sceneStatus(gm)).toMatchObject({ players: 2, actions: 2, successes: 2, hidden: 0 });
    expect(sceneStatus(player)).toMatchObject({ players: 2, actions: 2, successes: 1, hidden: 1 });
    const sheet = await player.open(actor("Wren"));
    await expect(sheet).toContainText(/A lantern.*1 step.*Out of use: Rope.*The Well\s*2 actions left/s);

    player.forceDice(6, 1);
    await player.hotbarSlot(1).getByRole("button").click();
    await rollEach(gm, actor("Tam"), 5);
    expect(await endScene(gm)).toEqual({ outcome: "win", wounds: 0 });
    await expect(button(await gm.open(actor("A new campaign")), "Start: The Stair")).toBeVisible();

    const pages = (await gm.api.writeChronicle()).pages.map(({ text }) => text.content);
    expect(pages).toEqual([expect.stringMatching(/The Well.*a win/s), expect.stringContaining("Stubborn")]);
  });

  test(`${file} has its pending push finished and paid for, and its open question answered`, async ({ table }) => {
    const [gm, player] = await open(table, "Gamemaster", "Player 1");
    expect(statusOf(player, actor("Mara"))).toMatchObject({ oblivion: 5, traits: ["Nurse", "Mend"] });
    const card = player.lastCard();
    await expect(card).toContainText(/A sleeper wakes\s*Avoided entirely/);
    await press(card, "Go to the action");
    await expect(panel(player)).toContainText("Oblivion 5 + 4 fills the track");
    await press(panel(player), "Confirm");
    await chooseToForget(player, player.cards(), "Mend");
    expect(statusOf(gm, actor("Mara"))).toEqual({ oblivion: 1, size: 8, traits: ["Nurse"], lost: false });

    await press(panel(gm), "Next", "Act without dice");
    await expect(player.lastCard()).toContainText(/Rowing in the dark.*An oar is lost/s);
  });
}

for (const file of readdirSync(join(FOLDER, "../stories"))) {
  test(`the stories of ${file} keep their preparation, their secrets and what happened`, async ({ table }) => {
    await table.load(join(FOLDER, "../stories", file));
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const [campaign, journey, pim] = ["Descent", "Ferry", "Pim"].map((name) => gm.game.actors.getName(name).uuid);
    expect([gm.game.actors, gm.game.messages].flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds])).toEqual([]);
    await expect(await gm.open(itemUuid(gm, campaign, "Well"))).toContainText(
      /Framing.*Trap.*Fall.*Treasure.*Cursed.*Pim/s,
    );
    await expect(await gm.open(pim)).toContainText(/Ferryman.*Silence.*Cultist/s);
    await expect(await gm.open(itemUuid(gm, journey, "Quay"))).toContainText(/Fog.*Secret/s);

    const told = [];
    for (const story of [campaign, journey]) {
      const sheet = await player.open(story);
      await press(sheet, "Story");
      told.push(await sheet.text());
    }
    expect(told).toEqual([
      expect.stringMatching(/Well.*succeeds: Leap.*Treasure.*gains: Lantern.*Letter.*spends: Map/s),
      // Since 0.3.0, the journey has an epilogue, and its first attempt is struck.
      expect.stringMatching(
        file === "0.2.0.json"
          ? /Quay.*Fog.*Row.*Nurse.*Aboard.*gains: Ticket/s
          : /Bees.*Quay\s*Fog(?!.*Row).*Nurse.*Aboard.*gains: Ticket/s,
      ),
    ]);
    const cards = (await player.cards().texts()).join();
    expect(cards).toMatch(/Pim\s*Ferryman.*Wren\s*Leap.*BIG win\s*Treasure.*Previously….*Quay.*Gutters/s);
    expect(told.join() + cards).not.toMatch(/Cursed|Trap|Cultist|Secret/);
  });
}

for (const file of readdirSync(join(FOLDER, "../stages"))) {
  test(`the stage of ${file} keeps its backdrop, its imported story and a request that was waiting`, async ({
    table,
  }) => {
    await table.load(join(FOLDER, "../stages", file));
    const [gm, player, latecomer] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    await expect(player.page.locator("#ol-bar")).toContainText(/The Root.*Wick.*Seeing in the dark/s);
    expect(player.game.scenes.active.name).toBe("The Dragon's Scales");
    expect(await player.cards().first().innerHTML()).toContain("scales.webp");
    expect(latecomer.game.user.character.items.size).toBe(4);

    const story = gm.game.actors.getName("The Glass Orchard");
    expect(await gm.api.exportText(story)).toMatch(
      /Falling fruit.*Old Quince.*Dragon's Scales.*Wick.*Read the premise/s,
    );
    const { pages } = await gm.api.writeChronicle();
    expect(pages.map(({ text }) => text.content)).toEqual([expect.stringContaining("Old Quince")]);
    // Version 0.2.0 could neither keep a message nor wait for the GM's answer.
    if (file === "0.2.0.json") return;
    expect(pages.contents[0].text.content).toContain("I can see the bell.");
    await press(gm.page.locator("#ol-bar"), "It works");
    await expect(player.lastCard()).toContainText(/Muffle it\s*Success/);
  });
}
