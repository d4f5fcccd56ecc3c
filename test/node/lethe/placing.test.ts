import { button } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import { die, fate, oblivion, pay, rollAction, seatMara, threat, THREATS } from "../support/lethe.ts";

const [LAMP, NOISE] = THREATS;

const PUSH = { using: ["Nurse", "Mend"], push: true };

test("the table watches dice being placed, swapped and taken back, across a reload", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  await pay(player, mara, 5);
  const id = await rollAction(player, mara, [6, 3, 1], PUSH);
  const [card, watched] = [player.card(id), others[0].card(id)];
  await expect(watched.getByText("No die yet")).toHaveCount(2);

  await die(card, 6).click();
  await threat(card, LAMP).click();
  await expect(fate(watched, LAMP)).toContainText("Avoided entirely");
  await button(card, "Confirm").click();
  await expect(player.notification("Place as many dice as you can first.")).toBeVisible();

  await player.reload();
  await expect(fate(card, LAMP)).toContainText("Avoided entirely");
  await die(card, 3).click();
  await threat(card, NOISE).click();
  await expect(card).toContainText("Oblivion 5 + 3 fills the track: you will forget a trait.");

  await threat(card, LAMP).click();
  await threat(card, NOISE).click();
  await expect(fate(watched, LAMP)).toContainText("Half comes true");
  await expect(fate(watched, NOISE)).toContainText("Avoided entirely");

  await button(card, `Take the die back from: ${LAMP}`).click();
  await expect(fate(watched, LAMP)).toContainText("No die yet");
  await die(card, 1).click();
  await threat(card, LAMP).click();
  await expect(card).toContainText("Oblivion 5 + 1 makes 6 of 8.");
  expect(oblivion(gm, mara)).toBe(5);

  await button(card, "Confirm").click();
  await expect(gm.card(id)).toContainText("The action succeeds. Oblivion 5 + 1 made 6 of 8.");
  await expect(fate(watched, LAMP)).toContainText("Lands in full");
  await expect(watched).toContainText("The push cost 1 oblivion.");
  await expect(card.locator(".message-content").getByRole("button")).toHaveCount(0);
});
