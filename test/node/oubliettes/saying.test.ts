// A player says what they do, and the GM rules. A roll with no words is told by its trait.
import { button, cardsWith, enter, field, press, unfold } from "../support/controls.ts";
import { clearChat, countCards, deleteDocument, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  correct,
  createDelvers,
  endScene,
  expectFaces,
  rollTrial,
  row,
  say,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";
import { inTurn, together } from "../support/races.ts";

const bar = (client) => client.page.locator("#ol-bar");
const question = (client) => bar(client).locator(".ol-bar-question");

async function inScene(table, options = {}) {
  const [gm, player, other] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  return { gm, player, other, wren, osk, ...(await startScene(gm, [wren, osk], options)) };
}

async function storyOf(client, campaign) {
  const sheet = await client.open(campaign);
  await press(sheet, "Story");
  return sheet;
}

test.for([true, false])(
  "the GM answers in one click, and the story keeps the words (dangerous: %s)",
  async (dangerous, { table }) => {
    const { gm, player, other, campaign } = await inScene(table, { dangerous });
    await say(player, "Leap <now>");
    await say(other, "Hold the door");
    await expect(field(bar(player), "What do you do?")).toHaveValue("");
    await expect(question(player)).toHaveText(/Wren Leap <now>\s*Waiting for the GM/);
    await expect(cardsWith(other, "Leap").getByRole("button", { name: /It works|Withdraw/ })).toHaveCount(0);

    await expect(question(gm)).toContainText("Also waiting: Osk");
    const before = gm.writes.length;
    await press(question(gm), "It works");
    expect(gm.writes.length - before).toBe(2);
    await press(question(gm), "It fails");
    await expect(question(gm).or(question(player))).toHaveCount(0);
    await expect(player.lastCard()).toContainText(/Hold the door\s*Failure\s*The GM rules, with no roll/);
    expect(sceneStatus(player)).toMatchObject(dangerous ? { actions: 2, successes: 1 } : { actions: 0 });

    await endScene(gm);
    await clearChat(gm);
    await expect(await storyOf(other, campaign)).toContainText(/succeeds: Leap <now>.*fails: Hold the door/s);
  },
);

test("the trait that the GM names is part of the roll, whatever the player clicks", async ({ table }) => {
  const { gm, player, campaign } = await inScene(table);
  await say(player, "Bluff the guard");
  await press(question(gm), "Lying");
  await expect(question(gm)).toHaveCount(0);
  await expect(row(await gm.open(campaign), "Wren")).toContainText("To roll");
  await expect(question(player)).toContainText("The GM asks for a roll with “Lying”.");
  await expect(button(bar(player), "Rope")).toContainText("50%");
  player.forceDice(5);
  await press(bar(player), "Rope");
  await expect(gm.lastCard()).toContainText(/Bluff the guard.*Rope.*Lying/s);
  await expectFaces(gm.lastCard(), 5);
  await expect(question(player)).toHaveCount(0);

  await say(player, "Climb away");
  await press(question(gm), "Roll");
  player.forceDice(1, 6);
  await press(bar(player), "Climbing");
  expect(sceneStatus(gm)).toMatchObject({ actions: 2, successes: 2 });
});

test("words that are typed on the bar go with a trait's roll", async ({ table }) => {
  const { gm, player } = await inScene(table);
  await field(bar(player), "What do you do?").fill("Swing across");
  await press(bar(player), "Rope");
  await expect(gm.lastCard()).toContainText(/Swing across.*Rope/s);
  await expect(field(bar(player), "What do you do?")).toHaveValue("");
});

test("what was said is open until it is withdrawn, replaced or its scene ends, and needs no scene", async ({
  table,
}) => {
  const { gm, player } = await inScene(table);
  await say(player, " ");
  await expect(question(gm)).toHaveCount(0);
  await say(player, "Run");
  await say(player, "No, hide");
  await expect(question(gm)).toHaveText(/No, hide/);
  await press(player.lastCard(), "Withdraw");
  await expect(question(gm)).toHaveCount(0);

  await say(player, "Wait");
  await endScene(gm);
  await expect(question(gm)).toHaveCount(0);
  await say(player, "Sleep");
  await press(question(gm), "It works");
  await expect(player.lastCard()).toContainText(/Sleep\s*Success/);
});

test("what is said before the first scene reaches the GM", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await createDelvers(gm, "Wren");
  await say(player, "Order a drink");
  await press(question(gm), "It works");
  await expect(player.lastCard()).toContainText(/Order a drink\s*Success/);
});

test("an answer whose card is deleted can be given again, even for a last action", async ({ table }) => {
  const { gm, player, wren } = await inScene(table);
  for (const face of [1, 1]) await rollTrial(player, wren, [face]);
  await say(player, "Leap");
  await press(question(gm), "It fails");
  await deleteDocument(gm, gm.game.messages.contents.at(-1).uuid);
  await press(question(gm), "It works");
  expect(sceneStatus(player)).toMatchObject({ actions: 3, successes: 1 });
});

test("what is said in private is answered in private, and stays out of the story", async ({ table }) => {
  const { gm, player, other, campaign } = await inScene(table);
  await player.setVisibility("self");
  await say(player, "Pocket the key");
  await press(question(gm), "It works");
  await expect(player.lastCard()).toContainText(/Pocket the key\s*Success/);
  expect(sceneStatus(other)).toMatchObject({ hidden: 1, successes: 0 });
  await endScene(gm);
  await storyOf(other, campaign);
  await expect(other.cards().first()).toBeVisible();
  expect(await other.page.innerHTML()).not.toContain("Pocket");
});

test("two GMs who answer at once leave one action", async ({ table }) => {
  table.allowError(/already exists/);
  const { gm, player } = await inScene(table);
  const assistant = await table.join("Assistant");
  await say(player, "Leap");
  await together([gm, button(question(gm), "It works")], [assistant, button(question(assistant), "It fails")]);
  await expect(cardsWith(player, "with no roll")).toHaveCount(1);
  const { actions, successes } = sceneStatus(player);
  expect(actions).toBe(1);
  await expect(player.lastCard()).toContainText(successes ? "Success" : "Failure");
});

test.for([true, false])(
  "a roll with no words is told by its trait, until its player adds some (dangerous: %s)",
  async (dangerous, { table }) => {
    const { gm, player, other, wren, osk, campaign } = await inScene(table, { dangerous });
    const climb = await rollTrial(player, wren, [6, 1], "Climbing");
    await rollTrial(player, wren, [6, 1], "Lying");
    const concealed = await rollTrial(other, osk, [6, 6], "Maul");
    await endScene(gm);
    await gm.close();
    await update(other, `ChatMessage.${concealed}`, { whisper: [other.game.user.id] });
    const story = await storyOf(other, campaign);
    await expect(story).toContainText(/Wren relies on “Climbing”, and it works.*Wren is let down by “Lying”/s);
    await expect(story).not.toContainText("Maul");

    await expect(other.card(climb)).not.toContainText("Say what you did");
    await unfold(player.card(climb), "Say what you did");
    await enter(field(player.card(climb), "What did you do?"), "Scale the bell");
    await expect(other.card(climb)).toContainText("Scale the bell");
    await expect(story).toContainText("succeeds: Scale the bell");

    // The delvers' records go after two more scenes.
    const back = await table.join("Gamemaster");
    for (let more = 0; more < 3; more++) {
      await startScene(back, [wren]);
      await endScene(back);
    }
    await expect(player.card(climb)).not.toContainText("Change the words");
    await clearChat(back);
    await expect(story).toContainText("succeeds: Scale the bell");
    await expect(story).not.toContainText("Maul");
  },
);

test.for([true, false])("a second GM's late ruling changes nothing (dangerous: %s)", async (dangerous, { table }) => {
  table.allowError(/already exists/);
  const { gm, player, campaign } = await inScene(table, { dangerous });
  const assistant = await table.join("Assistant");
  await say(player, "Leap");
  await inTurn([gm, () => press(question(gm), "It works")], [assistant, () => press(question(assistant), "It fails")]);
  await expect(assistant.notification()).toContainText("Play had moved on");
  await expect(cardsWith(player, "with no roll")).toContainText("Success");
  await endScene(gm);
  expect((await (await storyOf(player, campaign)).text()).match(/\w+: Leap/g)).toEqual(["succeeds: Leap"]);
});

test.for([true, false])("words that were withdrawn are not ruled on (dangerous: %s)", async (dangerous, { table }) => {
  const { gm, player, campaign } = await inScene(table, { dangerous });
  await say(player, "Leap");
  await inTurn([player, () => press(player.lastCard(), "Withdraw")], [gm, () => press(question(gm), "It fails")]);
  await expect(gm.notification()).toContainText("Play had moved on");
  expect([countCards(player, "trial"), sceneStatus(gm).actions]).toEqual([0, 0]);
  await endScene(gm);
  await expect(await storyOf(player, campaign)).not.toContainText("Leap");
});

test("with no scene open, a second GM's late ruling changes nothing", async ({ table }) => {
  table.allowError(/already exists/);
  const { gm, player } = await inScene(table);
  const assistant = await table.join("Assistant");
  await endScene(gm);
  await say(player, "Leap");
  await inTurn([gm, () => press(question(gm), "It works")], [assistant, () => press(question(assistant), "It fails")]);
  await expect(assistant.notification()).toContainText("Play had moved on");
  await expect(cardsWith(player, "with no roll")).toContainText("Success");
});

test("a ruling on withdrawn words is undone even after its GM has given up waiting", async ({ table }) => {
  const { gm, player } = await inScene(table);
  await say(player, "Leap");
  await table.rest();
  gm.hold();
  await press(question(gm), "It works");
  await press(player.lastCard(), "Withdraw");
  await table.pass(11_000);
  await expect(gm.notification()).toContainText("has not answered");
  gm.release();
  await table.rest();
  expect([countCards(player, "trial"), sceneStatus(player).actions]).toEqual([0, 0]);
});

test("words that are still being typed when the next scene starts reach the story", async ({ table }) => {
  const { gm, player, wren, campaign } = await inScene(table);
  const card = player.card(await rollTrial(player, wren, [6, 1], "Climbing"));
  await endScene(gm);
  await unfold(card, "Say what you did");
  await startScene(gm, [wren]);
  await enter(field(card, "What did you do?"), "Scale the bell");
  for (let more = 0; more < 2; more++) {
    await expect(await storyOf(player, campaign)).toContainText("succeeds: Scale the bell");
    await endScene(gm);
    await startScene(gm, [wren]);
  }
  await expect(await storyOf(player, campaign)).toContainText("succeeds: Scale the bell");
});

test("a ruling is corrected like a roll", async ({ table }) => {
  const { gm, player, campaign } = await inScene(table);
  await say(player, "Leap");
  await press(question(gm), "It works");
  const card = player.card(player.game.messages.contents.at(-1).id);
  await correct(await gm.open(campaign), "Wren", 1, "Flip");
  await expect(card).toContainText("Failure");
});

test("the party and the GM read every seated delver's traits", async ({ table }) => {
  const { gm, other, campaign } = await inScene(table);
  for (const client of [gm, other])
    await expect(row(await client.open(campaign), "Wren")).toContainText(
      /Good at Climbing.*Carries Rope.*Bad at Lying/s,
    );
});

test.for([
  [true, "GM"],
  [true, "player"],
  [false, "GM"],
  [false, "player"],
])(
  "a roll and a ruling at once are one action (dangerous: %s, the %s first)",
  async ([dangerous, first], { table }) => {
    const { gm, player, campaign } = await inScene(table, { dangerous });
    await say(player, "Leap");
    player.forceDice(1, 1);
    const clicks = [
      [gm, button(question(gm), "It works")],
      [player, button(bar(player), "Climbing")],
    ];
    await together(...(first === "GM" ? clicks : clicks.toReversed()));
    for (const client of [gm, player]) {
      expect(countCards(client, "trial")).toBe(1);
      await expectFaces(client.lastCard(), 1, 1);
    }
    expect(sceneStatus(gm)).toMatchObject({ actions: Number(dangerous), successes: 0 });
    await endScene(gm);
    expect((await (await storyOf(player, campaign)).text()).match(/\w+: Leap/g)).toEqual(["fails: Leap"]);
  },
);

test("a roll stands when its card is deleted, and is not asked for again", async ({ table }) => {
  const { gm, player } = await inScene(table);
  await say(player, "Leap");
  await press(question(gm), "Roll");
  await press(bar(player), "Climbing");
  await deleteDocument(player, player.game.messages.contents.at(-1).uuid);
  await expect(question(player)).toHaveCount(0);
  expect(sceneStatus(gm).actions).toBe(1);
});

test("words that got no answer, or were answered between scenes, can be kept", async ({ table }) => {
  const { gm, player, campaign } = await inScene(table, { dangerous: false });
  await say(player, "Open the <door>");
  await press(question(gm), "It works");
  await expect(button(gm.lastCard(), "Keep in the story")).toHaveCount(0);
  await say(player, "Listen");
  await endScene(gm);
  await press(cardsWith(player, "Listen"), "Keep in the story");
  await say(player, "Sweep <up>");
  await press(question(gm), "It works");
  await press(gm.lastCard(), "Keep in the story");
  await expect(await storyOf(player, campaign)).toContainText(/Open the <door>.*Wren: Listen.*Wren: Sweep <up>/s);
});

test("a struck action is the only one struck, and stays so through a rename and in a copy", async ({ table }) => {
  const { gm, player, wren, campaign } = await inScene(table, { dangerous: false });
  const attempt = (words) => settled(player, player.api.oubliettes.rollTrial(player.get(wren), { attempt: words }));
  await attempt("I knock");
  const sheet = await gm.open(campaign);
  await press(sheet, "Turn dangerous");
  for (const words of ["I run", "I hide"]) await attempt(words);
  await endScene(gm);
  await unfold(await storyOf(gm, campaign), "Strike lines");
  await press(sheet, /^Strike: .*I run/, "Scene", "Reopen");
  await update(gm, wren, { name: "Robin" });
  await endScene(gm);
  const copy = await settled(gm, gm.get(campaign).clone({ name: "Copy" }, { save: true }));
  for (const uuid of [campaign, copy.uuid])
    expect((await (await storyOf(player, uuid)).text()).match(/I (knock|run|hide)/g)).toEqual(["I knock", "I hide"]);
});

test.for(["as it is", "when its delver is deleted", "when its card is concealed and revealed"])(
  "an answer to kept words tells them once, %s",
  async (change, { table }) => {
    const { gm, player, wren, campaign } = await inScene(table, { dangerous: change.includes("deleted") });
    await say(player, "Leap");
    await press(player.lastCard(), "Keep in the story");
    await press(question(gm), "It works");
    const card = gm.game.messages.contents.at(-1).uuid;
    if (change.includes("deleted")) await deleteDocument(gm, wren);
    await endScene(gm);
    if (change.includes("concealed"))
      for (const whisper of [[gm.game.user.id], []]) await update(gm, card, { whisper });
    expect((await (await storyOf(player, campaign)).text()).match(/\w+: Leap/g)).toEqual(["succeeds: Leap"]);
  },
);
