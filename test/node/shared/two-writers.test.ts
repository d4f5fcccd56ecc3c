// Two users write to one place, and nobody's words are lost unseen.
import { editor, enter, field, saveRichText, typeRichText, writeRichText } from "../support/controls.ts";
import { createDocument, settled, stored } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget, storyLines } from "../support/lethe.ts";
import { endScene, startScene } from "../support/oubliettes.ts";

const paragraphs = (...lines) => lines.map((line) => `<p>${line}</p>`).join("");

async function openTwice(table, type, system) {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const uuid = await createDocument(gm, "Actor", { type, name: "Pim", system });
  const read = async () => (await stored(gm, uuid)).system;
  return { gm, assistant, uuid, read, mine: await gm.open(uuid), theirs: await assistant.open(uuid) };
}

for (const [type, label] of Object.entries({ delver: "Notes", survivor: "Notes", npc: "Secrets (GM only)" })) {
  test(`two GMs who edit the notes of one ${type} both keep their changes`, async ({ table }) => {
    const { gm, mine, theirs, read } = await openTwice(table, type, { notes: paragraphs("One", "Two", "Three") });
    await typeRichText(editor(mine, label), paragraphs("One, by me", "Two", "Three"));
    await writeRichText(editor(theirs, label), paragraphs("One", "Two", "Three, by them", "Four"));
    await saveRichText(editor(mine, label));
    expect((await read()).notes).toBe(paragraphs("One, by me", "Two", "Three, by them", "Four"));
    await expect(gm.notification()).toContainText("Somebody else changed this text");
    await expect(editor(mine, label)).toContainText("Four");
  });
}

test("an editor that stays open keeps the other's words through later saves, and repeats none", async ({ table }) => {
  const { gm, mine, theirs, read } = await openTwice(table, "delver", { notes: paragraphs("Old") });
  const notes = editor(mine, "Notes");
  await typeRichText(notes, paragraphs("Mine"));
  await writeRichText(editor(theirs, "Notes"), paragraphs("Theirs"));
  (await notes.element()).dispatchEvent(new gm.globals.Event("focusout", { bubbles: true }));
  await table.rest();
  expect((await read()).notes).toBe(paragraphs("Theirs", "Mine"));
  await writeRichText(notes, paragraphs("Mine, reworded"));
  expect((await read()).notes).toBe(paragraphs("Theirs", "Mine, reworded"));
  await writeRichText(notes, paragraphs("Agreed"));
  expect((await read()).notes).toBe(paragraphs("Agreed"));
});

test("notes that are saved while another GM's save is on its way are kept", async ({ table }) => {
  const { gm, mine, theirs, read } = await openTwice(table, "delver", { notes: paragraphs("Old") });
  await typeRichText(editor(mine, "Notes"), paragraphs("Old", "Mine"));
  gm.hold();
  await saveRichText(editor(mine, "Notes"));
  await writeRichText(editor(theirs, "Notes"), paragraphs("Old", "Theirs"));
  gm.release();
  await table.rest();
  expect((await read()).notes).toBe(paragraphs("Old", "Theirs", "Mine"));
});

test("a plain text of several lines keeps both GMs' changes", async ({ table }) => {
  const { mine, theirs, read } = await openTwice(table, "npc", { description: "Tall.\nQuiet." });
  await field(mine, "Description").fill("Very tall.\nQuiet.");
  await field(theirs, "Description").fill("Tall.\nQuiet.\n\nLimps.");
  await field(theirs, "Description").blur();
  await field(mine, "Description").blur();
  await table.rest();
  expect((await read()).description).toBe("Very tall.\nQuiet.\n\nLimps.");
  await expect(field(mine, "Description")).toHaveValue("Very tall.\nQuiet.\n\nLimps.");
});

test("whoever replaces a line that they have not seen is shown it", async ({ table }) => {
  const { gm, mine, theirs, read } = await openTwice(table, "npc", {});
  const [want, theirWant] = [field(mine, "Wants (GM only)"), field(theirs, "Wants (GM only)")];
  await enter(want, "Sleep");
  await want.fill("Silence");
  await expect(gm.notifications()).toHaveCount(0);
  await enter(theirWant, "Gold");
  await want.pressEnter();
  await expect(gm.notification()).toContainText("Gold");

  gm.hold();
  await enter(want, "Peace");
  await enter(theirWant, "Fame");
  gm.release();
  await expect(gm.notification()).toContainText("Fame");
  expect((await read()).want).toBe("Peace");
});

test("whoever replaces a scene's summary with a save that was on its way is shown it", async ({ table }) => {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const { scene } = await startScene(gm, [], { dangerous: false });
  await endScene(gm);
  const mine = field(await gm.open(scene), "What happened");
  const theirs = field(await assistant.open(scene), "What happened");
  await mine.fill("We ran.");
  await theirs.fill("We hid.");
  gm.hold();
  await mine.blur();
  await theirs.blur();
  gm.release();
  await expect(gm.notification()).toContainText("We hid.");
});

for (const slow of ["Gamemaster", "Assistant"]) {
  test(`two survivors who are deleted at once both stay in the story, when the ${slow} is slow`, async ({ table }) => {
    const gms = await table.joinAll("Gamemaster", "Assistant");
    const [late, early] = slow === "Gamemaster" ? gms : gms.toReversed();
    const [mara, otis] = [await createSurvivor(early), await createSurvivor(early, undefined, { name: "Otis" })];
    for (const survivor of [mara, otis]) await forget(early, survivor, "Mend");
    const story = await storyLines(early);
    expect(story.join()).toMatch(/Mara.*Otis/);

    late.hold();
    const deleting = late.get(otis).delete();
    await table.rest();
    await settled(early, early.get(mara).delete());
    late.release();
    await settled(late, deleting);
    await early.reload();
    expect(early.game.actors.size).toBe(0);
    expect(await storyLines(early)).toEqual(story);
  });
}
