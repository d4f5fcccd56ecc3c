// The walk through a journey's states. See walks.ts.
import {
  button,
  closeWindows,
  createDocument,
  createSurvivor,
  enter,
  field,
  forget,
  itemOf,
  panel,
  update,
} from "./cast.ts";

export async function journey({
  table,
  gm,
  player,
  text,
  texts,
  html,
  label,
  click,
  clickOn,
  look,
  lookAt,
  lookAtCards,
}) {
  const lines = texts({ name: "Mara", description: "Tired", noun: "Nurse", adjective: "Stubborn", verb: "Mend" });
  const mara = await createSurvivor(gm, lines, "Player 1");
  await createSurvivor(gm, { ...lines, ...texts({ name: "Odo", noun: "Ferryman" }) }, "Player 2");
  for (const trait of [lines.noun, lines.verb])
    await update(gm, await itemOf(gm, mara, trait), { "system.description": text("Winter") });
  const threats = {
    lamp: { ...texts({ name: "Lamp", inPart: "Gutters" }), sort: 1 },
    bell: { name: text("Bell"), inPart: "", sort: 2 },
  };
  const quay = {
    type: "situation",
    name: text("Quay"),
    system: { description: html("Fog"), notes: html("Secret"), threats },
  };
  const system = texts({ description: "Premise", contentNote: "Grief" });
  const uuid = await createDocument(gm, "Actor", { type: "journey", name: text("Ferry"), system, items: [quay] });
  const sheet = await gm.open(uuid);
  const pages = async (state, window, names) => {
    for (const name of names) {
      await click(window, name);
      await look(`a journey's ${name} page, ${state}`, window);
    }
  };
  await pages("before play", sheet, ["Plan", "Situation"]);
  await clickOn(sheet, "Start:");
  await table.rest();
  // Odo's player is away, so the start has not seated him.
  await click(sheet, "Party");
  await clickOn(sheet, "Add ");
  await click(sheet, "Situation");

  const own = await player.open(mara);
  await click(own, "Edit traits");
  await look("a survivor's memories", own);
  await click(own, "Done");
  await button(own, lines.noun).click();
  await enter(field(panel(player), label("What do you attempt?")), text("Row"));
  await panel(gm)
    .getByRole("checkbox", { name: text("Lamp") })
    .click();
  await lookAt("a question with ready threats", gm, panel(gm));
  await player.forceDice(3);
  for (const name of ["Next", "Roll", "Confirm"]) await click(panel(player), name);
  await table.rest();
  await forget(player, mara, lines.noun, { threats: [text("Dark")] });
  await closeWindows(player);
  await sheet
    .getByRole("checkbox", { name: label("Keep:") })
    .first()
    .click();
  for (const fold of await sheet.locator(".ol-fold > summary").all()) await fold.click();
  await enter(field(sheet, label("Name an asset")), text("Ticket"));
  await sheet.locator(".ol-row-toggle").first().click();
  await sheet.locator("summary", { hasText: label("Have a Shadow take a trait") }).click();
  await look("a situation in play", sheet);
  await sheet.locator('[data-action="takeTrait"]').first().click();
  const watched = await player.open(uuid);
  await pages("to a player", watched, ["Party", "Situation"]);

  await click(sheet, "End situation");
  await sheet.locator("summary", { hasText: label("Ended consequences") }).click();
  await field(sheet, label("What happened")).fill(text("Aboard"));
  await pages("between situations", sheet, ["Party", "Story", "Situation"]);
  await click(sheet, "End the journey");
  await look("a journey's ending", watched);
  await click(watched, "Story");
  await watched.locator(".ol-epilogues textarea").first().fill(text("Bees"));
  await watched.locator(".ol-epilogues textarea").first().blur();
  await table.rest();
  await player.evaluate((content) => ChatMessage.create({ content }).then(Boolean), html("Farewell"));
  await table.rest();
  await click(player.lastCard(), "Keep in the story");
  await look("a story with an epilogue and a kept message", watched);
  await sheet.locator(".ol-striking > summary").click();
  await sheet.locator('[data-action="strikeLine"]').first().click();
  await look("a story with a struck line", sheet);
  await click(player.lastCard(), "Take out of the story");
  await player.evaluate(() => game.messages.contents.at(-1).delete().then(Boolean));
  await lookAtCards("a journey's cards", gm);
  await look("a played situation", await gm.open(await itemOf(gm, uuid, quay.name)));
}
