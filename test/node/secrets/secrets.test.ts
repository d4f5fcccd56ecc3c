// Plays each game at random, and looks at everything that one player is shown or can save.
import fc from "fast-check";
import { afterEach, vi } from "vitest";
import { press } from "../support/controls.ts";
import { settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { MOVES, startNext } from "./moves.ts";
import { MARK, plant, STEPS } from "./places.ts";

const SEED = Number(process.env.SECRETS_SEED ?? 1);

afterEach(() => vi.restoreAllMocks());

/** Makes ids repeat from one playing to the next. */
function seedIds(seed: number) {
  let state = seed * 7919 + 1;
  vi.spyOn(Math, "random").mockImplementation(() => (state = (state * 48271) % 2147483647) / 2147483647);
}

/** Gives every move this many times, in a random order and with random faces. */
function planOf(moves: object, times: number) {
  const names = Array.from({ length: times }, () => Object.keys(moves)).flat();
  const order = fc.shuffledSubarray(names, { minLength: names.length });
  const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: names.length, maxLength: names.length });
  const [[shuffled, rolled]] = fc.sample(fc.noBias(fc.tuple(order, faces)), { seed: SEED, numRuns: 1 });
  return shuffled.map((name, index) => ({ name, face: rolled[index] }));
}

async function prepare(table, game) {
  seedIds(SEED);
  const gm = await table.join("Gamemaster");
  const world = await plant(gm, game);
  await startNext({ gm, ...world }, STEPS[0]);
  return world;
}

/** The player's whole page, on each page of the story's sheet, and what macros and tokens are told. */
async function screenOf(watcher, { story, theirs, own }) {
  const sheet = await watcher.open(story);
  const shown = [];
  for (const page of (await sheet.locator(".ol-page").names()).toReversed()) {
    await press(sheet, page);
    shown.push(await watcher.page.innerHTML());
  }
  for (const actor of [theirs, own].map((uuid) => watcher.get(uuid))) {
    const { tokenMarks, oblivion } = actor.system;
    const status = oblivion ? watcher.api.lethe.status(actor) : watcher.api.oubliettes.sceneStatus();
    shown.push(JSON.stringify([tokenMarks, oblivion, status]));
  }
  return shown.join("\n");
}

/** The recap, the journal, the book, the chat log and each text, as the player gets them. */
async function papersOf(gm, watcher, { story, theirs, own }) {
  const recap = await watcher.card((await settled(gm, gm.api.recap())).id).innerHTML();
  const journal = watcher.get((await settled(gm, gm.api.writeChronicle())).uuid);
  await press(await watcher.open(story), "Story", "Save the book");
  const book = (await watcher.savedFiles()).at(-1).text.replace(/base64,[\w+/=]+/g, "");
  const chat = watcher.game.messages.filter(({ visible }) => visible).map((message) => message.export());
  const texts = await Promise.all([theirs, own].map((uuid) => watcher.api.exportText(watcher.get(uuid))));
  return [recap, ...journal.pages.map(({ name, text }) => name + text.content), book, ...chat, ...texts].join("\n");
}

/** Plays the plan, and calls `see` with what the watcher has after each move, and with their papers at the end. */
async function play(table, world, moves, plan, hiddenFaceFor, see) {
  const [gm, player, watcher] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  watcher.sidebar("actors");
  await watcher.cards().elements();
  for (const uuid of [world.theirs, world.own, world.friend, world.later, ...world.step]) await watcher.open(uuid);
  for (const [index, { name, face }] of plan.entries()) {
    seedIds(SEED + index + 1);
    const look = async () => see(await screenOf(watcher, world), `move ${index + 1}, ${name}`);
    await moves[name]({ ...world, table, gm, player, face, hiddenFace: hiddenFaceFor(face), look });
    await look();
  }
  see(await papersOf(gm, watcher, world), "the papers");
}

for (const [game, { quiet, telling }] of Object.entries(MOVES)) {
  test(`in ${game}, no private word reaches a player`, async ({ table }) => {
    const world = await prepare(table, game);
    const moves = { ...quiet, ...telling };
    const around = new RegExp(`.{0,80}${MARK}.{0,40}`, "gis");
    await play(table, world, moves, planOf(moves, 2), Number, (shown, when) => {
      expect(shown, when).toContain("Descent");
      expect(shown.toLowerCase().includes(MARK.toLowerCase()) ? shown.match(around) : [], when).toEqual([]);
    });
  });

  test(`in ${game}, hidden faces make no difference to another player`, async ({ table }) => {
    const world = await prepare(table, game);
    const start = table.snapshot();
    const playings = [];
    // Low faces fail and cost little, and high ones succeed and fill the track.
    for (const hiddenFaceFor of [(face) => 1 + (face % 2), (face) => 5 + (face % 2)]) {
      await table.restore(start);
      seedIds(SEED + 1000);
      const seen = [];
      const lines = (shown) => shown.replace(/<time\b.*?<\/time>|^\[.*?\d:\d\d.*?\]/gm, "").split(/(?=<)|\n/);
      await play(table, world, quiet, planOf(quiet, 1), hiddenFaceFor, (shown, when) =>
        seen.push([when, lines(shown)]),
      );
      playings.push(seen);
    }
    const [low, high] = playings;
    for (const [index, [when, lines]] of low.entries()) expect(high[index][1], when).toEqual(lines);
  });
}
