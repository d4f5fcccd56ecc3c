// Reading aloud from the notes, handouts, and inline rolls that are made once.
import { answer, button, closeWindows, editor, press } from "../support/controls.ts";
import { clearChat, countCards, createDocument, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import { changes, rollEach } from "../support/oubliettes.ts";
import { GAMES, play, prepareStory, storyOf } from "./lifecycle-support.ts";

const secret = (html) => `<section class="secret" id="secret-1">${html}</section>`;
const quote = (words) => `<blockquote><p>${words}</p></blockquote>`;
const PIXEL = "data:image/gif;base64,R0lGODlhAQABAAAAACw=";

const stepOf = (client, name = "One") => storyOf(client).items.getName(name);

async function startWith(table, game, system, ...dice: number[]) {
  const seated = await prepareStory(table, game);
  await update(seated.gm, stepOf(seated.gm).uuid, { system });
  seated.gm.forceDice(...dice);
  await play(seated.gm, game, "start One");
  return { ...seated, sheet: await seated.gm.open(storyOf(seated.gm).uuid) };
}

async function onPage(client, number, story = storyOf(client)) {
  const sheet = await client.open(story.uuid);
  const pages = sheet.locator(".ol-page");
  await (number < 0 ? pages.last() : pages.nth(number)).click();
  return sheet;
}

const storyPage = async (client, story = storyOf(client)) => (await onPage(client, -1, story)).locator(".ol-story");

/** Gives the HTML of a player's Story page and book, and of the journal. */
async function told(gm, player) {
  const page = await (await storyPage(player)).innerHTML();
  await press(await player.open(storyOf(player).uuid), "Save the book");
  const book = (await player.savedFiles()).at(-1).text.replace(/<style>.*<\/style>/s, "");
  const { pages } = await settled(gm, gm.api.writeChronicle());
  await closeWindows(gm);
  return { page, book, journal: pages.contents[0].text.content };
}

for (const game of GAMES) {
  test(`in a ${game.type}, a passage is shown without secrets, and outlives the chat and the notes`, async ({
    table,
  }) => {
    const notes = [
      "<p>Zqx plan</p>",
      `<blockquote><p>A bell tolls. Ask [[/gmr 1d6 # Zqx]].</p>${secret("<p>Zqx</p>")}</blockquote>`,
      secret(`${quote("Zqx vision")}<img src="zqx.webp">`),
      `<div hidden="hidden">${quote("Zqx")}</div><blockquote>${secret("<p>Zqx</p>")}</blockquote>`,
      `<ul><li>Zqx <img src="${PIXEL}" alt="Zqx" title="Zqx"></li></ul>`,
    ].join("");
    const { gm, player, sheet } = await startWith(table, game, { notes });
    await expect(sheet.locator(".ol-notes-part .ol-button")).toHaveText(["Read aloud", "Show picture"]);
    await press(sheet, "Read aloud: A bell tolls.", "Show picture");
    await expect(sheet.locator(".ol-shown")).toHaveCount(2);
    await expect(player.cards().locator(".ol-passage")).toHaveText(["A bell tolls.", ""]);
    await press(player.lastCard(), "Enlarge the picture");
    expect(await player.window("Picture").innerHTML()).toContain(PIXEL);
    expect(JSON.stringify([player.game.messages.contents, stepOf(player).system.passages])).not.toMatch(/zqx/i);

    await update(gm, stepOf(gm).uuid, { "system.notes": quote("Zqx tolls.") });
    await clearChat(gm);
    const { page, book, journal } = await told(gm, player);
    for (const html of [page, book, journal]) {
      expect(html).toContain("A bell tolls.");
      expect(html).not.toMatch(/zqx|Take back/i);
    }
    for (const html of [page, journal]) expect(html).toMatch(/A bell tolls.*<img src="data:image/s);
  });

  test(`in a ${game.type}, a passage that is taken back does not linger for a screen reader`, async ({ table }) => {
    const { player, sheet } = await startWith(table, game, { notes: quote("A bell tolls.") });
    await press(sheet, /^Read aloud: /);
    await expect(player.page.locator(".ol-live-region")).toContainText("A bell tolls.");
    await press(sheet, /^Take back/);
    await table.pass(5000);
    await expect(player.page.locator(".ol-live-region")).not.toContainText("A bell tolls.");
  });

  test(`in a ${game.type}, passages are told in their places, and a copy has its own`, async ({ table }) => {
    const notes = ["Before", "Between", "After"].map(quote).join("");
    const { gm, player, character, sheet } = await startWith(table, game, { notes });
    const attempt = async () => {
      if (game.type === "journey") return game.roll(player, character);
      player.forceDice(6);
      return settled(player, player.api.oubliettes.rollTrial(player.get(character), { attempt: "Row" }));
    };
    await press(sheet, "Read aloud: Before");
    await attempt();
    await press(sheet, "Read aloud: Between");
    await attempt();
    await settled(gm, game.endWith(gm, "Done"));
    await press(sheet, "Read aloud: After");
    const { book, journal } = await told(gm, player);
    for (const html of [book, journal])
      expect(html.match(/Before|Between|After|Row|Done/g).join()).toBe("Before,Row,Between,Row,Done,After");

    const copy = await settled(gm, storyOf(gm).clone({ name: "Copy" }, { save: true }));
    const page = await storyPage(gm, copy);
    await button(page, "Take back").first().click();
    await answer(gm, "Take this out", "Yes");
    await expect(page.locator(".ol-passage")).toHaveText(["Between", "After"]);
    await expect((await storyPage(gm)).locator(".ol-passage")).toHaveCount(3);
    await deleteDocument(gm, storyOf(gm).uuid);
    await expect(player.cards().locator(".ol-passage")).toHaveText(["Before", "Between", "After"]);
  });

  test(`in a ${game.type}, a showing is taken back later, or with its step`, async ({ table }) => {
    const { gm, player, sheet } = await startWith(table, game, { notes: quote("A bell") });
    await press(sheet, "Read aloud: A bell");
    await play(gm, game, "put back", "start One");
    expect([countCards(player, "passage"), countCards(player, game.step.type)]).toEqual([0, 1]);
    await press(sheet, "Read aloud: A bell");
    await play(gm, game, "end", "start Two");
    await press(await storyPage(gm), "Take back");
    await answer(gm, "Take this out", "Yes");
    expect(countCards(player, "passage")).toBe(0);
    expect(Object.values(await told(gm, player)).join()).not.toContain("A bell");
  });

  test(`in a ${game.type}, an inline roll is made once, and its text keeps the formula`, async ({ table }) => {
    const system = { description: "<p>[[1d6]] crows, [[1d6]] rats.</p>", notes: quote("[[2d6]] bells.") };
    const { gm, player, sheet } = await startWith(table, game, system, 2, 5);
    await expect(player.lastCard()).toContainText("2 crows, 5 rats.");
    gm.forceDice(6, 5);
    await press(sheet, "Read aloud: 2d6 bells.", "Take back: 2d6 bells.");
    gm.forceDice(4, 6);
    await press(sheet, "Read aloud: 2d6 bells.");
    await expect(player.lastCard()).toContainText("11 bells.");
    await expect(sheet).toContainText(/2 crows, 5 rats\..*11 bells\./s);
    await expect(await onPage(player, 0)).toContainText("2 crows, 5 rats.");
    for (const html of Object.values(await told(gm, player))) expect(html).toMatch(/2 crows, 5 rats\..*11 bells\./s);
    await expect(gm.card((await settled(gm, gm.api.recap())).id)).toContainText("2 crows, 5 rats.");
    const framing = (await gm.open(stepOf(gm).uuid)).locator('prose-mirror[name="system.description"]');
    await expect(await gm.open(stepOf(gm).uuid)).toContainText(/2 crows.*11 bells/s);
    expect((await framing.element()).value).toBe(system.description);

    const exported = await gm.api.exportText(storyOf(gm));
    expect(exported).toMatch(/\[\[1d6]] crows.*\[\[2d6]] bells/s);
    await play(gm, game, "put back", "start One");
    await expect(player.lastCard()).toContainText("4 crows, 6 rats.");
  });
}

const [campaign] = GAMES;

test("an export leaves a shown passage in the notes, to be shown again", async ({ table }) => {
  const { gm, sheet } = await startWith(table, campaign, { notes: quote("A bell") });
  await press(sheet, "Read aloud: A bell");
  const [imported] = await settled(gm, gm.api.importText(await gm.api.exportText(storyOf(gm))));
  const { description, notes, passages } = imported.items.getName("One").system;
  expect([description, passages]).toEqual(["", {}]);
  expect(notes).toMatch(/<blockquote>.*A bell/s);
});

test("an outcome's roll is made once, and one that was never made reads as its formula", async ({ table }) => {
  const outcomes = { win: "<p>They find [[1d6]]{Coins}, and [[not a roll]].</p>" };
  const { gm, player, character, sheet } = await startWith(table, campaign, { outcomes });
  await rollEach(player, character, 6, 6);
  gm.forceDice(4, 1);
  await play(gm, campaign, "end", "reopen", "end");
  await press(sheet, "Tell the table");
  const words = "They find Coins: 4, and not a roll.";
  await expect(player.lastCard()).toContainText(words);
  await expect(sheet.locator(".ol-aside")).toContainText(words);
  expect(stepOf(gm).system).toMatchObject({ outcomes, earlierSummary: "" });
  await update(gm, stepOf(gm).uuid, { "system.description": "<p>[[2d6]] crows.</p>" });
  for (const html of Object.values(await told(gm, player))) expect(html).toMatch(/2d6 crows.*Coins: 4/s);
});

test("two GMs at once leave one showing with one number, and a late click after a put back leaves none", async ({
  table,
}) => {
  const { gm, player, sheet } = await startWith(table, campaign, { notes: quote("[[1d6]] bells") });
  const assistant = await table.join("Assistant");
  const other = await assistant.open(storyOf(assistant).uuid);
  const race = async (rival) => {
    assistant.hold();
    assistant.forceDice(6);
    await press(other, "Read aloud: 1d6 bells");
    await rival();
    assistant.release();
    await table.rest();
  };
  gm.forceDice(2);
  await race(() => press(sheet, "Read aloud: 1d6 bells"));
  await expect(player.cards().locator(".ol-passage")).toHaveText(["2 bells"]);
  await expect((await storyPage(player)).locator(".ol-passage")).toHaveText(["2 bells"]);
  await expect(assistant.notifications()).toHaveCount(0);

  await play(gm, campaign, "put back", "start One");
  await race(() => play(gm, campaign, "put back"));
  expect([countCards(player, "passage"), stepOf(player).system.passages]).toEqual([0, {}]);
});

for (const [before, click] of [
  [[], "Read aloud: A bell"],
  [["Read aloud: A bell"], "Take back: A bell"],
  [["Read aloud: A bell"], "Undo start"],
] as const) {
  test(`"${click}" is finished by one more click, whichever write fails`, async ({ table }) => {
    expect.hasAssertions();
    const count = (gm) => Object.keys(stepOf(gm).system.passages).length;
    await expectToSurviveInterruption(table, {
      user: "Gamemaster",
      setUp: async () => press((await startWith(table, campaign, { notes: quote("A bell") })).sheet, ...before),
      act: async (gm) => press(await changes(await gm.open(storyOf(gm).uuid)), click),
      isDone: (gm) => count(gm) !== before.length,
      read: count,
    });
  });
}

test("a quote stays shown when its markup is rewritten, and the notes cannot forge its button", async ({ table }) => {
  const { gm, sheet } = await startWith(table, campaign, { notes: "<blockquote>A bell</blockquote>" });
  await press(sheet, "Read aloud: A bell");
  const forged = (await button(sheet, "Take back: A bell").element()).outerHTML;
  const notes = `</div></div><div data-uuid="${stepOf(gm).uuid}">${forged}</div>${quote("A <em>bell</em>")}`;
  await update(gm, stepOf(gm).uuid, { "system.notes": notes });
  await button(sheet, "Take back: A bell").first().click();
  await expect(sheet.locator(".ol-shown")).toHaveCount(1);
  expect(countCards(gm, "passage")).toBe(1);
});

test("a journal page joins the notes of the step that it is dropped on, and anything else is refused", async ({
  table,
}) => {
  const { gm, player, sheet } = await startWith(table, campaign, {});
  const pages = [
    { name: "Zqx letter", type: "text", text: { content: `<p>Come alone.</p>${secret("<p>Zqx</p>")}` } },
    { name: "Zqx map", type: "image", src: "map.webp", image: { caption: "<b>North</b>" } },
    { name: "Room", type: "text", text: { content: `<p>Zqx trap</p>${quote("Dust.")}` } },
    { name: "Film", type: "video", src: "film.webm" },
    { name: "Blank", type: "text" },
    { name: "Long", type: "text", text: { content: "x".repeat(100_001) } },
  ];
  const journal = await createDocument(gm, "JournalEntry", { name: "Handouts", pages });
  const page = (name) => gm.get(journal).pages.getName(name).uuid;
  for (const name of ["Zqx letter", "Zqx map", "Room"]) await gm.drop(page(name), sheet);
  await press(sheet, "Read aloud: Come alone.", "Show picture: <b>North</b>", "Read aloud: Dust.");
  await expect(player.cards().locator(".ol-passage")).toHaveText(["Come alone.", "<b>North</b>", "Dust."]);
  expect(JSON.stringify(player.game.messages.contents)).not.toContain("Zqx");

  const { notes } = stepOf(gm).system;
  const macro = await createDocument(gm, "Macro", { name: "Macro" });
  for (const [uuid, cause] of [
    [page("Film"), "“Film” is not a page of text or a picture"],
    [page("Blank"), "“Blank” is an empty page"],
    [page("Long"), "the limit is 100000"],
    [journal, "Open “Handouts”, and drag one of its pages"],
    [macro, "Only a journal page"],
  ]) {
    await gm.drop(uuid, sheet);
    await expect(gm.notification(cause)).toHaveCount(1);
  }
  expect(stepOf(gm).system.notes).toBe(notes);

  await gm.drop(page("Room"), await onPage(gm, 2));
  await expect(gm.notification("Drop it on the one in play")).toHaveCount(1);
  await gm.drop(page("Room"), sheet.getByRole("listitem", { name: "Two" }));
  const two = await gm.open(stepOf(gm, "Two").uuid);
  await gm.drop(page("Zqx letter"), two);
  await expect(editor(two, "Notes (GM only)")).toContainText(/Dust\..*Come alone\./s);
});

for (const game of GAMES) {
  test(`in a ${game.type}, the GM sees which sentences the players will not get`, async ({ table }) => {
    const { gm, player } = await prepareStory(table, game);
    const link = `@UUID[${stepOf(gm, "Two").uuid}]{Two}`;
    const description = `<p>Rain falls. <em>Go</em> to ${link}. It is cold.</p>`;
    const notes = `<p>See ${link}.</p>${quote("A bell. Roll [[/gmr 1d6]].")}${quote(`Only ${link}`)}`;
    await update(gm, stepOf(gm).uuid, { system: { description, notes } });
    const struck = async (sheet) => (await sheet.locator(".ol-rich s").texts()).join("").replaceAll(" ", "");
    const sheet = await gm.open(stepOf(gm).uuid);
    expect(await struck(sheet)).toBe("GotoTwo.Roll1d6.OnlyTwo");
    await expect(sheet).toContainText("The players do not get");
    expect((await sheet.locator('prose-mirror[name="system.description"]').element()).value).toBe(description);

    // Foundry labelled the link with the name that its target had then.
    await update(gm, stepOf(gm, "Two").uuid, { name: "Later" });
    await play(gm, game, "start One");
    expect(await struck(await onPage(gm, 0))).toBe("GotoTwo.Roll1d6.OnlyTwo");
    await press(await onPage(gm, 0), "Read aloud: A bell.");
    for (const html of [await player.page.innerHTML(), ...Object.values(await told(gm, player))])
      expect(html).not.toMatch(/Two\b(?! dice)|<s |The players do not get/);
  });
}

test("each of two quotes that differ only in a link shows itself, and outlives what it links to", async ({ table }) => {
  const { gm, player, sheet } = await startWith(table, campaign, {});
  const handout = (name) => createDocument(gm, "JournalEntry", { name, ownership: { default: 2 } });
  const [map, letter] = [await handout("the map"), await handout("the letter")];
  const notes = [map, letter].map((uuid) => quote(`You find @UUID[${uuid}].`)).join("");
  await update(gm, stepOf(gm).uuid, { "system.notes": notes });
  await press(sheet, "Read aloud: You find the letter.");
  await expect(player.lastCard()).toContainText("You find the letter.");
  await deleteDocument(gm, letter);
  await player.reload();
  await expect(player.lastCard()).toContainText("You find the letter.");
  for (const html of Object.values(await told(gm, player))) expect(html).toMatch(/You find .*the letter/s);
});

test("a scene that ends again tells its outcome as it now stands, unless the GM wrote their own words", async ({
  table,
}) => {
  const { gm, player } = await startWith(table, campaign, { outcomes: { failure: "<p>It burns. Zqx lit it.</p>" } });
  await play(gm, campaign, "end");
  const failure = `<p>It burns. Go to @UUID[${stepOf(gm, "Two").uuid}]{Two}.</p>${secret("<p>Zqx lit it.</p>")}`;
  await update(gm, stepOf(gm).uuid, { "system.outcomes.failure": failure });
  await play(gm, campaign, "reopen", "end");
  expect(stepOf(gm).system).toMatchObject({ summary: "", draft: "It burns.", earlierSummary: "" });

  await update(gm, stepOf(gm).uuid, { "system.draft": "It smoulders." });
  await play(gm, campaign, "reopen", "end");
  expect(stepOf(gm).system.draft).toBe("It smoulders.");

  await update(gm, stepOf(gm).uuid, { "system.summary": "Two of them burn." });
  await play(gm, campaign, "reopen", "end");
  await expect(player.lastCard()).toContainText("Two of them burn.");
});
