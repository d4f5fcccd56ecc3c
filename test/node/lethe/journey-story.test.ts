// What a journey tells stays as it happened, and is told once.
import { cardsWith, press, unfold } from "../support/controls.ts";
import { clearChat, deleteDocument, exported, IMPORTS, setSetting, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  chooseToForget,
  confirmAction,
  createSurvivor,
  forget,
  pay,
  rollPush,
  seatMara,
  statusOf,
  storyLines,
} from "../support/lethe.ts";
import { act, endSituation, prepareFerry, startFerry, startSituation } from "./journey-support.ts";

const duplicate = async (gm, uuid) =>
  (await settled(gm, gm.get(uuid).clone({ name: "Twin" }, { save: true, addSource: true }))).uuid;

const ROWING = ["Mara: Row", "Mara risks “The lamp dies”. Half comes true. It gutters."];

test("a section tells its situation, and the recap keeps a forgetting among many threats", async ({ table }) => {
  const { gm, player, mara, sheet } = await prepareFerry(table);
  await forget(player, mara, "Mend");
  await press(sheet, "Start: The Quay");
  for (const _ of [1, 2, 3, 4]) await act(player, mara, 3, "Row");
  await pay(player, mara, 6);
  const late = await rollPush(player, mara, 2, { attempt: "Leap", threats: ["The floor gives."] });
  await endSituation(gm, { summary: "They board." });
  await press(sheet, "Start: The Deck");
  await confirmAction(player, late, { placement: [0], forget: "Nurse" });
  expect(await storyLines(gm)).toContain("The party paid 8 oblivion for its pushes.");
  await setSetting(gm, "journalNumbers", false);
  const forgets = "Mara forgets “Nurse”.";
  expect(await storyLines(gm)).toEqual([
    "1. The Quay",
    "Fog on the water.",
    ...ROWING,
    ...ROWING,
    ...ROWING,
    ...ROWING,
    "Mara risks “The floor gives”. Avoided entirely.",
    "Mara: Leap",
    "Mara risks “The floor gives”. Hits hard.",
    forgets,
    "They board.",
    "2. The Deck",
    "This situation is still being played.",
    "Mara",
    "Mara forgets “Mend”.",
  ]);
  const { system } = await settled(gm, gm.api.recap());
  expect(system.sections[0].lines).toEqual([
    "They board.",
    ROWING[1],
    expect.stringContaining("The floor gives"),
    forgets,
    "3 more threats landed here, as the Story page tells.",
  ]);
});

test("an ending takes no situation's place in the recap", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  let journey;
  for (const name of ["Quay", "Deck", "Shore"]) {
    journey = (await startSituation(gm, { name })).parent.uuid;
    await endSituation(gm);
  }
  await press(await gm.open(journey), "Story", "End the journey");
  const { system } = await settled(gm, gm.api.recap());
  expect(system.sections.map(({ heading }) => heading)).toEqual(["1. Quay", "2. Deck", "3. Shore", "The end"]);
});

test("attempts are told in the order of play, whatever time their entries bear", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  const ivo = await createSurvivor(gm, undefined, { name: "Ivo" });
  await act(player, mara, 6, "Row");
  const id = await act(gm, ivo, 6, "Bail");
  await update(gm, ivo, { [`system.ledger.${id}.time`]: 1 });
  await act(player, mara, 6, "Steer");
  const attempts = (await storyLines(gm)).flatMap((line) => line.split(": ")[1] ?? []);
  expect(attempts).toEqual(["Row", "Bail", "Steer"]);
});

test("a copy of a journey keeps its story and takes no part in the original's", async ({ table }) => {
  const empty = table.snapshot();
  const { gm, player, mara, journey } = await startFerry(table);
  await act(player, mara, 3, "Row");
  await forget(player, mara, "Mend");
  const json = [exported(gm, journey), exported(gm, mara)];
  expect(json.join()).not.toContain(gm.get(journey).system.openStep.system.run);
  const twin = await gm.open(await duplicate(gm, journey));
  await act(player, mara, 1, "Bail", "A leak");
  await expect(twin.locator(".ol-ended li")).toHaveCount(0);
  await unfold(twin, "Ended consequences");
  await expect(twin.locator(".ol-ended li")).toHaveCount(3);

  await table.restore(empty);
  const other = await table.join("Gamemaster");
  const [copy] = [await IMPORTS["a JSON file"](other, json[0]), await IMPORTS["a JSON file"](other, json[1])];
  await press(await other.open(copy), "Reopen");
  const lines = await storyLines(other);
  expect(lines.slice(2, 4)).toEqual(ROWING);
  expect(lines.filter((line) => line.includes("forgets"))).toHaveLength(1);
});

for (const seed of [7, 88]) {
  test(`a journey never loses or changes a line, whatever is done to its survivors (seed ${seed})`, async ({
    table,
  }) => {
    const gm = await table.join("Gamemaster");
    await setSetting(gm, "trackSize", 4);
    await setSetting(gm, "journalNumbers", false);
    let state = seed;
    const pick = (list) => list[(state = (state * 48_271) % 2_147_483_647) % list.length];
    const survivors = () => gm.game.actors.filter(({ type }) => type === "survivor");
    const expected = [];
    let count = 0;

    async function moveOn() {
      if (count) await endSituation(gm);
      await startSituation(gm, { name: "Onward" });
      expected.push(`${++count}. Onward`);
    }
    async function play({ uuid, name }, step) {
      const { traits } = statusOf(gm, uuid);
      if (traits.length < 2) return;
      await pay(gm, uuid, 4, traits[0], { threats: [`Threat ${step}`] });
      expected.push(`${name} risks “Threat ${step}”. A glancing blow.`, `${name} forgets “${traits[0]}”.`);
    }
    const moves = [
      play,
      play,
      play,
      moveOn,
      ({ uuid }, step) => update(gm, uuid, { name: `Name ${step}` }),
      ({ items }, step) => update(gm, pick(items.contents).uuid, { name: `Word ${step}` }),
      ({ uuid }) => duplicate(gm, uuid),
      ({ uuid }) => settled(gm, gm.get(uuid).importFromJSON(exported(gm, uuid))),
      ({ uuid }) => deleteDocument(gm, uuid),
      () => clearChat(gm),
    ];
    await moveOn();
    for (let step = 0; step < 36; step++) {
      if (survivors().length < 2) await createSurvivor(gm);
      await pick(moves)(pick(survivors()), step);
      if (step === 20) await gm.reload();
      if (step % 3 === 2) expect((await storyLines(gm)).slice(0, -1), `after step ${step}`).toEqual(expected);
    }
  });
}

test("a player imports over their played survivor, whose story and cards stay", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const json = exported(player, mara);
  for (const trait of ["Mend", "Nurse"]) {
    await forget(player, mara, trait);
    await settled(player, player.get(mara).importFromJSON(json));
    expect(statusOf(gm, mara).traits).toHaveLength(3);
  }
  await expect(cardsWith(player, "The water took “Mend”.")).toHaveCount(1);
  const lines = ["Mara", "Mara forgets “Mend”.", "Mara forgets “Nurse”."];
  expect(await storyLines(gm)).toEqual(lines);
  expect(exported(gm, mara)).not.toContain('"forget"');
  await deleteDocument(gm, mara);
  expect(await storyLines(gm)).toEqual(lines);
});

for (const who of ["the GM", "the player"]) {
  test(`a backup that is owed a trait, restored by ${who}, gets a new card and one line`, async ({ table }) => {
    const { gm, player, mara } = await seatMara(table);
    for (const cost of [4, 4]) await pay(player, mara, cost);
    const [json, sheet] = [exported(gm, mara), await player.open(mara)];
    await chooseToForget(player, sheet, "Nurse");
    await settled(gm, (who === "the GM" ? gm : player).get(mara).importFromJSON(json));
    await chooseToForget(player, sheet, "Mend");
    await expect(cardsWith(gm, "did not forget “Nurse”")).toHaveCount(1);
    await expect(cardsWith(gm, /forgets\s*Mend/)).toHaveCount(1);
    expect(await storyLines(gm)).toEqual(["Mara", "Mara forgets “Mend”."]);
  });
}

test("a forgetting's card is concealed and revealed with its push, whoever chose the trait", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await pay(player, mara, 4);
  const id = await pay(player, mara, 4);
  await chooseToForget(gm, gm.card(id), "Nurse");
  const isShown = () =>
    [player, others[0]].map(({ game }) => game.messages.find(({ type }) => type === "forgetting").isContentVisible);
  await settled(player, player.game.messages.get(id).update({ whisper: [gm.game.user.id] }));
  expect(isShown()).toEqual([true, false]);
  await settled(gm, gm.game.messages.get(id).update({ whisper: [] }));
  expect(isShown()).toEqual([true, true]);
});
