import { closeWindows, press } from "../support/controls.ts";
import {
  addItem,
  clearChat,
  createDocument,
  deleteDocument,
  exported,
  setSetting,
  settled,
  update,
} from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget } from "../support/lethe.ts";
import { correct, createDelvers, endScene, rollEach, startScene } from "../support/oubliettes.ts";

async function attempt(client, delver, face, words) {
  client.forceDice(face);
  return settled(client, client.api.oubliettes.rollTrial(client.get(delver), { attempt: words }));
}

async function journal(gm) {
  const { pages } = await settled(gm, gm.api.writeChronicle());
  await closeWindows(gm);
  return pages.map(({ text }) => text.content.replace(/<[^>]+>/g, "").split("\n"));
}

test("public attempts outlive the chat and their delver, and private or void ones are never told", async ({
  table,
}) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren], { name: "Market", dangerous: false });
  await attempt(player, wren, 2, "Haggle");
  const concealed = await attempt(player, wren, 6, "Secret bribe");
  await update(gm, concealed.uuid, { whisper: [gm.game.user.id] });
  await player.setVisibility("gm");
  await attempt(player, wren, 6, "Secret theft");
  const tracker = await gm.open(campaign);
  await press(tracker, "Turn dangerous");
  await attempt(player, wren, 6, "Secret knife");
  await player.setVisibility("public");
  await attempt(player, wren, 6, "Secret slip");
  await correct(tracker, "Wren", 2, "Void");
  await attempt(player, wren, 1, "Run");
  await correct(tracker, "Wren", 3, "Flip");
  await settled(gm, gm.api.oubliettes.endScene({ summary: "They get away.\nJust." }));
  expect(JSON.stringify(player.get(campaign))).not.toMatch(/bribe|theft|knife/);

  await clearChat(gm);
  await deleteDocument(gm, wren);
  const story = [
    "1. Market",
    "With Wren.",
    "Wren tries this, and fails: Haggle",
    "Wren tries this, and succeeds: Run",
    "They get away.",
    "Just.",
  ];
  expect(await journal(gm)).toEqual([[...story, "2 successes: a win."]]);
  await setSetting(gm, "journalNumbers", false);
  expect(await journal(gm)).toEqual([story]);
});

for (const dangerous of [true, false]) {
  const kind = dangerous ? "dangerous" : "casual";

  test(`an attempt in a ${kind} scene follows its card's privacy after the scene has ended`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const [wren] = await createDelvers(gm, "Wren");
    const { campaign } = await startScene(gm, [wren], { dangerous });
    const open = await attempt(player, wren, 6, "Steal");
    await player.setVisibility("gm");
    const hidden = await attempt(player, wren, 6, "Confess");
    await endScene(gm);
    await update(player, open.uuid, { whisper: [gm.game.user.id] });
    await update(gm, hidden.uuid, { whisper: [] });
    await clearChat(gm);
    expect((await journal(gm))[0].filter((line) => line.includes("tries"))).toEqual([
      "Wren tries this, and succeeds: Confess",
    ]);
    expect(JSON.stringify(player.get(campaign))).not.toContain("Steal");
  });

  test(`a delver who is deleted in a ${kind} scene leaves their attempts, and it cannot be put back`, async ({
    table,
  }) => {
    const gm = await table.join("Gamemaster");
    const [wren] = await createDelvers(gm, "Wren");
    const { campaign } = await startScene(gm, [wren], { dangerous });
    await attempt(gm, wren, 1, "Leap");
    await deleteDocument(gm, wren);
    await expect(await gm.open(campaign)).not.toContainText("Undo start");
    await endScene(gm);
    expect((await journal(gm))[0]).toContain("Wren tries this, and fails: Leap");
  });
}

test("neither an edit to an old story nor a copy changes which is recapped", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { scene } = await startScene(gm, [], { dangerous: false });
  await endScene(gm);
  const { parent: journey } = await settled(gm, gm.api.lethe.startSituation({ name: "Quay" }));
  await settled(gm, journey.clone({ name: "Copy" }, { save: true }));
  await update(gm, scene, { "system.summary": "Reworded" });
  await expect(gm.card((await settled(gm, gm.api.recap())).id)).toContainText(/A new journey.*Quay/s);
});

test("a recap tells the last three scenes of the story last played, and what the party holds", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await expect(gm.api.recap()).rejects.toThrow("Nothing has happened yet");
  await forget(gm, await createSurvivor(gm), "Nurse");
  await table.pass(1000);
  const [wren] = await createDelvers(gm, "Wren");
  const play = async (name, dangerous, description = "") => {
    const started = await startScene(gm, [wren], { name, dangerous });
    await update(gm, started.scene, { system: { description } });
    if (dangerous) await rollEach(gm, wren, 6);
    await endScene(gm);
    return started;
  };
  await play("Gate", false);
  await play("Inn", false, '<p>A fire.</p><section class="secret"><p>A spy</p></section>');
  await update(gm, (await play("Stair", true)).scene, { "system.summary": "Down they go." });
  const { campaign } = await play("Well", true);
  await update(gm, campaign, { "system.assets": { a: { name: "Map", state: "held" }, b: { name: "Key" } } });

  await expect(player.api.recap()).rejects.toThrow("Only a GM");
  const { id } = await settled(gm, gm.api.recap());
  await expect(player.card(id)).toContainText(
    /Previously… A new campaign Before that ?Gate 2\. Inn ?A fire\. 3\. Stair ?Down they go\. 4\. Well ?The party holds its ground, and no more\. The party holds Map\.$/,
  );
});

test("a journal page follows its story's name, and an older backup does not shorten it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, [], { name: "Gate", dangerous: false });
  await endScene(gm);
  const backup = exported(gm, campaign);
  await journal(gm);
  await update(gm, campaign, { name: "Descent" });
  await startScene(gm, [], { name: "Well", dangerous: false });
  await endScene(gm);
  await journal(gm);
  expect(gm.game.journal.contents[0].pages.map(({ name }) => name)).toEqual(["Descent"]);

  await settled(gm, gm.get(campaign).importFromJSON(backup));
  expect(await journal(gm)).toEqual([["1. Gate", "2. Well"], ["1. Gate"]]);
});

/** Gives all that a player is shown of a story, and its journal page. */
async function everywhere(gm, player, story) {
  const { id } = await settled(gm, gm.api.recap());
  const sheet = await player.open(story);
  await press(sheet, "Scene");
  const scenePage = await sheet.innerHTML();
  await press(sheet, "Story", "Save the book");
  const book = (await player.savedFiles()).at(-1).text.replace(/base64,[\w+/=]+/g, "");
  const cards = (await player.cards().elements()).map(({ innerHTML }) => innerHTML).join("");
  const shown = [scenePage, await sheet.innerHTML(), book, cards, await player.card(id).innerHTML()];
  await closeWindows(player);
  return [...shown, (await journal(gm)).join("\n")];
}

test("a link to a scene to come or a GM's page leaves no name and no broken sentence", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  const notes = await createDocument(gm, "JournalEntry", { name: "Zqx notes" });
  const map = await createDocument(gm, "JournalEntry", { name: "The Map", ownership: { default: 2 } });
  const [gate] = await addItem(gm, campaign, { type: "scene", name: "Gate", system: { dangerous: true } });
  const [crypt] = await addItem(gm, campaign, { type: "scene", name: "Zqx Crypt" });
  const outcome = `<p>They find @UUID[${crypt.uuid}]{a door}. <em>Go to</em> @UUID[${crypt.uuid}]{Zqx Crypt}. They keep @UUID[${map}].</p><p>Consult @UUID[${notes}].</p>`;
  const description = `<p>Rain falls. Beyond lies @UUID[.${crypt.id}]{the zqx crypt}. Consult [[/gmr 1d6 # Zqx]]. [[/r 1d6]]{Listen}</p>`;
  await update(gm, gate.uuid, { system: { description, outcomes: { win: outcome } } });
  await press(await gm.open(campaign), "Plan", "Start: Gate");
  await rollEach(gm, wren, 6, 6);
  await endScene(gm);
  const told = "They find a door. They keep The Map.";
  expect(gate.system.summary).toBe(told);
  await expect(player.cards().locator("a.inline-roll")).toHaveText("Listen");

  const storedBy020 = "They find a door. Go to Zqx Crypt. They keep The Map.\nConsult Zqx notes.";
  for (const summary of [told, storedBy020]) {
    await update(gm, gate.uuid, { system: { summary, preparedSummary: "" } });
    for (const shown of await everywhere(gm, player, campaign)) {
      expect(shown).toContain(told);
      expect(shown).not.toMatch(/zqx|Go to|Consult|Beyond/i);
    }
  }
  await press(await gm.open(campaign), "Scene", "Start: Zqx Crypt");
  expect((await journal(gm)).join()).toMatch(/Rain falls\. Beyond lies .*Go to Zqx Crypt\./);

  const card = gm.game.messages.find(({ type }) => type === "outcome");
  await update(gm, card.uuid, { "system.summary": storedBy020 });
  await deleteDocument(gm, campaign);
  await expect(player.card(card.id)).toContainText("They find a door.");
  await expect(player.card(card.id)).not.toContainText("Zqx notes");
});
