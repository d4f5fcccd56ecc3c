// Our side of Dice So Nice's hand throw: a flag that its roller sets on the message, and changes once the dice are thrown.
import { spoken } from "../support/controls.ts";
import { settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, panel, rollAction } from "../support/lethe.ts";
import { createDelvers, meter, rollTrial, startScene } from "../support/oubliettes.ts";

const FLAG = "flags.dice-so-nice.interactiveThrow";

/** Gives the function that lets the dice come to rest. */
function installModule(client) {
  let stop;
  const stopped = new Promise((resolve) => (stop = resolve));
  client.game.dice3d = { waitFor3DAnimationByMessageID: () => stopped };
  client.Hooks.on("preCreateChatMessage", (message) => {
    if (message.rolls.length) message.updateSource({ [FLAG]: { state: "pending" } });
  });
  return stop;
}

const throwDice = (client, id) =>
  settled(client, client.game.messages.get(id).update({ [FLAG]: { state: "complete" } }));

async function rollAndWait(table) {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  const [stop] = [gm, player].map(installModule);
  const tracker = await gm.open(campaign);
  return { gm, player, campaign, tracker, stop, id: await rollTrial(player, wren, [6]) };
}

test("the tracker waits for a hand throw however long it takes, and then for the dice", async ({ table }) => {
  const { gm, player, tracker, stop, id } = await rollAndWait(table);
  await table.pass(60_000);
  await expect(meter(tracker)).toHaveText(/^0 successes/);
  await throwDice(player, id);
  await expect(meter(tracker)).toHaveText(/^0 successes/);
  await expect(spoken(gm, "Wren: Success")).toHaveCount(0);
  stop();
  await expect(meter(tracker)).toHaveText(/^1 success/);
  await expect(spoken(gm, "Wren: Success")).toHaveCount(1);
});

test("the time limit on the dice starts with the throw", async ({ table }) => {
  const { gm, player, tracker, id } = await rollAndWait(table);
  // Only a timer that fires moves the table's clock.
  gm.globals.setTimeout(() => {}, 5000);
  await table.pass(5000);
  await throwDice(player, id);
  await table.pass(2000);
  await expect(meter(tracker)).toHaveText(/^0 successes/);
  await table.pass(6000);
  await expect(meter(tracker)).toHaveText(/^1 success/);
});

test("a user who reloads still waits for the throw", async ({ table }) => {
  const { gm, player, campaign, id } = await rollAndWait(table);
  await gm.reload();
  installModule(gm);
  const tracker = await gm.open(campaign);
  await expect(meter(tracker)).toHaveText(/^0 successes/);
  await throwDice(player, id);
  await expect(meter(tracker)).toHaveText(/^1 success/);
});

test("nobody waits for a roller who has left", async ({ table }) => {
  const { player, tracker } = await rollAndWait(table);
  await table.pass(60_000);
  await player.close();
  await expect(meter(tracker)).toHaveText(/^1 success/);
});

test("the action's panel shows no dice to place before they are thrown", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const mara = await createSurvivor(gm);
  const stop = installModule(gm);
  const id = await rollAction(gm, mara, [5], { using: ["Nurse"] });
  const die = panel(gm).getByRole("img", { name: "5" });
  await table.pass(60_000);
  await expect(die).toHaveCount(0);
  await throwDice(gm, id);
  stop();
  await expect(die).toBeVisible();
});
