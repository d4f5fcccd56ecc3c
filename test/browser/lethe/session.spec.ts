import { expect, test } from "../support/index.ts";
import {
  button,
  chooseToForget,
  cardSaying,
  createSurvivor,
  enter,
  fate,
  field,
  survivorRow,
  rollPush,
} from "./support.ts";
import { panel, status, suggest, threat, tick, track } from "./support.ts";

test("a GM and three players play until one survivor is Lost", async ({ table }) => {
  test.slow();
  const seats = await table.joinAll("Gamemaster", "Player 1", "Player 2", "Player 3");
  const [gm, first, second, third] = seats;
  const mara = await createSurvivor(gm, "Player 1");
  const ivo = await createSurvivor(gm, "Player 2", { name: "Ivo", noun: "Baker", adjective: "Kind", verb: "Carry" });
  const tam = await createSurvivor(gm, "Player 3", { name: "Tam", noun: "Child", adjective: "Quick", verb: "Hide" });
  await table.rest();
  const sheets = new Map([
    [first, await first.open(mara)],
    [second, await second.open(ivo)],
    [third, await third.open(tam)],
  ]);

  /** One pushed action, with a threat from `friend`. The first die goes on it. */
  async function push(player, trait, attempt, face, friend?) {
    const sheet = sheets.get(player);
    await button(sheet, trait).click();
    const action = panel(player);
    await enter(field(action, "What do you attempt?"), attempt);
    await suggest(friend ?? player, "A Shadow follows");
    if (friend) await tick(panel(gm), "A Shadow follows").click();
    await expect(tick(action, "A Shadow follows")).toBeChecked();
    await button(action, "Next").click();
    await tick(action, "Push").click();
    await player.forceDice(face, 1);
    await button(action, "Roll").click();
    await threat(action, "A Shadow follows").click();
    await button(action, "Confirm").click();
    await expect(gm.lastCard()).toContainText(new RegExp(`${attempt}.*The action succeeds`, "s"));
  }

  const sheet = sheets.get(first);
  await push(first, "Nurse", "Cross the ward", 6, second);
  await expect(track(sheet)).toHaveText("6 of 8");
  await push(third, "Hide", "Slip past", 3);
  await push(first, "Mend", "Fix the pump", 2);
  await expect(track(sheet)).toHaveText("Full");
  await expect(second.lastCard()).toContainText("Mara must choose a trait to forget.");
  await button(first.locator("#ol-forgetting"), "Not yet").click();
  await button(sheet, "Nurse").click();
  await expect(first.notification("Mara must first choose a trait to forget.")).toBeVisible();
  await button(sheet, "Choose what to forget").click();
  await chooseToForget(first, "Mend");
  await expect(third.lastCard()).toContainText("Mara forgets Mend");
  await expect(track(sheet)).toHaveText("0 of 8");
  await expect(button(sheet, "Mend")).toHaveCount(0);

  await push(first, "Nurse", "Find insulin", 5);
  await push(first, "Stubborn", "Hold the door", 4);
  await chooseToForget(first, "Nurse");
  await push(first, "Stubborn", "Go back for Tam", 6);
  await push(first, "Stubborn", "Draw them off", 6, third);
  await chooseToForget(first, "Stubborn");

  for (const seat of seats) {
    await expect(seat.lastCard()).toContainText("Mara is Lost.");
    expect(await status(seat, mara)).toEqual({ oblivion: 0, size: 8, traits: [], lost: true });
  }
  await expect(fate(cardSaying(second, "Draw them off").last(), "A Shadow follows")).toContainText("Avoided entirely");
  await expect(sheet).toContainText("Mara is Lost.");
  await expect(button(sheet, "Begin an action")).toHaveCount(0);
  await expect(rollPush(first, mara, 1)).rejects.toThrow("Mara is Lost, and cannot roll.");

  await push(second, "Carry", "Bring her home", 2, first);
  await expect(await survivorRow(gm)).toContainText("Lost");
  await expect(track(gm.window("Journey:"))).toHaveText(["2 of 8", "0 of 8", "3 of 8"]);
});
