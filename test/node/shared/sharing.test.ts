import { button, closeWindows } from "../support/controls.ts";
import { addItem, deleteDocument, exported, IMPORTS, stored, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget, pay, statusOf } from "../support/lethe.ts";
import { createDelvers, endScene, rollEach, sceneStatus, startScene } from "../support/oubliettes.ts";

/** All of a character but its place in a world. */
const essence = ({ _id, _stats, folder: _folder, sort: _sort, ownership: _ownership, items, ...rest }) => ({
  ...rest,
  items: items?.map((item) => ({ _id: item._id, ...essence(item) })),
});

/** Unlike what a new character gets, so that defaults applied again would show. */
const UNUSUAL = {
  img: "systems/oubliettes-lethe/icons/goal.svg",
  prototypeToken: { name: "Stranger", actorLink: false, texture: { src: "systems/oubliettes-lethe/icons/flaw.svg" } },
  system: { description: "雨 & <rain>", notes: "Two\nlines" },
};

for (const [route, bringIn] of Object.entries(IMPORTS)) {
  test(`a wounded delver comes back whole through ${route}, and adds nothing to the tally`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const [wren] = await createDelvers(gm, "Wren");
    await update(gm, wren, UNUSUAL);
    const { campaign } = await startScene(gm, [wren], { name: "Bridge" });
    await endScene(gm);
    await button(await gm.open(campaign), "Wound: Wren").click();
    await button(await gm.open(wren), "Give up: Rope").click();
    await addItem(gm, wren, { type: "wound", name: "A limp" });
    await startScene(gm, [wren], { name: "Vault" });
    await rollEach(gm, wren, 6);
    const tally = sceneStatus(gm);

    const copy = await bringIn(gm, exported(gm, wren));
    await gm.reload();
    // Only what ties it to the original's scenes is left behind: its recorded actions, and the id of its wound.
    const untied = ({ system: { description, notes }, items, ...rest }) => ({
      ...rest,
      description,
      notes,
      items: items.map((item) => ({ ...item, _id: item.name === "Rope" && item.type === "wound" ? "" : item._id })),
    });
    expect(untied(essence(await stored(gm, copy)))).toEqual(untied(essence(await stored(gm, wren))));
    expect(sceneStatus(gm)).toEqual(tally);
    expect(tally).toMatchObject({ players: 1, actions: 1, successes: 1 });

    await deleteDocument(gm, wren);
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
    await pay(gm, mara, 3);

    const copy = await bringIn(gm, exported(gm, mara));
    await gm.reload();
    expect(essence(await stored(gm, copy))).toEqual(essence(await stored(gm, mara)));
    await expect((await gm.open(copy)).locator("s")).toHaveText("Stubborn");
    await closeWindows(gm);

    await pay(gm, copy, 2);
    expect(statusOf(gm, copy)).toEqual({ oblivion: 5, size: 8, traits: ["Nurse", "Mend"], lost: false });
    expect(statusOf(gm, mara)).toMatchObject({ oblivion: 3 });
  });
}
