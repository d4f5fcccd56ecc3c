import { answer, enter, field, press, tick } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, meter } from "../support/oubliettes.ts";

async function start(tracker, name) {
  await field(tracker, "Name a new scene (optional)").fill(name);
  await press(tracker, "Start dangerous");
}

test("one player goes through nine scenes to victory", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await press(await gm.open(wren), "Campaign");
  const tracker = gm.window("A new campaign");
  const sheet = await player.open(wren);

  async function dangerousScene(name, trait, ...faces) {
    await start(tracker, name);
    player.forceDice(...faces.flatMap((face) => [face, face]));
    await press(sheet, trait, trait, trait);
    await press(tracker, "End scene");
  }

  await dangerousScene("The fall", "Climbing", 1, 2, 3);
  await expect(meter(tracker)).toHaveText("0 successes: a failure.");
  await press(sheet, "Volunteer");
  await enter(field(sheet, "Write a scar"), "Limp");
  await expect(tracker).toContainText("1 wound would be enough");

  await start(tracker, "The long walk");
  player.forceDice(4, 4);
  await press(sheet, "Limp");
  await expect(gm.lastCard()).toContainText("A scar is shed: Limp");
  await expect(tracker).not.toContainText("could lose the campaign");
  await press(tracker, "End scene");
  await answer(gm, "2 actions have not been taken", "Yes");
  await expect(meter(tracker)).toHaveText("1 success: a draw.");

  await dangerousScene("The hoard", "Rope", 4, 5, 6);
  await tick(tracker, "Gives a second die").click();
  await enter(field(tracker, "Name the reward"), "A way home");
  await expect(sheet).toContainText(/A way home\s+No die/);

  for (let scene = 4; scene < 9; scene++) await press(tracker, "Start casual", "End scene");
  await dangerousScene("The dragon's door", "Climbing", 6, 1, 6);
  await expect(meter(tracker)).toHaveText("2 successes: a win.");
  await expect(tracker).toContainText("Scene 9 · 9 to 14 planned");

  await press(tracker, "Story", "Declare victory");
  await expect(player.lastCard()).toContainText("ends in victory");
  await expect(tracker.getByRole("listitem")).toHaveCount(10);
  await expect(tracker.getByRole("listitem").nth(3)).toContainText(/4\. Scene 4.*With Wren\.$/s);
});
