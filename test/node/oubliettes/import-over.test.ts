// A delver's own export is imported over them, and play goes on.
import { answer, button, enter, field, press } from "../support/controls.ts";
import { deleteDocument, exported, IMPORTS, itemNames, packed, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, endScene, rollEach, startScene, toggleGoal } from "../support/oubliettes.ts";

const importData = (client, uuid, json) => settled(client, client.get(uuid).importFromJSON(json));

const ROUTES = {
  "Import Data": importData,
  "an import that keeps its id": (gm, uuid, json) =>
    settled(gm, gm.globals.Actor.create({ ...JSON.parse(json), _id: gm.get(uuid).id }, { keepId: true })),
};

async function playScene(table, ...faces) {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await rollEach(gm, wren, ...faces);
  await endScene(gm);
  return { gm, wren, tracker: await gm.open(campaign) };
}

async function scar({ gm, wren, tracker }, name) {
  await press(tracker, "Wound: Wren");
  await enter(field(await gm.open(wren), "Write a scar"), name);
}

async function reopen({ gm, tracker }) {
  await press(tracker, "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
}

async function reward({ gm, wren }) {
  const { uuid, name } = await packed(gm, "oubliettes-items", "bonus");
  await gm.drop(uuid, await gm.open(wren));
  return name;
}

for (const [route, importOver] of Object.entries(ROUTES)) {
  for (const [step, undo] of Object.entries({
    Reopen: reopen,
    Spare: ({ tracker }) => press(tracker, "Spare: Wren"),
  })) {
    test(`${step} takes back a wound after ${route}`, async ({ table }) => {
      const play = await playScene(table);
      const { gm, wren } = play;
      await scar(play, "Limp");
      await importOver(gm, wren, exported(gm, wren));
      expect(itemNames(gm, wren, "wound")).toEqual(["Limp"]);
      await undo(play);
      expect(itemNames(gm, wren, "wound")).toEqual([]);
    });
  }

  for (const step of ["Reopen", "Take back"]) {
    test(`${step} takes back a reward after ${route}`, async ({ table }) => {
      const play = await playScene(table, 6, 6, 6);
      const { gm, wren, tracker } = play;
      const name = await reward(play);
      await importOver(gm, wren, exported(gm, wren));
      expect(itemNames(gm, wren, "bonus")).toContain(name);
      await (step === "Reopen" ? reopen(play) : press(tracker, `Take back: ${name}`));
      expect(itemNames(gm, wren, "bonus")).toEqual(["Climbing", "Rope"]);
    });
  }
}

test("Reopen takes back a wound after the campaign's own export is imported over it", async ({ table }) => {
  const play = await playScene(table, 1);
  const { gm, wren } = play;
  const { uuid } = gm.game.actors.find(({ type }) => type === "campaign");
  const backup = exported(gm, uuid);
  await scar(play, "Limp");
  await importData(gm, uuid, backup);
  await reopen(play);
  expect(itemNames(gm, wren, "wound")).toEqual([]);
});

test("a goal's step can be taken back after Import Data", async ({ table }) => {
  const { gm, wren, tracker } = await playScene(table, 6, 6);
  await toggleGoal(tracker, "Wren");
  await importData(gm, wren, exported(gm, wren));
  await expect(await gm.open(wren)).toContainText("1 step");
  await toggleGoal(tracker, "Wren");
  await expect(await gm.open(wren)).not.toContainText("1 step");
});

test("a backup's wound and a second from the same scene both travel, and Spare takes the second", async ({ table }) => {
  const play = await playScene(table);
  const { gm, wren, tracker } = play;
  await scar(play, "Limp");
  const backup = exported(gm, wren);
  await press(tracker, "Spare: Wren");
  await importData(gm, wren, backup);
  await scar(play, "Cough");

  const json = exported(gm, wren);
  expect(new Set(JSON.parse(json).items.map(({ _id }) => _id)).size).toBe(6);
  await importData(gm, wren, json);
  await press(tracker, "Spare: Wren");
  expect(itemNames(gm, wren, "wound")).toEqual(["Limp"]);
});

test("a reward that a backup has brought back can be granted again", async ({ table }) => {
  const play = await playScene(table, 6, 6, 6);
  const { gm, wren, tracker } = play;
  const name = await reward(play);
  const backup = exported(gm, wren);
  await press(tracker, `Take back: ${name}`);
  await importData(gm, wren, backup);
  await reward(play);
  await answer(gm, "already has", "Yes");
  await expect(button(tracker, `Take back: ${name}`)).toHaveCount(1);
});

for (const [route, bringIn] of Object.entries(IMPORTS)) {
  test(`an export of 0.2.0 with one id for two wounds comes in whole through ${route}`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const items = ["Limp", "Cough"].map((name) => ({ _id: "0123456789abcdef", type: "wound", name }));
    const wren = await bringIn(gm, JSON.stringify({ type: "delver", name: "Wren", items }));
    expect(itemNames(gm, wren, "wound")).toEqual(["Limp", "Cough"]);
  });
}

test("whoever exports a delver who owes a wound is told that the copy does not", async ({ table }) => {
  const { gm, wren, tracker } = await playScene(table);
  exported(gm, wren);
  await expect(gm.notification("still owes")).toHaveCount(0);
  await press(tracker, "Wound: Wren");
  exported(gm, wren);
  await expect(gm.notification()).toContainText("Wren still owes a wound from “The shaft”, and this copy does not.");
});

test("a deleted delver is no longer said to be choosing a wound", async ({ table }) => {
  const { gm, wren, tracker } = await playScene(table);
  await press(tracker, "Wound: Wren");
  await expect(gm.lastCard()).toContainText("is choosing a wound");
  await deleteDocument(gm, wren);
  for (const shown of [gm.lastCard(), tracker])
    await expect(shown).toContainText(/Wren\s*was deleted before choosing a wound/);
});
