// How long each click of play takes to be seen.
import { test } from "../browser/support/index.ts";
import { NARRATION } from "./narration.ts";
import { playStories } from "./played-world.ts";
import { compare, median, print } from "./timing.ts";

const ROUNDS = 21;
const RELOADS = 5;

const bar = (seat) => seat.locator("#ol-bar");
const panel = (seat) => seat.locator("#ol-action");
const button = (within, name) => within.getByRole("button", { name, exact: true });
const line = (kind, round) => NARRATION[kind][round % NARRATION[kind].length];

/** In the page: resolves `seen` to the time at which more or fewer elements match, and the page has been laid out. */
function watchFor(selector) {
  const count = () => document.querySelectorAll(selector).length;
  const before = count();
  const seen = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (count() === before) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      done(performance.timeOrigin + performance.now());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return { seen };
}

/** In the page: counts this user's writes, except for lines of chat. */
function countWrites() {
  globalThis.writes = 0;
  for (const operation of ["create", "update", "delete"])
    for (const kind of ["Actor", "Item", "ChatMessage", "User", "Setting"])
      Hooks.on(operation + kind, (document, ...details) => {
        if (details.at(-1) === game.user.id && !(kind === "ChatMessage" && document.type === "base")) writes++;
      });
}

/** In the page: clicks a control or, with none, posts a bare line of chat. Gives the time. */
function act(control) {
  if (control) globalThis.writes = 0;
  const start = performance.timeOrigin + performance.now();
  if (control) control.click();
  else void ChatMessage.create({ content: "Is it my turn?" });
  return start;
}

const NEW_CARD = "#chat .chat-message";

/** Gives the milliseconds from a click on one seat until `selector` shows it on another. Both read one clock. */
async function timeClick(table, lag, { from, control, to, selector = NEW_CARD }) {
  await table.rest();
  await table.setLag(lag);
  const [element, watch] = [await control?.elementHandle(), await to.evaluateHandle(watchFor, selector)];
  const [end, start] = await Promise.all([watch.evaluate(({ seen }) => seen), from.evaluate(act, element)]);
  await table.setLag(0);
  return end - start;
}

/** Plays rounds at 50 ms of lag. A bare write between the same seats follows each click that `playRound` times. */
async function timeRounds(table, seats, playRound) {
  for (const seat of seats) await seat.evaluate(countWrites);
  const [clicks, bare] = [{}, []];
  async function time(name, click) {
    const { ours, writes } = (clicks[name] ??= { ours: [], writes: [] });
    ours.push(await timeClick(table, 50, click));
    bare.push(await timeClick(table, 50, { from: click.from, to: click.to }));
    writes.push(await click.from.evaluate(() => globalThis.writes));
  }
  for (let round = 0; round < ROUNDS; round++) await playRound(time, round);
  for (const [name, { ours, writes }] of Object.entries(clicks))
    print(`${name}, against a bare write`, `${compare(ours, bare)}, writes: ${median(writes)}`, "at most 1.2");
}

/** The third step of a story is open. The GM has its sheet open, and the player has the first character. */
async function seatInStory(table, type) {
  const gm = await table.join("Gamemaster");
  const story = await playStories(gm, type, 1, 3);
  await gm.reload();
  await gm.open(story);
  return { gm, story, player: await table.join("Player 1") };
}

test("clicks in Ouroboros & Oubliettes", async ({ table }) => {
  const { gm, player, story } = await seatInStory(table, "campaign");
  const other = await table.join("Player 2");
  await button(await other.open(story), "Story").click();
  await timeRounds(table, [gm, player], async (time, round) => {
    await gm.evaluate(async (story) => {
      const { oubliettes } = game.system.api;
      await oubliettes.endScene();
      await oubliettes.startScene({ dangerous: true, party: fromUuidSync(story).system.characters });
    }, story);
    await time("Roll a trial", { from: player, control: button(bar(player), "Climbing"), to: gm });
    await bar(player).getByRole("textbox").fill(line("attempts", round));
    const control = button(bar(player), "Tell the GM");
    await time("Say", { from: player, control, to: gm, selector: ".ol-bar-question" });
    await time("Rule", { from: gm, control: button(bar(gm), "It works"), to: player });
    const id = await player.evaluate(
      async (content) => (await ChatMessage.create({ content })).id,
      line("remarks", round),
    );
    const keep = button(player.card(id), "Keep in the story");
    await time("Keep", { from: player, control: keep, to: other, selector: ".ol-told-line" });
  });
});

async function beginAction(player, round) {
  await button(bar(player), "Nurse").click();
  await panel(player).getByRole("textbox").fill(line("attempts", round));
  return panel(player).locator("[data-action=askTable]");
}

test("clicks in The Waters of Lethe", async ({ table }) => {
  const { gm, player } = await seatInStory(table, "journey");
  const other = await table.join("Player 2");
  await timeRounds(table, [gm, player, other], async (time, round) => {
    const byPlayer = (name, control, selector) => time(name, { from: player, control, to: other, selector });
    await byPlayer("Ask", await beginAction(player, round), ".ol-action-step");

    const threat = "The ferryman wants paying first";
    await panel(other).getByRole("textbox").fill(threat);
    await time("Suggest", {
      from: other,
      control: button(panel(other), "Suggest"),
      to: gm,
      selector: ".ol-suggestion",
    });
    const tick = panel(gm).getByRole("checkbox", { name: threat });
    await time("Tap", { from: gm, control: tick, to: player, selector: ".ol-suggestion.is-chosen" });
    await panel(gm).locator(".is-hints").getByRole("checkbox").first().click();
    await table.rest();
    await button(panel(player), "Next").click();

    await byPlayer("Roll an action", button(panel(player), "Roll"), ".ol-hand");
    await byPlayer("Place", panel(player).getByRole("button", { name: threat }), ".ol-hand .ol-pick");
    await byPlayer("Confirm", button(panel(player), "Confirm"), ".ol-action-step");
  });
});

/** Each gives the control that makes a player's card. */
const FIRST_CLICKS = {
  campaign: (player) => button(bar(player), "Climbing"),
  async journey(player) {
    const abandon = panel(player).locator("[data-action=abandon]");
    if (await abandon.count()) await abandon.click();
    await panel(player).locator(".ol-action-step").waitFor({ state: "detached" });
    return beginAction(player, 0);
  },
};

for (const [type, controlFor] of Object.entries(FIRST_CLICKS)) {
  test(`the first click in a ${type}`, async ({ table }) => {
    const { gm, player, story } = await seatInStory(table, type);
    if (type === "campaign")
      await gm.evaluate(
        async (story) => void (await fromUuidSync(story).system.openStep.update({ "system.allowance": 20 })),
        story,
      );
    await gm.close();
    const [first, later] = [[], []];
    for (let round = 0; round < RELOADS; round++) {
      await player.reload();
      await table.rest();
      await player.route("**", (route) => setTimeout(() => route.continue().catch(() => {}), 150));
      for (const times of [first, later]) {
        times.push(await timeClick(table, 150, { from: player, control: await controlFor(player), to: player }));
        await table.rest();
      }
      await player.unrouteAll();
    }
    print(`The first click in a ${type}, against a later one`, compare(first, later), "at most 1.2");
  });
}
