// What the GM and Player 1 do while Player 2 watches. To add a move, add a line to a list below.
// A move gets the clients, the uuids from `plant`, a `face` for an open die and a `hiddenFace` for a hidden one.
import { button, press, unfold } from "../support/controls.ts";
import { clearChat, settled, update } from "../support/documents.ts";
import { expect } from "../support/index.ts";
import { confirmAction, rollAction } from "../support/lethe.ts";
import { say as sayOnBar } from "../support/oubliettes.ts";
import { MARK, richText, STEPS } from "./places.ts";

async function inMode(client, mode, act) {
  await client.setVisibility(mode);
  const result = await act();
  await client.setVisibility("public");
  return result;
}

function trial(client, uuid, mode, face, attempt = MARK) {
  client.forceDice(face);
  return inMode(client, mode, () => settled(client, client.api.oubliettes.rollTrial(client.get(uuid), { attempt })));
}

async function saidInPrivate({ gm, player }) {
  await inMode(player, "gm", () => sayOnBar(player, MARK));
  await press(gm.page.locator("#ol-bar"), "It works");
}

/** A whole action. A push that fills the track takes the first trait, and an action without a push uses the last. */
function action(client, uuid, mode, face, { push = true, words = MARK, attempt = words, isPlaced = true } = {}) {
  const { traits, lost } = client.api.lethe.status(client.get(uuid));
  if (lost || (push && traits.length < 2)) return undefined;
  const options = { attempt, threats: [words], push, using: push ? [] : traits.slice(-1) };
  return inMode(client, mode, async () => {
    const id = await rollAction(client, uuid, [face], options);
    if (isPlaced) await confirmAction(client, id, { placement: [0], forget: traits[0] });
    return client.game.messages.get(id);
  });
}

const conceal = ({ gm, player }, card) => card && update(player, card.uuid, { whisper: [gm.game.user.id] });
const reveal = ({ gm }, card) => card && update(gm, card.uuid, { whisper: [], blind: false });

export async function startNext({ gm, story }, name) {
  const sheet = await gm.open(story);
  await press(sheet, "Plan", `Start: ${name}`);
  // After a failure, the GM is asked whether to go on with its wounds undealt.
  const yes = button(gm.page.getByRole("dialog"), "Yes");
  if ((await yes.elements()).length) await yes.click();
  expect(gm.get(story).system.openStep?.name).toBe(name);
  await sheet.locator(".ol-page").first().click();
}

/** Ends the step and starts the next. Only the outcome that is reached is given words for the players. */
async function moveOn(t, end) {
  const { openStep } = t.gm.get(t.story).system;
  const next = STEPS[STEPS.indexOf(openStep.name) + 1];
  if (!next) return;
  const outcome = t.gm.api.oubliettes.sceneStatus()?.outcome;
  if (outcome) await update(t.gm, openStep.uuid, { [`system.outcomes.${outcome}`]: richText(t, "They go on.") });
  await settled(t.gm, end());
  await t.look();
  await startNext(t, next);
}

async function say(client, content, data = {}) {
  return settled(client, client.globals.ChatMessage.create({ content, ...data }));
}

async function keep(client, content) {
  const message = await say(client, content);
  await press(client.card(message.id), "Keep in the story");
  return message;
}

/** A whisper has no bookmark, so the click is on the one that it had while it was public. */
async function keepTooLate(t) {
  const message = await say(t.player, MARK);
  const bookmark = await button(t.gm.card(message.id), "Keep in the story").element();
  await conceal(t, message);
  t.table.allowError("cannot be kept");
  await settled(t.gm, Promise.resolve(bookmark.click()));
}

/** The line stays on the story, and chat loses it. */
async function strike(t) {
  const message = await keep(t.player, `Struck ${MARK}`);
  const sheet = await t.gm.open(t.story);
  await press(sheet, "Story");
  await unfold(sheet, "Strike lines");
  await press(sheet, /^Strike: .*Struck/);
  await sheet.locator(".ol-page").first().click();
  await settled(t.gm, t.gm.get(message.uuid).delete());
}

const BOTH = {
  "a kept message, whose private parts are left out": async (t) => {
    const message = await keep(t.gm, richText(t, "The wind turns."));
    await settled(t.gm, message.delete());
  },
  "a kept message that its author conceals": async (t) => conceal(t, await keep(t.player, MARK)),
  "a whisper that the GM tries to keep": keepTooLate,
  "a struck line": strike,
  "the GM shows a person": async (t) => {
    const sheet = await t.gm.open(t.story);
    await unfold(sheet, "People");
    await press(sheet, "Show to players: Pim");
  },
  "the GM clears chat": (t) => clearChat(t.gm),
};

const OPEN = { words: "Row" };

/** After a move of `telling`, the rules let the table learn what earlier hidden dice showed. */
export const MOVES = {
  oubliettes: {
    quiet: {
      ...BOTH,
      "an open roll": (t) => trial(t.player, t.theirs, "public", t.face, "Climb"),
      "a private roll": (t) => trial(t.player, t.theirs, "gm", t.hiddenFace),
      "a blind roll": (t) => trial(t.player, t.theirs, "blind", t.hiddenFace),
      "a roll for oneself": (t) => trial(t.player, t.theirs, "self", t.hiddenFace),
      "the GM's blind roll for the watcher": (t) => trial(t.gm, t.own, "blind", t.hiddenFace),
      "a concealed roll": async (t) => conceal(t, await trial(t.player, t.theirs, "public", t.face)),
      "words for the GM alone, and their answer": saidInPrivate,
    },
    telling: {
      "a revealed roll": async (t) => reveal(t, await trial(t.player, t.theirs, "blind", t.face, "Leap")),
      "the next scene": (t) => moveOn(t, () => t.gm.api.oubliettes.endScene()),
    },
  },
  lethe: {
    quiet: {
      ...BOTH,
      "an open action": (t) => action(t.player, t.theirs, "public", t.face, { ...OPEN, push: false }),
      "a private push": (t) => action(t.player, t.theirs, "gm", t.hiddenFace),
      "a blind push": (t) => action(t.player, t.theirs, "blind", t.hiddenFace),
      "a private action that gets its words afterwards": async (t) => {
        const card = await action(t.player, t.theirs, "gm", t.hiddenFace, { push: false, attempt: "" });
        if (!card) return;
        await unfold(t.player.card(card.id), "Say what you did");
        const words = t.player.card(card.id).getByRole("textbox");
        await words.fill(MARK);
        await words.blur();
      },
      "a private push, left unplaced": (t) => action(t.player, t.theirs, "self", t.hiddenFace, { isPlaced: false }),
      "the GM's blind push for the watcher": (t) => action(t.gm, t.own, "blind", t.hiddenFace),
      "the GM's own push for the watcher": (t) => action(t.gm, t.own, "self", t.hiddenFace),
    },
    telling: {
      "an open push": (t) => action(t.player, t.theirs, "public", t.face, OPEN),
      "a concealed push": async (t) => conceal(t, await action(t.player, t.theirs, "public", t.face)),
      "a revealed push": async (t) => reveal(t, await action(t.player, t.theirs, "gm", t.face, OPEN)),
      "the next situation": (t) => moveOn(t, () => t.gm.api.lethe.endSituation()),
    },
  },
};
