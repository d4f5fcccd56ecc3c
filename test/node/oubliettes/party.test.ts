// Who is in a new scene, when the GM does not say.
import { press } from "../support/controls.ts";
import { settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, endScene } from "../support/oubliettes.ts";

const assign = (gm, user, uuid) => settled(gm, gm.game.users.getName(user).update({ character: gm.get(uuid).id }));

/** Plays a scene with the default party, and gives its campaign's tracker and who was in it. */
async function playScene(gm) {
  const { parent } = await settled(gm, gm.api.oubliettes.startScene());
  const tracker = await gm.open(parent.uuid);
  await press(tracker, "Scene");
  const names = await tracker.locator(".ol-delver:not(.is-out)").names();
  await endScene(gm);
  await press(tracker, "Party");
  return { tracker, party: names.sort() };
}

test.for(["kept", "revoked"])(
  "an unseated delver stays out though it is still assigned, its ownership %s",
  async (how, { table }) => {
    const [gm] = await table.joinAll("Gamemaster", "Player 1");
    const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
    await assign(gm, "Player 1", wren);
    const { tracker, party } = await playScene(gm);
    expect(party).toEqual(["Wren"]);

    await gm.give(osk, "Player 1");
    if (how === "revoked") await gm.give(wren, "Player 1", "NONE");
    await press(tracker, "Remove from the party: Wren", "Add Osk");
    expect((await playScene(gm)).party).toEqual(["Osk"]);
    await press(tracker, "Remove from the party: Osk");
    expect((await playScene(gm)).party).toEqual([]);
  },
);

test("a seated delver sits out only if all who can play it are away", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse", "Tam");
  await assign(gm, "Player 1", wren);
  const { tracker } = await playScene(gm);
  await press(tracker, "Add Osk", "Add Ilse", "Add Tam");
  await gm.give(osk, "Player 1");
  await update(gm, ilse, { ownership: { default: 3 } });
  expect((await playScene(gm)).party).toEqual(["Ilse", "Osk", "Wren"]);
  await player.close();
  expect((await playScene(gm)).party).toEqual(["Ilse", "Osk", "Tam", "Wren"]);
});

test("a new player's delver joins the party when they connect", async ({ table }) => {
  const [gm] = await table.joinAll("Gamemaster", "Player 1");
  await createDelvers(gm, "Wren", "Osk");
  expect((await playScene(gm)).party).toEqual(["Wren"]);
  await table.join("Player 2");
  expect((await playScene(gm)).party).toEqual(["Osk", "Wren"]);
});
