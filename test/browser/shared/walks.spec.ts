// Each walk is made once, with text that is hard to show, and every surface on the way gets every inspection.
// A surface is only what the system draws, and not the frame that Foundry puts around it.
import { expect, test } from "../support/index.ts";
import { SYSTEM } from "./cast.ts";
import { IN_PSEUDO, inPlainEnglish, pseudo, tricky, withoutTricky } from "./hard-text.ts";
import { clippedOn, faintOn, smallOn, wordsOn } from "./measures.ts";
import { walk, WALKS } from "./walks.ts";

/** Users' names, and the buttons that Foundry gives a dialog. */
const NOT_OURS = /Gamemaster|Assistant|Player \d|^\s*(Yes|No)\s*$/g;

/** The labels of the text format are translated outside lang/, and show in a pack's preview. */
const FORMAT_LABELS = ["Sustantivo", "Verbo"];

/** What users typed must be shown as it was typed, and all other text must be translated. */
async function wrongText(seat, surface, seen) {
  // The compendiums are in English.
  const backdrops = await seat.evaluate(
    (id) => game.packs.get(`${id}.backdrops`).index.map(({ name }) => name),
    SYSTEM,
  );
  const words = (await surface.evaluateAll(wordsOn)).filter((text) => ![...backdrops, ...FORMAT_LABELS].includes(text));
  expect(words.length).toBeGreaterThan(0);
  const faults = [];
  for (const rest of words.map((text) => withoutTricky(text, seen))) {
    if (/[«»]|Neil/.test(rest)) faults.push(`garbled: ${rest.trim().slice(0, 120)}`);
    else if (/[a-z]{2}/i.test(rest.replace(NOT_OURS, ""))) faults.push(`untranslated: ${rest.trim()}`);
  }
  if (await surface.locator("template, u, a:not(.content-link), a.broken").count())
    faults.push("text became an element");
  return faults;
}

/** With windows and chat in opposite themes and then swapped, each surface is seen in both. */
async function unreadable(seat, surface) {
  await seat.setTheme("light", "dark");
  const faults = [...(await seat.axe(surface)), ...(await surface.evaluateAll(faintOn))];
  await seat.setTheme("dark", "light");
  // A theme changes only colours.
  const rules = ["color-contrast", "link-in-text-block"];
  return [...faults, ...(await seat.axe(surface, rules)), ...(await surface.evaluateAll(faintOn))];
}

async function unfitForFingers(seat, surface) {
  await seat.setTouch(true);
  const faults = [...(await surface.evaluateAll(smallOn)), ...(await surface.evaluateAll(clippedOn))];
  await seat.setTouch(false);
  return faults.map((fault) => `for a finger, ${fault}`);
}

for (const [name, route] of Object.entries(WALKS)) {
  test(`${name} is translated, shown as typed, unclipped, accessible and fit for fingers`, async ({ table }) => {
    test.slow();
    const [typed, seen] = [new Set<string>(), new Set<string>()];
    const faults = await walk(table, route, {
      join: IN_PSEUDO,
      label: pseudo,
      text: (words) => typed.add(words) && tricky(words),
      inspect: async (seat, surface) => [
        ...(await wrongText(seat, surface, seen)),
        ...(await surface.evaluateAll(clippedOn)),
        // Long text would widen a control that is too small, and push out of view what axe should see.
        ...(await inPlainEnglish(surface, async () => [
          ...(await unreadable(seat, surface)),
          ...(await unfitForFingers(seat, surface)),
        ])),
      ],
    });
    expect(faults).toEqual([]);
    expect(
      [...typed].filter((words) => !seen.has(words)),
      "typed, and never shown",
    ).toEqual([]);
  });
}
