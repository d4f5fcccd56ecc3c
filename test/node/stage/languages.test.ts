import { inject } from "vitest";
import { withWords } from "../../../src/rules/translation.ts";
import { press } from "../support/controls.ts";
import { settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { choice, pick, welcome } from "./support.ts";

const SYSTEM = "oubliettes-lethe";
const GERMAN = JSON.parse(inject("translations")["translations/de.json"]);

const act = (client, action) => client.page.locator(`[data-action="${action}"]`).click();

const textsOf = ({ name, system, items }) => [name, system.description, ...items.map((item) => item.name)];

for (const [title, gameId, pack, sample] of [
  ["Ouroboros & Oubliettes", "oubliettes", "delvers", "Tuppence"],
  ["The Waters of Lethe", "lethe", "survivors", "Mr Pell"],
]) {
  test(`${title}: a picked or rolled character comes in its player's language`, async ({ table }) => {
    const [gm, english] = await table.joinAll("Gamemaster", "Player 2");
    const german = await table.join("Player 1", { language: "de" });
    const [original] = await gm.game.packs.get(`${SYSTEM}.${pack}`).getDocuments({ name: sample });
    const translated = withWords(original.toObject(), GERMAN[pack][original.id]);
    expect(translated.system.description).not.toBe(original.system.description);
    await press(welcome(gm, title), "Make characters");
    await pick(german.page.locator("#ol-choice"), translated.system.description);
    await table.rest();
    expect(textsOf(german.game.user.character)).toEqual(textsOf(translated));
    expect(german.game.user.character.system.notes).toBe(translated.system.notes ?? "");

    // The pick is given back, and goes to a player of another language.
    await act(german, "openChoice");
    await act(german, "rollCharacter");
    await pick(choice(english), sample);
    await table.rest();
    expect(textsOf(english.game.user.character)).toEqual(textsOf(original));
    const { type, system } = german.game.user.character;
    const { results } = GERMAN[`${gameId}-tables`][`${type}About`.padEnd(16, "0")];
    expect(Object.values(results)).toContainEqual(expect.objectContaining({ name: system.description }));
    expect(gm.game.actors.size).toBe(2);
  });
}

test("a request's words can set only a character's texts, within the sheet's limits", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await press(welcome(gm, "The Waters of Lethe"), "Make characters");
  await table.rest();
  await gm.close();
  const player = await table.join("Player 1");
  await pick(choice(player), "Mr Pell");
  await table.rest();
  const ask = (words) =>
    settled(player, player.game.user.setFlag(SYSTEM, "request", { id: JSON.stringify(words), words }));
  await ask({ name: 7 });
  const later = await table.join("Gamemaster");
  await expect(choice(player).getByRole("status")).toContainText("did not save");
  expect(later.game.actors.size).toBe(0);

  await ask({ name: "<b>Pell</b>", type: "journey", traits: [{ id: "unknown", name: "Wings" }] });
  const { name, type, items } = player.game.user.character;
  expect([name, type, items.size]).toEqual(["<b>Pell</b>", "survivor", 3]);
});
