// Kept messages, struck lines, epilogues and the premise, in both games.
import { describe } from "vitest";
import { act } from "../lethe/journey-support.ts";
import { answer, button, cardsWith, field, press, unfold } from "../support/controls.ts";
import { clearChat, createDocument, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import { confirmAction, rollAction, storyLines } from "../support/lethe.ts";
import { GAMES, play, prepareStory, storyOf } from "./lifecycle-support.ts";

const [KEEP, TAKE_OUT] = ["Keep in the story", "Take out of the story"];

const say = async (client, content, data = {}) =>
  (await settled(client, client.globals.ChatMessage.create({ content, ...data }))).id;

async function keep(client, content, data = {}) {
  const id = await say(client, content, data);
  await press(client.card(id), KEEP);
  return id;
}

async function storyPage(client, uuid = storyOf(client).uuid) {
  const sheet = await client.open(uuid);
  await press(sheet, "Story");
  return sheet;
}

const told = async (client, uuid?) =>
  (await storyPage(client, uuid)).locator(".ol-told-line:not(.is-struck) p, .ol-passage").texts();

const only = (lines: string[], word: RegExp) => lines.flatMap((line) => word.exec(line)?.[0] ?? []);

async function write(input, text) {
  await input.fill(text);
  await input.blur();
}

describe.each(GAMES)("in a $type", (game) => {
  const name = game.type === "campaign" ? "Wren" : "Mara";

  async function attempt(client, uuid, words) {
    if (game.type === "journey") return act(client, uuid, 6, words);
    client.forceDice(6);
    return settled(client, client.api.oubliettes.rollTrial(client.get(uuid), { attempt: words }));
  }

  async function begin(table) {
    const seated = await prepareStory(table, game);
    await play(seated.gm, game, "start One");
    return seated;
  }

  test("a player keeps a message in one write with no GM online, and it outlasts the chat and their user", async ({
    table,
  }) => {
    const { gm, player } = await begin(table);
    const other = await table.join("Player 2");
    await gm.close();
    const id = await say(
      player,
      '<p>I <b>save</b> the &lt;papers&gt;.</p><section class="secret"><p>Mine</p></section>',
    );
    await expect(button(other.card(id), KEEP)).toHaveCount(0);
    const before = player.writes.length;
    await press(player.card(id), KEEP);
    expect(player.writes.length - before).toBe(1);
    const line = `${name}: I save the <papers>.`;
    expect(await told(other)).toContain(line);

    const back = await table.join("Gamemaster");
    await clearChat(back);
    await settled(back, back.game.users.getName("Player 1").update({ flags: {} }, { recursive: false, diff: false }));
    expect(back.game.users.getName("Player 1").flags).toEqual({});
    expect(await storyLines(back)).toContain(line);
  });

  test("its author and a GM can each undo what the other did, and a copy of the story has it", async ({ table }) => {
    const { gm, player } = await begin(table);
    const id = await say(player, "Ash everywhere.");
    const before = gm.writes.length;
    await press(gm.card(id), KEEP);
    expect(gm.writes.length - before).toBe(1);
    await press(player.card(id), TAKE_OUT);
    expect(only(await told(gm), /Ash/)).toEqual([]);
    await press(player.card(id), KEEP);
    await press(gm.card(id), TAKE_OUT);
    expect(only(await told(player), /Ash/)).toEqual([]);

    await press(player.card(id), KEEP);
    const copy = await createDocument(gm, "Actor", { ...storyOf(gm).toObject(), _id: undefined, name: "Copy" });
    await clearChat(gm);
    await press(await storyPage(player), `${TAKE_OUT}: ${name}: Ash everywhere.`);
    await answer(player, "Take your words out", "Yes");
    expect(only(await told(gm), /Ash/)).toEqual([]);
    expect(only(await told(gm, copy), /Ash/)).toEqual(["Ash"]);
  });

  test("nothing private or blank is kept, and what is made private leaves for good", async ({ table }) => {
    table.allowError("no words");
    const { gm, player } = await begin(table);
    const whisper = [gm.game.user.id];
    for (const data of [{ whisper }, { whisper, blind: true }]) {
      const id = await say(player, "Psst", data);
      for (const client of [gm, player]) await expect(button(client.card(id), KEEP)).toHaveCount(0);
    }
    await keep(player, "<p></p>");
    await expect(player.notification("no words")).toHaveCount(1);

    const [first, second, third] = [await keep(player, "Psst"), await keep(gm, "Psst"), await keep(player, "Psst")];
    await update(gm, `ChatMessage.${first}`, { whisper });
    await update(gm, `ChatMessage.${second}`, { whisper });
    await gm.close();
    player.vetoWrite(2);
    table.allowError("did not save");
    await update(player, `ChatMessage.${third}`, { whisper });
    expect(only(await told(player), /Psst/)).toEqual([]);
    const back = await table.join("Gamemaster");
    await table.rest();
    await clearChat(back);
    expect(only(await told(player), /Psst/)).toEqual([]);
  });

  test("a message is told where it was posted, whenever it is kept", async ({ table }) => {
    const { gm, player, character } = await begin(table);
    await update(gm, storyOf(gm).items.getName("One").uuid, {
      "system.notes": "<blockquote><p>Part 4</p></blockquote>",
    });
    const ids = [await say(gm, "Part 1")];
    await attempt(player, character, "Part 2");
    ids.push(await say(player, "Part 3"));
    await press(await gm.open(storyOf(gm).uuid), "Read aloud: Part 4");
    ids.push(await say(player, `${name} does Part 5`));
    await attempt(player, character, "Part 6");
    await settled(gm, game.endWith(gm, "Part 7"));
    ids.push(await say(gm, "Part 8"));
    await play(gm, game, "start Two");
    for (const id of ids.toReversed()) await press(gm.card(id), KEEP);

    const lines = await storyLines(gm);
    expect(only(lines, /(?<=Part )\d|^2\. Two/).join()).toBe("1,2,3,4,5,6,7,8,2. Two");
    for (const line of ["Part 1", `${name}: Part 3`, `${name} does Part 5`]) expect(lines).toContain(line);
  });

  test("undoing a start moves its kept messages to the step before, or takes them out if there is none", async ({
    table,
  }) => {
    const { gm, player } = await begin(table);
    const first = await keep(player, "Too soon");
    await play(gm, game, "put back", "start One");
    await expect(button(player.card(first), KEEP)).toHaveCount(1);
    await play(gm, game, "end", "start Two");
    await keep(player, "Between");
    await play(gm, game, "put back");
    expect(only(await told(player), /Too soon|Between/)).toEqual(["Between"]);
    await play(gm, game, "start Two");
    expect(only(await storyLines(gm), /Between|^2\. Two/)).toEqual(["Between", "2. Two"]);
  });

  test("a message is kept in the story in which it was posted, after another has been made or begun", async ({
    table,
  }) => {
    const { gm, player } = await begin(table);
    const ids = [await say(player, "Part 1"), await say(player, "Part 2")];
    await play(gm, game, "end", "finish");
    const items = [{ ...game.step, name: "Gate" }];
    const next = await createDocument(gm, "Actor", { type: game.type, name: "Next", items });
    ids.push(await say(player, "Part 3"));
    await press(player.card(ids[0]), KEEP);
    await press(await gm.open(next), "Start: Gate");
    for (const id of ids.slice(1)) await press(player.card(id), KEEP);
    expect(only(await told(gm), /Part \d/)).toEqual(["Part 1", "Part 2"]);
    expect(only(await told(gm, next), /Part \d/)).toEqual(["Part 3"]);
  });

  test("a GM strikes any line and restores it, and a copy keeps it struck", async ({ table }) => {
    const { gm, player, character } = await begin(table);
    await keep(player, "Oops said");
    await attempt(player, character, "Oops did");
    await settled(gm, game.endWith(gm, "Oops summed"));
    await play(gm, game, "finish");
    await write(field(await storyPage(player), `What becomes of ${name}?`), "Oops ended");
    const sheet = await storyPage(gm);
    await unfold(sheet, "Strike lines");
    for (let count = 0; count < 4; count++)
      await button(sheet, /^Strike: .*Oops/)
        .first()
        .click();

    await expect(await storyPage(player)).not.toContainText(/Oops (said|did|summed)|: Oops ended|Strike/);
    await createDocument(gm, "Actor", { ...storyOf(gm).toObject(), _id: undefined, name: "Copy" });
    await press(sheet, "Previously…", "Save the book");
    await expect(player.lastCard()).not.toContainText("Oops");
    expect((await gm.savedFiles()).at(-1).text).not.toContain("Oops ");
    expect(only(await storyLines(gm), /Oops/)).toEqual([]);
    await press(sheet, /^Restore: .*Oops did/);
    expect(only(await told(player), /Oops \w+/)).toEqual(["Oops did"]);
  });

  test("words that replace a struck summary or epilogue are told", async ({ table }) => {
    const { gm, player } = await begin(table);
    await settled(gm, game.endWith(gm, "Wrong sum"));
    await unfold(await storyPage(gm), "Strike lines");
    await press(await storyPage(gm), "Strike: Wrong sum");
    await play(gm, game, "reopen");
    await settled(gm, game.endWith(gm, "Right sum"));
    await play(gm, game, "finish");
    const epilogue = field(await storyPage(player), `What becomes of ${name}?`);
    await write(epilogue, "Wrong end");
    await unfold(await storyPage(gm), "Strike lines");
    await press(await storyPage(gm), `Strike: ${name}: Wrong end`);
    await write(epilogue, "Right end");
    expect(only(await told(player), /(Right|Wrong) \w+/)).toEqual(["Right sum", "Right end"]);
    await expect(cardsWith(gm, "What becomes of")).toHaveText([/\? Right end/]);
    await write(epilogue, "");
    await expect(cardsWith(gm, "What becomes of")).toHaveCount(0);
  });

  test("an ending asks each player for an epilogue, and closes with the GM's last words", async ({ table }) => {
    const { gm, player } = await begin(table);
    const onlooker = await table.join("Player 2");
    await play(gm, game, "end", "finish");
    const sheet = await gm.open(storyOf(gm).uuid);
    await expect(sheet).toContainText(`Still to write an epilogue: ${name}`);
    await write(field(sheet, "Your last words"), "The well is dry.");
    await expect((await storyPage(onlooker)).getByRole("textbox")).toHaveCount(0);
    await expect(button(onlooker.page, "Write your epilogue")).toHaveCount(0);
    const assistant = await table.join("Assistant");
    for (const words of ["The well fills.", "The well is dry."]) {
      await write(field(await storyPage(assistant), "Your last words"), words);
      await expect(cardsWith(onlooker, "The story closes")).toContainText(words);
    }
    await assistant.close();
    await gm.close();

    await press(player.page, "Write your epilogue");
    await write(field(player.page, `What becomes of ${name}?`), "She keeps bees.");
    await expect(button(player.page, "Write your epilogue")).toHaveCount(0);
    await expect(button(player.page, "The book")).toHaveCount(1);
    expect((await told(onlooker)).slice(-2)).toEqual([`${name}: She keeps bees.`, "The well is dry."]);

    const back = await table.join("Gamemaster");
    await press(await back.open(storyOf(back).uuid), "Play on");
    expect(only(await told(player), /bees|dry/)).toEqual([]);
    await play(back, game, "finish");
    expect(only(await told(player), /bees|dry/)).toEqual(["bees", "dry"]);
  });

  test("an epilogue that is being typed when the GM plays on is kept for the next ending", async ({ table }) => {
    const { gm, player } = await begin(table);
    await play(gm, game, "end", "finish");
    const epilogue = field(await storyPage(player), `What becomes of ${name}?`);
    await epilogue.fill("She keeps bees");
    // Chromium reports the change as a redraw removes the field, which is after the story has changed.
    player.Hooks.once("updateActor", () =>
      player.globals.document.activeElement.dispatchEvent(new player.globals.Event("change", { bubbles: true })),
    );
    await press(await gm.open(storyOf(gm).uuid), "Play on");
    await expect(player.notifications()).toHaveCount(0);
    expect(only(await told(gm), /bees/)).toEqual([]);
    await expect(cardsWith(gm, "bees")).toHaveCount(0);
    await play(gm, game, "finish");
    await expect(epilogue).toHaveValue("She keeps bees");
  });

  test("players get the premise with the first step only, and the Story page keeps it", async ({ table }) => {
    const { gm, player } = await prepareStory(table, game);
    await update(gm, storyOf(gm).uuid, { "system.description": "The well has run <dry>." });
    await play(gm, game, "start One");
    await settled(gm, game.endWith(gm, "They go on."));
    await play(gm, game, "start Two");
    await expect(player.cards().filter({ hasText: "The well has run <dry>." })).toHaveText([/The Well.*One/s]);
    await expect(await storyPage(player)).toContainText("The well has run <dry>.");
  });

  test("a story that is deleted and made again under its id has none of the old words", async ({ table }) => {
    const { gm, player } = await prepareStory(table, game);
    const unplayed = storyOf(gm).toObject();
    await expect(button(player.card(await say(player, "Too early")), KEEP)).toHaveCount(0);
    await play(gm, game, "start One");
    await keep(player, "Old words");
    await deleteDocument(gm, storyOf(gm).uuid);
    await settled(gm, gm.globals.Actor.create(unplayed, { keepId: true }));
    await play(gm, game, "start One");
    expect(only(await told(player), /Old words/)).toEqual([]);
  });
});

for (const user of ["Gamemaster", "Player 1"]) {
  test(`keeping a message survives an interruption: ${user}`, async ({ table }) => {
    await expectToSurviveInterruption(table, {
      user,
      async setUp() {
        const { gm, player } = await prepareStory(table, GAMES[1]);
        await play(gm, GAMES[1], "start One");
        await say(player, "Hold on.");
      },
      act: (client) => press(client.lastCard(), KEEP),
      isDone: async (client) => (await told(client)).includes("Mara: Hold on."),
      read: (client) => told(client),
    });
  });
}

test("a plain roll is kept with its formula", async ({ table }) => {
  const { gm, player } = await prepareStory(table, GAMES[1]);
  await play(gm, GAMES[1], "start One");
  for (const flavor of ["", "Luck"]) {
    player.forceDice(2, 3);
    const { id } = await settled(player, new player.foundry.dice.Roll("2d6").toMessage({ flavor }));
    await press(player.card(id), KEEP);
  }
  expect(only(await told(gm), /Mara: .*/)).toEqual(["Mara: 2d6 = 5", "Mara: Luck: 2d6 = 5"]);
});

test("a second click on the bookmark under lag changes nothing", async ({ table }) => {
  const { gm, player } = await prepareStory(table, GAMES[1]);
  await play(gm, GAMES[1], "start One");
  const bookmark = await button(player.card(await say(player, "Once.")), KEEP).element();
  const before = player.writes.length;
  player.hold();
  bookmark.click();
  bookmark.click();
  player.release();
  expect(await told(gm)).toContain("Mara: Once.");
  expect(player.writes.length - before).toBe(1);
});

test("a Lethe action with no words is told by its traits, until its player adds them on its card", async ({
  table,
}) => {
  const game = GAMES[1];
  const { gm, player, character } = await prepareStory(table, game);
  await play(gm, game, "start One");
  const id = await rollAction(player, character, [6, 6], { using: ["Nurse", "Mend"] });
  await keep(player, "While the dice lie there");
  await confirmAction(player, id, { placement: [0, 1] });
  await play(gm, game, "end", "start Two");
  expect(only(await told(gm), /Mara relies.*|While/)).toEqual(["Mara relies on “Nurse” and “Mend”.", "While"]);
  await expect(gm.card(id)).not.toContainText("Say what you did");

  await unfold(player.card(id), "Say what you did");
  await write(field(player.card(id), "What did you do?"), "I bind the oar");
  await expect(gm.card(id)).toContainText("I bind the oar");
  await deleteDocument(gm, character);
  await expect(gm.card(id)).toContainText("I bind the oar");
  expect(only(await told(gm), /relies|Mara: I bind the oar/)).toEqual(["Mara: I bind the oar"]);
});

test("only the GM sees what ending a reopened situation would tell again", async ({ table }) => {
  const game = GAMES[1];
  const { gm, player } = await prepareStory(table, game);
  await play(gm, game, "start One");
  await settled(gm, game.endWith(gm, "The papers burn."));
  await play(gm, game, "reopen");
  await expect(await player.open(storyOf(player).uuid)).not.toContainText("burn");
  await write(field(await gm.open(storyOf(gm).uuid), "What happened"), "The papers are safe.");
  await expect(player.page).not.toContainText("papers");
  await play(gm, game, "end");
  await expect(player.lastCard()).toContainText("The papers are safe.");
});
