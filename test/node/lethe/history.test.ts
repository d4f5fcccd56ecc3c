// What has happened stays as it happened, whatever is done to the survivors afterwards.
import { join } from "node:path";
import { answer, button, cardsWith, press } from "../support/controls.ts";
import {
  clearChat,
  deleteDocument,
  exported,
  IMPORTS,
  itemUuid,
  setSetting,
  settled,
  update,
} from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  ask,
  chooseToForget,
  confirmAction,
  createSurvivor,
  fate,
  forget,
  survivorRow,
  panel,
  pay,
  rollAction,
  rollPush,
  seatMara,
  statusOf,
  storyLines,
  undoAction,
} from "../support/lethe.ts";

const OLD_WORLD = join(import.meta.dirname, "../../fixtures/worlds/0.1.0.json");
const OLD_LINE = "Mara forgets “Stubborn”, as the price of this: Holding the door";
const MENDS = ["Mara", "Mara forgets “Mend”."];

const duplicate = async (gm, uuid) =>
  (await settled(gm, gm.get(uuid).clone({ name: "Twin" }, { save: true, addSource: true }))).uuid;

for (const isWritten of [true, false]) {
  test(`a deleted survivor's lines stay, if ${isWritten ? "written" : "never written"} before`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const mara = await createSurvivor(gm);
    await forget(gm, mara, "Mend");
    if (isWritten) await storyLines(gm);
    await deleteDocument(gm, mara);
    await clearChat(gm);
    await gm.reload();
    expect(await storyLines(gm)).toEqual(MENDS);
  });
}

test("two GMs who each delete a survivor at once keep both logs", async ({ table }) => {
  const gms = await table.joinAll("Gamemaster", "Assistant");
  const survivors = [await createSurvivor(gms[0]), await createSurvivor(gms[0], undefined, { name: "Ivo" })];
  for (const uuid of survivors) await forget(gms[0], uuid, "Mend");
  await Promise.all(gms.map((gm, index) => deleteDocument(gm, survivors[index])));
  expect(await storyLines(gms[0])).toEqual([...MENDS, "Ivo", "Ivo forgets “Mend”."]);
});

test("a deleted survivor's cards say what they said", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await undoAction(gm, await pay(player, mara, 6).then(() => pay(player, mara, 2, "Nurse")));
  await press(panel(gm), "Cancel this action");
  const id = await rollAction(player, mara, [5, 2], { using: ["Nurse"], push: true });
  await confirmAction(player, id, { placement: [1, 0], forget: "Mend" });
  const read = () =>
    Promise.all([gm, player, others[0]].map((client) => client.cards().locator(".ol-card > :not(.ol-reword)").texts()));
  const before = await read();

  await deleteDocument(gm, mara);
  await player.reload();
  expect(await read()).toEqual(before);
  await expect(fate(player.card(id), "They hear us")).toContainText("Leaves a trace");
  await expect(player.card(id)).toContainText("Oblivion 6 + 2 filled the track. The water took “Mend”.");
  await expect(button(gm.card(id), "Undo this action")).toHaveCount(0);
});

test("an undone forgetting reads as undone, farewell included, when the same trait goes again", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await setSetting(gm, "trackSize", 4);
  for (const trait of ["Nurse", "Stubborn"]) await pay(gm, mara, 4, trait);
  const id = await pay(gm, mara, 4, "Mend");
  await undoAction(gm, id);
  await expect(cardsWith(gm, "is Lost")).toHaveCount(0);
  await confirmAction(gm, id, { forget: "Mend" });
  await expect(cardsWith(gm, "Undone by the GM: Mara did not forget “Mend” here.")).toHaveCount(1);
  await expect(cardsWith(gm, /Mara forgets\s*Mend\s*Mara is Lost/)).toHaveCount(1);

  await press(await survivorRow(gm), "Restore: Nurse");
  expect((await storyLines(gm)).slice(3)).toEqual([MENDS[1], "Mara is Lost.", "Mara remembers “Nurse” again."]);
});

test("a player alone rolls a fresh character over a played one, whose story and cards stay", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await gm.close();
  await update(player, mara, { "system.description": "She worked nights." });
  await forget(player, mara, "Mend");
  const [paid, pending] = [await pay(player, mara, 3), await rollPush(player, mara, 2)];
  const sheet = await ask(player, mara, "");
  await press(sheet, "Edit traits", "Roll the whole character");
  await answer(player, "Mara has been played.", "Yes");
  await press(sheet, "Done");

  expect(statusOf(player, mara)).toMatchObject({ oblivion: 0, traits: { length: 3 }, lost: false });
  await expect(sheet).not.toContainText("Forgotten");
  await expect(panel(player)).toHaveCount(0);
  await expect(player.card(paid)).toContainText("Oblivion 0 + 3 made 3 of 8.");
  await expect(player.card(pending)).toContainText("Nothing was spent.");
  await expect(cardsWith(player, "Mara forgets")).not.toContainText("returned");

  const { name } = player.get(mara);
  const verb = statusOf(player, mara).traits[2];
  await forget(player, mara, verb);
  const late = await table.join("Gamemaster");
  expect(await storyLines(late)).toEqual([...MENDS, name, `${name} forgets “${verb}”.`]);
  await expect(undoAction(late, paid)).rejects.toThrow("no longer on record");
});

test("a duplicate adds only its own lines, and the original decides what is undone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 4);
  const id = await pay(gm, mara, 4, "Mend");
  const twin = await duplicate(gm, mara);
  await press(await survivorRow(gm, "Twin"), "Undo latest");
  expect(await storyLines(gm)).toEqual(MENDS);

  const second = await duplicate(gm, mara);
  await forget(gm, second, "Nurse");
  await deleteDocument(gm, twin);
  await undoAction(gm, id);
  expect(await storyLines(gm)).toEqual(["Twin", "Twin forgets “Nurse”."]);
});

for (const [route, bringIn] of Object.entries(IMPORTS)) {
  test(`a survivor brought to another world through ${route} keeps its past, once`, async ({ table }) => {
    const empty = table.snapshot();
    const home = await table.join("Gamemaster");
    const mara = await createSurvivor(home);
    await forget(home, mara, "Mend");
    const json = exported(home, mara);

    await table.restore(empty);
    const gm = await table.join("Gamemaster");
    const [first] = [await bringIn(gm, json), await bringIn(gm, json)];
    await forget(gm, first, "Nurse");
    expect(await storyLines(gm)).toEqual([...MENDS, "Mara forgets “Nurse”."]);
  });
}

test("Import Data over a played survivor keeps their lines and cards, and reopens no question", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 4);
  const sheet = await ask(gm, mara, "", "Smoke");
  await press(panel(gm), "Next", "Roll");
  const id = await pay(gm, mara, 4);
  await chooseToForget(gm, sheet, "Mend");

  const ivo = await createSurvivor(gm, undefined, { name: "Ivo" });
  await settled(gm, gm.get(mara).importFromJSON(exported(gm, ivo)));
  expect(await storyLines(gm)).toEqual(MENDS);
  await expect(gm.card(id)).toContainText("The water took “Mend”.");
  await expect(panel(gm)).toHaveCount(0);
});

test("a survivor of 0.1.0 keeps their words when a player renames them before any GM joins", async ({ table }) => {
  await table.load(OLD_WORLD);
  const player = await table.join("Player 1");
  const mara = player.game.actors.getName("Mara").uuid;
  await update(player, mara, { name: "Zed" });
  await update(player, itemUuid(player, mara, "Stubborn"), { name: "Meek" });
  const gm = await table.join("Gamemaster");
  expect((await storyLines(gm)).slice(-2)).toEqual(["Mara", OLD_LINE]);
  expect(gm.game.journal.contents[0].pages.size).toBe(2);
  await expect(cardsWith(gm, "The water took “Stubborn”.")).toHaveCount(1);

  await player.reload();
  expect(player.writes).toEqual([]);
});

test("giving 0.1.0's entries their words writes nothing else, so a player's move survives it", async ({ table }) => {
  await table.load(OLD_WORLD);
  const gm = await table.join("Gamemaster");
  const { id } = gm.game.actors.getName("Mara");
  const written = JSON.stringify(gm.writes.filter(({ data }) => data?.[0]._id === id));
  expect(written).toContain("Stubborn");
  expect(written).not.toMatch(/A sleeper wakes|"==/);
});

test("a page that 0.1.0 wrote keeps a survivor who was deleted under 0.1.0", async ({ table }) => {
  await table.load(OLD_WORLD);
  const world = JSON.parse(table.snapshot());
  await table.restore(JSON.stringify({ ...world, actors: world.actors.filter(({ name }) => name !== "Mara") }));
  const gm = await table.join("Gamemaster");
  expect(await storyLines(gm)).toContain(OLD_LINE);
  await forget(gm, gm.game.actors.getName("Odo").uuid, "Mend");
  await storyLines(gm);
  expect((await storyLines(gm)).slice(-4)).toEqual(["Mara", OLD_LINE, "Odo", "Odo forgets “Mend”."]);
});

/** The same numbers for the same seed, each below its limit. */
const seeded = (seed) => (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;

for (const seed of [11, 222, 3333]) {
  test(`the story never loses or changes a line, whatever is done to its survivors (seed ${seed})`, async ({
    table,
  }) => {
    const gm = await table.join("Gamemaster");
    await setSetting(gm, "trackSize", 4);
    const random = seeded(seed);
    const pick = (list) => list[random(list.length)];
    /** The lines that play has made, by the name that the survivor had. */
    const expected = new Map();
    const tell = (name, ...lines) => expected.set(name, [...(expected.get(name) ?? []), ...lines]);

    async function play({ uuid, name, items }) {
      const { traits } = statusOf(gm, uuid);
      const trait = pick(items.contents).name;
      if (traits.includes(trait)) {
        await pay(gm, uuid, 4, trait);
        tell(name, `${name} forgets “${trait}”.`, ...(traits.length === 1 ? [`${name} is Lost.`] : []));
      } else {
        await press(await gm.open(uuid), `Restore: ${trait}`);
        await gm.get(uuid).sheet.close();
        tell(name, `${name} remembers “${trait}” again.`);
      }
    }
    const moves = [
      play,
      play,
      play,
      ({ uuid }, step) => update(gm, uuid, { name: `Name ${step}` }),
      ({ items }, step) => update(gm, pick(items.contents).uuid, { name: `Word ${step}` }),
      ({ uuid }) => duplicate(gm, uuid),
      ({ uuid }) => IMPORTS["a JSON file"](gm, exported(gm, uuid)),
      ({ uuid }) => deleteDocument(gm, uuid),
      () => clearChat(gm),
    ];

    await play(gm.get(await createSurvivor(gm)));
    for (let step = 0; step < 40; step++) {
      if (gm.game.actors.size === 0) await createSurvivor(gm);
      await pick(moves)(pick(gm.game.actors.contents), step);
      if (step % 20 === 19) await gm.reload();
      else if (random(2)) continue;
      expect(await storyLines(gm), `after step ${step}`).toEqual([...expected].flat(2));
    }
  });
}
