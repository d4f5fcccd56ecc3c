import { button, closeWindows, enter, field, press, tick, unfold } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import { act, startFerry } from "./journey-support.ts";

const journeyOf = (client) => client.game.actors.getName("The Ferry");

function read(client) {
  const { playedSteps, preparedSteps, ending, kept, unseated } = journeyOf(client).system;
  const played = playedSteps.map(({ name, system }) => [name, system.status]);
  const traits = client.game.actors.getName("Mara").system.remembered.length;
  return JSON.stringify([played, preparedSteps.length, ending.survivors, kept, unseated, traits]);
}

const TAKE = ["Take Mend"];
const END = ["End situation", "Story", "End the journey"];

/** The buttons that lead up to an operation, its own buttons, and how to see that it is done. */
const OPERATIONS = {
  "ending the journey": [END.slice(0, 1), END.slice(1), /Nurse/],
  "taking back the ending": [END, ["Play on"], /^(?!.*Nurse)/],
  "keeping a consequence": [[], ["Keep: The lamp dies"], /-0":true/],
  "removing a survivor from the party": [[], ["Party", "Remove from the party: Mara"], /true/],
  "a Shadow's taking of a trait": [[], TAKE, /2]$/],
  "undoing a Shadow's taking": [TAKE, ["Undo latest"], /3]$/],
};

async function unfoldAll(sheet) {
  const toggle = sheet.locator('.ol-row-toggle[aria-expanded="false"]');
  if ((await toggle.elements()).length) await toggle.click();
  await unfold(sheet, "Have a Shadow");
}

const control = (sheet, name) => button(sheet, name).or(tick(sheet, name));

for (const [name, [before, buttons, done]] of Object.entries(OPERATIONS)) {
  test(`${name} survives an interruption`, async ({ table }) => {
    expect.hasAssertions();
    await expectToSurviveInterruption(table, {
      user: "Gamemaster",
      async setUp() {
        const { player, mara, sheet } = await startFerry(table);
        await act(player, mara, 2, "Row");
        await unfoldAll(sheet);
        await press(sheet, ...before);
      },
      async act(client) {
        const sheet = await client.open(journeyOf(client).uuid);
        await unfoldAll(sheet);
        // After a veto, the last button is still showing.
        const isShowing = (await control(sheet, buttons.at(-1)).elements()).length > 0;
        for (const each of buttons.slice(isShowing ? -1 : 0)) await control(sheet, each).click();
      },
      isDone: (client) => done.test(read(client)),
      read,
    });
  });
}

const TYPED = {
  "adding a ready threat": ["Name a threat", ({ threats }) => Object.values(threats).at(-1).name],
  "rewording what happened": ["What happened", ({ summary }) => summary],
};

for (const [name, [label, storedText]] of Object.entries(TYPED)) {
  test(`${name} survives an interruption`, async ({ table }) => {
    expect.hasAssertions();
    const readText = (client) => storedText(journeyOf(client).system.latestStep.system);
    await expectToSurviveInterruption(table, {
      user: "Gamemaster",
      setUp: async () => press((await startFerry(table)).sheet, "End situation"),
      async act(client) {
        // Refused words stay in their field, where typing them again would be no change.
        await closeWindows(client);
        const sheet = await client.open(journeyOf(client).uuid);
        for (const fold of ["Prepared threats", label]) await unfold(sheet, fold);
        const input = field(sheet, label);
        await enter(input, "Ice");
        await input.blur();
      },
      isDone: (client) => readText(client) === "Ice",
      read: readText,
    });
  });
}
