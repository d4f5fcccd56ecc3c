import { expect, test } from "../support/index.ts";
import { button, createDelver, createDocument, createSurvivor, endScene, startScene } from "./cast.ts";
import { clippedOn } from "./measures.ts";

const bar = (seat) => seat.getByRole("region", { name: "Story bar" });

const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function coveredControls(seat) {
  const box = await bar(seat).boundingBox();
  const covered = [];
  for (const id of ["scene-controls", "scene-navigation", "players", "hotbar", "sidebar"])
    if (overlaps(box, await seat.locator(`#${id}`).boundingBox())) covered.push(id);
  return covered;
}

test("eight players fit on a slim bar at 1280×720, which covers none of Foundry's controls", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await gm.evaluate(() => void Scene.create({ name: "A long name for the navigation", active: true }));
  const [delvers, names] = [[], Array.from({ length: 8 }, (_, index) => `Adventurer number ${index + 1}`)];
  for (const name of names) {
    delvers.push(await createDelver(gm, { name }, "Player 1"));
    await createSurvivor(gm, { name }, "Player 1");
  }
  const expectToFit = async (title) => {
    for (const seat of [gm, player]) {
      await expect(bar(seat)).toContainText(title);
      await expect(bar(seat).getByRole("listitem")).toHaveCount(8);
      expect(await coveredControls(seat)).toEqual([]);
      expect(await bar(seat).evaluateAll(clippedOn)).toEqual([]);
      expect((await bar(seat).boundingBox()).height).toBeLessThan(200);
    }
  };
  await startScene(gm, "Bridge", delvers, false);
  await expectToFit("Bridge");
  await endScene(gm);
  await startScene(gm, "Ambush", delvers);
  await expectToFit("Ambush");
  await endScene(gm);
  await gm.evaluate(() => void game.system.api.lethe.startSituation({ name: "Quay", threats: ["Fog"] }));
  await expectToFit("Quay");
});

test(
  "windows open below the bar with each title in view, and one that a user has moved stays put",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const wren = await createDelver(gm, {}, "Player 1");
    await startScene(gm, "Bridge", [wren]);
    await bar(player).getByRole("button", { name: /^Wren/ }).click();
    const [sheet, tracker] = [player.window("Wren"), player.window("A new campaign")];
    await button(bar(player), "Campaign").click();
    for (const window of [sheet, tracker]) {
      await expect(window).toBeInViewport({ ratio: 1 });
      await window.locator(".window-title").click({ trial: true });
      for (const part of [bar(player), player.locator("#sidebar"), player.locator("#scene-controls")])
        expect(overlaps(await window.boundingBox(), await part.boundingBox())).toBe(false);
    }

    await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 300 }), wren);
    await sheet.locator('[data-action="close"]').click();
    expect((await (await player.open(wren)).boundingBox()).x).toBe(300);
  },
);

test("a window makes way when the bar grows, and has room for the GM's notes beside the scene", async ({ table }) => {
  const gm = await table.join("Gamemaster", { reducedMotion: true });
  const items = [{ type: "scene", name: "Stair", system: { notes: "<p>The third step is false.</p>" } }];
  const tracker = await gm.open(await createDocument(gm, "Actor", { type: "campaign", name: "Descent", items }));
  await createDelver(gm, {}, "Player 1");
  await table.join("Player 1");
  await button(bar(gm), "Start: Stair").click();
  await expect(bar(gm).getByRole("listitem")).toHaveCount(1);
  await table.rest();
  expect(overlaps(await tracker.boundingBox(), await bar(gm).boundingBox())).toBe(false);
  await expect(tracker).toBeInViewport({ ratio: 1 });
  await expect(tracker.getByText("The third step is false.")).toBeInViewport({ ratio: 1 });
});

test("a window makes way for a player's words, and goes back once they are answered", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await startScene(gm, "Bridge", [await createDelver(gm, {}, "Player 1")]);
  await button(bar(gm), "Campaign").click();
  const tracker = gm.window("Campaign:");
  await table.rest();
  const before = await tracker.boundingBox();
  await bar(player).getByRole("textbox").fill("I lower myself down the well, very slowly. ".repeat(7));
  await player.keyboard.press("Enter");
  await expect(button(bar(gm), "It works")).toBeVisible();
  await table.rest();
  expect(overlaps(await tracker.boundingBox(), await bar(gm).boundingBox())).toBe(false);
  await button(bar(gm), "It works").click();
  await expect.poll(() => tracker.boundingBox()).toEqual(before);

  await bar(player).getByRole("textbox").fill("I climb back up.");
  await player.keyboard.press("Enter");
  await expect.poll(async () => (await tracker.boundingBox()).y).toBeGreaterThan(before.y);
  await button(tracker, "Close Window").click();
  await button(bar(gm), "It fails").click();
  await table.rest();
  await button(bar(gm), "Campaign").click();
  await expect.poll(async () => (await tracker.boundingBox())?.y).toBe(before.y);
});

test("a second tap on an answer does not rule on the next player's words", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  await startScene(gm, "Bridge", [await createDelver(gm, {}, "Player 1"), await createDelver(gm, {}, "Player 2")]);
  for (const [index, player] of players.entries()) {
    await bar(player).getByRole("textbox").fill(`Leap ${index}`);
    await player.keyboard.press("Enter");
    await table.rest();
  }
  const { x, y } = await button(bar(gm), "It works").boundingBox();
  await gm.mouse.click(x + 20, y + 3);
  await expect(bar(gm)).toContainText("Leap 1");
  await gm.mouse.click(x + 20, y + 3);
  await table.rest();
  await expect(bar(gm)).toContainText("Leap 1");
});

test("a story that brings the bar back opens below it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (let round = 0; round < 2; round++) {
    await gm.keyboard.press("Shift+L");
    await expect(bar(gm)).toBeVisible();
    await table.rest();
    expect(overlaps(await gm.window("Journey:").boundingBox(), await bar(gm).boundingBox())).toBe(false);
    await gm.evaluate(async () => void (await game.actors.contents[0].delete()));
    await expect(bar(gm)).toHaveCount(0);
  }
});

test("a second tap on Read aloud takes nothing back, and a reload asks before it loses typing", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = [{ type: "scene", name: "Stair", system: { notes: "<blockquote><p>It creaks.</p></blockquote>" } }];
  const tracker = await gm.open(await createDocument(gm, "Actor", { type: "campaign", name: "Descent", items }));
  await button(bar(gm), "Start: Stair").click();
  const { x, y, width, height } = await button(tracker, /^Read aloud/).boundingBox();
  for (let tap = 0; tap < 2; tap++) {
    await gm.mouse.click(x + width - 10, y + height / 2);
    await expect(button(tracker, /^Take back/)).toBeVisible();
  }
  await table.rest();
  await expect(gm.lastCard()).toContainText("It creaks.");

  const asksFirst = () => gm.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await button(tracker, "Story").click();
  await tracker.getByLabel("Premise").pressSequentially("Down");
  expect(await asksFirst()).toBe(true);
  await gm.keyboard.press("Tab");
  expect(await asksFirst()).toBe(false);
});

test("the bar is played by keyboard alone, keeps the focus through a roll, and outlasts Escape", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await startScene(gm, "Bridge", [await createDelver(gm, {}, "Player 1")]);
  await button(bar(player), "Campaign").focus();
  for (const name of ["Rules", "Pause the game", "Fold the bar away", /^Wren/, "Climbing"]) {
    await player.keyboard.press("Tab");
    await expect(button(bar(player), name)).toBeFocused();
  }
  await player.keyboard.press("Space");
  await expect(gm.lastCard()).toContainText("Climbing");
  await expect(bar(player).getByRole("button", { name: /2 actions left/ })).toBeVisible();
  await expect(button(bar(player), "Climbing")).toBeFocused();
  expect(await player.evaluate(() => game.paused)).toBe(false);
  await player.evaluate(() => document.activeElement.blur());
  await player.keyboard.press("Escape");
  await expect(bar(player)).toBeVisible();
});

test("a second tap on the GM's step never takes the step after it", async ({ table }) => {
  const gm = await table.join("Gamemaster", { reducedMotion: true });
  await startScene(gm, "Inn", [await createDelver(gm)], false);
  const end = await button(bar(gm), "End scene").boundingBox();
  await button(bar(gm), "End scene").click();
  expect(overlaps(end, await button(bar(gm), "Start a scene").boundingBox())).toBe(false);
});

test.describe("the demo world", { tag: "@table" }, () => {
  test.use({ practice: { demo: true } });

  test("opens on a backdrop and the bar, with a first click for the GM and for a player", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await expect(gm.locator("#board img")).toHaveAttribute("src", /\.webp$/);
    await expect(gm.cards()).toHaveCount(0);
    await bar(gm)
      .getByRole("button", { name: /^Start: / })
      .click();
    await expect(gm.lastCard()).toContainText("Nether Tolling");
    const player = await table.join("Player 1");
    await bar(player)
      .getByRole("group", { name: /^Roll for/ })
      .getByRole("button")
      .first()
      .click();
    await expect(gm.lastCard()).toContainText(/Success|Failure/);
  });
});

for (const [screen, options] of Object.entries({
  "a phone": { viewport: { width: 390, height: 844 }, touch: true },
  "a small screen in German": { viewport: { width: 1024, height: 768 }, language: "de" },
})) {
  test(`on ${screen}, a dangerous scene and the reply to a pick can be read`, async ({ table }) => {
    const [gm, player] = await Promise.all(["Gamemaster", "Player 1"].map((user) => table.join(user, options)));
    await startScene(gm, "The Rope Bridge", [await createDelver(gm, { goodAt: "Schlösserknacken" }, "Player 1")]);
    for (const seat of [gm, player]) {
      const part = (selector) => seat.locator(`#ol-bar ${selector}`);
      await expect(part(".ol-bar-count")).toContainText(/3 (actions|Aktionen)/);
      expect(await part(".ol-heading").evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
      const meter = await part(".ol-meter").boundingBox();
      for (const control of await part("button").all())
        expect(overlaps(meter, await control.boundingBox())).toBe(false);
    }
    const trait = player.locator("#ol-bar").getByText("Schlösserknacken");
    expect((await trait.boundingBox()).height).toBeLessThan(20);

    await endScene(gm);
    await gm.locator('#ol-bar [data-action="openStory"]').last().dispatchEvent("click");
    expect((await gm.locator('[data-action="reopenStep"]').boundingBox()).height).toBeLessThan(48);

    await gm.locator('[data-action="offerCharacters"]').first().dispatchEvent("click");
    await table.rest();
    await gm.hold();
    await player.locator(".ol-ready-character").last().click();
    await expect(player.locator("#ol-choice [role=status] p")).toBeInViewport({ ratio: 1 });
    await gm.release();
  });
}
