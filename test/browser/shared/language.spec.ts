import english from "../../../lang/en.json" with { type: "json" };
import { expect, test } from "../support/index.ts";
import { SYSTEM } from "./cast.ts";
import { clippedOn, wordsOn } from "./measures.ts";
import { walk, WALKS } from "./walks.ts";

const LETTERS = "абцдефгхижклмнопшрстувщэыз";

/** A language with no Latin letter, whose every word is half as long again. Placeholders stay. */
const pseudo = (text) =>
  text.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const longer = word.toLowerCase() + word.toLowerCase().slice(0, Math.ceil(word.length / 2));
    return longer.replace(/./g, (letter) => LETTERS[letter.charCodeAt(0) - 97]);
  });

const body = JSON.stringify(english, (_key, value) => (typeof value === "string" ? pseudo(value) : value));

const join = {
  // Not English, where the browser itself would join names with "and".
  language: "es",
  prepare: (page) =>
    page.route(`**/systems/${SYSTEM}/lang/*.json*`, (route) =>
      route.fulfill({ body, contentType: "application/json" }),
    ),
};

/** Users' names, and the buttons that Foundry gives a dialog. */
const NOT_OURS = /Gamemaster|Assistant|Player \d|^\s*(Yes|No)\s*$/g;

async function inspect(seat, surface) {
  // The compendiums are in English.
  const backdrops = await seat.evaluate(
    (id) => game.packs.get(`${id}.backdrops`).index.map(({ name }) => name),
    SYSTEM,
  );
  const words = (await surface.evaluateAll(wordsOn)).filter((text) => !backdrops.includes(text));
  expect(words.length).toBeGreaterThan(0);
  const left = words.filter((text) => /[a-z]{2}/i.test(text.replace(NOT_OURS, "")));
  return [...left.map((text) => `untranslated: ${text.trim()}`), ...(await surface.evaluateAll(clippedOn))];
}

for (const [name, route] of Object.entries(WALKS)) {
  test(`in a language of long words nothing is English or clipped: ${name}`, async ({ table }) => {
    test.slow();
    expect(await walk(table, route, { inspect, text: pseudo, label: pseudo, join })).toEqual([]);
  });
}

test("titles, refusals, settings, keys and tours are translated too", async ({ table }) => {
  const gm = await table.join("Gamemaster", join);
  await gm.keyboard.press("Shift+L");
  await gm
    .window(pseudo("Survivors"))
    .getByRole("button", { name: pseudo("Write to the journal") })
    .click();
  await expect(gm.notification()).toContainText(pseudo(english.OL.Refusal.noStory));

  const words = await gm.evaluate((id) => {
    const ours = (entries) => [...entries].filter(([key]) => key.startsWith(id)).map(([, entry]) => entry);
    return [
      ...ours(game.settings.settings).flatMap(({ name, hint, choices = {} }) => [
        name,
        hint,
        ...Object.values(choices),
      ]),
      ...ours(game.keybindings.actions).map(({ name }) => name),
      ...["oubliettes", "lethe"]
        .map((look) => game.tours.get(`${id}.${look}`))
        .flatMap(({ config }) => [
          config.title,
          config.description,
          ...config.steps.flatMap(({ title, content }) => [title, content]),
        ]),
    ].map((key) => game.i18n.localize(key));
  }, SYSTEM);
  expect(words.length).toBeGreaterThan(30);
  expect(words.filter((text) => /[a-z]/i.test(text))).toEqual([]);
});
