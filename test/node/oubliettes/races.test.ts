import { answer, button, cardsWith, enter, field, press } from "../support/controls.ts";
import { itemNames } from "../support/documents.ts";
import { expect, test, type Table } from "../support/index.ts";
import {
  addWound,
  createDelvers,
  endScene,
  meter,
  rollEach,
  rollTrial,
  row,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";
import { inTurn, together, type Move } from "../support/races.ts";

for (const [who, second] of [
  ["two GMs", "Assistant"],
  ["one GM in two tabs", "Gamemaster"],
]) {
  test(`the same clicks at the same moment by ${who} take effect once`, async ({ table }) => {
    // Foundry reports the second of two items with one id, which is what keeps it out.
    table.allowError(/already exists/);
    const gm = await table.join("Gamemaster");
    const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
    const { campaign } = await startScene(gm, [wren, osk], { dangerous: false });
    await endScene(gm);
    const twin = await table.join(second);
    const trackers = [await gm.open(campaign), await twin.open(campaign)];
    const both = (name, windows = trackers) =>
      together([gm, button(windows[0], name)], [twin, button(windows[1], name)]);
    const each = async (name) => {
      for (const tracker of trackers) await press(tracker, name);
    };

    await both("Start dangerous");
    await each("More: Wren");
    await both("It works");
    expect(sceneStatus(gm)).toMatchObject({ actions: 1, successes: 1 });
    await both("Flip");
    expect(sceneStatus(twin)).toMatchObject({ actions: 1, successes: 0 });

    await rollEach(gm, wren, 1, 1);
    await rollEach(gm, osk, 6, 1, 1);
    await table.rest();
    await both("End scene");
    await both("Draw lots");
    await expect(button(trackers[0], /^Spare: /)).toHaveCount(1);
    await each(/^Choose the wound/);
    const panels = [gm, twin].map((seat) => seat.page.getByRole("group", { name: "Choose the wound" }));
    await together([gm, button(panels[0], /^Give up/).first()], [twin, button(panels[1], /^Give up/).last()]);

    await twin.reload();
    for (const seat of [gm, twin]) {
      for (const line of ["Dangerous scene", "with no roll", "into a failure", "takes a wound", "is wounded"])
        await expect(cardsWith(seat, line), line).toHaveCount(1);
      expect([...itemNames(seat, wren, "wound"), ...itemNames(seat, osk, "wound")]).toHaveLength(1);
      expect(itemNames(seat, campaign, "scene")).toEqual(["The shaft", "Scene 2"]);
    }
  });
}

test("of two volunteers for one wound, only one bears it", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  await startScene(gm, party);
  await rollTrial(gm, party[0], [6]);
  await endScene(gm);

  await together(...players.map((player) => [player, button(player.lastCard(), /^Volunteer/)]));
  // Neither had seen the other's offer, so their ids decide.
  const isWrenFirst = party[0] < party[1];
  const [bearer, other] = isWrenFirst ? ["Wren", "Osk"] : ["Osk", "Wren"];
  for (const seat of [gm, ...players]) {
    await expect(seat.lastCard().getByRole("listitem")).toHaveText([new RegExp(`${bearer}\\s+is choosing a wound`)]);
    await expect(seat.lastCard()).toContainText(`Not needed, since others came first: ${other}`);
  }
  await expect(button(players[isWrenFirst ? 1 : 0].lastCard(), /Choose the wound|Volunteer/)).toHaveCount(0);
});

test("a roll that lands as the scene ends says that it did not count, until the GM reopens", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await addWound(gm, wren, "Limp");
  const { campaign } = await startScene(gm, [wren]);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];

  player.hold();
  player.forceDice(6, 6);
  await button(sheet, "Limp").click();
  expect(await endScene(gm)).toEqual({ outcome: "failure", wounds: 1 });
  player.release();
  await table.rest();
  for (const seat of [gm, player]) await expect(seat.lastCard()).toContainText("Did not count: the scene had ended.");
  await expect(tracker).toContainText("1 action came too late to count.");
  await expect(row(tracker, "Wren")).toContainText("Scar: Limp");

  await press(tracker, "Reopen");
  await expect(cardsWith(player, "Did not count")).toHaveCount(0);
  await expect(button(sheet, "Limp")).toHaveCount(0);
  expect(await endScene(gm)).toEqual({ outcome: "draw", wounds: 0 });
});

test("a wound chosen as the GM reopens the scene does not stay", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await endScene(gm);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];
  await press(sheet, "Volunteer");

  player.hold();
  await button(sheet, "Give up: Rope").click();
  await press(tracker, "Reopen");
  await answer(gm, "Reopening takes back", "Yes");
  player.release();
  await table.rest();
  expect(itemNames(gm, wren, "wound")).toEqual([]);
  await expect(cardsWith(gm, "is wounded")).toHaveCount(0);
});

test("with no GM online, players roll, shed scars and take wounds, and the GM later sees it all", async ({ table }) => {
  let gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await startScene(gm, [wren]);
  await endScene(gm);
  await gm.close();
  const sheet = await player.open(wren);
  await press(sheet, "Volunteer");
  await field(sheet, "Write a scar").fill("Limp");
  await press(sheet, "Take the scar");

  gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, [wren]);
  await gm.close();
  player.forceDice(5, 5, 1, 1);
  await press(sheet, "Limp", "Rope");
  await expect(sheet.getByRole("status")).toContainText("1 action left");

  gm = await table.join("Gamemaster");
  const tracker = await gm.open(campaign);
  await expect(meter(tracker)).toHaveText("1 success: a draw. 1 more to win, 1 action left.");
  await expect(row(tracker, "Wren")).not.toContainText("Scar");
  await press(tracker, "Story");
  await expect(tracker).toContainText("Wren takes a scar: Limp");
});

test("everyone rolls while the GM renames the scene, and nothing is lost", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(gm, "Wren", "Osk");
  const { scene, campaign } = await startScene(gm, party);
  const windows = [await gm.open(party[0]), await players[0].open(party[0]), await players[1].open(party[1])];
  const seats = [gm, ...players];

  for (const seat of seats) seat.hold();
  for (const [index, seat] of seats.entries()) {
    seat.forceDice(6);
    await button(windows[index], /^Plain roll/).click();
  }
  const name = field(await gm.open(scene), "Name");
  await enter(name, "The deep shaft");
  for (const seat of seats) seat.release();
  await table.rest();

  for (const seat of [...seats, await table.join("Player 3")]) {
    const tracker = await seat.open(campaign);
    await expect(tracker.getByRole("heading", { name: "The deep shaft" })).toBeVisible();
    await expect(meter(tracker)).toHaveText("3 successes: a draw. 1 more to win, 3 actions left.");
  }
});

/** Two GMs with the tracker open, and a scene that Wren has just failed. */
async function afterFailure(table: Table) {
  const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren], { name: "The gate" });
  await endScene(gm);
  return { gm, assistant, wren, tracker: await gm.open(campaign), other: await assistant.open(campaign) };
}

test("a wound named as another GM reopens the scene does not carry over to its next ending", async ({ table }) => {
  const { gm, assistant, tracker, other } = await afterFailure(table);
  await inTurn([gm, () => press(tracker, "Reopen")], [assistant, () => press(other, "Wound: Wren")]);
  await endScene(gm);
  await expect(tracker).toContainText("1 wound is still to be taken.");
});

for (const first of ["start", "reopening"]) {
  test(`a scene reopened as another GM starts the next stays in the story, the ${first} heard first`, async ({
    table,
  }) => {
    const { gm, assistant, wren, tracker, other } = await afterFailure(table);
    // The call may lose the race, and is then refused.
    const start = () => void startScene(gm, [wren], { name: "The well" }).catch(() => {});
    const moves: Move[] = [
      [gm, start],
      [assistant, () => press(other, "Reopen")],
    ];
    await inTurn(...(first === "start" ? moves : moves.toReversed()));
    await press(tracker, "Story");
    await expect(tracker).toContainText("1. The gate");
  });
}
