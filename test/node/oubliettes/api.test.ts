import { press } from "../support/controls.ts";
import { createDocument, packed } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { addWound, createDelvers, endScene, rollTrial, sceneStatus, startScene } from "../support/oubliettes.ts";

test("a macro plays a scene, naming traits in any letter case or by id", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  expect(sceneStatus(gm)).toBeNull();
  await startScene(gm, [wren, osk, wren]);

  await rollTrial(gm, wren, [1, 6], "cLIMBING");
  await rollTrial(gm, wren, [1, 6], gm.get(wren).items.getName("Lying").id);
  expect(sceneStatus(gm)).toEqual({ players: 2, actions: 2, successes: 1, hidden: 0, outcome: "failure" });
  expect(await endScene(gm)).toEqual({ outcome: "failure", wounds: 1 });
  expect(sceneStatus(gm)).toBeNull();

  for (const [party, dangerous] of [
    [[wren], false],
    [[], true],
  ]) {
    await startScene(gm, party, { dangerous });
    expect(await endScene(gm)).toEqual({ outcome: null, wounds: 0 });
  }
  expect(gm.game.actors.filter(({ type }) => type === "campaign").length).toBe(1);

  const { trialSucceeds, sceneResult, sceneOdds, campaignFails } = gm.api.oubliettes.rules;
  const rules = [trialSucceeds("bad", [6, 3]), sceneResult(3, 8), sceneOdds(1, 1, ["good"]), campaignFails([1, 2])];
  expect(rules).toEqual([
    false,
    { outcome: "bigWin", wounds: 0 },
    { failure: 0, draw: 0.25, win: 0.75, bigWin: 0 },
    true,
  ]);
});

test("hooks announce a roll, a scene's end and a wound, once, to the user who acted", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const [gmHeard, playerHeard] = [gm, player].map(({ Hooks }) => {
    const heard = [];
    Hooks.on("oubliettes-lethe.trial", ({ name }, card) => heard.push(["trial", name, card.rolls[0].succeeded]));
    Hooks.on("oubliettes-lethe.sceneEnd", ({ name }, result) => heard.push(["sceneEnd", name, result]));
    Hooks.on("oubliettes-lethe.wound", ({ name }, wound) => heard.push(["wound", name, wound.name]));
    return heard;
  });
  await startScene(gm, [wren]);
  await rollTrial(player, wren, [2]);
  await endScene(gm);
  await press(await player.open(wren), "Volunteer", "Give up: Rope");

  expect(gmHeard).toEqual([["sceneEnd", "The shaft", { outcome: "failure", wounds: 1 }]]);
  expect(playerHeard).toEqual([
    ["trial", "Wren", false],
    ["wound", "Wren", "Rope"],
  ]);
});

test("a call that cannot be honoured names the cause, and writes nothing", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  await addWound(gm, wren, "Rope");
  const sample = await packed(gm, "delvers", "delver");
  const survivor = gm.get(await createDocument(gm, "Actor", { type: "survivor", name: "Mara" }));
  const long = "x".repeat(501);
  const before = table.snapshot();

  for (const [client, cause, name, ...args] of [
    [player, "There is no trait called “Flying”.", "rollTrial", player.get(wren), { using: ["Climbing", "Flying"] }],
    [player, "There is no trait called “Get home”.", "rollTrial", player.get(wren), { using: ["Get home"] }],
    [player, "“Rope” is out of use", "rollTrial", player.get(wren), { using: ["Rope"] }],
    [player, "“using” must be a list.", "rollTrial", player.get(wren), { using: "Climbing" }],
    [player, "There is no option “0”.", "rollTrial", player.get(wren), ["Climbing"]],
    [player, "There is no option “traits”.", "rollTrial", player.get(wren), { traits: ["Climbing"] }],
    [player, "That must be text.", "rollTrial", player.get(wren), { using: [7] }],
    [player, "You do not own Osk.", "rollTrial", player.get(osk)],
    [player, "permission to create actors", "createDelver", { name: "Tam" }],
    [player, "Only a GM can do that.", "startScene", { party: [player.get(wren)] }],
    [player, "Only a GM can do that.", "endScene"],
    [gm, "That is not a delver.", "rollTrial"],
    [gm, "That is not a delver.", "rollTrial", survivor],
    [gm, "is in a compendium", "rollTrial", sample],
    [gm, "That needs a name.", "createDelver", { name: " " }],
    [gm, "the limit is 500", "createDelver", { name: long }],
    [gm, "the limit is 500", "createDelver", { name: "Tam", badAt: long }],
    [gm, "the limit is 500", "startScene", { name: long, party: [gm.get(wren)] }],
    [gm, "That is not a delver.", "startScene", { party: [gm.get(wren), survivor] }],
    [gm, "is not an actor in this world", "startScene", { party: [sample] }],
    [gm, "“party” must be a list.", "startScene", { party: "Wren" }],
    [gm, "No scene is open.", "endScene"],
  ]) {
    await expect(client.api.oubliettes[name](...args), cause).rejects.toThrow(cause);
  }
  await table.rest();
  expect(table.snapshot()).toBe(before);

  await startScene(gm, [wren]);
  const during = table.snapshot();
  await expect(startScene(gm, [osk])).rejects.toThrow("“The shaft” is still open.");
  await table.rest();
  expect(table.snapshot()).toBe(during);
});

test("a scene holds twenty delvers, and refuses one more", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const delvers = Array.from({ length: 21 }, (_, index) => ({ type: "delver", name: `Hireling ${index + 1}` }));
  const crowd = (await gm.globals.Actor.createDocuments(delvers)).map(({ uuid }) => uuid);
  await expect(startScene(gm, crowd)).rejects.toThrow("A scene holds at most 20 delvers.");
  expect(gm.game.actors.size).toBe(21);

  const { campaign } = await startScene(gm, crowd.slice(1));
  await gm.drop(crowd[0], (await gm.open(campaign)).getByRole("status"));
  await expect(gm.notification("A scene holds at most 20 delvers.")).toBeVisible();
  expect(sceneStatus(gm)).toMatchObject({ players: 20 });
});
