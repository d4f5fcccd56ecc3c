// `npm run bench`. It prints figures and judges none: docs/performance.md has the goals and the method.
import { cpus } from "node:os";
import { growCampaign } from "./long-play.ts";
import { openScene, redrawsForOneRoll } from "./measures.ts";
import { test } from "./second-table.ts";
import { compare, print } from "./timing.ts";

const ROLLS = 20;
const ROUNDS = 3;

/** Milliseconds from a click (or a bare roll) until its card is in the log and, if asked, the tracker is redrawn. */
async function timeRoll(table, seat, { button = null, tracker = false }) {
  await table.rest();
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

/** Opens a fresh scene with its tracker and one sheet, and gives that delver's first trait on the sheet and the bar. */
async function seatAtScene(gm, seat) {
  await gm.evaluate(() => game.system.api.oubliettes.sceneStatus() && game.system.api.oubliettes.endScene());
  const { delvers, campaign } = await openScene(gm, ROLLS);
  await gm.give(delvers[0], "Player 1");
  await seat.waitForFunction((uuid) => fromUuidSync(uuid)?.isOwner, delvers[0]);
  await seat.open(campaign);
  const sheet = await seat.open(delvers[0]);
  const name = await seat.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].name, delvers[0]);
  const trait = (within) => within.getByRole("button", { name, exact: true });
  return { sheet: trait(sheet), bar: trait(seat.getByRole("region", { name: "Story bar" })) };
}

test("machine", ({ browser }) => {
  print("Machine", `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
});

test("redraws", async ({ table }) => {
  print("Redraws for one roll", JSON.stringify(await redrawsForOneRoll(table, await table.join("Gamemaster"))));
});

for (const place of ["sheet", "bar"]) {
  test(`click to card from the ${place}`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const [ours, bare] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await table.setLag(0);
      const button = await (await seatAtScene(gm, player))[place].elementHandle();
      await table.setLag(50);
      for (let roll = 0; roll < ROLLS; roll++) {
        ours.push(await timeRoll(table, player, { button }));
        bare.push(await timeRoll(table, player, {}));
      }
    }
    print(`Click to card from the ${place}, 50 ms lag`, compare(ours, bare));
  });
}

/** Seats a GM in a world of this size, on a page that has just been loaded. */
async function seatInCampaign(table, scenes, messages) {
  const gm = await table.join("Gamemaster");
  const { sheet } = await seatAtScene(gm, gm);
  const button = await sheet.elementHandle();
  for (let roll = 0; roll < ROLLS; roll++) await timeRoll(table, gm, { button });
  await gm.evaluate(() => game.system.api.oubliettes.endScene());
  await growCampaign(gm, scenes, messages);
  await gm.reload();
  return { table, gm, times: [] };
}

test("a long campaign", async ({ table, secondTable }) => {
  const worlds = [await seatInCampaign(table, 140, 10_000), await seatInCampaign(secondTable, 14, 1000)];
  for (let round = 0; round < ROUNDS; round++) {
    for (const world of worlds) world.button = await (await seatAtScene(world.gm, world.gm)).sheet.elementHandle();
    for (let roll = 0; roll < ROLLS; roll++) {
      for (const { table, gm, button, times } of worlds)
        times.push(await timeRoll(table, gm, { button, tracker: true }));
    }
  }
  print("A roll at 10,000 messages and 140 scenes", compare(...worlds.map(({ times }) => times)));
});
