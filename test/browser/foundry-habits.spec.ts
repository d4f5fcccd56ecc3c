// Habits of Foundry that a system can easily trip over.
import { createSurvivor, rollAction, rollTrials, startScene } from "./shared/cast.ts";
import { faintOn } from "./shared/measures.ts";
import { expect, test } from "./support/index.ts";

async function seatDelver(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const uuid = await gm.evaluate(async () => {
    const traits = { goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Get home" };
    return (await game.system.api.oubliettes.createDelver({ name: "Wren", ...traits })).uuid;
  });
  await gm.give(uuid, "Player 1");
  await table.rest();
  return { gm, player, uuid, sheet: await player.open(uuid) };
}

const climb = (sheet) => sheet.getByRole("button", { name: "Climbing", exact: true });

test("a card can be popped out, and an exported log says what it shows", async ({ table }) => {
  const { gm, player, sheet } = await seatDelver(table);
  const last = (seat) =>
    seat.evaluate(() => {
      const message = game.messages.contents.at(-1);
      return { text: message.export(), canPopout: message.getFlag("core", "canPopout") };
    });
  await player.setVisibility("blind");
  await player.forceDice(6, 6);
  await climb(sheet).click();
  await table.rest();
  expect(await last(gm)).toEqual({ text: expect.stringContaining("Wren: Success"), canPopout: true });
  expect((await last(player)).text).not.toMatch(/Success|\n6/);
});

test("a sheet leaves Foundry its keys, and lets itself be minimised", async ({ table }) => {
  const { player, sheet } = await seatDelver(table);
  await sheet.locator(".window-title").dblclick();
  await expect(climb(sheet)).toBeHidden();
  await expect.poll(async () => (await sheet.boundingBox()).width).toBeLessThan(380);
  await sheet.locator(".window-title").dblclick();
  await climb(sheet).click();
  await player.keyboard.press("Escape");
  await expect(sheet).toBeHidden();
});

test("a portrait is a button only for those who may browse files", async ({ table }) => {
  const { gm, uuid, sheet } = await seatDelver(table);
  const picture = { name: "Change the picture" };
  await expect((await gm.open(uuid)).getByRole("button", picture)).toBeVisible();
  await expect(climb(sheet)).toBeVisible();
  await expect(sheet.getByRole("button", picture)).toHaveCount(0);
});

test("a campaign's token is linked, and a ruling does not wait for 3D dice", async ({ table }) => {
  const { gm, uuid } = await seatDelver(table);
  const campaign = await gm.evaluate(async (uuid) => {
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
    const { parent } = await game.system.api.oubliettes.startScene({ dangerous: true, party: [fromUuidSync(uuid)] });
    return { uuid: parent.uuid, linked: parent.prototypeToken.actorLink };
  }, uuid);
  expect(campaign.linked).toBe(true);
  const tracker = await gm.open(campaign.uuid);
  await tracker.getByRole("button", { name: "More: Wren" }).click();
  await tracker.getByRole("button", { name: "It works" }).click();
  // Its first appearance is what matters: a wait would end by itself.
  const action = tracker.getByRole("img", { name: /^Action 1/ });
  expect(await action.getAttribute("aria-label")).toContain("success");
});

test("a trait can be removed from a delver in an unlocked compendium", async ({ table }) => {
  const { gm, uuid } = await seatDelver(table);
  const packed = await gm.evaluate(async (uuid) => {
    const metadata = { label: "Friends", name: "friends", type: "Actor" };
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
    return (await pack.importDocument(fromUuidSync(uuid))).uuid;
  }, uuid);
  const sheet = await gm.open(packed);
  await sheet.getByRole("button", { name: "Edit traits" }).click();
  await sheet.getByText("Add or remove traits").click();
  await sheet.getByRole("button", { name: "Remove: Rope" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(sheet.getByRole("textbox", { name: "Carries" })).toHaveValue("");
});

test("a roll's record arrives before its card, in both games", async ({ table }) => {
  const { gm, uuid } = await seatDelver(table);
  const arrivals = await gm.evaluate(async (uuid) => {
    const { oubliettes, lethe } = game.system.api;
    await oubliettes.startScene({ dangerous: true, party: [fromUuidSync(uuid)] });
    const survivor = await lethe.createSurvivor({ name: "Mara" });
    const seen = [];
    Hooks.on("updateActor", () => seen.push("record"));
    Hooks.on("createChatMessage", () => seen.push("card"));
    await oubliettes.rollTrial(fromUuidSync(uuid));
    await lethe.rollAction(survivor, { threats: ["Fog"], push: true });
    return seen;
  }, uuid);
  expect(arrivals).toEqual(["record", "card", "record", "card"]);
});

test("Space pauses after a click on the bar, a sheet or a card, and rolls only from the keyboard", async ({
  table,
}) => {
  const { gm, uuid } = await seatDelver(table);
  await startScene(gm, "Bridge", [uuid], false);
  const [bar, sheet] = [gm.locator("#ol-bar"), await gm.open(uuid)];
  const state = async () => {
    await table.rest();
    return gm.evaluate(() => ({ paused: game.paused, cards: game.messages.size }));
  };
  await bar.getByRole("button", { name: /^Wren/ }).click();
  for (const place of [climb(bar), climb(sheet), sheet.locator(".ol-label").first(), gm.lastCard().locator(".ol")]) {
    await place.click();
    const before = await state();
    await expect(bar.locator(":focus")).toHaveCount(0);
    await gm.keyboard.press("Space");
    expect(await state()).toEqual({ ...before, paused: !before.paused });
  }

  const before = await state();
  await climb(sheet).press("Space");
  expect(await state()).toEqual({ ...before, cards: before.cards + 1 });
});

// These stand in for what two popular modules do to the page. The first has no layer, as Carolingian UI has none.
const LIGHT_TEXT_AND_WIDE_NAVIGATION = `
  body { --scene-nav-offset: 36px }
  #scene-navigation { position: fixed; inset: 0 0 auto; height: var(--scene-nav-offset) }
  :is(#interface.theme-dark, .theme-dark .chat-popout) .message-content :is(div, p, ul, ol, li, header, h2, h3) { color: #eee }
  :is(#interface.theme-dark, .theme-dark .chat-popout) .message-content button { color: #eee; background: #333 }`;
const COMBAT_DOCK = "@layer modules { #ui-top:has(#dock) > :not(#dock) { display: none } }";

test("cards can be read under a module that forces light text, and the bar clears its navigation", async ({
  table,
}) => {
  const { gm, uuid } = await seatDelver(table);
  await gm.setTheme("dark");
  await gm.addStyleTag({ content: LIGHT_TEXT_AND_WIDE_NAVIGATION });
  await startScene(gm, "Bridge", [uuid]);
  await rollTrials(gm, uuid, 6, 1);
  await rollAction(gm, await createSurvivor(gm), { threats: ["Noise", "Fog"], using: ["Nurse"] }, 2, 5);
  await gm.evaluate(async () => {
    const message = game.messages.contents.at(-1);
    await new foundry.applications.sidebar.apps.ChatPopout({ message }).render({ force: true });
  });
  await table.rest();
  await expect(gm.locator(".chat-popout .ol")).toHaveCount(1);
  expect(await gm.locator(".message-content").evaluateAll(faintOn)).toEqual([]);
  expect((await gm.locator("#ol-bar").boundingBox()).y).toBeGreaterThanOrEqual(36);
});

test("the bar stays, below a module's combat dock that hides its neighbours", async ({ table }) => {
  const { gm, uuid } = await seatDelver(table);
  await startScene(gm, "Bridge", [uuid]);
  await gm.addStyleTag({ content: COMBAT_DOCK });
  await gm.locator("#ui-top").evaluate((top) => {
    top.insertAdjacentHTML("afterbegin", '<div id="dock" style="height: 100px"></div>');
  });
  await expect(gm.getByRole("button", { name: "Pause the game" })).toBeVisible();
  expect((await gm.locator("#ol-bar").boundingBox()).y).toBeGreaterThanOrEqual(100);
});
