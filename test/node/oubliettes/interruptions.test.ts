// An operation is several writes, and Foundry has no transactions. These stop each one at each of its writes.
import { answer, button, cardsWith, enter, field, press, tick, unfold } from "../support/controls.ts";
import { clearChat, countCards, itemNames, packed, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import {
  action,
  addWound,
  behind,
  changes,
  correct,
  createDelvers,
  endScene,
  rollEach,
  rollTrial,
  row,
  say,
  sceneStatus,
  startScene,
  toggleGoal,
  toggleInScene,
} from "../support/oubliettes.ts";

const campaignOf = (client) => client.game.actors.find(({ type }) => type === "campaign").uuid;
const sheetOf = (client, name = "Wren") => client.open(client.game.actors.getName(name).uuid);
const has = async (locator) => (await locator.elements()).length > 0;

async function page(client, name = "Scene") {
  const tracker = await client.open(campaignOf(client));
  if (!(await has(tracker.getByRole("group", { name, exact: true })))) await press(tracker, name);
  return tracker;
}

/** Clicks on a page of the tracker, and agrees to any question. */
const click =
  (name, ...buttons) =>
  async (client) => {
    const tracker = await page(client, name);
    for (const label of buttons) {
      // A drawer that is already unfolded would be folded again.
      const { ariaExpanded, ariaPressed } = await button(tracker, label).first().element();
      if (label === buttons.at(-1) || ![ariaExpanded, ariaPressed].includes("true"))
        await button(tracker, label).first().click();
    }
    if (await has(client.page.getByRole("dialog"))) await answer(client, "", "Yes");
  };

const toggle = (how, name) => async (gm) => how(await page(gm), name);
const correction = (name, label) => async (gm) => press(await action(await page(gm), name, 1), label);
const unfolded = async (gm, name) => {
  const tracker = await page(gm);
  await unfold(tracker, name);
  return tracker;
};

const shows = (name, text) => async (client) => new RegExp(text).test(await (await page(client, name)).text());
const lacks = (name, label) => async (client) => !(await has(button(await page(client, name), label)));

/** What the tracker's pages would show, and what the delvers hold. It reads the views, since drawing them is slow. */
async function read(client) {
  const { sheet: tracker } = client.get(campaignOf(client));
  const views = new tracker.constructor({ document: tracker.document });
  const pages = ["scene", "party", "plan", "story"].map((id) => {
    views.actions().changePage({ id });
    // Ids and portraits are random, and so differ from one run to the next.
    return JSON.stringify(views.view()).replace(/\b[A-Za-z0-9]{16}\b|delver-\d+/g, "id");
  });
  const delvers = client.game.actors.filter(({ type }) => type === "delver");
  return { pages, items: delvers.map(({ items }) => items.map(({ name }) => name).sort()).sort() };
}

const STAGES = {
  async open(table, options = {}) {
    const gm = await table.join("Gamemaster");
    const party = await createDelvers(gm, "Wren", "Osk");
    await addWound(gm, party[0], "Limp");
    return { gm, party, ...(await startScene(gm, party, options)) };
  },
  casual: (table) => STAGES.open(table, { dangerous: false }),
  async rolled(table) {
    const stage = await STAGES.open(table);
    await stage.gm.setVisibility("gm");
    await rollTrial(stage.gm, stage.party[1], [6]);
    await stage.gm.setVisibility("public");
    await rollTrial(stage.gm, stage.party[0], [6, 6], "Limp");
    return stage;
  },
  async failed(table) {
    const stage = await STAGES.open(table);
    await endScene(stage.gm);
    return stage;
  },
  async owed(table) {
    const stage = await STAGES.failed(table);
    await press(await stage.gm.open(stage.campaign), "Wound: Wren", "Wound: Osk");
    return stage;
  },
  /** Both have taken their wound, and that loses the campaign. */
  async wounded(table) {
    const stage = await STAGES.owed(table);
    const players = await table.joinAll("Player 1", "Player 2");
    await press(await players[0].open(stage.party[0]), "Give up: Rope");
    await press(await players[1].open(stage.party[1]), "Give up: Maul");
    return stage;
  },
  async lost(table) {
    await click("Scene", "End the campaign")((await STAGES.wounded(table)).gm);
  },
  async bigWin(table) {
    const stage = await STAGES.open(table);
    await rollTrial(stage.gm, stage.party[0], [6, 6], "Limp");
    for (const delver of stage.party) await rollEach(stage.gm, delver, 6, 6);
    await endScene(stage.gm);
    return stage;
  },
  async rewarded(table) {
    const stage = await STAGES.bigWin(table);
    await grant(stage.gm);
    return stage;
  },
  async planned(table) {
    const { gm } = await STAGES.bigWin(table);
    const tracker = await page(gm, "Plan");
    for (const name of ["The well", "The vault"]) await enter(field(tracker, "Name a scene to prepare"), name);
  },
  async advanced(table) {
    await toggle(toggleGoal, "Wren")((await STAGES.open(table)).gm);
  },
  async unseated(table) {
    await click("Party", "Remove from the party: Osk")((await STAGES.open(table)).gm);
  },
  async storied(table) {
    const stage = await STAGES.bigWin(table);
    await update(stage.gm, stage.scene, { "system.reward.name": "Crown", "system.notes": "<p>Secret</p>" });
    await enter(field(await unfolded(stage.gm, "Assets"), "Name an asset"), "Map");
  },
  async said(table) {
    await STAGES.open(table);
    await say(await table.join("Player 1"), "I jump");
  },
  async drafted(table) {
    const { gm, scene } = await STAGES.open(table);
    await update(gm, scene, { "system.outcomes.failure": "<p>They fall.</p>" });
    await click("Scene", "End scene")(gm);
  },
  async noScene(table) {
    const { gm, campaign } = await STAGES.casual(table);
    await endScene(gm);
    return campaign;
  },
};

const hasStep = async (gm) => (await (await behind(await page(gm), "Wren")).text()).includes("1 step");

const onBar = (label) => (client) => press(client.page.locator("#ol-bar"), label);

const grant = async (gm) => enter(field(await page(gm), "Name the reward"), "Crown");

const rollLimp = async (client) => {
  client.forceDice(6, 6);
  await press(await sheetOf(client), "Limp");
};
const lacksLimp = async (client) => !(await has(button(await sheetOf(client), "Limp")));

const BY_GM = {
  "opening a prepared scene": ["planned", click("Scene", "Start: The well"), (gm) => !!sceneStatus(gm)],
  "starting a scene after wounds": ["wounded", click("Scene", "Start dangerous"), (gm) => !!sceneStatus(gm)],
  "starting a scene while wounds are owed": ["owed", click("Scene", "Start casual"), (gm) => !!sceneStatus(gm)],
  "turning dangerous": ["casual", click("Scene", "Turn dangerous"), lacks("Scene", "Turn dangerous")],
  "putting a scene back": [
    "advanced",
    async (gm) => press(await changes(await page(gm)), "Undo start"),
    (gm) => !sceneStatus(gm),
  ],
  "ending a scene": ["rolled", click("Scene", "End scene"), lacks("Scene", "End scene")],
  "reopening a failure": ["lost", click("Scene", "Reopen"), lacks("Scene", "Reopen")],
  "reopening a BIG win": ["rewarded", click("Scene", "Reopen"), lacks("Scene", "Reopen")],
  "a ruling": ["open", click("Scene", "More: Wren", "Pass"), (gm) => sceneStatus(gm).actions === 1],
  "a flip": ["rolled", correction("Wren", "Flip"), (gm) => sceneStatus(gm).successes === 1],
  "voiding a roll that shed a scar": ["rolled", correction("Wren", "Void"), (gm) => sceneStatus(gm).actions === 1],
  "a reveal": [
    "rolled",
    correction("Osk", "Reveal"),
    async (gm) => !(await has(button(await behind(await page(gm), "Osk"), "Reveal"))),
  ],
  "leaving a scene": ["open", toggle(toggleInScene, "Osk"), (gm) => sceneStatus(gm).players === 1],
  "joining by a drop": [
    "unseated",
    async (gm) => gm.drop(gm.game.actors.getName("Osk").uuid, row(await page(gm), "Wren")),
    (gm) => sceneStatus(gm).players === 2,
  ],
  "the allowance": [
    "open",
    async (gm) => enter((await changes(await page(gm))).getByRole("spinbutton"), "5"),
    shows("Scene", "10 actions left"),
  ],
  seating: ["unseated", click("Party", "Add Osk"), lacks("Party", "Add Osk")],
  unseating: ["open", click("Party", "Remove from the party: Osk"), shows("Party", "Add Osk")],
  "moving a seat": ["open", click("Party", "Move up: Osk"), shows("Party", "Osk.*Wren")],
  "preparing a scene": [
    "open",
    async (gm) => enter(field(await page(gm, "Plan"), "Name a scene to prepare"), "Pit"),
    shows("Plan", "Pit"),
  ],
  "moving a prepared scene": ["planned", click("Plan", "Move up: The vault"), shows("Plan", "vault.*well")],
  "deleting a prepared scene": ["planned", click("Plan", "Remove: The vault"), lacks("Plan", "The vault")],
  "advancing a goal": ["failed", toggle(toggleGoal, "Wren"), hasStep],
  "taking a goal step back": ["advanced", toggle(toggleGoal, "Wren"), async (gm) => !(await hasStep(gm))],
  "wounding a delver": ["failed", click("Scene", "Wound: Osk"), lacks("Scene", "Wound: Osk")],
  "drawing lots": ["failed", click("Scene", "Wound them all"), lacks("Scene", "Wound them all")],
  "sparing a bearer": ["owed", click("Scene", "Spare: Osk"), lacks("Scene", "Spare: Osk")],
  "sparing the wounded": ["wounded", click("Scene", "Spare: Osk"), lacks("Scene", "Spare: Osk")],
  healing: ["open", click("Party", "Heal: Limp"), lacks("Party", "Heal: Limp")],
  "granting a reward": ["bigWin", grant, shows("Scene", "gains: Crown")],
  "dropping a reward": [
    "bigWin",
    async (gm) => gm.drop((await packed(gm, "oubliettes-items", "bonus")).uuid, await sheetOf(gm)),
    shows("Scene", "Wren gains"),
  ],
  "taking a reward back": ["rewarded", click("Scene", "Take back: Crown"), lacks("Scene", "Take back: Crown")],
  "granting a prepared reward": ["storied", click("Scene", "Grant: Crown"), shows("Scene", "gains: Crown")],
  "spending an asset": [
    "storied",
    async (gm) => press(await unfolded(gm, "Assets"), "Spend: Map"),
    shows("Scene", "Spent"),
  ],
  "gaining a new asset": [
    "storied",
    async (gm) => enter(field(await unfolded(gm, "Assets"), "Name an asset"), "Key"),
    async (gm) => has(button(await unfolded(gm, "Assets"), "Spend: Key")),
  ],
  "adding a person": [
    "storied",
    async (gm) => enter(field(await unfolded(gm, "People"), "Name a person"), "Pim"),
    async (gm) => has(button(await unfolded(gm, "People"), "Pim")),
  ],
  "calling for a trial": ["said", onBar("Roll"), shows("Scene", "To roll")],
  "answering that it works": ["said", onBar("It works"), (gm) => sceneStatus(gm).successes === 1],
  "telling a draft": ["drafted", click("Scene", "Tell the table"), lacks("Scene", "Tell the table")],
  "ending the campaign": ["wounded", click("Scene", "End the campaign"), lacks("Scene", "End the campaign")],
  "declaring victory": ["bigWin", click("Story", "Declare victory"), lacks("Story", "Declare victory")],
  "playing on after a loss": ["wounded", click("Scene", "Play on"), lacks("Scene", "Play on")],
  "taking the ending back": ["lost", click("Scene", "Play on"), lacks("Scene", "Play on")],
};

const BY_PLAYER = {
  "a roll that sheds a scar in a scene": ["open", rollLimp, lacksLimp],
  "a roll that sheds a scar between scenes": ["noScene", rollLimp, lacksLimp],
  "a roll that belongs to no scene": [
    "noScene",
    async (player) => (player.forceDice(1, 6), press(await sheetOf(player), "Climbing")),
    (player) => countCards(player, "trial") === 1,
  ],
  "an attempt in a casual scene": [
    "casual",
    async (player) => {
      player.forceDice(1, 6);
      await field(await sheetOf(player), "What do you attempt?").fill("Haggle");
      await press(await sheetOf(player), "Climbing");
    },
    (player) => Object.keys(player.game.actors.getName("Wren").system.casualAttempts).length > 0,
  ],
  "saying what they do": ["open", (player) => say(player, "I jump"), (player) => countCards(player, "call") === 1],
  volunteering: ["failed", async (player) => press(await sheetOf(player), "Volunteer"), shows("Scene", "is choosing")],
  "giving up a bonus": [
    "owed",
    async (player) => press(await sheetOf(player), "Give up: Rope"),
    shows("Scene", "Out of use: Rope"),
  ],
  "taking a scar": [
    "owed",
    async (player) => enter(field(await sheetOf(player), "Write a scar"), "Cough"),
    shows("Scene", "Scar: Cough"),
  ],
};

const WITH_SILENCE = /^(ending a scene|reopening a failure|a roll that sheds a scar in|giving up)/;

for (const [user, operations] of [
  ["Gamemaster", BY_GM],
  ["Player 1", BY_PLAYER],
]) {
  for (const [name, [stage, act, isDone]] of Object.entries(operations)) {
    test(`${name} is done, or is finished by one more click, whichever write fails`, ({ table }) =>
      expectToSurviveInterruption(table, {
        user,
        setUp: STAGES[stage],
        act,
        isDone,
        read,
        withSilence: WITH_SILENCE.test(name),
      }));
  }
}

test("a module that vetoes every update to an item stops a reopening before anything changes", async ({ table }) => {
  const { gm, party } = await STAGES.wounded(table);
  const before = read(gm);
  gm.Hooks.on("preUpdateItem", () => false);
  await click("Scene", "Reopen")(gm);
  await expect(gm.notification()).toContainText("Foundry did not save that");
  expect([read(gm), itemNames(gm, party[1], "wound")]).toEqual([before, ["Maul"]]);
  await expect(cardsWith(gm, "reopens")).toHaveCount(0);
});

test("a roll whose record is vetoed posts no card and calls no hook, and what was prepared stays", async ({
  table,
}) => {
  const { gm } = await STAGES.open(table);
  const heard = [];
  gm.Hooks.on("preUpdateActor", () => false);
  for (const hook of ["createChatMessage", "oubliettes-lethe.trial"]) gm.Hooks.on(hook, () => heard.push(hook));
  const sheet = await sheetOf(gm);
  await tick(sheet, "Hindrance").click();
  await press(sheet, "Climbing");
  await expect(gm.notification()).toContainText("Foundry did not save that");
  expect([heard, sceneStatus(gm).actions]).toEqual([[], 0]);
  await expect(tick(sheet, "Hindrance")).toBeChecked();
});

test("rolls whose cards are all vetoed count, say so, and can still be corrected", async ({ table }) => {
  const { gm, party, campaign } = await STAGES.open(table);
  await clearChat(gm);
  const veto = gm.Hooks.on("preCreateChatMessage", () => false);
  for (const _ of [1, 2, 3]) await expect(rollTrial(gm, party[0], [6])).rejects.toThrow("That is saved and counts");
  gm.Hooks.off("preCreateChatMessage", veto);
  expect(sceneStatus(gm)).toMatchObject({ actions: 3, successes: 3 });
  await correct(await gm.open(campaign), "Wren", 2, "Void");
  expect([sceneStatus(gm).actions, countCards(gm, "trial")]).toEqual([2, 3]);
});

test.for(["before the vetoes", "on its way"])(
  "a card is true at every moment if its record is delayed %s",
  async (when, { table }) => {
    const { gm, party } = await STAGES.open(table);
    const delay = () => new Promise((resume) => gm.globals.setTimeout(resume, 50));
    const Actor = gm.CONFIG.Actor.documentClass;
    if (when === "before the vetoes") gm.get(party[0])._preUpdate = delay;
    else {
      const check = Actor._preUpdateOperation.bind(Actor);
      Actor._preUpdateOperation = (...args) => check(...args).then(delay);
    }
    const seen = [];
    gm.Hooks.on("updateActor", () => seen.push("record"));
    gm.Hooks.on("createChatMessage", (message) => seen.push(message.export()));
    await rollTrial(gm, party[0], [6]);
    expect(seen.indexOf("record")).toBe(when === "on its way" ? 1 : 0);
    expect(seen.join()).toMatch(/^(?!.*Did not count).*Success/s);
    await expect(gm.lastCard()).not.toContainText("Did not count");
  },
);

test("after a write that is never answered, the user is told and the next roll goes through", async ({ table }) => {
  const { gm } = await STAGES.open(table);
  const sheet = await sheetOf(gm);
  gm.neverAnswerWrite(1);
  await press(sheet, "Climbing", "Rope");
  expect(sceneStatus(gm).actions).toBe(0);
  await table.pass(10_000);
  await expect(gm.notification()).toContainText("Foundry has not answered");
  expect(sceneStatus(gm).actions).toBe(1);
});
