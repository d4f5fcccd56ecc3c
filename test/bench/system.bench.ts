// `npm run bench`. It prints figures and judges none: docs/performance.md has the goals and the method.
import { cpus } from "node:os";
import { test } from "../browser/support/index.ts";
import { cardSizes, joinWatching, openScene, redrawsForOneRoll, weights } from "./measures.ts";

const ROLLS = 20;
const ROUNDS = 3;

const print = (measure, figure) => console.log(`${measure.padEnd(34)} ${figure}`);
const median = (times) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
const compare = (ours, other) =>
  `${(median(ours) / median(other)).toFixed(2)} times (${median(ours).toFixed(1)} ms against ${median(other).toFixed(1)} ms, medians of ${ours.length})`;

/** Milliseconds from a click (or a bare roll) until its card is in the log and, if asked, the tracker is redrawn. */
function time(seat, { button = null, tracker = false }) {
  return seat.evaluate(
    async ([button, tracker]) => {
      const log = document.querySelector("#chat");
      const last = () => [...log.querySelectorAll(".chat-message")].at(-1);
      const before = last();
      const posted = new Promise((done) => {
        const observer = new MutationObserver(() => last() !== before && done(observer.disconnect()));
        observer.observe(log, { childList: true, subtree: true });
      });
      const redrawn = tracker && new Promise((done) => Hooks.once("renderCampaignTracker", done));
      const start = performance.now();
      if (button) button.click();
      else void new Roll("2d6").evaluate().then((roll) => roll.toMessage());
      await Promise.all([posted, redrawn]);
      // Reading a size makes the browser lay the page out, which is part of the wait.
      return document.body.offsetHeight && performance.now() - start;
    },
    [button, tracker],
  );
}

/** Opens a fresh scene with its tracker and one sheet, and gives that sheet's first trait. */
async function seatAtScene(gm, seat) {
  await gm.evaluate(() => game.system.api.oubliettes.sceneStatus() && game.system.api.oubliettes.endScene());
  const { delvers, campaign } = await openScene(gm, ROLLS);
  await gm.give(delvers[0], "Player 1");
  await seat.waitForFunction((uuid) => fromUuidSync(uuid)?.isOwner, delvers[0]);
  await seat.open(campaign);
  const sheet = await seat.open(delvers[0]);
  const trait = await seat.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].name, delvers[0]);
  return sheet.getByRole("button", { name: trait, exact: true }).elementHandle();
}

/** As a GM: plays on until the world holds this many scenes and messages, by copying real ones. */
function grow(gm, scenes, messages) {
  return gm.evaluate(
    async ([scenes, messages]) => {
      const campaign = game.actors.find(({ type }) => type === "campaign");
      const played = campaign.items.find(({ system }) => system.status === "ended").toObject();
      const copies = Array.from({ length: scenes - campaign.items.size }, (_, index) => ({
        ...played,
        system: { ...played.system, run: foundry.utils.randomID(), number: campaign.items.size + index + 1 },
      }));
      await campaign.createEmbeddedDocuments("Item", copies);
      const card = game.messages.find(({ type }) => type === "trial").toObject();
      while (game.messages.size < messages) {
        await ChatMessage.createDocuments(
          Array.from({ length: Math.min(500, messages - game.messages.size) }, () => card),
        );
      }
    },
    [scenes, messages],
  );
}

test("weight", async ({ table, browser }) => {
  print("\nMachine", `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
  const { script, styles, fonts } = weights();
  print("Script and styles, gzip -9", `${script + styles} bytes (${script} + ${styles})`);
  const { templates, remote } = await joinWatching(table);
  print("Template requests at start", templates.length);
  print("Fonts", `${fonts} bytes, ${remote.length} remote requests`);
  print("Largest stored card, bytes", JSON.stringify(await cardSizes(await table.join("Gamemaster"))));
});

test("redraws", async ({ table }) => {
  print("Redraws for one roll", JSON.stringify(await redrawsForOneRoll(table, await table.join("Gamemaster"))));
});

test("click to card", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [ours, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await table.setLag(0);
    const button = await seatAtScene(gm, player);
    await table.setLag(50);
    for (let roll = 0; roll < ROLLS; roll++) {
      await table.rest();
      ours.push(await time(player, { button }));
      await table.rest();
      bare.push(await time(player, {}));
    }
  }
  print("Click to card at 50 ms lag", compare(ours, bare));
});

test("a long campaign", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  async function rollScenes(rounds) {
    await gm.reload();
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const button = await seatAtScene(gm, gm);
      for (let roll = 0; roll < ROLLS; roll++) {
        await table.rest();
        times.push(await time(gm, { button, tracker: true }));
      }
    }
    await gm.evaluate(() => game.system.api.oubliettes.endScene());
    return times;
  }
  await rollScenes(1);
  await grow(gm, 14, 1000);
  const short = await rollScenes(ROUNDS);
  await grow(gm, 140, 10_000);
  print("10,000 messages and 140 scenes", compare(await rollScenes(ROUNDS), short));
});
