import { expect, test } from "../support/index.ts";
import { addWound, createDelvers, endScene, itemUuid, packed, press, roll, startScene, status } from "./support.ts";

/** All that a refused call must leave as it was. */
const world = (seat) =>
  seat.evaluate(() =>
    JSON.stringify([game.actors.contents, game.messages.contents].flat().map((each) => each.toObject())),
  );

/** Calls the API, where an argument that is an actor's uuid stands for that actor. */
const call = (seat, name, ...args) =>
  seat.evaluate(
    async ([name, args]) => {
      const revive = async (value) => (/^(Actor|Compendium)\.[\w.-]+$/.test(value) ? fromUuid(value) : value);
      const [first, ...rest] = args;
      if (Array.isArray(first?.party)) first.party = await Promise.all(first.party.map(revive));
      await game.system.api.oubliettes[name](await revive(first), ...rest);
    },
    [name, args],
  );

test("a macro plays a scene, naming traits in any letter case or by id", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk");
  expect(await status(gm)).toBeNull();
  await startScene(table, gm, [wren, osk, wren]);

  await roll(gm, wren, [1, 6], "cLIMBING");
  await roll(gm, wren, [1, 6], (await itemUuid(gm, wren, "Lying")).split(".").at(-1));
  expect(await status(gm)).toEqual({ players: 2, actions: 2, successes: 1, hidden: 0, outcome: "failure" });
  expect(await endScene(table, gm)).toEqual({ outcome: "failure", wounds: 1 });
  expect(await status(gm)).toBeNull();

  for (const [party, dangerous] of [
    [[wren], false],
    [[], true],
  ]) {
    await startScene(table, gm, party, { dangerous });
    expect(await endScene(table, gm)).toEqual({ outcome: null, wounds: 0 });
  }
  expect(await gm.evaluate(() => game.actors.filter(({ type }) => type === "campaign").length)).toBe(1);

  const rules = await gm.evaluate(() => {
    const { trialSucceeds, sceneResult, sceneOdds, campaignFails } = game.system.api.oubliettes.rules;
    return [trialSucceeds("bad", [6, 3]), sceneResult(3, 8), sceneOdds(1, 1, ["good"]), campaignFails([1, 2])];
  });
  expect(rules).toEqual([
    false,
    { outcome: "bigWin", wounds: 0 },
    { failure: 0, draw: 0.25, win: 0.75, bigWin: 0 },
    true,
  ]);
});

test("hooks announce a roll, a scene's end and a wound, once, to the user who acted", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  for (const seat of [gm, player]) {
    await seat.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("oubliettes-lethe.trial", ({ name }, card) => heard.push(["trial", name, card.rolls[0].succeeded]));
      Hooks.on("oubliettes-lethe.sceneEnd", ({ name }, result) => heard.push(["sceneEnd", name, result]));
      Hooks.on("oubliettes-lethe.wound", ({ name }, wound) => heard.push(["wound", name, wound.name]));
    });
  }
  await startScene(table, gm, [wren]);
  await roll(player, wren, [2]);
  await endScene(table, gm);
  await press(table, await player.open(wren), "Volunteer", "Give up: Rope");

  expect(await gm.evaluate(() => heard)).toEqual([["sceneEnd", "The shaft", { outcome: "failure", wounds: 1 }]]);
  expect(await player.evaluate(() => heard)).toEqual([
    ["trial", "Wren", false],
    ["wound", "Wren", "Rope"],
  ]);
});

test("a call that cannot be honoured names the cause, and writes nothing", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk");
  await addWound(gm, wren, "Rope");
  const sample = await packed(gm, "delvers", "delver");
  const survivor = await gm.evaluate(async () => (await Actor.create({ type: "survivor", name: "Mara" })).uuid);
  const long = "x".repeat(501);
  await table.rest();
  const before = await world(gm);

  for (const [seat, cause, ...args] of [
    [player, "There is no trait called “Flying”.", "rollTrial", wren, { using: ["Climbing", "Flying"] }],
    [player, "There is no trait called “Get home”.", "rollTrial", wren, { using: ["Get home"] }],
    [player, "“Rope” is out of use", "rollTrial", wren, { using: ["Rope"] }],
    [player, "“using” must be a list.", "rollTrial", wren, { using: "Climbing" }],
    [player, "There is no option “0”.", "rollTrial", wren, ["Climbing"]],
    [player, "There is no option “traits”.", "rollTrial", wren, { traits: ["Climbing"] }],
    [player, "That must be text.", "rollTrial", wren, { using: [7] }],
    [player, "You do not own Osk.", "rollTrial", osk],
    [player, "permission to create actors", "createDelver", { name: "Tam" }],
    [player, "Only a GM can do that.", "startScene", { party: [wren] }],
    [player, "Only a GM can do that.", "endScene"],
    [gm, "That is not a delver.", "rollTrial"],
    [gm, "That is not a delver.", "rollTrial", survivor],
    [gm, "is in a compendium", "rollTrial", sample.uuid],
    [gm, "That needs a name.", "createDelver", { name: " " }],
    [gm, "the limit is 500", "createDelver", { name: long }],
    [gm, "the limit is 500", "createDelver", { name: "Tam", badAt: long }],
    [gm, "the limit is 500", "startScene", { name: long, party: [wren] }],
    [gm, "That is not a delver.", "startScene", { party: [wren, survivor] }],
    [gm, "is not an actor in this world", "startScene", { party: [sample.uuid] }],
    [gm, "“party” must be a list.", "startScene", { party: "Wren" }],
    [gm, "No scene is open.", "endScene"],
  ]) {
    await expect(call(seat, ...args), cause).rejects.toThrow(cause);
  }
  await table.rest();
  expect(await world(gm)).toBe(before);

  await startScene(table, gm, [wren]);
  const during = await world(gm);
  await expect(startScene(table, gm, [osk])).rejects.toThrow("“The shaft” is still open.");
  expect(await world(gm)).toBe(during);
});

test("a scene holds twenty delvers, and refuses one more", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const crowd = await gm.evaluate(async () => {
    const delvers = Array.from({ length: 21 }, (_, index) => ({ type: "delver", name: `Hireling ${index + 1}` }));
    return (await Actor.createDocuments(delvers)).map(({ uuid }) => uuid);
  });
  await expect(startScene(table, gm, crowd)).rejects.toThrow("A scene holds at most 20 delvers.");
  expect(await gm.evaluate(() => game.actors.size)).toBe(21);

  const { campaign } = await startScene(table, gm, crowd.slice(1));
  await gm.drop(crowd[0], (await gm.open(campaign)).getByRole("status"));
  await expect(gm.notification("A scene holds at most 20 delvers.")).toBeVisible();
  expect(await status(gm)).toMatchObject({ players: 20 });
});
