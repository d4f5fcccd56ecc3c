// An operation is several writes, and Foundry has no transactions. These stop one part of the way through.
import { answer, button, press } from "../support/controls.ts";
import { countCards, itemNames } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { correct, createDelvers, endScene, meter, rollTrial, sceneStatus, startScene } from "../support/oubliettes.ts";

const CUT = "The practice table has stopped";

/** A failed scene for which both delvers have taken a wound. */
async function failScene(table) {
  const gm = await table.join("Gamemaster");
  const party = await createDelvers(gm, "Wren", "Osk");
  const { campaign } = await startScene(gm, party);
  await endScene(gm);
  await press(await gm.open(campaign), "Wound: Wren", "Wound: Osk");
  await press(await gm.open(party[0]), "Give up: Rope");
  await press(await gm.open(party[1]), "Give up: Maul");
  return { gm, party, campaign };
}

async function reopen(gm, campaign) {
  await press(await gm.open(campaign), "Reopen");
  // It asks only while there is something to take back.
  if ((await gm.page.getByRole("dialog").elements()).length > 0) await answer(gm, "Reopening takes back", "Yes");
}

test("a reopening cut off after any of its writes is done, or is finished by one more click", async ({ table }) => {
  const { gm: first, party, campaign } = await failScene(table);
  const [snapshot, before] = [table.snapshot(), first.writes.length];
  await reopen(first, campaign);
  const count = first.writes.length - before;
  expect(count).toBeGreaterThan(2);
  table.allowError(CUT);

  const clicks = new Set();
  for (let nth = 1; nth <= count; nth++) {
    await table.restore(snapshot);
    const gm = await table.join("Gamemaster");
    gm.cutAfterWrite(nth);
    await reopen(gm, campaign);
    await gm.reload();
    const isHalfDone = sceneStatus(gm) === null;
    clicks.add(isHalfDone);
    if (isHalfDone) await reopen(gm, campaign);
    expect(sceneStatus(gm), `cut after write ${nth}`).toMatchObject({ players: 2 });
    expect(
      party.flatMap((uuid) => itemNames(gm, uuid, "wound")),
      `cut after write ${nth}`,
    ).toEqual([]);
  }
  expect(clicks).toEqual(new Set([true, false]));
});

test("a scene's end that loses its card keeps its outcome and its wounds on the tracker", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, await createDelvers(gm, "Wren"));
  gm.cutAfterWrite(1);
  await expect(endScene(gm)).rejects.toThrow(CUT);
  await gm.reload();
  expect([sceneStatus(gm), countCards(gm, "outcome")]).toEqual([null, 0]);
  const tracker = await gm.open(campaign);
  await expect(meter(tracker)).toHaveText("0 successes: a failure.");
  await expect(button(tracker, "Wound: Wren")).toBeVisible();
});

test("a roll whose card is cut off or vetoed still counts, and the GM can void it", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  player.vetoWrite(2);
  await expect(rollTrial(player, wren, [6])).rejects.toThrow("Foundry did not save that");
  player.cutAfterWrite(1);
  await expect(rollTrial(player, wren, [6])).rejects.toThrow(CUT);
  await table.rest();
  expect(countCards(gm, "trial")).toBe(0);
  expect(sceneStatus(gm)).toMatchObject({ actions: 2, successes: 2 });
  await correct(await gm.open(campaign), "Wren", 2, "Void");
  expect(sceneStatus(gm)).toMatchObject({ actions: 1, successes: 1 });
});

test("a wound that a module vetoes is refused, stays owed, and can be chosen again", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await startScene(gm, [wren]);
  await endScene(gm);
  const sheet = await player.open(wren);
  await press(sheet, "Volunteer");
  player.vetoWrite(1);
  await press(sheet, "Give up: Rope");
  await expect(player.notification()).toContainText("Foundry did not save that");
  expect(itemNames(gm, wren, "wound")).toEqual([]);
  await press(sheet, "Give up: Rope");
  expect(itemNames(gm, wren, "wound")).toEqual(["Rope"]);
});
