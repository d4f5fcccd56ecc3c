import { answer, button, cardsWith, enter, field, press, tick, unfold } from "../support/controls.ts";
import {
  addItem,
  countCards,
  createDocument,
  deleteDocument,
  itemUuid,
  packed,
  settled,
  update,
} from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  changes,
  correct,
  createDelvers,
  endScene,
  expectFaces,
  meter,
  odds,
  rollEach,
  row,
  startScene,
  toggleGoal,
} from "../support/oubliettes.ts";

const OUTCOMES = {
  failure: "<p>They fall.</p>",
  draw: "<p>They cling on.</p>",
  bigWin:
    '<p>The <em>vault</em> opens for @UUID[Actor.x]{Pim}.</p><section class="secret"><p>It is cursed.</p></section>',
};

async function startPrepared(table, system) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  await addItem(gm, campaign, { type: "scene", name: "Vault", system: { dangerous: true, ...system } });
  const tracker = await gm.open(campaign);
  await press(tracker, "Start: Vault");
  return {
    gm,
    player,
    wren,
    campaign,
    tracker,
    watched: await player.open(campaign),
    scene: itemUuid(gm, campaign, "Vault"),
  };
}

const summary = (tracker) => field(tracker, "What happened");

test("the outcome that is reached is a draft until the GM tells it, and no other reaches players", async ({
  table,
}) => {
  const reward = { name: "Crown", kind: "other", grantsDie: false, description: "Heavy" };
  const { gm, player, wren, campaign, tracker, watched } = await startPrepared(table, { outcomes: OUTCOMES, reward });
  await rollEach(player, wren, 6, 6, 6);
  await press(gm.page.locator("#ol-bar"), "End scene");
  await expect(tracker.locator(".ol-aside")).toContainText("It is cursed.");
  await expect(summary(tracker)).toHaveValue("The vault opens for Pim.");
  const card = player.card(player.game.messages.contents.at(-1).id);
  await expect(card.locator(".ol-triumph")).toContainText("BIG win");
  await press(watched, "Story");
  expect((await player.page.innerHTML()) + JSON.stringify(player.game.messages.contents)).not.toContain("opens for");

  await summary(tracker).fill("x".repeat(10_001));
  await summary(tracker).blur();
  await press(tracker, "Tell the table");
  await expect(card).not.toContainText("opens for");

  await summary(tracker).fill("The vault opens for all.");
  await summary(tracker).blur();
  await expect(card).not.toContainText("opens for");
  await expect(button(gm.page.locator("#ol-bar"), "Tell what happened")).toBeVisible();
  await press(tracker, "Tell the table");
  await expect(card).toContainText(/BIG win\s*The vault opens for all\./);
  await expect(button(tracker, "Tell the table")).toHaveCount(0);
  expect((await watched.innerHTML()) + JSON.stringify(player.game.messages.contents)).not.toMatch(
    /fall|cling|cursed|Crown/,
  );

  await summary(tracker).fill("It <opens>.");
  await summary(tracker).blur();
  await press(tracker, "Grant: Crown");
  expect(gm.get(wren).items.getName("Crown").system).toMatchObject({
    kind: "other",
    grantsDie: false,
    description: "Heavy",
  });
  await expect(button(tracker, "Grant: Crown")).toHaveCount(0);
  await deleteDocument(gm, campaign);
  await expect(card).toContainText(/It <opens>\..*Wren gains: Crown/s);
});

test("the GM's words survive a reopening that ends the same way, and give way to another outcome's", async ({
  table,
}) => {
  const { gm, player, wren, tracker, watched } = await startPrepared(table, { outcomes: OUTCOMES });
  await rollEach(player, wren, 6);
  await settled(gm, gm.api.oubliettes.endScene({ summary: "My words" }));
  await press(tracker, "Reopen");
  await expect(watched).not.toContainText("My words");
  await expect(cardsWith(player, "My words")).toHaveCount(0);
  await endScene(gm);
  await expect(summary(tracker)).toHaveValue("My words");
  await press(tracker, "Reopen");
  await correct(tracker, "Wren", 1, "Flip");
  await expect(gm.api.oubliettes.endScene({ sumary: "" })).rejects.toThrow("There is no option “sumary”");
  await expect(gm.api.oubliettes.endScene({ summary: 3 })).rejects.toThrow("That must be text.");
  await endScene(gm);
  await expect(watched).toContainText("They fall.");
  await expect(watched).not.toContainText("My words");
  await expect(tracker).toContainText("Before the reopening you wrote: My words");
});

async function rewordedDraft(table, words) {
  const { gm, player, wren, tracker, watched } = await startPrepared(table, { outcomes: OUTCOMES });
  await rollEach(player, wren, 6, 1, 1);
  await press(tracker, "End scene");
  await summary(tracker).fill(words);
  return { gm, tracker, watched };
}

test("a reworded draft is set aside if its scene is reopened and ends another way", async ({ table }) => {
  const { tracker, watched } = await rewordedDraft(table, "My words");
  await summary(tracker).blur();
  await press(tracker, "Reopen");
  await correct(tracker, "Wren", 1, "Flip");
  await press(tracker, "End scene");
  await expect(summary(tracker)).toHaveValue("They fall.");
  await expect(tracker).toContainText("Before the reopening you wrote: My words");
  await expect(watched).not.toContainText("My words");
});

test("a draft can still be told once the next scene has started", async ({ table }) => {
  const { tracker, watched } = await rewordedDraft(table, "My words");
  await summary(tracker).blur();
  await press(tracker, "Start casual");
  await expect(watched).not.toContainText("My words");
  await unfold(tracker, "Tell what happened: Vault");
  await press(tracker, "Tell the table");
  await press(watched, "Story");
  await expect(watched).toContainText("My words");
});

test("telling a draft that was just emptied tells nothing, and is no error", async ({ table }) => {
  const { gm, tracker, watched } = await rewordedDraft(table, "");
  gm.hold();
  await summary(tracker).blur();
  await press(tracker, "Tell the table");
  gm.release();
  await expect(watched).not.toContainText("cling");
  await expect(gm.notifications()).toHaveCount(0);
});

test("a scene's hindrance is on every roll, from any place, unless it is unticked for that roll", async ({ table }) => {
  const { gm, player, wren, tracker } = await startPrepared(table, { hindrance: "Smoke", allowance: 9 });
  await expect(player.lastCard()).toContainText("Every roll is hindered: Smoke");
  await unfold(tracker, "Odds");
  await expect(tracker.getByRole("combobox").locator("[selected]")).toHaveText("all hindered");
  const sheet = await player.open(wren);
  const rolled = async (client, roll, faces, isHindered) => {
    client.forceDice(...faces);
    await settled(client, roll());
    await expectFaces(client.lastCard(), ...faces);
    expect((await client.lastCard().text()).includes("Smoke")).toBe(isHindered);
  };
  await rolled(player, () => press(sheet, /^Roll Two dice/), [6, 1], true);
  await tick(sheet, "Hindrance: Smoke").click();
  await rolled(player, () => player.api.useTrait(itemUuid(gm, wren, "Rope")), [1, 6], false);
  await rolled(player, () => press(sheet, "Rope"), [4], true);
  await rolled(player, () => player.api.oubliettes.rollTrial(player.get(wren)), [5, 5], true);
  await rolled(player, () => player.api.oubliettes.rollTrial(player.get(wren), { hindrance: false }), [5], false);
  await rolled(gm, () => press(tracker, "More: Wren", "Plain roll"), [2, 2], true);

  await endScene(gm);
  await expect(tick(sheet, "Hindrance")).not.toBeChecked();
});

test("the GM lifts a hindrance on the tracker, after a question", async ({ table }) => {
  const { gm, player, wren, tracker, watched } = await startPrepared(table, { hindrance: "Smoke" });
  await expect(watched.getByRole("button", { name: "Lift the hindrance" })).toHaveCount(0);
  await press(await changes(tracker), "Lift the hindrance");
  await answer(gm, "Lift “Smoke”", "Yes");
  await expect(tick(await player.open(wren), "Hindrance")).not.toBeChecked();
});

test("spending the asset that a hindrance names lifts it, until the asset is given back", async ({ table }) => {
  const { gm, player, wren, campaign, tracker, watched } = await startPrepared(table, {
    hindrance: "Smoke",
    liftedBy: "cloth",
    notes: "<p>They may find a WET cloth.</p>",
  });
  await update(gm, campaign, { "system.assets": { cloth: { name: "A wet cloth" }, key: { name: "A key" } } });
  const sheet = await player.open(wren);
  await unfold(tracker, "Assets");
  await expect(tracker).not.toContainText("A key");
  await expect(watched).not.toContainText("cloth");
  await press(tracker, "Gain: A wet cloth", "Spend “A wet cloth” to lift it");
  await expect(tick(sheet, "Hindrance")).not.toBeChecked();
  await expect(player.page).not.toContainText("Smoke");
  await press(tracker, "Give back: A wet cloth");
  await expect(tick(sheet, "Hindrance: Smoke")).toBeChecked();

  const text = await gm.api.exportText(gm.get(campaign));
  expect(text).toContain("Lifted by: A wet cloth");
  const [copy] = await settled(gm, gm.api.importText(text));
  expect(copy.system.assets[copy.items.getName("Vault").system.liftedBy].name).toBe("A wet cloth");
});

test("a framing's inline roll is made once, for every reader of its card", async ({ table }) => {
  const { gm, player } = await startPrepared(table, { description: "<p>[[20d6]] rats, [[20d6]] bats</p>" });
  const read = (client) => client.lastCard().locator(".ol-rich").text();
  const told = await read(gm);
  expect(told).toMatch(/^\d+ rats, \d+ bats$/);
  await player.reload();
  expect(await read(player)).toBe(told);
});

test("odds are hidden until the GM shows them, reminders are the GM's, and a goal's step has words", async ({
  table,
}) => {
  const { gm, player, wren, tracker, watched } = await startPrepared(table, {});
  await expect(meter(watched)).toHaveText("Nobody has acted yet. 1 more to draw, 3 actions left.");
  await expect(watched).not.toContainText("Odds");
  await expect(odds(tracker)).toHaveCount(0);
  await unfold(tracker, "Odds");
  await tick(tracker, "Players see the odds").click();
  await unfold(watched, "Odds");
  await expect(odds(watched)).toHaveCount(4);
  await expect(tracker).toContainText("Scene 1 · 9 to 14 planned");
  await expect(watched).not.toContainText("9 to 14");

  await toggleGoal(tracker, "Wren");
  await enter(field(tracker, "What was the step? (optional)"), "A letter");
  await expect(row(watched, "Wren")).toContainText("A letter");
  await rollEach(player, wren, 6);
  await endScene(gm);
  await press(watched, "Story");
  await expect(watched).toContainText("Wren comes closer to a goal, “Get home”: A letter");

  await press(tracker, "Plan");
  await enter(tracker.getByRole("spinbutton", { name: "At most" }), "4");
  await expect(tracker).toContainText("Scene 1 · 4 planned");
  await enter(tracker.getByRole("spinbutton", { name: "At least" }), "0");
  await expect(gm.notification()).toContainText("from 1 to 999");
});

test("a dropped scene brings all of its preparation and none of its play, and a dropped bonus is its reward", async ({
  table,
}) => {
  const { gm, campaign, tracker, scene } = await startPrepared(table, { outcomes: OUTCOMES, hindrance: "Smoke" });
  await endScene(gm);
  const source = await createDocument(gm, "Item", { ...gm.get(scene).toObject(), name: "Again" });
  await gm.drop(source, tracker);
  const bonus = await packed(gm, "oubliettes-items", "bonus");
  await gm.drop(bonus.uuid, row(tracker, "Again"));
  expect(gm.get(itemUuid(gm, campaign, "Again")).system).toMatchObject({
    status: "prepared",
    summary: "",
    hindrance: "Smoke",
    outcomes: { failure: OUTCOMES.failure },
    reward: { name: bonus.name },
  });
});

async function endWithDraft(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const { campaign, scene } = await startScene(gm, await createDelvers(gm, "Wren"));
  await update(gm, campaign, { "system.assets.map": { name: "A dry map", state: "prepared" } });
  await update(gm, scene, {
    "system.outcomes.failure": '<p>It burns.</p><section class="secret">Gain a dry map.</section>',
  });
  await press(gm.page.locator("#ol-bar"), "End scene");
  await answer(gm, "have not been taken", "Yes");
  return { player, sheet: await gm.open(campaign) };
}

test("an outcome that is told late arrives at the foot of chat", async ({ table }) => {
  const { player, sheet } = await endWithDraft(table);
  await settled(player, player.globals.ChatMessage.create({ content: "Well?" }));
  await press(sheet, "Tell the table");
  await expect(player.lastCard()).toContainText(/Failure\s*It burns/);
  expect(countCards(player, "outcome")).toBe(1);
});

test("an asset that the outcome names is gained beside it", async ({ table }) => {
  const { player, sheet } = await endWithDraft(table);
  await press(sheet.locator(".ol-aside > .ol-row"), "Gain: A dry map");
  await expect(player.lastCard()).toContainText("A dry map");
});

test("a side scene that the party has gone past does not stand before the ending", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createDelvers(gm, "Wren");
  const text = `# Well\nGame: Oubliettes\n## Gate (dangerous)\nWin: In.\nLeads to: Pantry\n## Hall (casual)\n## Home (casual)
## Pantry (casual)\nThen go on to [Hall].`;
  await settled(gm, gm.api.importText(text));
  for (const name of ["Gate", "Hall", "Home"]) {
    await press(gm.page.locator("#ol-bar"), `Start: ${name}`);
    await endScene(gm);
    if (name === "Gate") await press(await gm.open(gm.game.actors.getName("Well").uuid), /^Wound/);
  }
  await expect(button(gm.page.locator("#ol-bar"), "The ending")).toHaveCount(1);
});
