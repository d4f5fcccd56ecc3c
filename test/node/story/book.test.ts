import { act, endSituation, startFerry, startSituation } from "../lethe/journey-support.ts";
import { button, closeWindows, press, unfold } from "../support/controls.ts";
import { addItem, clearChat, createDocument, deleteDocument, itemUuid, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget, pay, rollAction, storyLines } from "../support/lethe.ts";
import { createDelvers, endScene, rollTrial, startScene } from "../support/oubliettes.ts";

/** The word that is planted wherever the players must not look. */
const MARK = "Zqx";

const secret = `<section class="secret" id="secret-1"><p>${MARK} secret</p></section>`;

/** Saves the book, and gives its file and its page. */
async function saveBook(client, story) {
  await press(await client.open(story), "Story", "Save the book");
  const file = (await client.savedFiles()).at(-1);
  const page = new client.globals.DOMParser().parseFromString(file.text, "text/html");
  const texts = (selector) =>
    [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  // A font is a long run of letters, which could spell anything.
  return { ...file, text: file.text.replace(/base64,[\w+/=]+/g, ""), page, texts };
}

async function attempt(client, delver, face, words) {
  client.forceDice(face);
  return settled(client, client.api.oubliettes.rollTrial(client.get(delver), { attempt: words }));
}

/** Fills the private places that both games' stories have, around a step that is in play. */
async function plantSecrets(gm, story, step, character) {
  const person = (name, description) =>
    createDocument(gm, "Actor", { type: "npc", name, system: { description, want: MARK, notes: MARK } });
  const [shown, hidden] = [await person("Pim", "A boy in a robe."), await person(`${MARK} spy`, MARK)];
  const people = { [gm.get(shown).id]: 1, [gm.get(hidden).id]: 2 };
  const notes = await createDocument(gm, "JournalEntry", {
    name: `${MARK} notes`,
    pages: [{ name: `${MARK} page`, type: "text", text: { content: `<p>${MARK}</p>` } }],
  });
  const page = gm.get(notes).pages.contents[0].uuid;
  const [later] = await addItem(gm, story, {
    type: gm.get(step).type,
    name: `${MARK} later`,
    system: { description: MARK, summary: MARK },
  });
  const description = [
    `<p title="${MARK}" class="${MARK}">Rain falls on @UUID[${shown}], who is <em>@UUID[${notes}]{cold}</em>.</p>`,
    secret,
    `<p>@UUID[${hidden}] @UUID[${later.uuid}] @UUID[${later.uuid}]{${later.name}} @UUID[.${later.id}]{${later.name}}</p>`,
    `<p>@UUID[${notes}]{${MARK} notes} @UUID[${page}#trap]{${MARK} trap} @Embed[${page}]{${MARK}}</p>`,
    `<p>[[/gmr 1d6 # ${MARK}]]{${MARK}} <a class="content-link" data-uuid="${page}">${MARK} page</a></p>`,
    `<!-- ${MARK} --><p hidden="hidden">${MARK}</p><p style="display: none">${MARK}</p>`,
    `<document-embed uuid="${page}"><p>${MARK}</p></document-embed>`,
  ].join("");
  await update(gm, step, { system: { description, notes: MARK, people } });
  await update(gm, story, { system: { notes: MARK, people, assets: { a: { name: MARK, note: MARK } } } });
  await update(gm, character, { system: { notes: MARK, description: MARK }, "ownership.default": 0 });
  await press(await gm.open(shown), "Show to players");
  await update(gm, shown, { name: `${MARK} unmasked`, "system.description": MARK });
  await closeWindows(gm);
}

async function expectOnePublicBook(gm, player, story) {
  const [book, playersBook] = [await saveBook(gm, story), await saveBook(player, story)];
  expect(book.text).not.toContain(MARK);
  expect(playersBook.text).toBe(book.text);
  expect(book.texts(".framing p")).toEqual(["Rain falls on Pim, who is cold."]);
  expect(book.texts(".cast.is-minor li")).toEqual(["P Pim A boy in a robe."]);
  return book;
}

test("a campaign's book holds nothing private, and is the same for the GM and for a player", async ({ table }) => {
  const [gm, player, onlooker] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign, scene } = await startScene(gm, [wren], { name: "The Well" });
  await plantSecrets(gm, campaign, scene, wren);
  const outcomes = { failure: MARK, draw: MARK, win: MARK, bigWin: `<p>They get down.</p>${secret}` };
  await update(gm, scene, { system: { outcomes, opening: MARK, reward: { name: MARK }, allowance: 6 } });
  await attempt(player, wren, 1, "Jump");
  await attempt(player, wren, 6, "Climb");
  await update(gm, (await attempt(player, wren, 6, `${MARK} concealed`)).uuid, { whisper: [gm.game.user.id] });
  for (const mode of ["gm", "blind", "self"]) {
    await player.setVisibility(mode);
    await attempt(player, wren, 6, `${MARK} ${mode}`);
  }
  await endScene(gm);
  const open = await startScene(gm, [wren], { name: "The Floor" });
  await update(gm, open.scene, { "system.summary": MARK });
  await attempt(player, wren, 6, `${MARK} still open`);

  const book = await expectOnePublicBook(gm, onlooker, campaign);
  expect(book.texts(".chapter h2")).toEqual(["The Well", "The Floor"]);
  expect(book.texts(".attempt")).toEqual(["Wren Jump in vain", "Wren Climb"]);
  expect(book.texts(".chapter > p")).toEqual([
    "The party meets Pim.",
    "They get down.",
    "This scene is still being played.",
  ]);
});

test("a journey's book holds nothing private, and is the same for the GM and for a player", async ({ table }) => {
  const [gm, player, onlooker] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const mara = await createSurvivor(gm, "Player 1");
  const situation = await startSituation(gm, { name: "The Quay", threats: [`${MARK} unused`] });
  const journey = situation.parent.uuid;
  await plantSecrets(gm, journey, situation.uuid, mara);
  await act(player, mara, 4, "Row");
  await act(player, mara, 5, "Bail");
  for (const mode of ["gm", "blind", "self"]) {
    await player.setVisibility(mode);
    await act(player, mara, 1, `${MARK} ${mode}`, MARK);
  }
  await update(gm, itemUuid(gm, mara, "Mend"), { "system.description": `${MARK} memory` });
  await forget(player, mara, "Mend", { attempt: MARK, threats: [MARK] });
  await endSituation(gm, { summary: "They cast off." });

  const book = await expectOnePublicBook(gm, onlooker, journey);
  expect(book.texts(".attempt")).toEqual(["Mara Row The lamp dies A glancing blow", "Mara Bail"]);
  expect(book.texts(".chapter > p")).toEqual(["The party meets Pim.", "They cast off."]);
});

test("the cast keeps deleted characters and people, and names a renamed one once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  const { campaign } = await startScene(gm, [wren, osk], { dangerous: false });
  const pim = await createDocument(gm, "Actor", { type: "npc", name: "Pim" });
  await press(await gm.open(pim), "Show to players");
  await endScene(gm);
  await update(gm, osk, { name: "Osk the Bold", "ownership.default": 1 });
  for (const uuid of [wren, pim]) await deleteDocument(gm, uuid);
  await clearChat(gm);

  const { texts } = await saveBook(gm, campaign);
  expect(texts(".cast li > div > *").sort()).toEqual([
    "Good at Brawling Carries Maul Bad at Reading Wants Pay the debt",
    "Osk goes down shafts.",
    "Osk the Bold",
    "Pim",
    "Wren",
  ]);
  expect(await storyLines(gm)).toContain("The party meets Pim.");
});

test("everyone is in each chapter in which they acted, with one wordless roll at most", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(gm, [wren, osk, ilse]);
  await update(gm, campaign, { [`flags.${gm.game.system.id}.credits`]: { author: "A. <Writer>", licence: "CC0" } });
  await rollTrial(gm, wren, [6]);
  await rollTrial(gm, wren, [6, 6], "Climbing");
  await rollTrial(gm, wren, [6, 6], "Climbing");
  await rollTrial(gm, ilse, [1, 1], "Running");
  await rollTrial(gm, osk, [6, 6], "Maul");
  await attempt(gm, osk, 6, "I hold the door.");
  await press(await gm.open(campaign), "Party", "Remove from the party: Ilse");
  await endScene(gm);
  await startScene(gm, [wren], { dangerous: false });
  await rollTrial(gm, wren, [6, 6], "Climbing");
  await rollTrial(gm, wren, [1, 1], "Rope");
  await endScene(gm);

  const { texts } = await saveBook(gm, campaign);
  expect(texts(".attempt")).toEqual([
    "Wren relies on “Climbing”, and it works. Ilse is let down by “Running”.",
    "Osk I hold the door.",
    "Wren relies on “Rope”, and it is not enough.",
  ]);
  expect(texts(".cast h3")).toEqual(["Wren", "Osk", "Ilse"]);
  expect(texts(".chapter > p").join()).not.toMatch(/\d/);
  expect(texts(".credit")).toEqual([
    "Based on “A new campaign”, by A. <Writer>.",
    "Licence of the original story: CC0",
  ]);
});

test("a journey's prose has no die's name beside prepared words, and no bare roll by one who speaks", async ({
  table,
}) => {
  const { gm, player, mara, journey } = await startFerry(table);
  await act(player, mara, 3, "Row");
  await press(await gm.open(journey), "End situation", "Start: The Deck");
  await pay(player, mara, 6);
  const { id } = await settled(player, player.globals.ChatMessage.create({ content: "Mara bails." }));
  await press(player.card(id), "Keep in the story");
  await endSituation(gm);

  const { texts } = await saveBook(gm, journey);
  expect(texts(".attempt, .summary")).toEqual(["Mara Row The lamp dies… It gutters.", "Mara bails."]);
});

test("forgotten words fade in their chapter, in the cast and on the last page", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm, "Player 1");
  const ivo = await createSurvivor(gm, "Player 2", { name: "Ivo", noun: "Cook", adjective: "Kind", verb: "Sing" });
  await update(gm, itemUuid(gm, mara, "Nurse"), { "system.description": "The night ward." });
  const { uuid: journey } = (await startSituation(gm, { name: "The Quay" })).parent;
  await forget(gm, mara, "Nurse");
  await forget(gm, ivo, "Sing");
  await endSituation(gm);
  await update(gm, mara, { name: "Mara Vane" });
  await press(await gm.open(journey), "Story", "End the journey");
  await deleteDocument(gm, ivo);
  await forget(gm, mara, "Mend");

  const { texts } = await saveBook(gm, journey);
  expect(texts(".forgetting")).toEqual(["Nurse Mara forgets “Nurse”. The night ward.", "Sing Ivo forgets “Sing”."]);
  expect(texts(".cast h3, .traits")).toEqual(["Mara Vane", "Nurse · Stubborn · Mend", "Ivo", "Cook · Kind · Sing"]);
  expect(texts(".cast .fading")).toEqual(["Nurse", "Sing"]);
  expect(texts(".forgotten .fading")).toEqual(["Nurse", "Sing"]);
  expect(texts(".is-ending p")).toContain("Ivo still remembers: Cook and Kind.");
  expect(texts(".numbers")).toEqual([]);
});

test("users' text stays text, and a story that has not begun offers no book", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const text = '</title></style><img src=x onerror="alert(1)"> {{title}} & ../סיפור';
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: text, system: { description: text } });
  const tracker = await gm.open(campaign);
  await press(tracker, "Story");
  await expect(button(tracker, "Save the book")).toHaveCount(0);

  const [wren] = await createDelvers(gm, "Wren");
  await update(gm, wren, { name: text });
  await addItem(gm, campaign, { type: "scene", name: text });
  await press(tracker, "Plan", `Start: ${text}`);
  await update(gm, gm.get(campaign).items.contents[0].uuid, { [`system.party.${gm.get(wren).id}`]: text });
  await attempt(gm, wren, 6, text);
  await settled(gm, gm.api.oubliettes.endScene({ summary: text }));

  const { name, type, page, texts } = await saveBook(gm, campaign);
  expect([name, type]).toEqual(["title-style-img-src-x-onerror-alert-1-title-סיפור.html", "text/html"]);
  expect(texts("title, h1, .premise, .cast h3, .chapter h2, .attempt p, .summary")).toEqual(Array(8).fill(text));
  expect([...page.querySelectorAll("img, script")]).toEqual([]);
});

test("two GMs who write the first journal at once get one entry, with one page", async ({ table }) => {
  table.allowError("already exists");
  const gms = await table.joinAll("Gamemaster", "Assistant");
  await startScene(gms[0], [], { name: "Gate", dangerous: false });
  await Promise.all(gms.map((gm) => gm.api.writeChronicle()));
  await table.rest();
  for (const { game } of gms) expect(game.journal.map(({ pages }) => pages.size)).toEqual([1]);
});

test("the book lists a trait that a private push took, once its situation has ended", async ({ table }) => {
  const { gm, player, mara, journey } = await startFerry(table);
  await player.setVisibility("gm");
  await forget(player, mara, "Mend");
  expect((await saveBook(gm, journey)).texts(".forgotten li")).toEqual([]);
  await endSituation(gm);
  expect((await saveBook(gm, journey)).texts(".forgotten li")).toEqual(["Mend"]);
});

test("one threat can be struck without its action, and a struck action takes its threats", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const mara = await createSurvivor(gm, "Player 1");
  const journey = (await startSituation(gm, { name: "The Quay" })).parent.uuid;
  await rollAction(player, mara, [], { attempt: "Row", threats: ["Spiders", "Rain"] });
  const sheet = await gm.open(journey);
  await press(sheet, "Story");
  await unfold(sheet, "Strike lines");

  await press(sheet, /^Strike: .*Spiders/);
  expect((await saveBook(player, journey)).texts(".attempt")).toEqual(["Mara Row Rain"]);
  await expect(await player.open(journey)).toContainText(/Row.*Rain/s);
  await expect(await player.open(journey)).not.toContainText("Spiders");
  expect((await storyLines(gm)).join()).not.toContain("Spiders");

  await press(sheet, /^Strike: .*Row/);
  expect((await saveBook(player, journey)).text).not.toContain("Rain");
  await expect(await player.open(journey)).not.toContainText("Rain");
});
