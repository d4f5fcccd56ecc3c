import { answer, button, enter, field, press, tick } from "../support/controls.ts";
import { countCards, createDocument, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, endScene, expectFaces, rollEach, startScene } from "../support/oubliettes.ts";
import { bar, meterOf, pick, rolls, seats, waiting } from "./support.ts";

async function inScene(table, options = {}) {
  const [gm, wren, osk] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  return { gm, wren, osk, party, ...(await startScene(gm, party, options)) };
}

const scene = (name, sort, system = {}) => ({ type: "scene", name, sort, system });

test("an empty world has no bar, and it comes and goes with the story", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await expect(bar(player)).toHaveCount(0);
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  await expect(bar(player)).toContainText("Descent");
  await deleteDocument(gm, campaign);
  await expect(bar(player)).toHaveCount(0);
  await expect(bar(gm)).toHaveCount(0);
});

test("one click rolls and counts with no window open, and everyone's bar follows", async ({ table }) => {
  const { gm, wren, osk } = await inScene(table);
  expect(await seats(osk)).toEqual(["Wren · Next to act · 3 actions left", "Osk · 3 actions left"]);
  wren.forceDice(2, 5);
  await press(rolls(wren), "Climbing");
  await expect(wren.window("")).toHaveCount(0);
  await expectFaces(gm.lastCard(), 2, 5);
  expect(await seats(osk)).toEqual(["Wren · success · 2 actions left", "Osk · Next to act · 3 actions left"]);
  expect(await meterOf(osk)).toContain("1 success so far.");
});

test("the bar and the sheet share what is prepared", async ({ table }) => {
  const { gm, wren, party } = await inScene(table);
  const sheet = await wren.open(party[0]);
  await field(sheet, "What do you attempt?").fill("Leap the gap");
  await tick(bar(wren), "Edge").click();
  await expect(tick(sheet, "Edge")).toBeChecked();
  wren.forceDice(1, 6);
  await press(rolls(wren), "Roll");
  await expect(gm.lastCard()).toContainText("Leap the gap");
  await expectFaces(gm.lastCard(), 1, 6);
  await expect(button(rolls(wren), "Plain roll")).toHaveCount(1);
});

test("a private roll, a prepared scene and a hidden campaign stay secret", async ({ table }) => {
  const { gm, wren, osk, campaign } = await inScene(table);
  await wren.setVisibility("gm");
  wren.forceDice(6, 6);
  await press(rolls(wren), "Climbing");
  expect((await seats(gm))[0]).toContain("success");
  expect((await seats(osk))[0]).toBe("Wren · hidden · 2 actions left");
  expect(await meterOf(osk)).toContain("0 successes so far.");
  expect(await bar(osk).innerHTML()).not.toMatch(/is-success|is-lit/);

  await endScene(gm);
  await settled(gm, gm.get(campaign).createEmbeddedDocuments("Item", [scene("The traitor", 1)]));
  await gm.give(campaign, "Player 2");
  expect(await bar(osk).innerHTML()).not.toContain("traitor");

  await update(gm, campaign, { "ownership.default": 0 });
  await settled(gm, gm.game.users.getName("Player 1").update({ character: gm.game.actors.getName("Wren").id }));
  expect(await bar(wren).innerHTML()).not.toContain("The shaft");
  await expect(button(rolls(wren), "Climbing")).toHaveCount(1);
});

test("the GM's next step leads through scenes, wounds and rewards", async ({ table }) => {
  const [gm, wren] = await table.joinAll("Gamemaster", "Player 1");
  const [uuid] = await createDelvers(gm, "Wren");
  const items = [scene("Stair", 1, { dangerous: true }), scene("Well", 2, { dangerous: true })];
  await createDocument(gm, "Actor", { type: "campaign", name: "Descent", items });
  await press(bar(gm), "Start: Stair");
  await expect(bar(wren)).toContainText("Scene 1 · Dangerous");
  await rollEach(wren, uuid, 1, 1, 1);
  await press(bar(gm), "End scene", "Deal the wounds");
  await expect(gm.window("Descent")).toContainText("still to be taken");

  await press(waiting(wren), "Volunteer for the wound", "Choose the wound");
  await press(wren.window("Wren"), "Give up: Rope");
  await expect(waiting(wren)).toHaveCount(0);
  await expect(button(rolls(wren), "Rope")).toHaveCount(0);
  expect(await seats(gm)).toEqual(["Wren · Out of use: Rope"]);

  await press(bar(gm), "Start: Well");
  await rollEach(wren, uuid, 6, 6, 6);
  await press(bar(gm), "End scene", "Give the reward");
  await enter(field(gm.window("Descent"), "Name the reward"), "A bucket");
  await expect(button(rolls(wren), "A bucket")).toHaveCount(1);
  await expect(button(bar(gm), "The ending")).toHaveCount(1);
  await press(gm.window("Descent"), "Start casual", "End scene");
  await press(bar(gm), "Start a scene");
  await expect(bar(wren)).toContainText("Scene 4 · Casual");
});

test("ending early asks first", async ({ table }) => {
  const { gm } = await inScene(table);
  await press(bar(gm), "End scene");
  await answer(gm, "6 actions have not been taken", "No");
  await press(bar(gm), "End scene");
  await answer(gm, "6 actions have not been taken", "Yes");
  await expect(button(bar(gm), "Deal the wounds")).toHaveCount(1);
});

test("two GMs who click Start at once start one scene", async ({ table }) => {
  const { gm, campaign } = await inScene(table, { dangerous: false });
  const assistant = await table.join("Assistant");
  await endScene(gm);
  await settled(gm, gm.get(campaign).createEmbeddedDocuments("Item", [scene("Stair", 1), scene("Well", 2)]));
  assistant.hold();
  await press(bar(assistant), "Start: Stair");
  await press(bar(gm), "Start: Stair");
  assistant.release();
  await table.rest();
  expect(gm.get(campaign).system.playedSteps.map(({ name }) => name)).toEqual(["The shaft", "Stair"]);
  expect(countCards(gm, "scene")).toBe(2);
});

test("a GM rolls for a delver after a click on the portrait, and a player never for another's", async ({ table }) => {
  const { gm, wren } = await inScene(table);
  await expect(rolls(gm)).toHaveCount(0);
  await pick(bar(gm), "Osk");
  await press(rolls(gm), "Brawling");
  await expect(wren.lastCard()).toContainText("Brawling");
  await pick(bar(gm), "Osk ·");
  await expect(gm.window("Osk")).toBeVisible();

  await gm.give(gm.game.actors.getName("Osk").uuid, "Player 1", "OBSERVER");
  await pick(bar(wren), "Osk");
  await expect(button(rolls(wren), "Climbing")).toHaveCount(1);
  await expect(wren.window("Osk")).toBeVisible();
});

test("a GM who is alone starts with the party that the bar shows, and rolls for whoever is next", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createDelvers(gm, "Wren", "Osk");
  await createDocument(gm, "Actor", {
    type: "campaign",
    name: "Descent",
    items: [scene("Stair", 1, { dangerous: true })],
  });
  await press(bar(gm), "Start: Stair");
  await press(rolls(gm), "Brawling", "Climbing");
  expect((await seats(gm)).map((seat) => seat.split(" · ").at(-1))).toEqual(["2 actions left", "2 actions left"]);
});

test("folding is each user's own, lasts through a reload, and keeps the pause in reach", async ({ table }) => {
  const { wren, osk } = await inScene(table);
  await press(bar(wren), "Fold the bar away");
  await wren.reload();
  expect(await bar(wren).getByRole("button").names()).toEqual(["Pause the game", "Unfold the bar"]);
  await expect(bar(osk)).toContainText("The shaft");
  await press(bar(wren), "Unfold the bar");
  await expect(bar(wren)).toContainText("The shaft");
});
