// Habits of Foundry that a system can easily trip over.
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
  await tracker.getByRole("button", { name: "Act for Wren" }).click();
  await tracker.getByRole("button", { name: "Automatic success" }).click();
  // Its first appearance is what matters: a wait would end by itself.
  const action = tracker.getByRole("button", { name: /^Action 1/ });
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
