// Walks that between them pass every window, page, state and card, for the inspections of walks.spec.ts.
// A new state belongs here.
import manifest from "../../../system.json" with { type: "json" };
import { skipForgettings, watchForgettings } from "../support/forgettings.ts";
import { expect } from "../support/index.ts";
import {
  addItem,
  answer,
  askTable,
  button,
  closeWindows,
  createDelver,
  createDocument,
  createSurvivor,
  endScene,
  enter,
  field,
  forget,
  panel,
  push,
  rollAction,
  rollTrials,
  sampleOf,
  showTab,
  startScene,
  update,
} from "./cast.ts";
import { journey } from "./journey-walk.ts";
import { stage } from "./stage-walk.ts";
import { preparedStory } from "./story-walk.ts";
import { importedText } from "./text-walk.ts";

const same = (words) => words;

/**
 * `inspect(seat, surface)` gives the faults of one surface, a locator that may match several cards. `text` turns the
 * words that a user types into those to try, and `label` turns an English label into the one on screen.
 */
export async function walk(table, route, { inspect, text = same, label = same, join = {} }) {
  const options = { reducedMotion: true, ...join };
  const [gm, player] = await Promise.all(["Gamemaster", "Player 1"].map((user) => table.join(user, options)));
  const faults = new Map();

  async function look(place, seat, surface) {
    await table.rest();
    await expect(surface.first(), place).toBeVisible();
    for (const fault of await inspect(seat, surface)) if (!faults.has(fault)) faults.set(fault, `${place}: ${fault}`);
  }

  await route({
    table,
    gm,
    player,
    text,
    label,
    texts: (lines) => Object.fromEntries(Object.entries(lines).map(([line, words]) => [line, text(words)])),
    /** The same words as an editor would save them. */
    html: (words) =>
      `<p>${text(words)
        .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
        .replace(/[[@]/g, "<span>$&</span>")}</p>`,
    click: (scope, english) => button(scope, label(english)).first().click(),
    /** For a button whose label goes on to name something. */
    clickOn: (scope, start) =>
      scope
        .getByRole("button", { name: label(start) })
        .first()
        .click(),
    look: (place, window) => look(place, window.page(), window.locator(".window-content")),
    lookAt: look,
    lookAtCards: (place, seat) => look(place, seat, seat.cards().locator(".message-content:not(:has(.is-repeated))")),
  });
  return [...faults.values()];
}

async function delvers({ table, gm, player, text, texts, html, label, click, look }) {
  const blank = await createDocument(gm, "Actor", { type: "delver", name: text("Nobody") });
  await look("a blank delver", await gm.open(blank));

  const lines = { name: "Wren", description: "Small", goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Home" };
  const wren = await createDelver(gm, texts(lines));
  await addItem(gm, wren, { type: "bonus", name: text("Medal"), system: { kind: "other", grantsDie: false } });
  await addItem(gm, wren, { type: "wound", name: text("Cough"), system: { healed: true } });
  await addItem(gm, wren, { type: "wound", name: text("Limp") });
  await update(gm, wren, { "system.notes": html("Owes") });
  for (const level of ["LIMITED", "OBSERVER", "OWNER"]) {
    await gm.give(wren, "Player 1", level);
    await table.rest();
    await look(`a delver, to ${level}`, await player.open(wren));
  }

  const sheet = await player.open(wren);
  await sheet
    .getByRole("checkbox", { name: label("Combine") })
    .first()
    .click();
  await sheet.getByRole("checkbox", { name: label("Edge"), exact: true }).click();
  await look("combining traits", sheet);

  const editing = await gm.open(wren);
  await click(editing, "Edit traits");
  await editing.getByText(label("Add or remove traits")).click();
  await enter(field(editing, label("Another flaw")), text("Heights"));
  await click(editing, "Take a wound");
  await look("editing a delver, and taking a wound", editing);
  await editing
    .getByRole("button", { name: label("Remove:") })
    .first()
    .click();
  await look("the question before removing", gm.window(label("Remove")));
}

async function campaign({ table, gm, player, text, texts, html, label, click, clickOn, look, lookAtCards }) {
  const lines = { goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Home" };
  const wren = await createDelver(gm, texts({ ...lines, name: "Wren" }), "Player 1");
  const tam = await createDelver(gm, texts({ ...lines, name: "Tam" }));
  const system = { description: text("Premise") };
  const uuid = await createDocument(gm, "Actor", { type: "campaign", name: text("Descent"), system });
  const tracker = await gm.open(uuid);
  const pages = async (state, window, names) => {
    for (const name of names) {
      await click(window, name);
      await look(`the tracker's ${name} page, ${state}`, window);
    }
  };
  await pages("empty", tracker, ["Party", "Story", "Scene", "Plan"]);

  await enter(field(tracker, label("Name a scene to prepare")), text("Stair"));
  const prepared = { description: html("Framing"), notes: html("Secret"), opening: text("Opening") };
  await table.rest();
  await addItem(gm, uuid, { type: "scene", name: text("Well"), sort: -1, system: prepared });
  await look("prepared scenes", tracker);
  await pages("with a scene up next", tracker, ["Scene"]);
  await clickOn(tracker, "Start:");
  await look("a casual scene", tracker);
  await click(tracker, "Turn dangerous");
  await table.rest();
  await endScene(gm);

  await startScene(gm, text("Bridge"), [wren, tam]);
  await table.rest();
  const sheet = await player.open(wren);
  await field(sheet, label("What do you attempt?")).fill(text("Leap"));
  await sheet.getByRole("checkbox", { name: label("Hindrance") }).click();
  await player.forceDice(1, 2);
  await click(sheet, "Edit traits");
  await click(sheet, "Done");
  await button(sheet, text("Climbing")).click();
  await look("a delver in a scene", sheet);
  await gm.setVisibility("gm");
  await rollTrials(gm, tam, 1);
  await gm.setVisibility("public");
  await rollTrials(gm, tam, 6);
  await clickOn(tracker, "More");
  await tracker.getByRole("checkbox", { name: label("The goal advanced") }).click();
  await click(tracker, "Pass");
  await button(tracker, label("Void")).last().click();
  for (const fold of ["odds", "adjust"]) await tracker.locator(`details[data-id^="${fold}"] > summary`).click();
  await look("a dangerous scene, with its drawers open", tracker);
  const watched = await player.open(uuid);
  await look("a dangerous scene, to a player", watched);

  await click(tracker, "End scene");
  await look("the question before ending", gm.window(label("End scene")));
  await answer(gm.window(label("End scene")), "yes");
  await look("a failed scene", tracker);
  await lookAtCards("a scene's cards, with a wound to take", player);
  await closeWindows(player);
  await look("a delver asked to volunteer", await player.open(wren));
  await click(sheet, "Volunteer");
  await look("choosing a wound", sheet);
  await clickOn(sheet, "Give up:");
  await look("a delver with a bonus out of use", sheet);

  await startScene(gm, text("Vault"), [wren, tam]);
  await rollTrials(gm, wren, 6, 6, 6);
  await rollTrials(gm, tam, 6, 6, 6);
  await endScene(gm);
  await enter(field(tracker, label("Name the reward")), text("Lantern"));
  await look("a BIG win", tracker);
  await clickOn(tracker, "Take back:");
  await table.rest();

  await startScene(gm, text("Ledge"), [wren, tam]);
  await tracker.locator("summary", { hasText: text("Vault") }).click();
  await look("a reward that is still due", tracker);
  const copy = await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).clone({}, { save: true })).uuid, uuid);
  await look("a paused scene, in a copy", await gm.open(copy));
  await gm.evaluate((uuid) => void fromUuidSync(uuid).delete(), copy);
  await endScene(gm);
  await click(tracker, "Wound them all");
  await table.rest();

  await startScene(gm, text("Pit"), [tam]);
  await look("a wound that is overdue", tracker);
  await addItem(gm, tam, { type: "wound", name: text("Limp") });
  await addItem(gm, tam, { type: "wound", name: text("Cough") });
  await endScene(gm);
  await pages("with the party wounded", tracker, ["Party", "Story"]);
  await click(tracker, "Declare victory");
  await pages("after victory", tracker, ["Scene"]);
  await pages("to a player", await player.open(uuid), ["Party", "Story"]);
  await lookAtCards("a campaign's cards", gm);
}

async function survivors({ table, gm, player, text, texts, label, click, clickOn, look, lookAt, lookAtCards }) {
  await gm.keyboard.press("Shift+L");
  const journey = gm.locator(".ol-window", { has: gm.locator('.ol-lethe .ol-page[data-id="plan"]') });
  await look("an empty journey", journey);
  await look(
    "a blank survivor",
    await gm.open(await createDocument(gm, "Actor", { type: "survivor", name: text("Nobody") })),
  );
  await closeWindows(gm);

  const lines = texts({ name: "Mara", description: "Tired", noun: "Nurse", adjective: "Stubborn", verb: "Mend" });
  const mara = await createSurvivor(gm, lines);
  for (const level of ["LIMITED", "OBSERVER", "OWNER"]) {
    await gm.give(mara, "Player 1", level);
    await table.rest();
    await look(`a survivor, to ${level}`, await player.open(mara));
  }

  const sheet = await player.open(mara);
  await click(sheet, "Begin an action");
  const action = panel(player);
  await lookAt("a new action", player, action);
  await click(action, "Never mind");

  await askTable(player, sheet, text("Cross"), label);
  for (const [seat, threat] of [
    [player, "Ice"],
    [gm, "Dark"],
    [gm, "Cold"],
  ]) {
    await enter(field(panel(seat), label("Suggest a threat")), text(threat));
  }
  for (const seat of [player, gm]) await lookAt("what could go wrong", seat, panel(seat));
  await lookAtCards("a prompt", player);
  await push(player, mara, 5, { threats: [text("Dark")] });
  await click(action, "Next");
  await action.getByRole("checkbox", { name: lines.noun }).click();
  await action.getByRole("checkbox", { name: label("Push") }).click();
  await lookAt("what helps", player, action);
  await player.forceDice(6, 3);
  await click(action, "Roll");
  await lookAt("holding a die", player, action);
  for (const threat of ["Ice", "Dark"]) await action.getByRole("button", { name: text(threat) }).click();
  await lookAt("dice placed", player, action);
  await lookAtCards("dice placed, in chat", player);
  await click(panel(gm), "Fold the action away");
  await lookAt("a folded action", gm, panel(gm));
  await click(panel(gm), "Unfold the action");
  await click(action, "Confirm");
  await gm.keyboard.press("Shift+L");
  const screen = player.locator("#ol-forgetting");
  await click(screen, "Not yet");
  await look("a full track", sheet);
  await lookAtCards("a full track, in chat", player);
  await click(sheet, "Choose what to forget");
  await screen.getByRole("button", { name: lines.noun }).click();
  await lookAt("choosing what to forget", player, screen);
  await watchForgettings(player);
  await clickOn(screen, "Let “");
  await screen.getByRole("button", { name: label("Go on") }).waitFor();
  await lookAt("a trait in the water", player, screen);
  await skipForgettings(player);
  await look("a forgotten trait", sheet);

  const threats = [text("Dark")];
  await rollAction(gm, mara, { threats });
  await rollAction(gm, mara, { threats, using: [lines.verb] }, 2);
  await click(panel(gm), "Cancel this action");
  await clickOn(journey, "More:");
  await forget(gm, mara, lines.adjective, { threats });
  await forget(gm, mara, lines.verb, { threats });
  await look("a Lost survivor", sheet);
  await look("a journey, with a Lost survivor", journey);
  await click(journey, "Undo latest");
  await click(panel(gm), "Confirm");
  await clickOn(gm.locator("#ol-forgetting"), "Let “");
  await clickOn(journey, "Restore:");
  await lookAtCards("a survivor's cards", gm);
  await closeWindows(gm);

  const odo = await createSurvivor(gm, { ...texts({ name: "Odo", noun: "Ferryman" }), adjective: "", verb: "" });
  const unfinished = await gm.open(odo);
  await look("an unfinished survivor", unfinished);
  await push(gm, odo, 4, { threats });
  const filling = await push(gm, odo, 4, { threats });
  await look("an unfinished survivor with a full track", unfinished);
  await lookAt("an unfinished survivor with a full track, in chat", gm, gm.card(filling).locator(".message-content"));
}

async function items({ gm, player, table, text, html, look, lookAt, click, label }) {
  for (const type of Object.keys(manifest.documentTypes.Item)) {
    const description = manifest.documentTypes.Item[type].htmlFields ? html("About") : text("About");
    const data = { type, name: text("Thing"), system: { description }, ownership: { default: 2 } };
    const uuid = await createDocument(gm, "Item", data);
    await look(`the sheet of a ${type}`, await gm.open(uuid));
    await table.rest();
    if (["bonus", "scene"].includes(type)) await look(`a ${type}, read-only`, await player.open(uuid));
    await closeWindows(gm);
  }

  // A sample's own words are English, so this client's copy of it is given others.
  const sample = await gm.evaluate(
    async ([uuid, name, notes]) => {
      const sample = await fromUuid(uuid);
      sample.updateSource({ name, system: { description: name, notes } });
      for (const item of sample.items) item.updateSource({ name });
      return uuid;
    },
    [await sampleOf(gm, "delvers", "Tuppence"), text("Sample"), html("Sample")],
  );
  const sheet = await gm.open(sample);
  await look("a character in a compendium", sheet);
  await click(sheet, "Import and give to a player");
  await look("the question of who plays it", gm.window(label("Import and give")));
  await closeWindows(gm);

  await showTab(gm, "actors");
  await lookAt("the sidebar's buttons", gm, gm.locator(".ol-shortcuts"));
}

export const WALKS = {
  "a delver's sheet": delvers,
  "a campaign": campaign,
  "a prepared story": preparedStory,
  "a survivor's story": survivors,
  "a journey": journey,
  "the stage": stage,
  "imported text": importedText,
  "items and samples": items,
};
