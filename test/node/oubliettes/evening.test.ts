// Players come and go, and the GM leaves the plan.
import { button, enter, press, tick } from "../support/controls.ts";
import { createDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  changes,
  correct,
  createDelvers,
  endScene,
  rollEach,
  rollTrial,
  row,
  sceneStatus,
  startScene,
  toggleInScene,
} from "../support/oubliettes.ts";

async function startWithOneOfThree(table) {
  const [gm] = await table.joinAll("Gamemaster", "Player 1");
  const [, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const scene = await settled(gm, gm.api.oubliettes.startScene({ dangerous: true }));
  return { gm, osk, ilse, scene, tracker: await gm.open(scene.parent.uuid) };
}

test("a player who was offline at the start joins by rolling, with no GM there, and keeps a seat", async ({
  table,
}) => {
  const { gm, osk, scene } = await startWithOneOfThree(table);
  await update(gm, scene.uuid, { "system.hindrance": "Fog" });
  expect(sceneStatus(gm)).toMatchObject({ players: 1 });
  await gm.close();
  const player = await table.join("Player 2");
  await expect(await player.open(osk)).toContainText("3 actions left");
  const card = player.card(await rollTrial(player, osk, [6, 6]));
  await expect(card).toContainText(/^(?!.*Did not count).*Fog/s);
  expect(sceneStatus(player)).toMatchObject({ players: 2, successes: 1 });
  await player.close();

  const back = await table.join("Gamemaster");
  expect(await endScene(back)).toEqual({ outcome: "failure", wounds: 1 });
  expect(back.get(scene.parent.uuid).system.characters.map(({ name }) => name)).toEqual(["Wren", "Osk"]);
});

test("a delver who is unticked keeps what they did, and does not rejoin by rolling", async ({ table }) => {
  const { gm, osk, tracker } = await startWithOneOfThree(table);
  const player = await table.join("Player 2");
  player.forceDice(6);
  await settled(player, player.api.oubliettes.rollTrial(player.get(osk), { attempt: "Hold the door" }));
  await toggleInScene(tracker, "Osk");
  await expect(player.card(await rollTrial(player, osk, [6]))).toContainText("not in the scene");
  expect(sceneStatus(gm)).toMatchObject({ players: 1, actions: 1, successes: 1 });
  expect(await endScene(gm)).toMatchObject({ outcome: "draw" });
  await press(tracker, "Story");
  await expect(tracker).toContainText(/Osk.*Hold the door/);
});

test("a delver whom a macro left out does not join by rolling", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  await startScene(gm, [wren]);
  await expect(gm.card(await rollTrial(gm, osk, [6]))).toContainText("not in the scene");
});

test("a roll that a lower allowance left out is not counted by voiding another", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const tracker = await gm.open((await startScene(gm, [wren])).campaign);
  await rollEach(gm, wren, 1, 1, 6);
  await enter((await changes(tracker)).getByRole("spinbutton"), "2");
  await correct(tracker, "Wren", 1, "Void");
  expect(sceneStatus(gm)).toMatchObject({ actions: 1, successes: 0 });
  await correct(tracker, "Wren", 3, "Count it");
  expect(sceneStatus(gm)).toMatchObject({ actions: 2, successes: 1 });
});

const planned = (gm, ...names) => {
  const items = names.map((name, sort) => ({ type: "scene", name, sort }));
  return createDocument(gm, "Actor", { type: "campaign", name: "Descent", items });
};

test("an earned side scene stays up next through improvised scenes, but not past a prepared one", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const uuid = await planned(gm, "Gate", "Road", "Inn", "Side door");
  const [gate, , , side] = gm.get(uuid).system.preparedSteps;
  await update(gm, gate.uuid, { system: { dangerous: true, allowance: 1, leadsTo: { draw: side.id } } });
  const tracker = await gm.open(uuid);
  await press(tracker, "Start: Gate");
  await rollEach(gm, wren, 6);
  await press(tracker, "End scene", "Start casual", "End scene", "Start casual", "End scene");
  await expect(button(tracker, "Start: Side door")).toBeVisible();
  await press(tracker, "Plan", "Start: Road", "End scene");
  await expect(button(tracker, "Start: Inn")).toBeVisible();
});

test("a second tap where End scene was does nothing, and a tap elsewhere does", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, await createDelvers(gm, "Wren"), { dangerous: false });
  const tracker = await gm.open(campaign);
  const tap = async (name, clientX) => {
    const click = new gm.globals.PointerEvent("click", { bubbles: true, detail: 1, clientX, clientY: 500 });
    (await button(tracker, name).element()).dispatchEvent(click);
    await table.rest();
  };
  await tap("End scene", 400);
  await tap("Start dangerous", 403);
  expect(sceneStatus(gm)).toBeNull();
  await tap("Start dangerous", 360);
  expect(sceneStatus(gm)).toMatchObject({ players: 1 });
});

test("a casual scene's sheet says that its outcomes are not used", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await gm.open(gm.get(await planned(gm, "Gate")).items.contents[0].uuid);
  await expect(sheet).toContainText("A casual scene has no outcome");
  await tick(sheet, "Dangerous").click();
  await expect(sheet).not.toContainText("A casual scene has no outcome");
});

test("a prepared scene is dragged as its document, which an editor links and the plan moves", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const campaign = gm.get(await planned(gm, "Gate", "Road"));
  const [gate, road] = campaign.system.preparedSteps;
  const tracker = await gm.open(campaign.uuid);
  await press(tracker, "Plan");
  let dragged;
  const dataTransfer = { setData: (_type, json) => (dragged = JSON.parse(json)) };
  const start = Object.assign(new gm.globals.Event("dragstart", { bubbles: true }), { dataTransfer });
  (await row(tracker, "Road").element()).dispatchEvent(start);
  await row(tracker, "Gate").drop(dragged);
  expect(campaign.system.preparedSteps.map(({ name }) => name)).toEqual(["Road", "Gate"]);

  const editor = (await gm.open(gate.uuid)).locator("prose-mirror").first();
  await editor.locator("button.toggle").click({ force: true });
  await editor.locator(".editor-content").drop(dragged);
  expect((await editor.element()).value).toContain(`@UUID[${road.uuid}]{Road}`);
});

test("an ending puts no dragon into the GM's own story", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await press(await gm.open(await planned(gm)), "Story", "Declare victory");
  await expect(gm.lastCard()).toContainText(/“Descent” ends in victory\.\s*$/);
});
