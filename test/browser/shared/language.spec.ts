import english from "../../../lang/en.json" with { type: "json" };
import { expect, test } from "../support/index.ts";
import { SYSTEM } from "./cast.ts";
import { IN_PSEUDO, pseudo } from "./hard-text.ts";

test("titles, refusals, settings, keys and tours are translated too", async ({ table }) => {
  const gm = await table.join("Gamemaster", IN_PSEUDO);
  await gm.keyboard.press("Shift+L");
  await gm.locator('.ol-window [data-action="toggleControls"]').click();
  await gm.getByRole("button", { name: pseudo("Write to the journal") }).click();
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
