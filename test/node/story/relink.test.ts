// A story, its people and its guide go into world compendiums and come back under new ids.
import { expect, test, type Client } from "../support/index.ts";
import { orchard, SYSTEM } from "./pack-support.ts";

/** Copies documents into compendiums, and gives a function that brings each back. */
async function putAway(gm: Client, documents) {
  const { CompendiumCollection } = gm.foundry.documents.collections;
  const ways = [];
  for (const document of documents) {
    const type = document.documentName;
    const pack =
      gm.game.packs.get(`world.${type.toLowerCase()}`) ??
      (await CompendiumCollection.createCompendium({ label: type, type }));
    const { id } = await pack.importDocument(document);
    ways.push(() => gm.game.collections.get(type).importFromCompendium(pack, id));
  }
  return ways;
}

const everything = (gm: Client) => [...gm.game.actors, ...gm.game.journal];

const isStory = (document) => document.toObject().type === "campaign";

async function inTurn(gm: Client, steps) {
  for (const step of steps) {
    await step();
    await gm.rest();
  }
}

const ORDERS = {
  "the story first": (back, remove) => [...remove, ...back.toReversed()],
  "the story last": (back, remove) => [...remove, ...back],
  "before the originals are deleted": (back, remove) => [...back, ...remove],
};

for (const [order, arrange] of Object.entries(ORDERS))
  test(`a story finds its people, characters and guide again when they come back, ${order}`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const original = await orchard(gm);
    await gm.game.actors
      .getName("Old Quince")
      .update({ "system.notes": `<p>Fears @UUID[${original.items.contents[0].uuid}]{The Root}.</p>` });
    const text = await gm.api.exportText(original);
    // The second time, the copies are copied.
    for (let round = 0; round < 2; round++) {
      const documents = everything(gm).sort((a, b) => Number(isStory(a)) - Number(isStory(b)));
      await inTurn(
        gm,
        arrange(
          await putAway(gm, documents),
          documents.map((document) => () => document.delete()),
        ),
      );
      const story = gm.game.actors.getName("The Glass Orchard");
      expect(await gm.api.exportText(story)).toBe(text);
      const links = JSON.stringify(everything(gm).map((document) => document.toObject())).match(/(?<=@UUID\[)[^\]]+/g);
      expect([links.length, links.filter((uuid) => !gm.get(uuid))]).toEqual([5, []]);
      expect(Object.keys(story.getFlag(SYSTEM, "asPrepared"))).toEqual([gm.game.actors.getName("Marl Tench").id]);
    }
  });

test("copies that come back beside their originals take nothing from them", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await orchard(gm);
  const documents = everything(gm);
  const before = documents.map((document) => document.toObject());
  await inTurn(gm, await putAway(gm, documents));
  expect(documents.map((document) => document.toObject())).toEqual(before);
});
