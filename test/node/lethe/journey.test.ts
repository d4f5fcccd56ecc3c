import { answer, button, cardsWith, enter, field, press, shortcut, tick, unfold } from "../support/controls.ts";
import {
  countCards,
  createDocument,
  createItem,
  deleteDocument,
  itemUuid,
  settled,
  setSetting,
  update,
} from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  ask,
  createSurvivor,
  forget,
  oblivion,
  survivorRow,
  panel,
  pay,
  seatMara,
  statusOf,
  storyLines,
  undoAction,
} from "../support/lethe.ts";
import {
  act,
  consequences,
  endSituation,
  FERRY,
  group,
  prepareFerry,
  startFerry,
  startSituation,
  take,
} from "./journey-support.ts";

const SECRETS = /Nobody steers|forged|never docks|gutters|low note|The Deck/;

test("a situation is read aloud, and a player who owns the journey learns none of its secrets", async ({ table }) => {
  const { gm, player, mara, journey, sheet } = await prepareFerry(table);
  await gm.give(journey, "Player 1");
  const quay = await player.open(itemUuid(gm, journey, "The Quay"));
  await expect(quay).not.toContainText(/Quay|Fog/);
  await press(sheet, "Start: The Quay");
  await expect(cardsWith(player, /Memory loss.*The Quay\s*Fog on the water/s)).toHaveCount(1);
  await expect(group(sheet, "For the GM")).toContainText("The ticket is forged.");
  await expect(quay).toContainText("Fog on the water.");

  await ask(player, mara, "");
  await shortcut(player, "Journey");
  const watched = player.window("The Ferry");
  await expect(watched).toContainText("Memory loss.");
  for (const page of ["Story", "Party", "Situation"]) {
    await press(watched, page);
    expect((await watched.element()).ownerDocument.body.innerHTML).not.toMatch(SECRETS);
  }
  await expect(button(watched, /Plan|End situation|More/)).toHaveCount(0);
  expect(JSON.stringify(player.game.messages.contents)).not.toMatch(SECRETS);
});

test("a ready threat is ticked on a question, and its result keeps the words of the time", async ({ table }) => {
  const { gm, player, mara, sheet } = await startFerry(table);
  await ask(player, mara, "");
  const own = panel(player);
  for (const name of ["The lamp dies", "The bell rings", "The bell rings"]) await tick(panel(gm), name).click();
  await expect(own.getByRole("checkbox", { name: /^The/, checked: true })).toHaveCount(1);
  player.forceDice(4);
  await press(own, "Next", "Roll", "Confirm");
  await unfold(sheet, "Prepared threats");
  await enter(field(group(sheet, "The lamp dies"), "How it lands in part"), "It smokes.");
  await expect(cardsWith(player, /A glancing blow\s*It gutters/)).toHaveCount(1);
  await expect(group(sheet, "Consequences")).toContainText("It gutters.");
  for (const face of [1, 2, 5, 6])
    await expect(player.card(await act(player, mara, face))).not.toContainText("It smokes.");
  await expect(sheet.locator(".ol-consequences")).not.toContainText("It smokes.");
  expect((await storyLines(gm)).join()).not.toContain("It smokes.");
  await expect(player.card(await act(player, mara, 3))).toContainText(/Half comes true\s*It smokes/);
});

test("with no GM there, a player names a ready threat and drops one of their own", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  const item = { type: "threat", name: "Ice", system: { inPart: "One wet foot." }, ownership: { default: 2 } };
  const ice = await createDocument(gm, "Item", item);
  await gm.close();
  await player.drop(ice, await ask(player, mara, "", "The bell rings"));
  await press(panel(player), "Next");
  await tick(panel(player), "Mend").click();
  player.forceDice(3, 3);
  await press(panel(player), "Roll", "Confirm");
  await expect(player.cards().last()).toContainText(/One low note.*One wet foot/s);
  await expect(player.cards().last()).not.toContainText("lamp");
});

test("consequences end with their situation unless kept, and a private one stays private", async ({ table }) => {
  const { gm, player, others, mara, journey, sheet } = await startFerry(table, "Player 2");
  await gm.give(journey, "Player 2");
  await act(player, mara, 2, "Row");
  await act(player, mara, 6, "Steer", "A wave");
  await undoAction(gm, await act(player, mara, 1, "Bail", "A leak"));
  await player.setVisibility("gm");
  await act(player, mara, 1, "Steal the oar", "Seen stealing");
  const [own, other] = [await player.open(journey), await others[0].open(journey)];
  expect(await consequences(own).texts()).toEqual(["The lamp dies", "Seen stealing"]);
  expect(await consequences(other).texts()).toEqual(["The lamp dies"]);
  await expect(group(other, "Mara")).toContainText(/Nurse.*0 of 8/s);

  await tick(sheet, "Keep: Seen stealing").click();
  await press(sheet, "End situation");
  expect(await consequences(own).texts()).toEqual(["Seen stealing"]);
  await expect(other).not.toContainText(/lamp|stealing|Consequences/);
  await press(sheet, "Reopen");
  expect(await consequences(own).texts()).toEqual(["The lamp dies", "Seen stealing"]);

  await press(sheet, "End situation", "Start: The Deck");
  await unfold(sheet, "Ended consequences");
  await tick(sheet, "Keep: The lamp dies").click();
  await tick(sheet, "Keep: Seen stealing").click();
  expect(await consequences(own).texts()).toEqual(["The lamp dies"]);

  await deleteDocument(gm, mara);
  const recap = await settled(gm, gm.api.recap());
  const kept = [gm.get(journey), gm.game.settings.get(gm.game.system.id, "survivorLogs"), recap, await storyLines(gm)];
  expect(JSON.stringify(kept)).not.toMatch(/steal/i);
});

test("what a GM cleared or brought back in 0.2.0 stays so, and the story tells it all", async ({ table }) => {
  const { gm, player, mara, journey, sheet } = await startFerry(table);
  const [cleared, back] = [await act(player, mara, 1, "", "Ice"), await act(player, mara, 1, "", "Fog")];
  await act(player, mara, 1, "", "Rain");
  await update(gm, journey, { "system.cleared": { [`${cleared}-0`]: 1, [`${back}-0`]: 0 } });
  expect(await consequences(sheet).texts()).toEqual(["Fog", "Rain"]);
  await press(sheet, "End situation");
  expect(await consequences(sheet).texts()).toEqual(["Fog"]);
  expect((await storyLines(gm)).join()).toMatch(/Ice.*Fog.*Rain/);
});

test("a survivor's corrections are behind their row", async ({ table }) => {
  const { player, mara, sheet } = await startFerry(table);
  await forget(player, mara, "Mend");
  const row = group(sheet, "Mara");
  expect(await row.getByRole("button").names()).toEqual(["More: Mara"]);
  await press(row, "More: Mara", "Restore: Mend", "Set oblivion to 2", "More: Mara");
  expect(statusOf(player, mara)).toMatchObject({ oblivion: 2, traits: ["Nurse", "Stubborn", "Mend"] });
  await expect(row.getByRole("button")).toHaveCount(1);
});

test("a situation is put back, ended, reworded and reopened", async ({ table }) => {
  const { gm, player, mara, sheet } = await startFerry(table);
  await press(sheet, "Undo start", "Start: The Quay");
  await expect(cardsWith(player, "Fog on the water")).toHaveCount(1);
  await act(player, mara, 6);
  await expect(button(sheet, "Undo start")).toHaveCount(0);
  await press(sheet, "End situation");
  await field(sheet, "What happened").fill("They <b>board</b>.");
  await field(sheet, "What happened").blur();
  await expect(cardsWith(player, "They <b>board</b>.")).toHaveCount(1);
  await press(sheet, "Reopen");
  await expect(cardsWith(player, "is over")).toHaveCount(0);
  await endSituation(gm);
  await expect(cardsWith(player, "They <b>board</b>.")).toHaveCount(1);
});

test("the API makes a journey if there is none, and refuses bad input before it makes anything", async ({ table }) => {
  const { gm, player } = await seatMara(table);
  const before = table.snapshot();
  await expect(startSituation(player, { name: "Quay" })).rejects.toThrow("Only a GM");
  await expect(startSituation(gm, { title: "Quay" })).rejects.toThrow("no option");
  await expect(startSituation(gm, { threats: "Ice" })).rejects.toThrow("must be a list");
  await expect(startSituation(gm, { threats: [" "] })).rejects.toThrow("needs some words");
  await expect(endSituation(gm)).rejects.toThrow("No situation is open");
  expect(table.snapshot()).toBe(before);

  const situation = await startSituation(gm, { name: "Quay", threats: ["Ice", "ice"] });
  expect(Object.values(situation.system.threats)).toEqual([{ name: "Ice", inPart: "", sort: 0 }]);
  await expect(startSituation(gm, {})).rejects.toThrow("“Quay” is still open");
  await endSituation(gm, { summary: "They board." });
  expect((await startSituation(gm, {})).parent).toBe(situation.parent);
  expect((await storyLines(gm)).slice(0, 3)).toEqual(["1. Quay", "They board.", "2. Situation 2"]);
});

test("a memory is asked for, and goes with the trait that a Shadow takes, until that is undone", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const own = await player.open(mara);
  await press(own, "Edit traits");
  await enter(field(own, "The memory behind the noun"), "Her first patient.");
  await pay(player, mara, 3);
  const row = await survivorRow(gm);
  await take(row, "Nurse");
  await expect(cardsWith(player, /A Shadow takes from Mara\s*Nurse\s*Her first patient/)).toHaveCount(1);
  expect(statusOf(player, mara)).toMatchObject({ oblivion: 3, traits: ["Stubborn", "Mend"] });
  await press(row, "Undo latest");
  expect([statusOf(player, mara).traits.length, oblivion(player, mara)]).toEqual([3, 3]);
  for (const name of ["Mend", "Stubborn", "Nurse"]) await take(row, name);
  expect(statusOf(player, mara).lost).toBe(true);
  await press(gm.cards(), "Undo this");
  expect(await storyLines(gm)).toEqual([
    "Mara",
    "A Shadow takes “Mend” from Mara.",
    "A Shadow takes “Stubborn” from Mara.",
  ]);
});

test("the ending says who is left, outlives them, and can be taken back", async ({ table }) => {
  const { gm, player, mara, sheet } = await startFerry(table);
  await setSetting(gm, "trackSize", 4);
  const ivo = await createSurvivor(gm, undefined, { name: "Ivo" });
  for (const trait of ["Nurse", "Stubborn", "Mend"]) await pay(gm, ivo, 4, trait);
  await pay(player, mara, 4, "Nurse");
  await update(gm, itemUuid(gm, mara, "Mend"), { "system.description": "Her father's nets." });
  await press(sheet, "End situation", "Story", "End the journey");
  await deleteDocument(gm, mara);
  await expect(
    cardsWith(player, /Mara still remembers\s*Stubborn\s*Mend Her father's nets.\s*Ivo is Lost/),
  ).toHaveCount(1);
  expect((await storyLines(gm)).slice(-4)).toEqual([
    "The end",
    "Mara still remembers: Stubborn and Mend.",
    "Mara, on “Mend”: Her father's nets.",
    "Ivo is Lost.",
  ]);
  await press(sheet, "Play on", "Start: The Deck");
  expect(countCards(player, "ending")).toBe(0);
});

test("one who is removed from the party acts outside the journey", async ({ table }) => {
  const { gm, player, mara, sheet } = await startFerry(table);
  await press(sheet, "Party", "Remove from the party: Mara");
  await forget(player, mara, "Mend");
  expect((await storyLines(gm)).slice(-3)).toEqual([
    "This situation is still being played.",
    "Mara",
    "Mara forgets “Mend”.",
  ]);
  await gm.drop(mara, sheet);
  await expect(button(sheet, "Remove from the party: Mara")).toHaveCount(1);
});

test("one click rolls a situation or a threat into place, and threats are dropped and removed", async ({ table }) => {
  const { gm, journey, sheet } = await startFerry(table);
  const threats = () => Object.values(gm.get(journey).system.openStep.system.threats);
  await unfold(sheet, "Prepared threats");
  await press(sheet, "Roll a threat");
  expect(threats()).toHaveLength(3);
  await gm.drop(await createItem(gm, "threat", "Ice", { inPart: "One wet foot." }), sheet);
  await press(sheet, "Remove: The lamp dies");
  await answer(gm, "The lamp dies", "Yes");
  expect(threats()).toMatchObject([{ name: "The bell rings" }, {}, { name: "Ice", inPart: "One wet foot." }]);

  await press(sheet, "End situation", "Roll a situation");
  const prepared = () => gm.get(journey).system.preparedSteps;
  expect(prepared().map(({ name }) => name === "The Deck")).toEqual([false, true]);
  const results = [{ name: "A bridge", description: "<p>It sways.</p>", range: [1, 1] }];
  const own = await createDocument(gm, "RollTable", { name: "Mine", formula: "1d1", results });
  await setSetting(gm, "ideaTables", { situation: gm.get(own).id });
  await press(sheet, "Plan", "Roll a situation");
  expect(prepared().at(-1)).toMatchObject({ name: "A bridge", system: { description: "<p>It sways.</p>" } });

  await gm.drop(
    itemUuid(gm, journey, "The Quay"),
    await gm.open(await createDocument(gm, "Actor", { type: "journey", name: "Other" })),
  );
  expect(gm.game.actors.getName("Other").items.contents[0].system).toMatchObject({ status: "prepared", run: "" });
});

test("two GMs who press the same buttons at once do each thing once", async ({ table }) => {
  const { gm, others, mara, journey, sheet } = await prepareFerry(table, "Assistant");
  // Foundry reports the second of two deletions of one document.
  table.allowError("does not exist");
  const sheets = [sheet, await others[0].open(journey)];
  for (const each of sheets) await press(each, "Plan");
  const together = async (name) => {
    const buttons = await Promise.all(sheets.map((each) => button(each, name).element()));
    for (const each of buttons) each.click();
    await table.rest();
  };
  await together("Start: The Quay");
  for (const each of sheets) {
    await press(each, "Situation", "More: Mara");
    await unfold(each, "Have a Shadow");
  }
  for (const name of [
    "Take Mend",
    "Undo latest",
    "End situation",
    "Reopen",
    "End situation",
    "Start a new one",
    "Undo start",
  ])
    await together(name);
  for (const each of sheets) await press(each, "Story");
  await together("End the journey");
  expect(["situation", "forgetting", "notice", "ending"].map((type) => countCards(gm, type))).toEqual([1, 1, 3, 1]);
  expect([gm.get(journey).items.size, statusOf(gm, mara).traits.length]).toEqual([3, 3]);
});

test("a journey that is deleted and made again under the same ids starts afresh", async ({ table }) => {
  const { gm, player, mara, journey } = await startFerry(table);
  await act(player, mara, 1, "Row");
  const { id: _id } = gm.get(journey);
  await deleteDocument(gm, journey);
  await settled(gm, gm.CONFIG.Actor.documentClass.create({ ...FERRY, _id }, { keepId: true }));
  const sheet = await gm.open(journey);
  await press(sheet, "Start: The Quay");
  await expect(cardsWith(player, "Fog on the water")).toHaveCount(2);
  await expect(consequences(sheet)).toHaveCount(0);
});
