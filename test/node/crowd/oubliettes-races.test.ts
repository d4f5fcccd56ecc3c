// Races and interruptions that the crowd meets only in long runs, staged exactly.
import { answer, cardsWith, enter, field, press } from "../support/controls.ts";
import { itemNames } from "../support/documents.ts";
import { expect, test, type Table } from "../support/index.ts";
import { createDelvers, endScene, rollEach, rollTrial, row, sceneStatus, startScene } from "../support/oubliettes.ts";

/** A scene that Wren has just ended alone with these rolls. */
async function afterScene(table: Table, ...faces: number[]) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await rollEach(player, wren, ...faces);
  await endScene(gm);
  return { gm, player, wren, campaign, tracker: await gm.open(campaign), sheet: await player.open(wren) };
}

test("a delver who is spared just as they take the wound does not keep it", async ({ table }) => {
  const { gm, wren, tracker, sheet } = await afterScene(table);
  await press(tracker, "Wound: Wren");
  gm.hold();
  await press(tracker, "Spare: Wren");
  await enter(field(sheet, "Write a scar"), "Limp");
  gm.release();
  await expect(cardsWith(gm, "The GM spares Wren")).toHaveCount(1);
  expect(itemNames(gm, wren, "wound")).toEqual([]);
});

test("a roll that shed a scar does not shed the one that replaces it", async ({ table }) => {
  const { player, wren, tracker, sheet } = await afterScene(table);
  await press(tracker, "Wound: Wren");
  await enter(field(sheet, "Write a scar"), "Limp");
  await rollTrial(player, wren, [6, 6], "Limp");
  await press(tracker, "Spare: Wren", "Wound: Wren");
  await enter(field(sheet, "Write a scar"), "Cough");
  await expect(row(tracker, "Wren")).toContainText("Scar: Cough");
});

test("a late reward is no longer due, even if the scene's log could not be written", async ({ table }) => {
  const { gm, wren, tracker } = await afterScene(table, 6, 6, 6);
  await startScene(gm, [wren], { name: "The well" });
  await tracker.getByText("A reward is still due").click();
  gm.vetoWrite(3);
  await enter(field(tracker, "Name the reward"), "Lamp");
  expect(itemNames(gm, wren, "bonus")).toContain("Lamp");
  await expect(tracker).not.toContainText("A reward is still due");
});

test("a reward that is taken back as another GM grants one is no longer listed", async ({ table }) => {
  const { gm, campaign, tracker } = await afterScene(table, 6, 6, 6);
  await enter(field(tracker, "Name the reward"), "Lamp");
  const assistant = await table.join("Assistant");
  const second = await assistant.open(campaign);
  // The Assistant writes the scene's log between the two writes that take the first reward back.
  const hook = gm.Hooks.on("preDeleteItem", gm.hold);
  await press(tracker, "Take back: Lamp");
  gm.Hooks.off("preDeleteItem", hook);
  await enter(field(second, "Name the reward"), "Key");
  gm.release();
  await expect(tracker).toContainText("Wren gains: Key");
  await expect(tracker).not.toContainText("Lamp");
});

for (const order of [
  ["reopening", "new scene"],
  ["new scene", "reopening"],
]) {
  test(`of a reopening and a new scene at once, the ${order[0]} wins if its write lands first`, async ({ table }) => {
    const { gm, wren, campaign, tracker } = await afterScene(table, 6, 6, 6);
    await enter(field(tracker, "Name the reward"), "Lamp");
    const assistant = await table.join("Assistant");
    const other = await assistant.open(campaign);
    const clients = { reopening: gm, "new scene": assistant };
    for (const name of order) clients[name].hold();
    await press(tracker, "Reopen");
    await answer(gm, "Reopen it?", "Yes");
    await press(other, "Start dangerous");
    for (const name of order) clients[name].release();
    await expect(clients[order[1]].notification()).toContainText("Play had moved on");

    const isReopened = order[0] === "reopening";
    expect(itemNames(gm, wren, "bonus").includes("Lamp")).toBe(!isReopened);
    expect(sceneStatus(gm).actions).toBe(isReopened ? 3 : 0);
    expect(itemNames(gm, campaign, "scene")).toHaveLength(isReopened ? 1 : 2);
  });
}

test("a delver who is spared just as play moves on is not wounded in the story", async ({ table }) => {
  const { gm, wren, campaign, tracker, sheet } = await afterScene(table);
  await press(tracker, "Wound: Wren");
  await enter(field(sheet, "Write a scar"), "Limp");
  const assistant = await table.join("Assistant");
  const other = await assistant.open(campaign);
  assistant.hold();
  await press(tracker, "Spare: Wren");
  await press(other, "Start casual");
  assistant.release();
  await press(tracker, "Story");
  expect(itemNames(gm, wren, "wound")).toEqual([]);
  await expect(tracker).not.toContainText(/Limp|is wounded/);
});
