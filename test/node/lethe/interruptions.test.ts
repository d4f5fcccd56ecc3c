// An operation is several writes, and Foundry has no transactions. Each is stopped at every one of them in turn.
import { button, enter, field, press, tick, closeWindows, shortcut } from "../support/controls.ts";
import { createItem, itemUuid, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import {
  ask,
  chooseToForget,
  confirmAction,
  createSurvivor,
  forget,
  survivorRow,
  panel,
  pay,
  place,
  rollAction,
  rollPush,
  seatMara,
  statusOf,
  storyLines,
  suggest,
  track,
} from "../support/lethe.ts";

const GM = "Gamemaster";
const PLAYER = "Player 1";

const survivorOf = (client) => client.game.actors.find(({ type }) => type === "survivor");
const sheetOf = (client) => client.open(survivorOf(client).uuid);
const status = (client) => statusOf(client, survivorOf(client).uuid);
const shows = async (within, text) => (await within.text()).includes(text);
const sheetShows = (text) => async (client) => shows(await sheetOf(client), text);
const hasCard = (client, type) => client.game.messages.contents.some((message) => message.type === type);
const suggestion = (client) => client.game.messages.contents.find(({ type }) => type === "suggestion");
const onSheet =
  (...names) =>
  async (client) =>
    press(await sheetOf(client), ...names);

const onPanel =
  (...names) =>
  (client) =>
    press(panel(client), ...names);
const panelShows = (text) => async (client) => (await panel(client).texts()).join().includes(text);
const isTicked = (name) => async (client) => (await tick(panel(client), name).element()).ariaChecked === "true";

const asked = ({ player, mara }) => ask(player, mara, "Cross the ward", "Smoke", "Glass");
const rolled = ({ player, mara }) => rollPush(player, mara, 4);

async function forgottenInJourney({ gm, player, mara }) {
  await forget(player, mara, "Mend");
  await shortcut(gm, "Journey");
  await gm.window("Journey:").element();
}

async function settled(seats) {
  await asked(seats);
  await press(panel(seats.player), "Next");
}

/** Opens an answer for changing, unless it is open still. */
async function reword(client, text) {
  const pencil = button(panel(client), `Reword: ${text}`);
  if ((await pencil.elements()).length) await pencil.click();
}

async function answerIfAsked(client) {
  const yes = button(client.page.getByRole("dialog"), "Yes");
  if ((await yes.elements()).length) await yes.click();
}

/** `before` gets the seats. The end is compared by the survivor's status and the chat log, unless `read` is given. */
const OPERATIONS = {
  "a roll": {
    withSilence: true,
    user: PLAYER,
    before: settled,
    async act(client) {
      client.forceDice(5);
      await press(panel(client), "Roll");
    },
    isDone: panelShows("Place the dice"),
  },
  "asking the table": {
    withSilence: true,
    user: GM,
    before: ({ gm }) => createItem(gm, "threat", "Fog"),
    async act(client) {
      await client.drop(client.game.items.contents[0].uuid, track(await sheetOf(client)));
      await enter(field(panel(client), "What do you attempt?"), "Cross the ward");
    },
    isDone: (client) => hasCard(client, "prompt"),
    // A question's threats are posted before it, and the log shows none of them by itself.
    read: (client) => client.cards().getByRole("listitem").texts(),
  },
  "withdrawing a question": {
    user: PLAYER,
    before: asked,
    act: onPanel("Never mind"),
    isDone: (client) => !hasCard(client, "prompt"),
  },
  "unticking a threat": {
    user: PLAYER,
    before: asked,
    act: (client) => tick(panel(client), "Smoke").click(),
    isDone: async (client) => !(await isTicked("Smoke")(client)),
  },
  "a suggestion": { user: PLAYER, before: asked, act: (client) => suggest(client, "Dogs"), isDone: panelShows("Dogs") },
  "choosing a suggestion": {
    user: GM,
    async before(seats) {
      await asked(seats);
      await tick(panel(seats.player), "Smoke").click();
    },
    act: (client) => tick(panel(client), "Smoke").click(),
    isDone: isTicked("Smoke"),
  },
  "rewording a suggestion": {
    user: PLAYER,
    before: asked,
    async act(client) {
      await reword(client, "Smoke");
      await enter(field(panel(client), "Reword: Smoke"), "Fumes");
    },
    isDone: (client) => JSON.stringify(suggestion(client)).includes("Fumes"),
  },
  "withdrawing a suggestion": {
    user: PLAYER,
    before: asked,
    async act(client) {
      await reword(client, "Glass");
      await press(panel(client), "Withdraw: Glass");
    },
    isDone: async (client) => !(await shows(client.lastCard(), "Glass")),
  },
  "going on to what helps": { user: PLAYER, before: asked, act: onPanel("Next"), isDone: panelShows("What helps?") },
  "ticking the push": {
    user: PLAYER,
    before: settled,
    act: (client) => tick(panel(client), "Push").click(),
    isDone: isTicked("Push"),
  },
  "placing a die": {
    user: PLAYER,
    before: ({ player, mara }) => rollAction(player, mara, [6], { push: true }),
    act: (client) => place(client, "The lamp dies"),
    isDone: panelShows("Avoided entirely"),
  },
  "writing what came of it": {
    user: PLAYER,
    before: rolled,
    act: (client) => enter(field(panel(client), "What came of it? (optional)"), "It holds."),
    isDone: (client) => JSON.stringify(survivorOf(client)).includes("It holds."),
  },
  "a confirmation": { user: PLAYER, before: rolled, act: onPanel("Confirm"), isDone: sheetShows("4 of 8") },
  "a forgetting": {
    withSilence: true,
    user: PLAYER,
    async before({ player, mara }) {
      for (const cost of [4, 4]) await pay(player, mara, cost);
    },
    act: async (client) => chooseToForget(client, await sheetOf(client), "Mend"),
    isDone: (client) => status(client).traits.length === 2,
  },
  "an undo": {
    user: GM,
    before: forgottenInJourney,
    act: async (client) => press(await survivorRow(client), "Undo latest"),
    isDone: (client) => status(client).traits.length === 3,
  },
  "cancelling an action": {
    user: GM,
    before: rolled,
    act: onPanel("Cancel this action"),
    isDone: (client) => shows(client.cards().filter({ hasText: "The floor gives" }), "Cancelled"),
  },
  "bringing an action back": {
    user: GM,
    before: (seats) => rolled(seats).then(() => press(panel(seats.gm), "Cancel this action")),
    act: (client) => press(client.cards(), "Bring this action back"),
    isDone: panelShows("The floor gives"),
  },
  "setting the track": {
    user: GM,
    act: onSheet("Set oblivion to 3"),
    isDone: (client) => status(client).oblivion === 3,
  },
  "restoring a trait": {
    user: GM,
    before: ({ player, mara }) => forget(player, mara, "Mend"),
    act: onSheet("Restore: Mend"),
    isDone: (client) => status(client).traits.length === 3,
  },
  "rewording a trait": {
    user: PLAYER,
    async act(client) {
      const sheet = await sheetOf(client);
      if (!(await shows(sheet, "Write each line"))) await press(sheet, "Edit traits");
      await enter(field(sheet, "Noun"), "Thief");
    },
    isDone: (client) => status(client).traits.includes("Thief"),
  },
  "dropping a trait": {
    user: GM,
    before: ({ gm }) => createItem(gm, "trait", "Thief", { kind: "noun", description: "Of small things." }),
    async act(client) {
      await client.drop(client.game.items.contents[0].uuid, track(await sheetOf(client)));
      await answerIfAsked(client);
    },
    isDone: sheetShows("Thief Of small things."),
  },
  "rolling a new character over a played one": {
    user: PLAYER,
    async before({ player, mara }) {
      await forget(player, mara, "Mend");
      await update(player, mara, { "system.description": "She worked nights." });
      await update(player, itemUuid(player, mara, "Nurse"), { "system.description": "Twelve years." });
    },
    async act(client) {
      const sheet = await sheetOf(client);
      if (!(await shows(sheet, "Write each line"))) await press(sheet, "Edit traits");
      await press(sheet, "Roll the whole character");
      await answerIfAsked(client);
    },
    isDone: (client) => !survivorOf(client).items.getName("Mend"),
    read: (client) => [status(client).traits.length, JSON.stringify(survivorOf(client)).includes("Twelve years.")],
  },
  "writing to the journal": {
    user: GM,
    before: forgottenInJourney,
    async act(client) {
      await closeWindows(client);
      await survivorRow(client);
      await press(client.window("Journey:"), "Toggle Controls", "Write to the journal");
    },
    isDone: (client) => client.game.journal.contents[0]?.pages.size === 1,
    read: (client) => client.game.journal.map(({ pages }) => pages.map(({ text }) => text.content)),
  },
};

for (const [name, operation] of Object.entries(OPERATIONS)) {
  test(`${name} survives an interruption of each of its writes`, { timeout: 60_000 }, async ({ table }) => {
    const setUp = async () => {
      const seats = await seatMara(table);
      await operation.before?.(seats);
    };
    await expectToSurviveInterruption(table, { setUp, read: status, ...operation });
  });
}

test("a macro's confirmation cut off before its forgetting is charged once, and the trait stays owed", async ({
  table,
}) => {
  const { gm, player, mara } = await seatMara(table);
  await pay(player, mara, 5);
  const id = await rollPush(player, mara, 4);
  player.cutAfterWrite(1);
  await expect(confirmAction(player, id, { placement: [0], forget: "Mend" })).rejects.toThrow("did not confirm");
  await player.reload();
  await expect(track(await player.open(mara))).toHaveText("Full");
  await confirmAction(player, id, { placement: [0], forget: "Mend" });
  expect(statusOf(gm, mara)).toEqual({ oblivion: 0, size: 8, traits: ["Nurse", "Stubborn"], lost: false });
});

test("a vetoed roll, confirmation or forgetting calls no hook", async ({ table }) => {
  const gm = await table.join(GM);
  const mara = await createSurvivor(gm);
  await pay(gm, mara, 5);
  const [first, second] = [await rollPush(gm, mara, 4), await rollPush(gm, mara, 1)];
  const heard = [];
  for (const hook of ["action", "confirm", "forget"]) gm.Hooks.on(`oubliettes-lethe.${hook}`, () => heard.push(hook));
  const vetoed = (operation) => {
    gm.vetoWrite(1);
    return expect(operation()).rejects.toThrow("Foundry did not save that");
  };
  await vetoed(() => rollPush(gm, mara, 2));
  await vetoed(() => confirmAction(gm, second, { placement: [0] }));
  await confirmAction(gm, first, { placement: [0] });
  await vetoed(() => confirmAction(gm, first, { forget: "Mend" }));
  expect(heard).toEqual(["confirm"]);
});

test("after a write that is never answered, play on that survivor goes on", async ({ table }) => {
  const gm = await table.join(GM);
  const mara = await createSurvivor(gm);
  const sheet = await gm.open(mara);
  gm.neverAnswerWrite(1);
  await press(sheet, "Set oblivion to 3", "Set oblivion to 5");
  await table.pass(10_000);
  await expect(gm.notification("Foundry has not answered")).toBeVisible();
  await expect(track(sheet)).toHaveText("5 of 8");
});

test("a survivor whose log cannot be written down is not deleted, and the next try does both", async ({ table }) => {
  const gm = await table.join(GM);
  const mara = await createSurvivor(gm);
  await forget(gm, mara, "Mend");
  for (const interrupt of [() => gm.vetoWrite(1), () => gm.neverAnswerWrite(1), () => gm.cutAfterWrite(1)]) {
    interrupt();
    const deletion = gm.get(mara).delete();
    await table.pass(10_000);
    expect(await deletion).toBeUndefined();
    await gm.reload();
    expect(gm.game.actors.size).toBe(1);
  }
  await gm.get(mara).delete();
  expect(await storyLines(gm)).toEqual(["Mara", "Mara forgets “Mend”."]);
});

test("a card without its record shows only what was rolled", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  player.neverAnswerWrite(1);
  const rolling = expect(rollPush(player, mara, 4)).rejects.toThrow("Foundry has not answered");
  await expect(gm.lastCard().locator(".ol-card")).toHaveText("Pushed The floor gives");
  await table.pass(10_000);
  await rolling;
});
