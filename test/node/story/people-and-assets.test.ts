import { answer, button, cardsWith, editor, enter, field, press, unfold, writeRichText } from "../support/controls.ts";
import { addItem, clearChat, createDocument, deleteDocument, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, endScene, row, startScene } from "../support/oubliettes.ts";

test("a person is made by name, and one click shows players the public part and nothing else", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { campaign } = await startScene(gm, await createDelvers(gm, "Wren"));
  const tracker = await gm.open(campaign);
  await unfold(tracker, "People");
  await enter(field(tracker, "Name a person"), "Pim");
  const pim = gm.game.actors.getName("Pim").uuid;
  const sheet = await gm.open(pim);
  await field(sheet, "Description").fill("A <small> ferryman");
  await field(sheet, "Description").blur();
  await enter(field(sheet, "Wants (GM only)"), "Silence");
  await writeRichText(editor(sheet, "Secrets (GM only)"), "A cultist");
  expect(player.get(pim).visible).toBe(false);
  expect(await (await player.open(campaign)).innerHTML()).not.toContain("Pim");

  await press(tracker, "Show to players: Pim");
  await expect(player.lastCard()).toContainText(/Pim\s*A <small> ferryman/);
  await gm.give(pim, "Player 1");
  const seen = [JSON.stringify(player.game.messages.contents), await (await player.open(pim)).innerHTML()];
  expect(seen.join()).not.toMatch(/Silence|cultist/);

  await gm.drop(pim, tracker);
  await expect(button(tracker, "Pim")).toHaveCount(1);
  expect(Object.keys(gm.get(campaign).system.party)).toHaveLength(1);
  await deleteDocument(gm, pim);
  await expect(button(tracker, "Pim")).toHaveCount(0);
  await expect(player.lastCard()).toContainText("Pim");
});

test("a person who is dropped on a prepared scene is in that scene, and on the plan", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  const nell = await createDocument(gm, "Actor", { type: "npc", name: "Nell" });
  await addItem(gm, campaign, { type: "scene", name: "Well" });
  const tracker = await gm.open(campaign);
  await press(tracker, "Plan");
  await gm.drop(nell, row(tracker, "Well"));
  await expect(button(tracker, "Nell")).toHaveCount(1);

  const sheet = await gm.open(itemUuid(gm, campaign, "Well"));
  await gm.drop(campaign, sheet.getByRole("group", { name: "People" }));
  await expect(gm.notification()).toContainText("Only a person can be dropped here.");
  await press(sheet, "Take off this list: Nell");
  await expect(button(tracker, "Nell")).toHaveCount(0);
  expect(gm.get(nell).name).toBe("Nell");
});

async function planOf(gm, type, name) {
  const uuid = await createDocument(gm, "Actor", { type, name });
  const sheet = await gm.open(uuid);
  await press(sheet, "Plan");
  await unfold(sheet, "People");
  return { sheet, met: () => Object.values(gm.get(uuid).system.met).map((person) => person.name) };
}

for (const type of ["campaign", "journey"]) {
  test(`a returning person is met in the ${type} in which they were shown`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const { campaign } = await startScene(gm, [], { dangerous: false });
    await endScene(gm);
    const pim = await createDocument(gm, "Actor", { type: "npc", name: "Pim" });
    await gm.drop(pim, await gm.open(campaign));
    const { sheet, met } = await planOf(gm, type, "Sequel");
    await gm.drop(pim, sheet);
    await press(sheet, "Show to players: Pim");
    expect([gm.get(campaign).system.met, met()]).toEqual([{}, ["Pim"]]);
  });

  test(`a name in a second ${type} is a new person, unless that person is in no other story`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await createDocument(gm, "Actor", { type: "npc", name: "Nell" });
    const [first, second] = [await planOf(gm, type, "First"), await planOf(gm, type, "Second")];
    await enter(field(first.sheet, "Name a person"), "The Baker");
    for (const name of ["the baker", "THE BAKER", "nell"]) await enter(field(second.sheet, "Name a person"), name);
    const people = gm.game.actors.filter((actor) => actor.type === "npc");
    expect(people.map(({ name }) => name)).toEqual(["Nell", "The Baker", "the baker"]);
  });

  test(`a person who was shown in a ${type} can be taken back, even once deleted`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const { sheet, met } = await planOf(gm, type, "Descent");
    for (const name of ["Pim", "Nell", "Quince"]) await enter(field(sheet, "Name a person"), name);
    await expect(button(sheet, /^Take back/)).toHaveCount(0);
    for (const name of ["Pim", "Pim", "Nell", "Quince"]) await press(sheet, `Show to players: ${name}`);
    await deleteDocument(gm, gm.game.actors.getName("Nell").uuid);
    gm.vetoWrite(2);
    await press(sheet, "Take back: Pim");
    await press(sheet, "Take back: Pim", "Take back: Nell");
    expect(met()).toEqual(["Quince"]);
    await expect(cardsWith(player, /Pim|Nell|Quince/)).toHaveText([/Quince/]);
    await expect(sheet).not.toContainText("Nell");
  });
}

test("an asset is secret until gained, is spent in sight of all, and each step can be undone", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { campaign } = await startScene(gm, [], { name: "Gate", dangerous: false });
  const [tracker, watched] = [await gm.open(campaign), await player.open(campaign)];
  await press(tracker, "Plan");
  await unfold(tracker, "Assets");
  await enter(field(tracker, "Name an asset"), "A map");
  await enter(field(tracker, "What it is good for"), "Skip a scene");
  expect(await watched.innerHTML()).not.toMatch(/A map|Assets/);

  for (const [label, line, shown] of [
    ["Gain: A map", "The party gains: A map", /A map Skip a scene/],
    ["Take back: A map", "The GM takes back an asset: A map", /^(?!.*A map)/s],
    ["Gain: A map", "The party gains: A map", /A map/],
    ["Spend: A map", "The party spends: A map", /A map Spent/],
    ["Give back: A map", "The GM gives back an asset: A map", /A map Skip a scene/],
  ]) {
    await press(tracker, label);
    await expect(player.lastCard()).toContainText(line);
    await expect(watched).toContainText(shown);
  }
  await expect(button(watched, /A map/)).toHaveCount(0);
  await expect(button(tracker, "Remove: A map")).toHaveCount(0);

  await endScene(gm);
  await startScene(gm, [], { name: "Maze", dangerous: false });
  await press(tracker, "Spend: A map");
  await clearChat(gm);
  await press(watched, "Story");
  await expect(watched.getByRole("listitem")).toHaveText([/Gate.*gains: A map$/, /Maze.*spends: A map$/]);

  await enter(field(tracker, "Name an asset"), "Spare");
  await press(tracker, "Remove: Spare");
  await answer(gm, "Remove “Spare”", "Yes");
  expect(Object.keys(gm.get(campaign).system.assets)).toHaveLength(1);
});

test("an asset is told in the words and the order of the time, from before the first scene on", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  const tracker = await gm.open(campaign);
  await press(tracker, "Plan");
  await unfold(tracker, "Assets");
  for (const name of ["Map", "Key"]) await enter(field(tracker, "Name an asset"), name);
  for (const name of ["Gate", "Maze"]) await enter(field(tracker, "Name a scene to prepare"), name);
  await press(
    tracker,
    "Gain: Key",
    "Start: Gate",
    "Plan",
    "Gain: Map",
    "Scene",
    "Undo start",
    "Plan",
    "Start: Maze",
    "Plan",
  );
  await enter(field(tracker.getByRole("group", { name: "Map" }), "Name"), "Half a map");
  await press(tracker, "Spend: Half a map", "Scene", "End scene", "Start: Gate", "End scene", "Story");
  await expect(tracker.getByRole("listitem")).toHaveText([
    "1. Maze The party gains: Map The party gains: Key The party spends: Half a map",
    "2. Gate",
  ]);
});

test("two GMs who spend one asset at once leave one line, and other assets stay", async ({ table }) => {
  const gms = await table.joinAll("Gamemaster", "Assistant");
  const { campaign } = await startScene(gms[0], [], { dangerous: false });
  await update(gms[0], campaign, {
    "system.assets": { a: { name: "Map", state: "held" }, b: { name: "Key", state: "held" } },
  });
  const sheets = gms.map((gm) => gm.get(campaign).sheet);
  const spend = (sheet, id) => sheet.actions().setAssetState({ id, value: "spent" });
  await Promise.allSettled([spend(sheets[0], "a"), spend(sheets[1], "a"), spend(sheets[1], "b")]);
  await table.pass(100);
  await expect(cardsWith(gms[0], "The party spends")).toHaveText([/Map/, /Key/]);
});
