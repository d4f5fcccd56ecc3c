import { button, press, unfold } from "../support/controls.ts";
import { createDocument, createItem, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { bar, welcome } from "./support.ts";

const ours = (id) => `Compendium.oubliettes-lethe.backdrops.Scene.${id}`;
const [SHAFT, SCALES] = [ours("bgShaft000000000"), ours("bgScales00000000")];

const shown = (client) => client.game.scenes.active?.name;
const pictures = async (within) =>
  (await within.locator("img").elements()).map((img) => img.getAttribute("src")).join();

const GAMES = [
  { type: "campaign", step: "scene", end: "End scene" },
  { type: "journey", step: "situation", end: "End situation" },
];

for (const { type, step, end } of GAMES) {
  const story = (gm, backdrops, system = {}) => {
    const items = backdrops.map((backdrop, sort) => ({ type: step, name: `Step ${sort}`, sort, system: { backdrop } }));
    return createDocument(gm, "Actor", { type, name: "Descent", system, items });
  };

  test(`starting a ${step} shows its Scene to everyone, and heads its card and the sheet with it`, async ({
    table,
  }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const uuid = await story(gm, [SCALES, "", SCALES], { backdrop: SHAFT });
    const sheet = await player.open(uuid);
    expect(
      player.game.scenes.map(({ name }) => name),
      "what is still to come stays secret",
    ).toEqual(["The Shaft"]);
    expect(await pictures(sheet)).toContain("shaft.webp");

    await press(bar(gm), "Start: Step 0");
    await table.rest();
    expect(shown(player)).toBe("The Dragon's Scales");
    expect(await pictures(player.lastCard())).toContain("scales.webp");
    expect(await pictures(sheet)).toContain("scales.webp");

    await press(bar(gm), end, "Start: Step 1");
    await table.rest();
    expect(shown(player), "a step with none has its story's").toBe("The Shaft");
    await press(bar(gm), end, "Start: Step 2");
    await table.rest();
    expect([shown(player), player.game.scenes.size]).toEqual(["The Dragon's Scales", 2]);
  });

  test(`an improvised ${step} keeps the backdrop that is on screen`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const uuid = await story(gm, [SCALES, ""], { backdrop: SHAFT });
    await press(bar(gm), "Start: Step 0", end);
    await settled(gm, step === "scene" ? gm.api.oubliettes.startScene() : gm.api.lethe.startSituation());
    expect(shown(gm)).toBe("The Dragon's Scales");
    expect(await pictures(await gm.open(uuid))).toContain("scales.webp");
  });

  const putBack = async (gm, uuid) => {
    await press(await gm.open(uuid), "Undo start");
    await gm.rest();
  };

  test(`putting a ${step} back brings back the backdrop from before it, but leaves the GM's map`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const uuid = await story(gm, [SCALES, ""], { backdrop: SHAFT });
    await press(bar(gm), "Start: Step 0");
    await putBack(gm, uuid);
    expect(shown(gm)).toBe("The Shaft");

    await press(bar(gm), "Start: Step 0", end, "Start: Step 1");
    await putBack(gm, uuid);
    expect(shown(gm)).toBe("The Dragon's Scales");

    await press(bar(gm), "Start: Step 1");
    await createDocument(gm, "Scene", { name: "Map", active: true });
    await putBack(gm, uuid);
    expect(shown(gm)).toBe("Map");
  });

  test(`a ${step} that is put back or deleted takes its picture away, though its story has none`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const uuid = await story(gm, [SCALES]);
    await press(bar(gm), "Start: Step 0");
    await putBack(gm, uuid);
    const plain = shown(gm);
    expect(plain).not.toBe("The Dragon's Scales");
    await press(bar(gm), "Start: Step 0");
    await deleteDocument(gm, gm.get(uuid).items.contents[0].uuid);
    expect(shown(gm)).toBe(plain);
  });

  test(`a reload after any write of a ${step}'s Start still shows its backdrop and unpauses`, async ({ table }) => {
    let gm = await table.join("Gamemaster");
    await createDocument(gm, "Scene", { name: "Map", active: true });
    const uuid = await story(gm, [SCALES]);
    const [world, before] = [table.snapshot(), gm.writes.length];
    await press(bar(gm), "Start: Step 0");
    const count = gm.writes.length - before;
    table.allowError("The practice table has stopped");
    for (let nth = 1; nth <= count; nth++) {
      await table.restore(world);
      gm = await table.join("Gamemaster");
      gm.cutAfterWrite(nth);
      await press(bar(gm), "Start: Step 0");
      await gm.reload();
      const isOpen = gm.get(uuid).system.playedSteps.length > 0;
      expect([shown(gm), gm.game.paused], `write ${nth}`).toEqual([isOpen ? "The Dragon's Scales" : "Map", !isOpen]);
    }
  });

  test(`a reload in the middle of a ${step} leaves what the GM has put on screen`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await story(gm, [SCALES], { backdrop: SHAFT });
    await press(bar(gm), "Start: Step 0");
    await settled(gm, gm.game.scenes.getName("The Shaft").activate());
    await gm.reload();
    expect(shown(gm)).toBe("The Shaft");
  });

  test(`a ${step} takes any Scene, by a drop or from the list, and outlives its deletion`, async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await createDocument(gm, "Scene", { name: "Lobby", active: true });
    const map = await createDocument(gm, "Scene", { name: "My <b>map</b>" });
    const uuid = await story(gm, ["", ""]);
    const [first, second] = gm.get(uuid).system.preparedSteps;
    const sheet = await gm.open(first.uuid);
    await unfold(sheet, "Backdrop");
    const list = sheet.getByRole("combobox", { name: "Backdrop" });
    await gm.drop(await createItem(gm, "threat", "Fog"), list);
    await expect(gm.notification()).toContainText("Only a Scene");
    await gm.drop(map, list);
    await press(bar(gm), "Start: Step 0");
    await table.rest();
    expect(shown(gm)).toBe("My <b>map</b>");

    await list.selectOption("The Shaft");
    await table.rest();
    expect(shown(gm), "a change to the open step shows at once").toBe("The Shaft");

    await update(gm, second.uuid, { "system.backdrop": map });
    await deleteDocument(gm, map);
    await press(bar(gm), end, "Start: Step 1");
    await expect(gm.notification()).toContainText("no longer exists");
    await expect(bar(gm)).toContainText("Step 1");
    expect(shown(gm)).toBe("The Shaft");
    await expect(await gm.open(second.uuid)).toContainText("A Scene that has been deleted");
  });
}

test("a step without a backdrop, and a new story, leave the GM's own map on screen", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createDocument(gm, "Scene", { name: "My map", active: true });
  await settled(gm, gm.api.oubliettes.startScene({ name: "Ambush" }));
  await press(welcome(gm, "The Waters of Lethe"), "Import the adventure");
  await settled(gm, gm.api.lethe.startSituation({ name: "Unplanned" }));
  expect([shown(gm), gm.game.scenes.size]).toEqual(["My map", 1]);
});

test("a backdrop that a module vetoes is told, and Show everyone finishes it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createDocument(gm, "Scene", { name: "Lobby", active: true });
  const items = [{ type: "scene", name: "Stair", system: { backdrop: SCALES } }];
  const uuid = await createDocument(gm, "Actor", { type: "campaign", name: "Descent", items });
  const veto = gm.Hooks.on("preUpdateScene", () => false);
  await press(bar(gm), "Start: Stair");
  await expect(gm.notification()).toContainText("did not save");
  gm.Hooks.off("preUpdateScene", veto);
  const sheet = await gm.open(gm.get(uuid).items.contents[0].uuid);
  await press(sheet, "Show everyone");
  await expect(button(sheet, "Show everyone")).toHaveCount(0);
  expect(shown(gm)).toBe("The Dragon's Scales");
});

test("each of our Scenes has a picture, and no grid, fog or vision", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const scenes = await gm.game.packs.get("oubliettes-lethe.backdrops").getDocuments();
  expect(scenes.length).toBeGreaterThanOrEqual(6);
  for (const scene of scenes) {
    const { background } = table.generation === 14 ? scene.levels.contents[0] : scene;
    expect(background.src).toMatch(/\.webp$/);
    expect([scene.grid.type, scene.tokenVision]).toEqual([0, false]);
    expect(table.generation === 14 ? scene.fog.mode : Number(scene.fog.exploration)).toBe(0);
  }
});

test("our Scenes are stamped before 14.353, since 14 makes a Level for the picture only of those", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const scenes = await gm.game.packs.get("oubliettes-lethe.backdrops").getDocuments();
  expect(scenes.length).toBeGreaterThan(0);
  for (const { _stats } of scenes) {
    const [generation, build] = _stats.coreVersion.split(".").map(Number);
    expect(generation * 1000 + build).toBeLessThan(14_353);
  }
});

test("a player whose canvas is still loading one backdrop is taken to the next once it is ready", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const cave = await createDocument(gm, "Scene", { name: "Cave", active: true });
  await createDocument(gm, "Scene", { name: "Lake", active: false });
  await table.rest();
  const viewed = [];
  player.game.scenes.getName("Lake").view = () => viewed.push("Lake");
  player.globals.canvas.loading = true;
  await gm.game.scenes.getName("Lake").activate();
  await table.rest();
  expect(viewed).toEqual([]);
  player.Hooks.callAll("canvasReady", { scene: player.globals.fromUuidSync(cave) });
  await expect.poll(() => viewed).toEqual(["Lake"]);
});

test("a backdrop that no longer belongs gives way to the story's, as a GM's map does not", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = [SCALES, "", ""].map((backdrop, sort) => ({
    type: "scene",
    name: `Step ${sort}`,
    sort,
    system: { backdrop },
  }));
  const uuid = await createDocument(gm, "Actor", {
    type: "campaign",
    name: "Descent",
    system: { backdrop: SHAFT },
    items,
  });
  await press(bar(gm), "Start: Step 0");
  await update(gm, gm.get(uuid).system.openStep.uuid, { "system.backdrop": "" });
  await table.rest();
  expect(shown(gm)).toBe("The Shaft");

  await update(gm, uuid, { "system.backdrop": SCALES });
  await press(bar(gm), "End scene", "Start: Step 1");
  await table.rest();
  expect(shown(gm)).toBe("The Dragon's Scales");

  await createDocument(gm, "Scene", { name: "Map", active: true });
  await press(bar(gm), "End scene", "Start: Step 2");
  await table.rest();
  expect(shown(gm)).toBe("Map");
});
