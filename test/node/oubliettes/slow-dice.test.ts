// Our side of Dice So Nice and of Foundry's manual dice entry. Neither is imitated: each is only a wait.
import { button, press, spoken, unfold } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  createDelvers,
  endScene,
  meter,
  odds,
  rollTrial,
  row,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";

/** 3D dice tumble until the test calls `stop`. */
function showDice(client) {
  const dice = { awaited: [], stop: undefined };
  const stopped = new Promise((stop) => (dice.stop = stop));
  client.game.dice3d = {
    waitFor3DAnimationByMessageID(id) {
      dice.awaited.push(id);
      return stopped;
    },
  };
  return dice;
}

/** Each trial waits until the test calls the function that it adds to the list. */
function askForDice(client) {
  const prompts = [];
  const { prototype } = client.CONFIG.Dice.rolls.find(({ name }) => name === "TrialRoll");
  prototype.evaluate = async function (options) {
    await new Promise((enter) => prompts.push(enter));
    return client.globals.Roll.prototype.evaluate.call(this, options);
  };
  return prompts;
}

test("the tally, the odds and a shed scar wait for 3D dice to stop", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await gm.open(wren)];
  const dice = showDice(gm);

  const id = await rollTrial(player, wren, [6, 6], "Limp");
  await expect(meter(tracker)).toHaveText(/^0 successes.* 2 actions left/);
  await unfold(tracker, "Odds");
  await expect(odds(tracker).first()).toHaveText("13% Failure");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");
  await expect(button(sheet, "Limp")).toBeVisible();
  await expect(spoken(gm, "Wren: Success")).toHaveCount(0);

  dice.stop();
  await expect(meter(tracker)).toHaveText(/^1 success/);
  for (const window of [tracker, sheet]) await expect(window).not.toContainText("Limp");
  await endScene(gm);
  expect(dice.awaited).toEqual([id]);
});

test("3D dice that never stop, as in a background tab, do not hold the tally for ever", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  const tracker = await gm.open(campaign);
  const dice = showDice(gm);
  const id = await rollTrial(gm, wren, [6]);
  await expect(meter(tracker)).toHaveText(/^0 successes/);
  await table.pass(20_000);
  await expect(meter(tracker)).toHaveText(/^1 success/);
  expect(dice.awaited).toEqual([id]);
});

test("dice entered by hand are asked for once, and all is checked again after the wait", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await startScene(gm, [wren]);
  const sheet = await player.open(wren);
  const prompts = askForDice(player);
  async function enterDice() {
    player.forceDice(6, 6);
    prompts.at(-1)();
    await table.rest();
  }

  await press(sheet, "Climbing", "Climbing");
  expect(sceneStatus(gm)).toMatchObject({ actions: 0 });
  await enterDice();
  expect(prompts.length).toBe(1);
  expect(sceneStatus(gm)).toMatchObject({ actions: 1, successes: 1 });

  const before = gm.game.messages.size;
  await press(sheet, "Rope");
  await addWound(gm, wren, "Rope");
  await enterDice();
  await expect(player.notification("“Rope” is out of use")).toBeVisible();
  expect(gm.game.messages.size).toBe(before);

  // A roll belongs to the scene in which it was begun, and takes no action from the next.
  await press(sheet, "Climbing");
  await endScene(gm);
  await startScene(gm, [wren], { name: "The next" });
  await enterDice();
  await expect(gm.lastCard()).toContainText("Did not count: the scene had ended.");
  expect(sceneStatus(gm)).toMatchObject({ actions: 0 });
});

test("a blind trial is never entered by hand", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await player.open(wren);
  let asked = 0;
  player.Hooks.on("tableAsksForDice", () => void asked++);
  for (const mode of ["gm", "blind"]) {
    await player.setVisibility(mode);
    await press(sheet, "Climbing");
  }
  await expect(player.cards()).toHaveCount(2);
  expect(asked).toBe(1);
});
