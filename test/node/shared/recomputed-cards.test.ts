// A write must cost the same late in a story as early, so it may recompute only the cards that it concerns.
import { press } from "../support/controls.ts";
import { update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  ask,
  chooseToForget,
  confirmAction,
  forget,
  panel,
  pay,
  place,
  rollAction,
  seatMara,
  undoAction,
} from "../support/lethe.ts";
import { createDelvers, endScene, rollEach, rollTrial, startScene } from "../support/oubliettes.ts";

/** Gives the ids of the cards already in a client's chat log whose view is worked out again while `act` runs. */
async function recomputed(client, act) {
  await client.cards().texts();
  const ids = new Set();
  const cards = client.game.messages.map(({ id, system }) => ({ id, system, view: system.view.bind(system) }));
  for (const { id, system, view } of cards) system.view = () => ids.add(id) && view();
  await act();
  await client.rest();
  for (const { system } of cards) delete system.view;
  return cards.map(({ id }) => id).filter((id) => ids.has(id));
}

test("a Lethe write recomputes only the cards that it changes", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await ask(player, mara, "", "Smoke");
  await press(panel(player), "Next", "Roll", "Confirm");
  await forget(player, mara, "Mend");
  const earlier = await pay(player, mara, 3);
  await gm.reload();

  expect(await recomputed(gm, () => update(player, mara, { "system.description": "Tired" }))).toEqual([]);
  let latest;
  expect(await recomputed(gm, async () => (latest = await rollAction(player, mara, [5], { push: true })))).toEqual([]);
  expect(await recomputed(gm, () => place(player, "The lamp dies"))).toEqual([latest]);
  // Only the latest push can be undone, so the GM's button leaves the earlier card.
  expect(await recomputed(gm, () => confirmAction(player, latest, {}))).toEqual([earlier, latest]);
  expect(await recomputed(gm, () => chooseToForget(player, sheet, "Nurse"))).toEqual([latest]);
  const forgetting = gm.game.messages.contents.at(-1).id;
  expect(await recomputed(player, () => undoAction(gm, latest))).toEqual([latest, forgetting]);
});

test("a trial recomputes no card of an earlier scene, or of another delver", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  for (const face of [6, 1]) {
    await startScene(gm, [wren, osk]);
    await rollEach(gm, wren, face, face);
    await endScene(gm);
  }
  await startScene(gm, [wren, osk]);
  const opening = gm.game.messages.contents.at(-1).id;
  const own = await rollTrial(gm, wren, [4]);
  await rollTrial(gm, osk, [4]);

  expect(await recomputed(gm, () => rollTrial(gm, wren, [2]))).toEqual([opening, own]);
});

test("an old card still follows who may see its survivor", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const id = await pay(player, mara, 3);
  await update(gm, mara, { "ownership.default": 0 });
  await expect(others[0].card(id)).not.toContainText("0 + 3");
  await gm.give(mara, "Player 2", "OBSERVER");
  await expect(others[0].card(id)).toContainText("0 + 3");
});
