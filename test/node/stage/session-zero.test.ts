import { button, closeWindows, press, unfold } from "../support/controls.ts";
import { countCards, deleteDocument, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { panel } from "../support/lethe.ts";
import { createDelvers } from "../support/oubliettes.ts";
import { bar, choice, pick, rolls, seats, waiting, welcome } from "./support.ts";

const [OUBLIETTES, LETHE] = ["Ouroboros & Oubliettes", "The Waters of Lethe"];
const PLAYERS = ["Player 1", "Player 2", "Player 3", "Player 4"];

const offer = (gm, title = OUBLIETTES) => press(welcome(gm, title), "Make characters");
const delvers = (client) => client.game.actors.filter(({ type }) => type === "delver");
const characterOf = (client) => client.game.user.character?.name;

async function paste(player, text) {
  await unfold(choice(player), "Paste one");
  await choice(player).getByRole("textbox").fill(text);
  await press(choice(player), "Use this character");
}

/** Counts every click on a client's page, whatever it is on. */
async function countClicks(client) {
  const counter = { clicks: 0 };
  (await client.page.element()).addEventListener("click", () => counter.clicks++, { capture: true });
  return counter;
}

for (const [title, card] of [
  [OUBLIETTES, "trial"],
  [LETHE, "prompt"],
]) {
  test(`${title}: from an empty world, the GM clicks three times and each player twice to a first roll or question`, async ({
    table,
  }) => {
    const [gm, ...players] = await table.joinAll("Gamemaster", ...PLAYERS);
    const counters = await Promise.all([gm, ...players].map(countClicks));
    await press(welcome(gm, title), "Import the adventure", "Make characters");
    await press(choice(players[0]), "Roll one for me");
    for (const player of players.slice(1))
      await choice(player).locator(".ol-ready-character:not([aria-disabled])").first().click();
    await press(bar(gm), /^Start: /);
    for (const player of players) await rolls(player).getByRole("button").first().click();
    if (title === LETHE) for (const player of players) await panel(player).getByRole("textbox").pressEnter();

    await table.rest();
    expect(countCards(gm, card)).toBe(4);
    expect(counters.map(({ clicks }) => clicks)).toEqual([3, 2, 2, 2, 2]);
    expect(new Set(players.map(characterOf)).size).toBe(4);
    expect(await seats(gm)).toHaveLength(4);
    expect(players[0].game.user.can("ACTOR_CREATE")).toBe(false);
    await expect(waiting(gm)).toHaveCount(0);
  });
}

test("a player who writes their own gets a blank sheet that is theirs, and the GM sees who is still choosing", async ({
  table,
}) => {
  const [gm, first] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  await offer(gm);
  await expect(waiting(gm)).toContainText("Still choosing: Player 1 and Player 2");
  await press(choice(first), "Write my own");
  await expect(choice(first)).toHaveCount(0);
  await expect(waiting(gm)).toContainText("Still choosing: Player 2");
  await press(first.window("Player 1"), "Roll the whole character");
  await table.rest();
  expect(characterOf(first)).not.toBe("Player 1");
  expect(first.game.user.character.items.size).toBe(4);
});

test("of two players who pick one character at once, one gets it and the other chooses again", async ({ table }) => {
  const [gm, , first, second] = await table.joinAll("Gamemaster", "Assistant", "Player 1", "Player 2");
  await offer(gm);
  await table.rest();
  second.hold();
  await pick(choice(second), "Tuppence");
  await pick(choice(first), "Tuppence");
  second.release();
  await expect(choice(second)).toContainText("Somebody else has just taken that character.");
  expect([characterOf(first), characterOf(second)]).toEqual(["Tuppence", undefined]);
  await pick(choice(second), "Doctor Quill");
  await table.rest();
  expect(delvers(gm).map(({ name }) => name)).toEqual(["Tuppence", "Doctor Quill"]);
});

test("a GM in two tabs, a second GM and repeated clicks make one character", async ({ table }) => {
  const [gm, , assistant, player] = await table.joinAll("Gamemaster", "Gamemaster", "Assistant", "Player 1");
  assistant.hold();
  await offer(assistant);
  await offer(gm);
  assistant.release();
  await table.rest();
  player.hold();
  await press(choice(player), "Roll one for me", "Roll one for me", "Write my own");
  player.release();
  await table.rest();
  expect(delvers(gm)).toHaveLength(1);
  expect(player.game.user.character.id).toBe(delvers(gm)[0].id);
  await expect(choice(player)).toHaveCount(0);
});

test("a choice waits for a GM who is offline, through a reload, and can be changed meanwhile", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await offer(gm);
  await table.rest();
  await gm.close();
  const [first, second] = await table.joinAll("Player 1", "Player 2");
  await pick(choice(first), "Doctor Quill");
  await first.reload();
  await expect(choice(first)).toContainText("as soon as a GM connects");
  await pick(choice(first), "Tuppence");
  await press(choice(second), "Roll one for me");
  await table.rest();
  await second.close();

  const assistant = await table.join("Assistant");
  await expect(choice(first)).toHaveCount(0);
  expect(characterOf(first)).toBe("Tuppence");
  expect(delvers(assistant)).toHaveLength(2);
});

for (const nth of [1, 2, 3]) {
  test(`a GM's reload after write ${nth} of making a character still makes one`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await press(welcome(gm, OUBLIETTES), "Write my own story", "Make characters");
    await table.rest();
    gm.cutAfterWrite(nth);
    await pick(choice(player), "Tuppence");
    await table.rest();
    await gm.reload();
    await expect(choice(player)).toHaveCount(0);
    expect([delvers(gm).length, characterOf(player)]).toEqual([1, "Tuppence"]);
    expect(Object.keys(gm.game.actors.getName("My own story").system.party)).toEqual([player.game.user.character.id]);
  });
}

test("only what was offered can be had, one each, and nothing once the offer is closed", async ({ table }) => {
  const [gm, first, second] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const villain = await settled(gm, gm.api.oubliettes.createDelver({ name: "The villain" }));
  await offer(gm);
  await pick(choice(first), "Tuppence");
  await table.rest();
  const request = first.game.user.getFlag("oubliettes-lethe", "request");
  const ask = (client, changes) =>
    settled(client, client.game.user.setFlag("oubliettes-lethe", "request", { ...request, isDone: false, ...changes }));
  await ask(second, { detail: villain.uuid });
  await ask(first, { detail: villain.uuid });
  expect(delvers(gm).map(({ name }) => name)).toEqual(["The villain", "Tuppence"]);
  expect(second.get(villain.uuid).isOwner).toBe(false);

  await pick(waiting(gm), "Still choosing");
  await press(gm.window("Make characters"), "Stop asking");
  await expect(choice(second)).toHaveCount(0);
  await ask(second, { kind: "roll" });
  expect(delvers(gm)).toHaveLength(2);
});

test("a closed window is opened from the bar, a character can be kept, and a deleted one is chosen anew", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await offer(gm);
  await expect(choice(player)).toBeVisible();
  await closeWindows(player);
  await press(waiting(player), "Choose your character");
  await press(choice(player), "Keep Wren");
  await expect(choice(player)).toHaveCount(0);
  await expect(button(rolls(player), "Climbing")).toHaveCount(1);

  await deleteDocument(gm, wren);
  await pick(choice(player), "Tuppence");
  await table.rest();
  await deleteDocument(gm, player.game.user.character.uuid);
  await gm.reload();
  expect(delvers(gm)).toEqual([]);
  await pick(choice(player), "Tuppence");
  await table.rest();
  expect(characterOf(player)).toBe("Tuppence");
});

test("asking again is a new session zero, whose delver takes the place of the old one", async ({ table }) => {
  const [gm, first, second] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  await press(welcome(gm, OUBLIETTES), "Write my own story", "Make characters");
  await pick(choice(first), "Tuppence");
  await pick(choice(second), "Doctor Quill");
  await offer(gm);
  await press(choice(first), "Keep Tuppence");
  await pick(choice(second), "Mother Nettle");
  expect(await seats(gm)).toEqual(["Tuppence", "Mother Nettle"]);
});

test("a second story gets the new characters, and the first keeps its party", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await press(welcome(gm, OUBLIETTES), "Import the adventure", "Make characters");
  await pick(choice(player), "Tuppence");
  await press(bar(gm), /^Start: /, "End scene");
  await press(welcome(gm, OUBLIETTES), "Write my own story", "Make characters");
  await expect(choice(player)).toContainText("My own story");
  await pick(choice(player), "Doctor Quill");
  await table.rest();
  const partyOf = (name) =>
    Object.keys(gm.game.actors.getName(name).system.party).map((id) => gm.game.actors.get(id).name);
  expect(["The Thirteenth Stroke", "My own story"].map(partyOf)).toEqual([["Tuppence"], ["Doctor Quill"]]);
});

test("survivors who were made before the journey, or kept, are in its party, and the bar follows the offer", async ({
  table,
}) => {
  const [gm, first, second] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  await offer(gm, LETHE);
  await pick(choice(first), "Mr Pell");
  await press(welcome(gm, LETHE), "Write my own story");
  await pick(choice(second), "Juno Okafor");
  expect(await seats(gm)).toHaveLength(2);
  await press(bar(gm), "Start a situation", "End situation");

  await offer(gm);
  await pick(choice(first), "Tuppence");
  await expect(rolls(first).getByRole("button", { name: "Plain roll" })).toHaveCount(1);
  await offer(gm, LETHE);
  await press(choice(first), "Keep Mr Pell");
  await expect(bar(first)).toContainText("Situation 1 is over");
  expect(characterOf(first)).toBe("Mr Pell");
});

test("a pasted character is checked at once, and is whole even if it is made while its player is away", async ({
  table,
}) => {
  const [gm, first, second] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  await offer(gm, LETHE);
  await paste(first, "Name: Wren\nGood at: Climbing");
  expect(await first.notifications().elements()).toHaveLength(1);
  expect(gm.game.actors.size).toBe(0);
  await paste(first, "Mara Voss: Nurse, Stubborn, Mend");
  await expect(first.window("Mara Voss")).toContainText("Stubborn");
  await expect(button(rolls(first), "Mend")).toHaveCount(1);

  await gm.close();
  await paste(second, "Odo: Ferryman, Patient, Row");
  await second.close();
  await (await table.join("Gamemaster")).rest();
  const back = await table.join("Player 2");
  await expect(button(rolls(back), "Ferryman")).toHaveCount(1);
  expect(characterOf(back)).toBe("Odo");
});

test("Write my own story opens one blank story at its plan, however often it is clicked", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await press(welcome(gm, LETHE), "Write my own story", "Write my own story");
  await expect(gm.window("My own story")).toContainText("No situation is prepared.");
  expect([gm.game.actors.size, gm.game.scenes.active.name]).toEqual([1, "The Ferry"]);
});

test("Foundry's own character picker gives way to the choice", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { DocumentSheetV2, HandlebarsApplicationMixin } = player.foundry.applications.api;
  const picker = new (HandlebarsApplicationMixin(DocumentSheetV2))({ document: player.game.user });
  await picker.render({ force: true });
  expect(picker.rendered).toBe(true);
  await offer(gm);
  await expect(choice(player)).toHaveCount(1);
  expect(picker.rendered).toBe(false);
});

for (const hook of ["preCreateActor", "preUpdateActor"]) {
  test(`a player is told of a veto in the GM's ${hook}, and can make the same choice again`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await press(welcome(gm, OUBLIETTES), "Write my own story", "Make characters");
    await table.rest();
    const veto = gm.Hooks.on(hook, () => false);
    await pick(choice(player), "Tuppence");
    await expect(choice(player).getByRole("status")).toContainText("Foundry did not save that");
    await table.rest();
    gm.Hooks.off(hook, veto);
    await pick(choice(player), "Tuppence");
    await expect(choice(player)).toHaveCount(0);
    expect([delvers(gm).length, characterOf(player)]).toEqual([1, "Tuppence"]);
  });
}

for (const [title, wrong, right, text, trait] of [
  [OUBLIETTES, "Tuppence", "Doctor Quill", "Name: Odo\nGood at: Rowing\nBad at: Lying", "Rowing"],
  [LETHE, "Mr Pell", "Juno Okafor", "Odo: Ferryman, Patient, Row", "Ferryman"],
]) {
  test(`${title}: a pick can be given back until play begins, and is then free for others`, async ({ table }) => {
    const [gm, first, second] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    await press(welcome(gm, title), "Write my own story", "Make characters");
    await pick(choice(first), wrong);
    await press(bar(first), "Choose another character");
    await pick(choice(first), right);
    await expect(choice(first)).toHaveCount(0);
    expect(await seats(gm)).toEqual([expect.stringContaining(right)]);
    await pick(choice(second), wrong);
    await table.rest();
    expect([first, second].map(characterOf)).toEqual([right, wrong]);
    expect(first.game.actors.getName(wrong).isOwner).toBe(false);
    expect(await seats(gm)).toHaveLength(2);

    await settled(second, second.game.user.character.update({ "system.notes": "<p>My secret</p>" }));
    await expect(waiting(second)).toHaveCount(0);
    await press(bar(gm), /^Start a/);
    await expect(waiting(first)).toHaveCount(0);
  });

  test(`${title}: pasted prose is answered with the pattern, and outlasts a reload`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await offer(gm, title);
    for (const prose of [
      "Wren is a small thief. She is good at climbing, and bad at lying.",
      "Wren, a thief\n\nShe climbs well: better than anyone.\n\nShe wants to go home.",
      "# Wren\n\nA small thief.\n\n## Her past\n\nShe left home.",
    ]) {
      await paste(player, prose);
      await expect(player.notification()).toContainText("each on its own line: Name: …");
      await closeWindows(player);
      await player.reload();
      expect((await choice(player).getByRole("textbox").element()).value).toBe(prose);
    }
  });

  for (const language of ["en", "de", "es", "fr", "it", "pt-BR"]) {
    test(`${title}: the example in the picker can be pasted, in ${language}`, async ({ table }) => {
      const gm = await table.join("Gamemaster");
      const player = await table.join("Player 1", { language });
      await offer(gm, title);
      const window = player.page.locator("#ol-choice");
      await window.locator("summary").click();
      const { placeholder } = await window.locator("textarea").element();
      await window.locator("textarea").fill(placeholder);
      await window.locator('[data-action="usePasted"]').click();
      await expect(window).toHaveCount(0);
      const { name, items } = player.game.user.character;
      const [firstLine, ...lines] = placeholder.split("\n");
      expect([name, items.size]).toEqual([firstLine, lines.length]);
    });
  }

  test(`${title}: a pasted character is filled in even if the GM has given it an item`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await offer(gm, title);
    await table.rest();
    await gm.close();
    await paste(player, text);
    await player.close();
    const later = await table.join("Gamemaster");
    await later.rest();
    const gift = { type: title === LETHE ? "trait" : "bonus", name: "Gift" };
    await settled(later, later.game.actors.getName("Player 1").createEmbeddedDocuments("Item", [gift]));
    const back = await table.join("Player 1");
    await expect(button(rolls(back), trait)).toHaveCount(1);
    expect(back.game.actors.getName("Odo").items.map(({ name }) => name)).toContain("Gift");
  });

  test(`${title}: with no story, the GM starts from the bar`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await offer(gm, title);
    await pick(choice(player), wrong);
    await expect(button(bar(player), /^Start a/)).toHaveCount(0);
    await press(bar(gm), /^Start a/);
    await expect(button(bar(gm), /^End /)).toHaveCount(1);
    expect(await seats(player)).toEqual([expect.stringContaining(wrong)]);
  });
}

test("the picker labels each trait", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await offer(gm);
  await expect(choice(player).getByRole("button", { name: "Tuppence" })).toContainText(/Good at.+Bad at.+Wants/s);
  await offer(gm, LETHE);
  await expect(choice(player).getByRole("button", { name: "Mr Pell" })).toContainText(/Noun.+Adjective.+Verb/s);
});

for (const type of ["delver", "survivor"]) {
  test(`a ${type} whom no player has is on nobody's bar, and the GM is still offered characters`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    await press(welcome(gm, type === "delver" ? OUBLIETTES : LETHE), "Import the adventure");
    await gm.globals.Actor.create({ name: "The Understudy", type });
    await table.rest();
    expect([await seats(gm), await seats(player)]).toEqual([[], []]);
    await expect(button(bar(gm), "Make characters")).toHaveCount(1);
  });
}

const ODO = "Name: Odo\nGood at: Rowing\nBad at: Lying";

async function pickTuppence(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await press(welcome(gm, OUBLIETTES), "Write my own story", "Make characters");
  await pick(choice(player), "Tuppence");
  await table.rest();
  return { gm, player };
}

test("a character that is pasted in place of a pick is filled in", async ({ table }) => {
  const { gm, player } = await pickTuppence(table);
  await press(bar(player), "Choose another character");
  await paste(player, ODO);
  await expect(button(rolls(player), "Rowing")).toHaveCount(1);
  expect(await seats(gm)).toEqual([expect.stringContaining("Odo")]);
});

test("a paste that waits for a GM is not written over a pick that its player has edited since", async ({ table }) => {
  const { gm, player } = await pickTuppence(table);
  await gm.close();
  await press(bar(player), "Choose another character");
  await paste(player, ODO);
  await settled(player, player.game.user.character.update({ "system.notes": "<p>Mine</p>" }));
  const later = await table.join("Gamemaster");
  expect(await seats(later)).toEqual([expect.stringContaining("Odo")]);
  const own = delvers(player).map(({ name, items, isOwner }) => [name, items.size, isOwner]);
  expect(own).toEqual([
    ["Tuppence", 4, true],
    ["Odo", 2, true],
  ]);
});

test("a player whose second choice is vetoed can have their first again", async ({ table }) => {
  const { gm, player } = await pickTuppence(table);
  gm.Hooks.on("preCreateActor", () => false);
  await press(bar(player), "Choose another character");
  await pick(choice(player), "Doctor Quill");
  await expect(choice(player)).not.toContainText("Taken");
  await pick(choice(player), "Tuppence");
  await expect(choice(player)).toHaveCount(0);
  expect([characterOf(player), player.game.user.character.isOwner]).toEqual(["Tuppence", true]);
});

test("a pick from which its player has deleted a trait cannot be given back", async ({ table }) => {
  const { player } = await pickTuppence(table);
  await deleteDocument(player, player.game.user.character.items.contents[0].uuid);
  await expect(waiting(player)).toHaveCount(0);
});
