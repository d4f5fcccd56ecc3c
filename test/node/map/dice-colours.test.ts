import { settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, rollPush } from "../support/lethe.ts";
import { createDelvers, rollTrial } from "../support/oubliettes.ts";

const OWN_DICE = { "flags.dice-so-nice.appearance": { global: { colorset: "rainbow" } } };

/** A fake of Dice So Nice's documented calls: `diceSoNiceReady`, `addColorset` and `diceSoNiceRollStart`. */
async function installModule(table, client) {
  const colorsets = [];
  client.Hooks.callAll("diceSoNiceReady", { addColorset: (colorset, mode) => colorsets.push({ ...colorset, mode }) });
  await table.rest();

  /** Gives the label of the colour set that a message's die is thrown in, if the roller's own dice are not used. */
  function show(messageId, options = {}) {
    const user = client.game.messages.get(messageId)?.author ?? client.game.user;
    const die = { options };
    client.Hooks.callAll("diceSoNiceRollStart", messageId, { roll: { dice: [die] }, user, users: null, blind: false });
    const chosen = die.options.appearance?.colorset;
    return colorsets.find(({ name }) => name === chosen)?.description ?? chosen;
  }
  return { colorsets, show };
}

async function rollBoth(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const mara = await createSurvivor(gm, "Player 1");
  const rolls = [await rollTrial(player, wren, [6]), await rollPush(player, mara, 3)];
  return { gm, player, wren, rolls, ...(await installModule(table, gm)) };
}

test("each game lists a colour set, in which its rolls are thrown", async ({ table }) => {
  const { colorsets, rolls, show } = await rollBoth(table);
  const colour = expect.stringMatching(/^#[\da-f]{6}$/);
  const listed = { category: "Oubliettes & Lethe", mode: "default", foreground: colour, background: colour };
  expect(colorsets).toMatchObject([listed, listed]);
  expect(rolls.map((id) => show(id))).toEqual(["Ouroboros & Oubliettes", "The Waters of Lethe"]);
});

test("the roller's own dice win, and the viewer's do not matter", async ({ table }) => {
  const { gm, player, rolls, show } = await rollBoth(table);
  await settled(gm, gm.game.user.update(OWN_DICE));
  expect(show(rolls[0])).toBe("Ouroboros & Oubliettes");
  await settled(player, player.game.user.update(OWN_DICE));
  expect(rolls.map((id) => show(id))).toEqual([undefined, undefined]);
});

test("a character's own dice, another module's choice and rolls of no game are left alone", async ({ table }) => {
  const { gm, wren, rolls, show } = await rollBoth(table);
  await update(gm, wren, OWN_DICE);
  expect(rolls.map((id) => show(id))).toEqual([undefined, "The Waters of Lethe"]);
  expect(show(rolls[1], { appearance: { colorset: "fire" } })).toBe("fire");

  const roll = await new gm.globals.Roll("1d6").evaluate();
  const { id } = await settled(gm, gm.globals.ChatMessage.create({ rolls: [roll] }));
  expect([show(id), show(null)]).toEqual([undefined, undefined]);
});
