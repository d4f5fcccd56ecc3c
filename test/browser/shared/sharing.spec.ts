import { readFile } from "node:fs/promises";
import { expect, test } from "../support/index.ts";
import {
  addItem,
  button,
  closeWindows,
  createDelver,
  createDocument,
  createSurvivor,
  endScene,
  forget,
  push,
  rollTrials,
  sceneStatus,
  startScene,
  statusOf,
  stored,
  update,
} from "./cast.ts";

/** All of a character but its place in a world. */
const essence = ({ _id, _stats, folder: _folder, sort: _sort, ownership: _ownership, items, ...rest }) => ({
  ...rest,
  items: items?.map((item) => ({ _id: item._id, ...essence(item) })),
});

const ROUTES = {
  async "a JSON file"(gm, uuid) {
    const downloading = gm.waitForEvent("download");
    await gm.evaluate((uuid) => fromUuidSync(uuid).exportToJSON(), uuid);
    const json = await readFile(await (await downloading).path(), "utf8");
    const blank = await createDocument(gm, "Actor", { type: JSON.parse(json).type, name: "Blank" });
    await gm.evaluate(async ([uuid, json]) => void (await fromUuidSync(uuid).importFromJSON(json)), [blank, json]);
    return blank;
  },

  "a world compendium": (gm, uuid) =>
    gm.evaluate(async (uuid) => {
      const { CompendiumCollection } = foundry.documents.collections;
      if (!game.packs.has("world.guests")) {
        await CompendiumCollection.createCompendium({ label: "Guests", name: "guests", type: "Actor" });
      }
      const pack = game.packs.get("world.guests");
      const { id } = await pack.importDocument(fromUuidSync(uuid));
      return (await game.actors.importFromCompendium(pack, id)).uuid;
    }, uuid),
};

/** Unlike what a new character gets, so that defaults applied again would show. */
const UNUSUAL = {
  img: "systems/oubliettes-lethe/icons/goal.svg",
  prototypeToken: { name: "Stranger", actorLink: false, texture: { src: "systems/oubliettes-lethe/icons/flaw.svg" } },
  system: { description: "雨 & <rain>", notes: "Two\nlines" },
};

for (const [route, travel] of Object.entries(ROUTES)) {
  test(`a wounded delver comes back identical through ${route}, and adds nothing to the tally`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const wren = await createDelver(gm);
    await update(gm, wren, UNUSUAL);
    const campaign = await startScene(gm, "Bridge", [wren]);
    await endScene(gm);
    await button(await gm.open(campaign), "Wound: Wren").click();
    await button(await gm.open(wren), "Give up: Rope").click();
    await table.rest();
    await addItem(gm, wren, { type: "wound", name: "A limp" });
    await startScene(gm, "Vault", [wren]);
    await rollTrials(gm, wren, 6);
    const tally = await sceneStatus(gm);

    const copy = await travel(gm, wren);
    await gm.reload();
    expect(essence(await stored(gm, copy))).toEqual(essence(await stored(gm, wren)));
    expect(await sceneStatus(gm)).toEqual(tally);
    expect(tally).toMatchObject({ players: 1, actions: 1, successes: 1 });

    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), wren);
    const sheet = await gm.open(copy);
    await expect(sheet).toContainText("Out of use: Rope");
    await expect(button(sheet, "Rope")).toHaveCount(0);
    await expect(button(sheet, "A limp")).toBeVisible();
  });

  test(`a survivor with a forgotten trait comes back identical through ${route}, and plays on`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const mara = await createSurvivor(gm);
    await update(gm, mara, UNUSUAL);
    await forget(gm, mara, "Stubborn");
    await push(gm, mara, 3);

    const copy = await travel(gm, mara);
    await gm.reload();
    expect(essence(await stored(gm, copy))).toEqual(essence(await stored(gm, mara)));
    await expect((await gm.open(copy)).locator("s")).toHaveText("Stubborn");
    await closeWindows(gm);

    await push(gm, copy, 2);
    expect(await statusOf(gm, copy)).toEqual({ oblivion: 5, size: 8, traits: ["Nurse", "Mend"], lost: false });
    expect(await statusOf(gm, mara)).toMatchObject({ oblivion: 3 });
  });
}
