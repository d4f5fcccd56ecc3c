// Worlds as earlier releases stored them (test/fixtures/record-world.ts). Every later release must open them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../system.json" with { type: "json" };
import { expect, test } from "../support/index.ts";
import { button, closeWindows, endScene, rollTrials, sceneStatus, statusOf } from "./cast.ts";

const FOLDER = join(import.meta.dirname, "../../fixtures/worlds");

const read = (file) => JSON.parse(readFileSync(join(FOLDER, file), "utf8"));

const byId = (documents) => Object.fromEntries(documents.map((document) => [document._id, document]));

test("this version has a stored world, with every type of actor, item and card", () => {
  const { actors, items, messages } = read(`${manifest.version}.json`);
  const held = { Actor: actors, Item: [...items, ...actors.flatMap((actor) => actor.items)], ChatMessage: messages };
  for (const [kind, types] of Object.entries(manifest.documentTypes)) {
    expect(new Set(held[kind].map(({ type }) => type))).toEqual(new Set(Object.keys(types)));
  }
});

for (const file of readdirSync(FOLDER)) {
  const world = read(file);
  const actor = (name) => `Actor.${world.actors.find((actor) => actor.name === name)._id}`;

  test.describe(`the world stored as ${file}`, { tag: "@table" }, () => {
    test.use({ practice: { worldFile: join(FOLDER, file) } });

    test("opens whole: every document keeps its data, and every sheet and card is drawn", async ({ table }) => {
      const gm = await table.join("Gamemaster");
      await table.rest();
      const facts = ({ _id, type, system, items }) => ({
        _id,
        type,
        system,
        ...(items && { items: items.map(facts) }),
      });
      for (const name of ["actors", "items", "messages"]) {
        const loaded = await gm.evaluate((name) => game[name].map((document) => document.toObject()), name);
        expect(byId(loaded)).toMatchObject(byId(world[name].map(facts)));
      }

      const uuids = await gm.evaluate(() =>
        [...game.actors, ...game.items, ...game.actors.contents.flatMap(({ items }) => items.contents)].map(
          ({ uuid, name }) => [uuid, name],
        ),
      );
      for (const [uuid, name] of uuids) {
        await expect((await gm.open(uuid)).getByRole("textbox", { name: "Name", exact: true })).toHaveValue(name);
        await closeWindows(gm);
      }

      const cards = world.messages.filter(({ type }) => type !== "suggestion");
      await expect(gm.cards().filter({ has: gm.locator(".ol-card") })).toHaveCount(cards.length);
      const log = (await gm.cards().allTextContents()).join();
      expect(log).toMatch(/The Bridge\s*Failure.*The Vault\s*BIG win.*Wren gains: A lantern.*Mara forgets\s*Stubborn/s);
      expect(
        await gm.evaluate(() => [
          ...new Set(game.messages.contents.flatMap((m) => m.rolls.map((r) => r.constructor.name))),
        ]),
      ).toEqual(["TrialRoll", "LetheRoll"]);
    });

    test("its scene goes on to an end, and its chronicle is continued", async ({ table }) => {
      const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
      expect(await sceneStatus(gm)).toMatchObject({ players: 2, actions: 2, successes: 2, hidden: 0 });
      expect(await sceneStatus(player)).toMatchObject({ players: 2, actions: 2, successes: 1, hidden: 1 });
      const sheet = await player.open(actor("Wren"));
      await expect(sheet).toContainText(/A lantern.*1 step.*Out of use: Rope.*The Well\s*2 actions left/s);

      await player.forceDice(6, 1);
      await player.evaluate(() => game.macros.get(game.user.hotbar[1]).execute());
      await rollTrials(gm, actor("Tam"), 5);
      await table.rest();
      expect(await endScene(gm)).toEqual({ outcome: "win", wounds: 0 });
      await expect(button(await gm.open(actor("A new campaign")), "Open: The Stair")).toBeVisible();

      const pages = await gm.evaluate(async () =>
        (await game.system.api.writeChronicle()).pages.map(({ text }) => text.content),
      );
      expect(pages).toEqual([expect.stringMatching(/The Well.*a win/s), expect.stringContaining("Stubborn")]);
    });

    test("its pending push is finished and paid for, and its open question is answered", async ({ table }) => {
      const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
      expect(await statusOf(player, actor("Mara"))).toMatchObject({ oblivion: 5, traits: ["Nurse", "Mend"] });
      const card = player.lastCard();
      await expect(card).toContainText(/A sleeper wakes\s*Avoided entirely/);
      await button(card, "Die showing 4").click();
      await card.getByRole("button", { name: "The book is torn" }).click();
      await button(card, "Confirm").click();
      await button(player.cards(), "Forget Mend").click();
      await expect
        .poll(() => statusOf(gm, actor("Mara")))
        .toEqual({ oblivion: 1, size: 8, traits: ["Nurse"], lost: false });

      await button(gm.cards(), "Go to the roll").click();
      await button(gm.window("Odo"), "Act without dice").click();
      await expect(player.lastCard()).toContainText(/Rowing in the dark.*An oar is lost/s);
    });
  });
}
