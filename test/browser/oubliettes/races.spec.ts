import { expect, test } from "../support/index.ts";
import {
  addWound,
  answer,
  box,
  button,
  cardsWith,
  closeSheet,
  createDelvers,
  endScene,
  itemNames,
  meter,
  press,
  roll,
  rollEach,
  row,
  startScene,
  status,
} from "./support.ts";

/** Each user clicks before any of them has heard of the others' clicks. */
async function together(table, ...clicks) {
  for (const [seat] of clicks) await seat.hold();
  for (const [, control] of clicks) await control.click();
  // A click may have to fetch its code first.
  await table.rest();
  for (const [seat] of clicks) await seat.release();
  await table.rest();
}

for (const [who, second] of [
  ["two GMs", "Assistant"],
  ["one GM in two tabs", "Gamemaster"],
]) {
  test(`the same clicks at the same moment by ${who} take effect once`, async ({ table }) => {
    test.slow();
    // Foundry reports the second of two items with one id, which is what keeps it out.
    table.allowError(/already exists/);
    const gm = await table.join("Gamemaster");
    const [wren, osk] = await createDelvers(table, gm, "Wren", "Osk");
    const { campaign } = await startScene(table, gm, [wren, osk], { dangerous: false });
    await endScene(table, gm);
    const twin = await table.join(second);
    const trackers = [await gm.open(campaign), await twin.open(campaign)];
    const both = (name, windows = trackers) =>
      together(table, [gm, button(windows[0], name)], [twin, button(windows[1], name)]);
    const each = async (name) => {
      for (const tracker of trackers) await press(table, tracker, name);
    };

    await both("Start dangerous");
    await each("Act for Wren");
    await both("Automatic success");
    expect(await status(gm)).toMatchObject({ actions: 1, successes: 1 });
    await each(/^Action 1/);
    await both("Flip");
    expect(await status(twin)).toMatchObject({ actions: 1, successes: 0 });

    await rollEach(gm, wren, 1, 1);
    await rollEach(gm, osk, 6, 1, 1);
    await table.rest();
    await both("End scene");
    await both("Draw lots");
    await expect(button(trackers[0], /^Spare: /)).toHaveCount(1);
    await each(/^Choose the wound/);
    const panels = [gm, twin].map((seat) => seat.getByRole("group", { name: "Choose the wound" }));
    await together(table, [gm, button(panels[0], /^Give up/).first()], [twin, button(panels[1], /^Give up/).last()]);

    await twin.reload();
    for (const seat of [gm, twin]) {
      for (const line of ["Dangerous scene", "succeeds without", "into a failure", "takes a wound", "is wounded"])
        await expect(cardsWith(seat, line), line).toHaveCount(1);
      expect([...(await itemNames(seat, wren, "wound")), ...(await itemNames(seat, osk, "wound"))]).toHaveLength(1);
      expect(await itemNames(seat, campaign, "scene")).toEqual(["The shaft", "Scene 2"]);
    }
  });
}

test("a triple click on a slow line starts, rolls, ends and wounds once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren], { dangerous: false });
  await endScene(table, gm);
  async function thrice(uuid, name) {
    const window = await gm.open(uuid);
    await table.setLag(500);
    await button(window, name).click({ clickCount: 3, delay: 50 });
    await table.setLag(0);
    await table.rest();
    await closeSheet(gm, uuid);
  }

  await thrice(campaign, "Start dangerous");
  await gm.forceDice(1, 1);
  await thrice(wren, "Climbing");
  expect(await status(gm)).toMatchObject({ actions: 1 });
  await rollEach(gm, wren, 1, 1);
  await thrice(campaign, "End scene");
  await thrice(campaign, "Draw lots");
  await thrice(wren, "Give up: Climbing");

  await expect(cardsWith(gm, "takes a wound")).toHaveCount(1);
  expect(await itemNames(gm, wren, "wound")).toEqual(["Climbing"]);
  expect(await itemNames(gm, campaign, "scene")).toHaveLength(2);
});

test("of two volunteers for one wound, only one bears it", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(table, gm, "Wren", "Osk");
  await startScene(table, gm, party);
  await roll(gm, party[0], [6]);
  await endScene(table, gm);

  await together(table, ...players.map((player) => [player, button(player.lastCard(), /^Volunteer/)]));
  // Neither had seen the other's offer, so their ids decide.
  const isWrenFirst = party[0] < party[1];
  const [bearer, other] = isWrenFirst ? ["Wren", "Osk"] : ["Osk", "Wren"];
  for (const seat of [gm, ...players]) {
    await expect(seat.lastCard().getByRole("listitem")).toHaveText([new RegExp(`${bearer}\\s+is choosing a wound`)]);
    await expect(seat.lastCard()).toContainText(`Not needed, since others came first: ${other}`);
  }
  await expect(button(players[isWrenFirst ? 1 : 0].lastCard(), /Choose the wound|Volunteer/)).toHaveCount(0);
});

test(
  "a roll that lands as the scene ends says that it did not count, until the GM reopens",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const [wren] = await createDelvers(table, gm, "Wren");
    await addWound(gm, wren, "Limp");
    const { campaign } = await startScene(table, gm, [wren]);
    const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];

    await player.hold();
    await player.forceDice(6, 6);
    await button(sheet, "Limp").click();
    expect(await endScene(table, gm)).toEqual({ outcome: "failure", wounds: 1 });
    await player.release();
    await table.rest();
    for (const seat of [gm, player]) await expect(seat.lastCard()).toContainText("Did not count: the scene had ended.");
    await expect(tracker).toContainText("1 action came too late to count.");
    await expect(row(tracker, "Wren")).toContainText("Scar: Limp");

    await press(table, tracker, "Reopen");
    await expect(cardsWith(player, "Did not count")).toHaveCount(0);
    await expect(button(sheet, "Limp")).toHaveCount(0);
    expect(await endScene(table, gm)).toEqual({ outcome: "draw", wounds: 0 });
  },
);

test("a wound chosen as the GM reopens the scene does not stay", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  const { campaign } = await startScene(table, gm, [wren]);
  await endScene(table, gm);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];
  await press(table, sheet, "Volunteer");

  await player.hold();
  await button(sheet, "Give up: Rope").click();
  await press(table, tracker, "Reopen");
  await answer(table, gm, "Reopening takes back", "Yes");
  await player.release();
  await table.rest();
  expect(await itemNames(gm, wren, "wound")).toEqual([]);
  await expect(cardsWith(gm, "is wounded")).toHaveCount(0);
});

test("with no GM online, players roll, shed scars and take wounds, and the GM later sees it all", async ({ table }) => {
  let gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  await startScene(table, gm, [wren]);
  await endScene(table, gm);
  await gm.close();
  const sheet = await player.open(wren);
  await press(table, sheet, "Volunteer");
  await box(sheet, "Write a scar").fill("Limp");
  await press(table, sheet, "Take the scar");

  gm = await table.join("Gamemaster");
  const { campaign } = await startScene(table, gm, [wren]);
  await gm.close();
  await player.forceDice(5, 5, 1, 1);
  await press(table, sheet, "Limp", "Rope");
  await expect(sheet.getByRole("status")).toContainText("1 action left");

  gm = await table.join("Gamemaster");
  const tracker = await gm.open(campaign);
  await expect(meter(tracker)).toHaveText("1 success: a draw. 1 more to win, 1 action left.");
  await expect(row(tracker, "Wren")).not.toContainText("Scar");
  await press(table, tracker, "Story");
  await expect(tracker).toContainText("Wren takes a scar: Limp");
});

test("everyone rolls while the GM renames the scene, and nothing is lost", async ({ table }) => {
  const [gm, ...players] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
  const party = await createDelvers(table, gm, "Wren", "Osk");
  const { scene, campaign } = await startScene(table, gm, party);
  const windows = [await gm.open(party[0]), await players[0].open(party[0]), await players[1].open(party[1])];
  const seats = [gm, ...players];

  for (const seat of seats) await seat.hold();
  for (const [index, seat] of seats.entries()) {
    await seat.forceDice(6);
    await button(windows[index], /^Plain roll/).click();
  }
  const name = box(await gm.open(scene), "Name");
  await name.fill("The deep shaft");
  await name.press("Enter");
  await Promise.all(seats.map((seat) => seat.release()));
  await table.rest();

  for (const seat of [...seats, await table.join("Player 3")]) {
    const tracker = await seat.open(campaign);
    await expect(tracker.getByRole("heading", { name: "The deep shaft" })).toBeVisible();
    await expect(meter(tracker)).toHaveText("3 successes: a draw. 1 more to win, 3 actions left.");
  }
});
