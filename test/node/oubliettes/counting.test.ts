// The count, the wounds and the screen agree with the rules, in the corners of play too.
import { answer, button, cardsWith, closeWindows, enter, field, press, tick } from "../support/controls.ts";
import { clearChat, deleteDocument, itemNames, itemUuid, packed, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  changes,
  correct,
  createDelvers,
  endScene,
  meter,
  rollEach,
  rollTrial,
  row,
  sceneStatus,
  startScene,
  toggleInScene,
} from "../support/oubliettes.ts";

const LOST = "By the rules the campaign is lost";

async function seatWren(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign, scene } = await startScene(gm, [wren]);
  return { gm, player, wren, scene, campaign, tracker: await gm.open(campaign), sheet: await player.open(wren) };
}

test("a roll after the scene's end is an ordinary roll, which a reopening does not count", async ({ table }) => {
  const { gm, player, wren, tracker } = await seatWren(table);
  await addWound(gm, wren, "Limp");
  await rollEach(player, wren, 1, 1);
  await endScene(gm);
  const card = gm.card(await rollTrial(player, wren, [6, 6], "Limp"));
  await expect(card).toContainText(/^(?!.*Did not count).*A scar is shed/s);
  await press(tracker, "Reopen");
  expect(sceneStatus(gm)).toMatchObject({ actions: 2, successes: 0 });
});

test("a roll that did not count stays uncounted through a void, a larger allowance and a late seat", async ({
  table,
}) => {
  const { gm, wren, tracker, sheet } = await seatWren(table);
  const [, osk] = await createDelvers(gm, "Tam", "Osk");
  gm.forceDice(1, 1, 1, 6);
  await settled(gm, Promise.all([1, 2, 3, 4].map(() => gm.api.oubliettes.rollTrial(gm.get(wren)))));
  await rollEach(gm, osk, 6);
  await correct(tracker, "Wren", 1, "Void");
  await expect(sheet).toContainText("1 action left");
  await enter((await changes(tracker)).getByRole("spinbutton"), "4");
  await toggleInScene(tracker, "Osk");
  await expect(meter(tracker)).toHaveText("0 successes so far. 2 more to draw, 6 actions left.");
});

test("the scene's card follows a latecomer and the allowance", async ({ table }) => {
  const { gm, player, tracker } = await seatWren(table);
  const [, osk] = await createDelvers(gm, "Tam", "Osk");
  const card = cardsWith(player, "Dangerous scene");
  await expect(card).toContainText("1 to draw");
  await gm.drop(osk, row(tracker, "Wren"));
  await enter((await changes(tracker)).getByRole("spinbutton"), "4");
  await expect(card).toContainText("4 actions each. Successes needed: 2 to draw, 4 to win, 5 for a BIG win.");
});

test("a wound that is still owed when play moves on shows, and counts toward losing, once", async ({ table }) => {
  const { gm, wren, tracker, sheet } = await seatWren(table);
  await addWound(gm, wren, "Limp");
  await endScene(gm);
  await press(tracker, "Wound: Wren", "Start casual");
  await expect(row(tracker, "Wren")).toContainText("Still to choose a wound from “The shaft”");
  await expect(tracker).toContainText(LOST);
  await press(tracker, "Play on");
  await press(sheet, "Give up: Rope");
  await expect(tracker).not.toContainText(/Still to choose|campaign is lost/);
  await expect(cardsWith(gm, LOST)).toHaveCount(1);
});

test("a healed wound is marked so on the tracker and on the outcome card", async ({ table }) => {
  const { gm, player, wren, tracker, sheet } = await seatWren(table);
  await endScene(gm);
  await press(sheet, "Volunteer", "Give up: Rope");
  await press(await gm.open(wren), "Heal: Rope");
  for (const place of [tracker, cardsWith(player, "takes a wound")])
    await expect(place).toContainText(/^(?!.*Out of use).*Rope Healed/);
});

test("after playing on, only a new wound announces the loss again", async ({ table }) => {
  const { gm, wren, tracker } = await seatWren(table);
  for (const name of ["Limp", "Cough", "Rope"]) await addWound(gm, wren, name);
  await press(tracker, "Play on");
  await clearChat(gm);
  await press(await gm.open(wren), "Heal: Rope");
  await expect(tracker).not.toContainText(LOST);
  await expect(cardsWith(gm, LOST)).toHaveCount(0);
  await addWound(gm, wren, "Climbing");
  await expect(tracker).toContainText(LOST);
  await expect(cardsWith(gm, LOST)).toHaveCount(1);
});

test("a loss by a second wounding after a reopening gets its banner and its line", async ({ table }) => {
  const { gm, wren, tracker, sheet } = await seatWren(table);
  await addWound(gm, wren, "Limp");
  for (const round of [1, 2]) {
    await endScene(gm);
    await press(sheet, "Volunteer", "Give up: Rope");
    await expect(gm.lastCard()).toContainText(LOST);
    await expect(cardsWith(gm, LOST)).toHaveCount(round);
    await press(tracker, "Play on", "Reopen");
    await answer(gm, "Reopening takes back", "Yes");
  }
});

test("a loss by a voided roll's returning scar gets its banner and its line", async ({ table }) => {
  const { gm, player, wren, tracker } = await seatWren(table);
  await addWound(gm, wren, "Limp");
  await rollTrial(player, wren, [6, 6], "Limp");
  await addWound(gm, wren, "Rope");
  await expect(cardsWith(gm, LOST)).toHaveCount(0);
  await correct(tracker, "Wren", 1, "Void");
  await expect(tracker).toContainText(LOST);
  await expect(cardsWith(player, LOST)).toHaveCount(1);
});

test("a scar whose shedding is still animating does not lose the campaign", async ({ table }) => {
  const { gm, player, wren, tracker } = await seatWren(table);
  await addWound(gm, wren, "Limp");
  for (const client of [gm, player])
    client.game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
  await rollTrial(player, wren, [6, 6], "Limp");
  await addWound(player, wren, "Rope");
  await expect(tracker).toContainText("Scar: Limp");
  await expect(tracker).not.toContainText(LOST);
  await expect(cardsWith(gm, LOST)).toHaveCount(0);
});

test.for(["on its line", "as another bonus"])(
  "a given-up bonus that is deleted and written again %s stays out of use",
  async (how, { table }) => {
    const { gm, player, wren, sheet } = await seatWren(table);
    await endScene(gm);
    await press(sheet, "Volunteer", "Give up: Rope");
    await deleteDocument(player, itemUuid(player, wren, "Rope"));
    await press(sheet, "Edit traits");
    (await sheet.locator("details").element()).setAttribute("open", "");
    await enter(field(sheet, how === "on its line" ? "Carries" : "Another bonus"), "rope");
    await expect(rollTrial(player, wren, [], "Rope")).rejects.toThrow("out of use");
    await press(await gm.open(wren), "Heal: rope");
    await rollTrial(player, wren, [6, 6], "Rope");
  },
);

test("volunteers who are not needed are told, are not wounded unasked, and the spared can volunteer again", async ({
  table,
}) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2", "Player 3");
  const party = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(gm, party);
  await rollEach(gm, party[0], 6, 6);
  await endScene(gm);
  const cards = players.map((player) => cardsWith(player, "takes a wound"));
  for (const [seat, player] of players.entries()) {
    await cards[seat].element();
    player.hold();
  }
  for (const card of cards) await press(card, /^Volunteer/);
  for (const player of players) player.release();
  const tracker = await gm.open(campaign);
  const [bearer] = (await button(tracker, /^Spare/).names()).map((name) => name.slice("Spare: ".length));
  for (const card of cards) await expect(card).toContainText(new RegExp(`Not needed.*: (?!.*${bearer})\\w+ and \\w+`));

  await press(tracker, `Spare: ${bearer}`);
  await expect(players[0].lastCard()).toContainText("anyone can volunteer again");
  await expect(tracker).toContainText("1 wound is still to be taken.");
  await press(cards[["Wren", "Osk", "Ilse"].indexOf(bearer)], `Volunteer: ${bearer}`);
  await expect(button(tracker, `Spare: ${bearer}`)).toBeVisible();
});

test("moving on from a BIG win asks first, the reward can still be given, and the form starts afresh", async ({
  table,
}) => {
  const { gm, wren, tracker, sheet } = await seatWren(table);
  await rollEach(gm, wren, 6, 6, 6);
  await endScene(gm);
  await tick(tracker, "Gives a second die").click();
  await press(tracker, "Start dangerous");
  await answer(gm, "Nobody has the reward for “The shaft” yet", "Yes");
  await expect(tracker).toContainText("A reward is still due for “The shaft”");
  (await tracker.locator('details[data-id="reward"]').element()).setAttribute("open", "");
  await enter(field(tracker, "Name the reward"), "A map");
  await expect(sheet).toContainText(/A map No die/);
  await expect(tracker).not.toContainText("still due");

  await rollEach(gm, wren, 6, 6, 6);
  await endScene(gm);
  await expect(tick(tracker, "Gives a second die")).toBeChecked();
  await press(tracker, "Story");
  await expect(tracker.getByRole("listitem").first()).toContainText("Wren gains: A map");
});

test("the same scar or bonus is added a second time only after asking", async ({ table }) => {
  const { player, wren, sheet } = await seatWren(table);
  for (const type of ["wound", "bonus"]) {
    const { uuid, name } = await packed(player, "oubliettes-items", type);
    await player.drop(uuid, sheet);
    await player.drop(uuid, sheet);
    await answer(player, `Wren already has “${name}”`, "No");
    expect(itemNames(player, wren, type).filter((other) => other === name)).toHaveLength(1);
  }
});

test("what is prepared survives the window and a reload, and goes with a roll from the hotbar, once", async ({
  table,
}) => {
  const { gm, player, wren, sheet } = await seatWren(table);
  await tick(sheet, "Hindrance").click();
  await field(sheet, "What do you attempt?").fill("Swing across");
  await closeWindows(player);
  await player.reload();
  await expect(field(await player.open(wren), "What do you attempt?")).toHaveValue("Swing across");
  await expect(tick(await gm.open(wren), "Hindrance")).not.toBeChecked();

  await settled(player, player.api.useTrait(itemUuid(player, wren, "Rope")));
  await expect(gm.lastCard()).toContainText(/Swing across.*One die.*Rope.*Hindrance/);
  expect(gm.game.messages.contents.at(-1).export()).toMatch(
    /Swing across\nWren: \w+\nOne die, 4 or more: \d\nRope, Hindrance/,
  );
  await expect(field(await player.open(wren), "What do you attempt?")).toHaveValue("");
  await settled(player, player.api.useTrait(itemUuid(player, wren, "Rope")));
  await expect(gm.lastCard()).not.toContainText(/Swing|Hindrance/);
});

test("odd values that a macro stores are read within their range", async ({ table }) => {
  const { gm, wren, scene, tracker, sheet } = await seatWren(table);
  await update(gm, scene, { system: { allowance: 1e9 } });
  await expect(sheet).toContainText("20 actions left");
  await update(gm, scene, { system: { allowance: -4, number: -1.5 } });
  await expect(meter(tracker)).toContainText("1 action left");
  await update(gm, itemUuid(gm, wren, "Rope"), { system: { kind: "weapon" } });
  await expect(sheet).toContainText(/Reward Rope/);
  await rollEach(gm, wren, 6);
  await update(gm, wren, {
    system: { actions: { [gm.game.messages.contents.at(-1).id]: { uncounted: "why", kind: "odd" } } },
  });
  await expect(row(tracker, "Wren").getByRole("img", { name: /^Action 1/ })).toBeVisible();
});
