import { expect, test } from "../support/index.ts";
import { box, button, createDelvers, meter, roll, row, startScene, tick } from "./support.ts";

test("a scene is started, played, corrected, ended and paid for by keyboard alone", async ({ table }) => {
  test.slow();
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  await createDelvers(table, gm, "Wren");

  /** Tabs to a control, forward or back, from wherever the focus is. */
  async function reach(seat, control) {
    for (let presses = 0; presses < 60; presses++) {
      const key = await control.evaluate((element) => {
        const focused = element.ownerDocument.activeElement;
        if (focused === element) return null;
        return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
      });
      if (!key) break;
      await seat.keyboard.press(key);
    }
    await expect(control).toBeFocused();
  }

  /** Uses a control. Whatever that redraws, the focus must stay in a window. */
  async function use(seat, control, key = "Enter") {
    await reach(seat, control);
    await seat.keyboard.press(key);
    await table.rest();
    await expect(seat.locator(".application:focus-within")).toHaveCount(1);
  }

  await gm.keyboard.press("Shift+O");
  const tracker = gm.window("A new campaign");
  await reach(gm, box(tracker, "Name a new scene (optional)"));
  await gm.keyboard.type("The well");
  await use(gm, button(tracker, "Start dangerous"));

  await player.keyboard.press("Shift+O");
  await use(player, button(player.window("A new campaign"), "Wren"));
  const sheet = player.window("Wren");
  await player.forceDice(1, 2, 6);
  await use(player, button(sheet, "Climbing"));
  await expect(button(sheet, "Climbing")).toBeFocused();
  await use(player, tick(sheet, "Combine: Lying"), "Space");
  await use(player, tick(sheet, "Edge"), "Space");
  await use(player, button(sheet, /^Roll One die/));
  await expect(meter(tracker)).toContainText("1 success: a draw.");
  await expect(gm.locator("[aria-live]", { hasText: "Wren: Success" })).toHaveCount(1);

  await use(gm, button(tracker, "More: Wren"));
  await use(gm, button(tracker, "Void").last());
  await use(gm, button(tracker, "Pass"));
  await use(gm, button(tracker, "Pass"), "Escape");
  await expect(button(tracker, "Pass")).toHaveCount(0);
  await use(gm, button(tracker, "End scene"));
  await use(gm, button(gm.getByRole("dialog").filter({ hasText: "1 action has not been taken" }), "Yes"));
  await expect(meter(tracker)).toHaveText("0 successes: a failure.");

  await use(player, button(sheet, "Volunteer"));
  await reach(player, box(sheet, "Write a scar"));
  await player.keyboard.type("Wet boots");
  await use(player, box(sheet, "Write a scar"));
  await expect(row(tracker, "Wren")).toContainText("Scar: Wet boots");
  await use(gm, button(tracker, "Party"));
  await use(gm, button(tracker, "Heal: Wet boots"));
  await expect(player.lastCard()).toContainText("Wren is healed: Wet boots");
});

test("one click on a card puts the cursor where a roll's words go", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(table, gm, "Wren");
  await startScene(table, gm, [wren]);
  await roll(player, wren, [6]);
  await player.lastCard().getByText("Say what you did").click();
  await expect(box(player.lastCard(), "What did you do?")).toBeFocused();
  await player.keyboard.type("Scale the bell\n");
  await expect(gm.lastCard()).toContainText("Scale the bell");
});
