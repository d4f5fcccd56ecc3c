import { button, field } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { die, fate, oblivion, panel, pay, place, rollAction, rollPush, seatMara, THREATS } from "../support/lethe.ts";

const [LAMP, NOISE] = THREATS;

const PUSH = { using: ["Nurse", "Mend"], push: true };

test("the table watches dice being placed, swapped and taken back, across a reload", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await pay(player, mara, 5);
  const id = await rollAction(player, mara, [6, 3, 1], PUSH);
  const [own, watched] = [panel(player), panel(others[0])];
  await expect(watched.getByText("No die yet")).toHaveCount(2);
  await expect(button(watched, /Die showing|lamp/)).toHaveCount(0);

  await place(player, LAMP);
  await expect(fate(watched, LAMP)).toContainText("Avoided entirely");
  await expect(button(own, "Confirm")).toHaveCount(0);

  await player.reload();
  await expect(fate(own, LAMP)).toContainText("Avoided entirely");
  await place(player, NOISE);
  await expect(own).toContainText("Oblivion 5 + 3 fills the track: it will cost a trait.");

  await place(player, LAMP, NOISE);
  await expect(fate(watched, LAMP)).toContainText("Half comes true");
  await expect(fate(watched, NOISE)).toContainText("Avoided entirely");

  await button(own, "Take the dice back").click();
  await expect(fate(watched, LAMP)).toContainText("No die yet");
  await die(own, 1).click();
  await place(player, LAMP, NOISE);
  await expect(own).toContainText("Oblivion 5 + 1 makes 6 of 8.");
  expect(oblivion(gm, mara)).toBe(5);

  await button(own, "Confirm").click();
  await expect(gm.card(id)).toContainText("The action succeeds. Oblivion 5 + 1 made 6 of 8.");
  await expect(fate(others[0].card(id), LAMP)).toContainText("Lands in full");
  await expect(others[0].card(id)).toContainText("The push cost 1 oblivion.");
  await expect(player.card(id).locator(".message-content").getByRole("button")).toHaveCount(0);
});

test("quick clicks on a slow line place one die after another", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const id = await rollAction(player, mara, [1, 6, 3], PUSH);
  player.hold();
  await place(player, NOISE, LAMP);
  player.release();
  await table.rest();
  expect(gm.get(mara).system.action(id).draftPlacement).toEqual([2, 1]);
});

test("a line that the GM is typing when the player confirms is not lost", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  const id = await rollPush(player, mara, 4);
  const line = field(panel(gm), "What came of it? (optional)");
  await line.fill("The floor holds.");
  await button(panel(player), "Confirm").click();
  await line.pressEnter();
  await expect(player.card(id)).toContainText("The floor holds.");
  await expect(panel(gm)).toHaveCount(0);
});

test("Escape does not fold away a line that is being typed", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await rollPush(player, mara, 4);
  const line = (client) => field(panel(client), "What came of it? (optional)");
  await line(player).fill("The floor holds.");
  const key = new player.globals.KeyboardEvent("keydown", { key: "Escape", bubbles: true });
  (await line(player).element()).dispatchEvent(key);
  await line(player).pressEnter();
  await expect(line(gm)).toHaveValue("The floor holds.");
});
