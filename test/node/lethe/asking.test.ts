// An action on the panel, from a click on a trait to its roll.
import { bar } from "../stage/support.ts";
import { answer, button, cardsWith, closeWindows, enter, field, press, spoken, tick } from "../support/controls.ts";
import { clearChat, countCards, createItem, itemUuid, setSetting, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  answerField,
  ask,
  chooseToForget,
  createSurvivor,
  fate,
  survivorRow,
  panel,
  place,
  seatMara,
  storyLines,
  suggest,
  track,
} from "../support/lethe.ts";
import { endSituation, startFerry } from "./journey-support.ts";

const ATTEMPT = "Cross the ward";
const attemptField = (client) => field(panel(client), "What do you attempt?");
const ticked = (client) => panel(client).getByRole("checkbox", { checked: true });

test("two traits, a push and three threats take their player 8 clicks, each of one write", async ({ table }) => {
  const { gm, player, others, journey } = await startFerry(table, "Player 2");
  const writesByClick = [];
  const click = async (step) => {
    const before = player.writes.length;
    await step();
    await table.rest();
    writesByClick.push(player.writes.length - before);
  };
  let clicks = 0;
  (await bar(player).element()).ownerDocument.addEventListener("click", () => clicks++, true);

  await click(() => press(bar(player), "Nurse"));
  await enter(attemptField(player), ATTEMPT);
  await suggest(others[0], "Dogs", "Smoke");
  for (const name of ["Dogs", "Smoke", "The lamp dies"]) await tick(panel(gm), name).click();
  await click(() => press(panel(player), "Next"));
  for (const name of ["Mend", "Push"]) await click(() => tick(panel(player), name).click());
  await expect(ticked(others[0])).toHaveText(["Nurse", "Mend", "Push"]);
  player.forceDice(2, 6, 4);
  await click(() => press(panel(player), "Roll"));
  for (const name of ["Smoke", "The lamp dies"]) await click(() => place(player, name));
  await expect(fate(panel(others[0]), "Smoke")).toContainText("Avoided entirely");
  await enter(field(panel(gm), "What came of it? (optional)"), "The dogs follow us home.");
  await expect(panel(others[0])).toContainText("The dogs follow us home.");
  await click(() => press(panel(player), "Confirm"));

  expect(clicks).toBe(8);
  // A roll writes its record and its card in one round trip.
  expect(writesByClick).toEqual([0, 1, 1, 1, 2, 1, 1, 1]);
  for (const client of [gm, player, others[0]]) await expect(panel(client)).toHaveCount(0);
  await expect(gm.lastCard()).toContainText(/The dogs follow us home.*Oblivion 0 \+ 2 made 2 of 8/s);
  expect(await storyLines(gm)).toContain("The dogs follow us home.");
  await press(await player.open(journey), "Story", "Save the book");
  expect((await player.savedFiles()).at(-1).text).toContain("The dogs follow us home.");
});

test("threats, traits, push and a half-typed answer are the same after a reload, on every screen", async ({
  table,
}) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await ask(player, mara, ATTEMPT, "Smoke");
  await answerField(player).fill("Dogs");
  await player.reload();
  await press(panel(player), "Next");
  await tick(panel(player), "Push").click();
  await player.api.useTrait(itemUuid(player, mara, "Mend"));
  await closeWindows(player);
  for (const client of [gm, player, others[0]]) {
    await client.reload();
    await expect(ticked(client)).toHaveText(["Nurse", "Mend", "Push"]);
    await expect(panel(client)).toContainText(/Cross the ward.*Smoke.*Dogs/s);
  }
  await expect(button(panel(others[0]), /Roll|Back|Never mind/)).toHaveCount(0);
  await press(panel(player), "Roll");
  await expect(gm.lastCard()).toContainText(/Cross the ward.*Nurse.*Mend.*Pushed.*Smoke.*Dogs/s);
  await player.reload();
  await expect(button(panel(player), "Roll")).toHaveCount(0);
});

test("a ready threat is the GM's hint, which players see only while it stands", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  await ask(player, mara, ATTEMPT);
  await player.cards().elements();
  expect(await player.page.innerHTML()).not.toContain("The bell rings");
  await tick(panel(gm), "The bell rings").click();
  await expect(ticked(player)).toHaveText(["The bell rings"]);
  await tick(panel(gm), "The bell rings").click();
  await expect(panel(player).or(player.cards()).filter({ hasText: "The bell rings" })).toHaveCount(0);
});

test("the GM starts an action from a survivor's row, and its player rolls it after a reload", async ({ table }) => {
  const { gm, player } = await seatMara(table);
  await press(await survivorRow(gm), "Begin an action");
  await enter(attemptField(gm), ATTEMPT);
  await suggest(gm, "Smoke");
  await player.reload();
  await press(panel(player), "Fold the action away");
  await press(player.lastCard(), "Go to the action");
  await press(panel(player), "Next");
  await tick(panel(player), "Mend").click();
  player.forceDice(6);
  await press(panel(player), "Roll");
  await expect(fate(panel(gm), "Smoke")).toContainText("Avoided entirely");
  await press(panel(player), "Confirm");
  await expect(panel(gm)).toHaveCount(0);
});

test("with no GM online, players ask, pick, roll and forget, and the GM later sees it all", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await setSetting(gm, "trackSize", 4);
  const sheet = await ask(player, mara, ATTEMPT);
  await suggest(others[0], "Dogs");
  await expect(tick(panel(player), "Dogs")).toBeDisabled();
  await expect(panel(player)).toContainText("The GM picks");
  await gm.close();
  await expect(panel(others[0])).toContainText("No GM is here, so the player picks.");
  await tick(panel(player), "Dogs").click();
  await expect(ticked(others[0])).toHaveText(["Dogs"]);
  await press(panel(player), "Next");
  await tick(panel(player), "Push").click();
  player.forceDice(5, 1);
  await press(panel(player), "Roll");
  await place(player, "Dogs");
  await expect(panel(player)).toContainText("fills the track");
  await press(panel(player), "Confirm");
  await chooseToForget(player, sheet, "Mend");
  await expect(others[0].lastCard()).toContainText("Mara forgets Mend");

  const late = await table.join("Gamemaster");
  await expect(cardsWith(late, "Oblivion 0 + 5 filled the track. The water took “Mend”.")).toBeVisible();
});

test("an attempt past the limit posts nothing, and a thirteenth threat is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const before = table.snapshot();
  await ask(gm, mara, "x".repeat(501));
  await expect(gm.notification("That is 501 characters long, and the limit is 500.")).toBeVisible();
  expect(table.snapshot()).toEqual(before);

  await enter(attemptField(gm), ATTEMPT);
  await suggest(gm, ...Array.from({ length: 13 }, (_, index) => `Peril ${index + 1}`));
  await expect(gm.notification("An action has at most 12 threats.")).toBeVisible();
  await expect(answerField(gm)).toHaveValue("Peril 13");
  await expect(ticked(gm)).toHaveCount(12);
  expect(countCards(gm, "suggestion")).toBe(12);
});

test("Escape only folds the panel, and withdrawing asks before it drops anybody's answer", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT);
  await suggest(gm, "Fog");
  await answerField(player).fill("Smo");
  const escape = new player.globals.KeyboardEvent("keydown", { key: "Escape", bubbles: true });
  (await answerField(player).element()).dispatchEvent(escape);
  await press(panel(player), "Unfold the action");
  await expect(answerField(player)).toHaveValue("Smo");

  await press(panel(player), "Never mind");
  await answer(player, "Others have answered.", "No");
  await expect(ticked(gm)).toHaveText(["Fog"]);
  await press(panel(player), "Never mind");
  await answer(player, "Others have answered.", "Yes");
  for (const client of [gm, player]) await expect(panel(client)).toHaveCount(0);
  expect(countCards(gm, "prompt")).toBe(0);
});

test("a threat that is dropped on the sheet or the panel joins the action", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await gm.open(mara);
  await gm.drop(await createItem(gm, "threat", "Fog"), track(sheet));
  await enter(attemptField(gm), ATTEMPT);
  await gm.drop(await createItem(gm, "threat", "Ice"), track(sheet));
  await gm.drop(await createItem(gm, "threat", "Rats"), answerField(gm));
  await expect(ticked(player)).toHaveText(["Fog", "Ice", "Rats"]);
});

test("a threat that is named twice counts once", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await ask(player, mara, ATTEMPT);
  await suggest(others[0], "i fall");
  await suggest(player, "I fall");
  await expect(button(panel(others[0]), /^Reword/)).toHaveCount(0);
  await expect(ticked(gm)).toHaveCount(1);
  await press(panel(player), "Next", "Roll");
  await expect(
    gm
      .lastCard()
      .getByRole("listitem")
      .filter({ hasText: /i fall/i }),
  ).toHaveCount(1);
});

test("with no GM, the asker rewords, withdraws and unticks their own threats", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await gm.close();
  await ask(player, mara, ATTEMPT, "Smkoe", "Glass", "Dogs");
  await press(panel(player), "Reword: Smkoe");
  await enter(field(panel(player), "Reword: Smkoe"), "Smoke");
  await press(panel(player), "Reword: Glass", "Withdraw: Glass");
  await tick(panel(player), "Dogs").click();
  await expect(ticked(player)).toHaveText(["Smoke"]);
  await expect(player.lastCard().getByRole("listitem")).toHaveText(["Smoke"]);
});

test("when somebody else withdraws the question or clears chat, the asker keeps their attempt", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT);
  for (const withdraw of [() => press(panel(gm), "Never mind"), () => clearChat(gm)]) {
    await suggest(gm, "Fog");
    await withdraw();
    await expect(attemptField(player)).toHaveValue(ATTEMPT);
    await press(panel(player), "Ask the table");
    await expect(ticked(player)).toHaveCount(0);
  }
});

test("what is typed before the server has answered the question goes with it", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  player.hold();
  await ask(player, mara, ATTEMPT, "Smoke");
  await answerField(player).fill("Glass");
  await press(panel(player), "Next");
  player.release();
  await press(panel(player), "Roll");
  await expect(gm.lastCard()).toContainText(/Cross the ward.*Smoke.*Glass/s);
  await expect(gm.page.locator(".ol-card.is-repeated")).toHaveCount(1);
});

test("an answer that is not saved, or not yet sent when the player goes on, stays in its field", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT, "Smoke");
  gm.neverAnswerWrite(1);
  await suggest(gm, "Fog");
  await table.pass(10_000);
  await press(panel(player), "Next");
  await expect(answerField(gm)).toHaveValue("Fog");
});

test("a trait joins the newest question, though the GM's clock was five hours fast", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await press(await player.open(mara), "Begin an action");
  await attemptField(player).fill("Bar the door");
  const { now } = Date;
  Date.now = () => now() + 5 * 3_600_000;
  await ask(gm, mara, ATTEMPT).finally(() => (Date.now = now));
  await press(panel(player), "Ask the table");
  const otherBrowser = await table.join("Player 1");
  await press(await otherBrowser.open(mara), "Mend");
  await expect(panel(otherBrowser)).toContainText("Bar the door");
});

test("an action left half begun gives its trait to the GM's question", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const sheet = await player.open(mara);
  await press(sheet, "Stubborn");
  await ask(gm, mara, ATTEMPT, "Smoke");
  await press(sheet, "Mend");
  await press(panel(player), "Next");
  await expect(ticked(player)).toHaveText(["Nurse", "Stubborn", "Mend"]);
});

test("with two actions at once, each player sees their own, and an answer in hand is never swapped away", async ({
  table,
}) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const ivo = await createSurvivor(gm, "Player 2", { name: "Ivo" });
  await ask(player, mara, ATTEMPT);
  await answerField(gm).fill("Fo");
  await ask(others[0], ivo, "Bar the door");
  await expect(answerField(gm)).toHaveValue("Fo");
  await expect(panel(player)).toContainText(ATTEMPT);
  await expect(panel(others[0])).toContainText("Bar the door");
  await press(panel(player), "Ivo");
  await suggest(player, "It splinters");
  await expect(tick(panel(others[0]), "It splinters")).not.toBeChecked();
});

test("an action that is open when the next situation starts stays in plain view", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  await ask(player, mara, ATTEMPT, "Smoke");
  await press(bar(gm), "End situation", "Start: The Deck");
  for (const client of [gm, player]) await expect(panel(client)).toContainText(/Cross the ward.*Smoke/s);
});

test.for(["gm", "blind", "self"])(
  "in %s mode, a question and its roll reach no other player",
  async (mode, { table }) => {
    const { gm, player, others, mara } = await seatMara(table, "Player 2");
    await others[0].cards().elements();
    await player.setVisibility(mode);
    await ask(player, mara, "Read the diary", "She wakes");
    await expect(panel(player)).toContainText("Private");
    await expect(panel(gm)).toHaveCount(mode === "self" ? 0 : 1);
    await expect(spoken(others[0], /diary|She wakes/)).toHaveCount(0);
    expect(await others[0].page.innerHTML()).not.toMatch(/diary|She wakes/);
    await player.setVisibility("public");
    await press(panel(player), "Next", "Roll");
    await expect(others[0].lastCard()).toContainText("A hidden action was taken.");
    expect(await others[0].page.innerHTML()).not.toMatch(/diary|She wakes/);
  },
);

test.for([false, true])(
  "an action that 0.2.0 kept in the browser is finished, asked: %s",
  async (isAsked, { table }) => {
    const { gm, player, mara } = await seatMara(table);
    const { game } = player;
    const system = { survivorUuid: mara, survivorName: "Mara", attempt: ATTEMPT };
    const prompt = isAsked && (await settled(player, player.globals.ChatMessage.create({ type: "prompt", system })));
    await game.settings.set(game.system.id, "local", {
      [`${game.world.id} ${game.user.id} preparedActions ${mara}`]: {
        rerollCount: 0,
        attempt: ATTEMPT,
        traitIds: [player.get(mara).items.getName("Mend").id],
        push: true,
        threats: [{ text: "Ice", isPosted: false }],
        droppedThreats: [{ name: "Ice", inPart: "One wet foot." }],
        typedThreat: "Dogs",
        promptId: prompt ? prompt.id : "",
        actionId: "",
        isAsker: isAsked,
      },
    });
    await player.reload();
    if (!isAsked) await press(panel(player), "Ask the table");
    player.forceDice(4, 4);
    await press(panel(player), "Next", "Roll", "Confirm");
    await expect(gm.lastCard()).toContainText(/Cross the ward.*Mend.*Pushed.*Ice.*One wet foot.*Dogs/s);
    await player.reload();
    await expect(panel(player)).toHaveCount(0);
  },
);

test("a second question does not replace the one on the GM's panel, nor does rolling the first", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const abe = await createSurvivor(gm, "Player 2", { name: "Abe" });
  const shown = panel(gm).locator(".ol-action-head");
  await ask(player, mara, ATTEMPT, "Smoke");
  await ask(others[0], abe, "Bar the door");
  await expect(shown).toContainText(ATTEMPT);
  await press(panel(player), "Next", "Roll");
  await expect(shown).toContainText(ATTEMPT);
});

test("a tapped hint says how it lands in part after its situation has ended", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  await ask(player, mara, ATTEMPT);
  await tick(panel(gm), "The bell rings").click();
  await endSituation(gm);
  player.forceDice(3);
  await press(panel(player), "Next", "Roll");
  await expect(fate(panel(player), "The bell rings")).toContainText("One low note.");
});

test("threats keep the order in which they were suggested", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await gm.close();
  await ask(player, mara, ATTEMPT);
  await suggest(others[0], "Dogs");
  await suggest(player, "Smoke");
  await tick(panel(player), "Dogs").click();
  await press(panel(player), "Next", "Roll");
  await expect(panel(player)).toContainText(/Dogs.*Smoke/s);
});

test("a duplicate does not take on the action that its original is placing", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await ask(player, mara, ATTEMPT, "Smoke");
  await press(panel(player), "Next", "Roll");
  await settled(gm, gm.get(mara).clone({ name: "Twin" }, { save: true, addSource: true }));
  await press(panel(player), "Confirm");
  await expect(panel(gm)).toHaveCount(0);
});
