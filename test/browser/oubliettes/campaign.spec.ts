import { expect, test } from "../support/index.ts";
import {
  answer,
  box,
  button,
  cardsWith,
  createDelvers,
  enter,
  expectRows,
  meter,
  odds,
  press,
  row,
} from "./support.ts";

/** Opens the tracker from a delver's sheet, which makes the campaign. */
async function openTracker(gm, delver) {
  await button(await gm.open(delver), "Campaign").click();
  return gm.window("A new campaign");
}

async function start(table, tracker, name, kind = "dangerous") {
  await box(tracker, "Name a new scene (optional)").fill(name);
  await press(table, tracker, `Start ${kind}`);
}

test("four players meet all four outcomes, and lose the campaign", async ({ table }) => {
  test.slow();
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2", "Player 3", "Player 4");
  const delvers = await createDelvers(table, gm, "Wren", "Osk", "Ilse", "Tam");
  const tracker = await openTracker(gm, delvers[0]);
  const sheets = await Promise.all(players.map((player, seat) => player.open(delvers[seat])));

  /** Everyone clicks a plain roll at once, round by round. The first rolls succeed. */
  async function play(rounds, successes) {
    for (let round = 0; round < rounds; round++) {
      await Promise.all(
        players.map(async (player, seat) => {
          await player.forceDice(round * 4 + seat < successes ? 6 : 1);
          await button(sheets[seat], /^Plain roll/).click();
        }),
      );
      await table.rest();
    }
  }

  await test.step("a draw", async () => {
    await start(table, tracker, "The gate");
    await expectRows(tracker, "Wren", "Osk", "Ilse", "Tam");
    await expect(players[3].lastCard()).toContainText("4 to draw, 8 to win, 10 for a BIG win");
    await tracker.getByText("Odds", { exact: true }).click();
    await expect(odds(tracker)).toHaveText(["7% Failure", "73% Draw", "17% Win", "2% BIG win"]);
    await play(2, 6);
    await expect(meter(tracker)).toHaveText("6 successes: a draw. 2 more to win, 4 actions left.");
    await expect(sheets[1].getByRole("status")).toContainText("1 action left");
    await press(table, tracker, "End scene");
    await answer(table, gm, "4 actions have not been taken", "Yes");
    await expect(players[0].lastCard()).toContainText(/The gate\s+Draw/);
  });

  await test.step("a win", async () => {
    await start(table, tracker, "The stair");
    await play(3, 9);
    await press(table, tracker, "End scene");
    await expect(players[1].lastCard()).toContainText(/The stair\s+Win/);
    await expect(tracker.getByRole("group", { name: "A lasting reward" })).toHaveCount(0);
  });

  await test.step("a BIG win and its reward", async () => {
    await start(table, tracker, "The vault");
    await play(3, 10);
    await press(table, tracker, "End scene");
    await expect(players[2].lastCard()).toContainText(/The vault\s+BIG win/);
    await tracker.getByRole("combobox", { name: "Who gets it" }).selectOption("Osk");
    await enter(table, box(tracker, "Name the reward"), "Dragon scale");
    await expect(button(sheets[1], "Dragon scale")).toContainText("75%");
  });

  await test.step("a failure, with two volunteers and one named", async () => {
    await start(table, tracker, "The flood");
    await play(3, 1);
    await press(table, tracker, "End scene");
    await expect(players[0].lastCard()).toContainText("3 delvers take a wound.");
    await press(table, players[0].lastCard(), "Volunteer: Wren");
    await press(table, sheets[1], "Volunteer");
    await press(table, tracker, "Wound: Ilse");
    await expect(button(sheets[3], "Volunteer")).toHaveCount(0);
    await press(table, sheets[0], "Give up: Rope");
    await press(table, sheets[1], "Give up: Dragon scale");
    await enter(table, box(sheets[2], "Write a scar"), "Fear of water");
    await expect(row(tracker, "Wren")).toContainText("Out of use: Rope");
    await expect(row(tracker, "Ilse")).toContainText("Scar: Fear of water");
    await expect(tracker).toContainText("One more failed scene could lose the campaign: 2 wounds would be enough.");
  });

  await test.step("a second failure loses the campaign", async () => {
    await start(table, tracker, "The maw");
    await play(1, 2);
    await press(table, tracker, "End scene");
    await answer(table, gm, "8 actions have not been taken", "Yes");
    await press(table, tracker, "Wound: Wren", "Wound: Tam");
    await press(table, sheets[0], "Give up: Climbing");
    await expect(button(tracker, "End the campaign")).toHaveCount(0);
    await press(table, sheets[3], "Give up: Lockpicks");
    await expect(cardsWith(players[2], "By the rules the campaign is lost")).toHaveCount(1);
    await press(table, tracker, "End the campaign");
    await expect(players[2].lastCard()).toContainText("ends in failure");
  });

  await test.step("the history stays on the campaign", async () => {
    await players[2].reload();
    const story = await openTracker(players[2], delvers[2]);
    await press(table, story, "Story");
    await expect(story).toContainText("Scene 5");
    await expect(story.getByRole("listitem")).toHaveText([
      /1\. The gate.*With Wren, Osk, Ilse, and Tam.*6 successes: a draw/s,
      /2\. The stair.*9 successes: a win/s,
      /3\. The vault.*10 successes: a BIG win.*Osk gains: Dragon scale/s,
      /4\. The flood.*1 success: a failure(?=.*Wren is wounded.*Rope)(?=.*Osk is wounded)(?=.*Ilse takes a scar)/s,
      /5\. The maw.*2 successes: a failure(?=.*Wren is wounded.*Climbing)(?=.*Tam is wounded.*Lockpicks)/s,
      /The campaign is lost/,
    ]);
  });
});
