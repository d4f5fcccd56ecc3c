// The walk of walks.ts that passes what a GM prepares: a scene's sheet, people, assets, a call and a recap.
import { addItem, closeWindows, createDelver, createDocument, enter, field, itemOf } from "./cast.ts";

export async function preparedStory({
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
  const lines = { goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Home" };
  const wren = await createDelver(gm, texts({ ...lines, name: "Wren" }), "Player 1");
  const secret = (words) => `<section class="secret" id="secret-1">${html(words)}</section>`;
  const about = { ...texts({ description: "Ferryman", want: "Silence" }), notes: html("Cultist") };
  const pim = await createDocument(gm, "Actor", { type: "npc", name: text("Pim"), system: about });
  await createDocument(gm, "RollTable", { name: text("Mine") });
  const uuid = await createDocument(gm, "Actor", {
    type: "campaign",
    name: text("Descent"),
    system: { notes: html("Plot") },
  });
  const system = {
    description: html("Framing"),
    notes: `${html("Trap")}<p>@UUID[${pim}]{1}</p><blockquote>${html("Boxed")}</blockquote>`,
    dangerous: true,
    ...texts({ hindrance: "Smoke", opening: "Opening" }),
    outcomes: { failure: html("Fall"), bigWin: html("Treasure") + secret("Cursed") },
    reward: texts({ name: "Lantern", description: "Bright" }),
    people: { [pim.split(".")[1]]: 1 },
  };
  await addItem(gm, uuid, { type: "scene", name: text("Well"), system });
  await look("a prepared scene's sheet", await gm.open(await itemOf(gm, uuid, text("Well"))));
  const person = await gm.open(pim);
  await look("a person", person);
  await click(person, "Show to players");
  await closeWindows(gm);

  const tracker = await gm.open(uuid);
  await click(tracker, "Plan");
  for (const fold of ["assets", "ideas"]) await tracker.locator(`details[data-id="${fold}"] > summary`).click();
  for (const name of ["Map", "Promise"]) {
    await enter(field(tracker, label("Name an asset")), text(name));
    await table.rest();
  }
  await field(tracker, label("What it is good for")).first().fill(text("Shortcut"));
  await clickOn(tracker, "Gain:");
  await look("a plan with people, assets and notes", tracker);

  await clickOn(tracker, "Start:");
  await clickOn(tracker, "Read aloud");
  await clickOn(tracker, "More");
  await enter(field(player.locator("#ol-bar"), label("What do you do?")), text("Leap"));
  await lookAt("the bar of a GM who is asked", gm, gm.locator("#ol-bar"));
  await click(gm.locator("#ol-bar"), "Roll");
  for (const fold of ["people", "assets"]) await tracker.locator(`details[data-id="${fold}"] > summary`).click();
  await look("a scene with the GM's notes beside it", tracker);
  await look("a delver who is called on, and hindered", await player.open(wren));
  await lookAtCards("a call, to its player", player);
  for (const seat of [player, gm, gm]) {
    await seat.forceDice(6, 6);
    await (seat === gm ? click(tracker, "Plain roll") : player.locator(".ol-bar-rolls .is-plain").click());
    await table.rest();
  }
  await tracker.getByRole("checkbox", { name: label("The goal advanced") }).click();
  await enter(field(tracker, label("What was the step? (optional)")), text("Letter"));
  await clickOn(tracker, "Spend:");
  await table.rest();
  await click(tracker, "End scene");
  await look("a BIG win with its draft and reward", tracker);
  await click(tracker, "Tell the table");
  await clickOn(tracker, "Grant:");
  await look("what happened, to a player", await player.open(uuid));
  await click(tracker, "Story");
  await tracker.locator("summary").first().click();
  await click(tracker, "Previously…");
  await look("a story with its attempts", tracker);
  await lookAtCards("a prepared story's cards", player);
}
