// Backups, second imports, removals and stale questions leave what has happened alone.
import { answer, button, cardsWith, enter, field, press, unfold } from "../support/controls.ts";
import {
  addItem,
  clearChat,
  countCards,
  createDocument,
  deleteDocument,
  exported,
  itemNames,
  packed,
  settled,
} from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  correct,
  createDelvers,
  endScene,
  rollEach,
  rollTrial,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";

const importOver = (client, uuid, json) => settled(client, client.get(uuid).importFromJSON(json));

async function seatWren(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  return { gm, player, wren, sheet: await player.open(wren) };
}

async function takeScar(sheet, name) {
  await press(sheet, "Volunteer");
  await enter(field(sheet, "Write a scar"), name);
}

async function bigWin(gm, wren) {
  const started = await startScene(gm, [wren]);
  await rollEach(gm, wren, 6, 6, 6);
  await endScene(gm);
  return started;
}

async function storyOf(client, campaign) {
  const tracker = await client.open(campaign);
  await press(tracker, "Story");
  return tracker;
}

test("a campaign that is created again from the same data has runs of its own", async ({ table }) => {
  const { gm, wren, sheet } = await seatWren(table);
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  await addItem(gm, campaign, { type: "scene", name: "Gate", system: { dangerous: true } });
  const backup = JSON.stringify(gm.get(campaign).toObject());
  await press(await gm.open(campaign), "Start: Gate");
  await endScene(gm);
  await takeScar(sheet, "Limp");

  await importOver(gm, campaign, backup);
  await press(await gm.open(campaign), "Start: Gate");
  await rollEach(gm, wren, 6, 6, 6);
  await endScene(gm);
  expect(itemNames(gm, wren, "wound")).toEqual(["Limp"]);
  await expect(
    gm
      .cards()
      .locator(".ol-verdict")
      .filter({ hasText: /Failure|BIG win/ }),
  ).toHaveText(["Failure", "BIG win"]);
  await expect(cardsWith(gm, "reopened")).toHaveCount(0);
  expect(countCards(gm, "scene")).toBe(2);
});

test("a Yes to Reopen that comes after another GM has played on changes nothing", async ({ table }) => {
  const { gm, wren, sheet } = await seatWren(table);
  const assistant = await table.join("Assistant");
  const { campaign } = await startScene(gm, [wren]);
  await endScene(gm);
  await takeScar(sheet, "Limp");
  await press(await assistant.open(campaign), "Reopen");
  await startScene(gm, [wren]);
  await endScene(gm);
  await takeScar(sheet, "Cough");
  await answer(assistant, "Reopen it?", "Yes");
  await expect(assistant.notification()).toContainText("Play had moved on");
  expect([sceneStatus(gm), itemNames(gm, wren, "wound")]).toEqual([null, ["Limp", "Cough"]]);
});

async function remove(client, delver, name) {
  const sheet = await client.open(delver);
  if (!(await button(sheet, "Done").elements()).length) await press(sheet, "Edit traits");
  await unfold(sheet, "Add or remove traits");
  await button(sheet, `Remove: ${name}`).first().click();
  await answer(client, "for good", "Yes");
}

test("a reward or a scar that is removed at once stays in the story", async ({ table }) => {
  const { gm, player, wren, sheet } = await seatWren(table);
  const { campaign } = await bigWin(gm, wren);
  await startScene(gm, [wren]);
  const reward = await packed(player, "oubliettes-items", "bonus");
  await player.drop(reward.uuid, sheet);
  await endScene(gm);
  await takeScar(sheet, "Limp");
  await remove(player, wren, reward.name);
  await remove(gm, wren, "Limp");
  await expect((await storyOf(gm, campaign)).getByRole("listitem")).toHaveText([
    new RegExp(`gains: ${reward.name}$`),
    /takes a scar: Limp$/,
  ]);
  await expect(sheet).not.toContainText("Choose the wound");
});

test("with no GM there, a player cannot remove a reward that the story lacks, until one has been", async ({
  table,
}) => {
  const { gm, player, wren, sheet } = await seatWren(table);
  await bigWin(gm, wren);
  await gm.close();
  const reward = await packed(player, "oubliettes-items", "bonus");
  await player.drop(reward.uuid, sheet);
  await remove(player, wren, reward.name);
  await expect(player.notification()).toContainText("is not written into the story yet");
  await table.join("Gamemaster");
  await remove(player, wren, reward.name);
  expect(itemNames(player, wren, "bonus")).not.toContain(reward.name);
});

test("importing a delver over themselves takes no roll back", async ({ table }) => {
  const { gm, player, wren } = await seatWren(table);
  const backup = exported(player, wren);
  await startScene(gm, [wren]);
  await rollEach(player, wren, 1, 1, 1);
  await importOver(player, wren, backup);
  expect(sceneStatus(gm)).toMatchObject({ actions: 3 });
});

for (const gone of ["campaign", "scene", "delver"]) {
  test(`cards keep their corrections, shed scars and wounds when the ${gone} is deleted`, async ({ table }) => {
    const { gm, player, wren, sheet } = await seatWren(table);
    await addWound(gm, wren, "Limp");
    const started = await startScene(gm, [wren]);
    const tracker = await gm.open(started.campaign);
    const cards = [await rollTrial(player, wren, [6]), await rollTrial(player, wren, [6])];
    await correct(tracker, "Wren", 1, "Flip");
    await correct(tracker, "Wren", 2, "Void");
    await endScene(gm);
    const outcome = gm.game.messages.contents.at(-1).id;
    await takeScar(sheet, "Cough");
    await startScene(gm, [wren]);
    cards.push(await rollTrial(player, wren, [6, 6], "Limp"), await rollTrial(player, wren, [1]));
    await correct(tracker, "Wren", 2, "Flip");
    const wordsOf = async (id) => (await player.card(id).locator(".ol").text()).replace(" Say what you did", "");
    const read = () => Promise.all(cards.map(wordsOf));
    const before = await read();
    expect(before.join()).toMatch(/Failure.*overruled.*voided.*A scar is shed: Limp.*Success.*overruled/s);

    await deleteDocument(gm, { ...started, delver: wren }[gone]);
    await player.reload();
    expect(await read()).toEqual(before);
    await expect(player.card(outcome)).toContainText(/Failure.*Wren.*Cough/s);
  });
}

test("a delver is not rolled afresh while they owe a wound, and loses what was prepared when they are", async ({
  table,
}) => {
  const { gm, player, wren, sheet } = await seatWren(table);
  await startScene(gm, [wren]);
  await endScene(gm);
  await field(sheet, "What do you attempt?").fill("Leap");
  await press(sheet, "Volunteer", "Edit traits", "Roll the whole character");
  await answer(player, "Replace", "Yes");
  await expect(player.notification()).toContainText("Wren still owes a wound from “The shaft”.");
  await press(sheet, "Give up: Rope", "Roll the whole character");
  await answer(player, "Replace", "Yes");
  await press(sheet, "Done");
  await expect(field(sheet, "What do you attempt?")).toHaveValue("");
});

test("a copy of a campaign deals none of the original's wounds", async ({ table }) => {
  const { gm, wren, sheet } = await seatWren(table);
  const { campaign } = await startScene(gm, [wren]);
  await endScene(gm);
  await press(sheet, "Volunteer");
  const copy = await settled(gm, gm.get(campaign).clone({ name: "Copy" }, { save: true }));
  await expect(button(await gm.open(copy.uuid), /Draw lots|^Wound:/)).toHaveCount(0);
  await expect(await storyOf(gm, copy.uuid)).toContainText("Wren is wounded.");
});

test("a loss is not announced again after the chat is cleared", async ({ table }) => {
  const { gm, player, wren } = await seatWren(table);
  await startScene(gm, [wren]);
  for (const name of ["Limp", "Cough"]) await addWound(gm, wren, name);
  await expect(cardsWith(gm, "the campaign is lost")).toHaveCount(1);
  await clearChat(gm);
  for (const client of [player, gm]) await client.reload();
  await expect(cardsWith(gm, "the campaign is lost")).toHaveCount(0);
});
