import { button, tick } from "../support/controls.ts";
import { setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  ask,
  chooseToForget,
  confirmAction,
  createSurvivor,
  fate,
  goTo,
  oblivion,
  survivorRow,
  panel,
  pay,
  place,
  rollAction,
  rollPush,
  seatMara,
  track,
  undoAction,
} from "../support/lethe.ts";

const SECRETS = /The floor gives|Nurse|Mend|Pushed|data-face|Oblivion|Avoided|forget|remembers|undoes/i;

for (const mode of ["gm", "blind", "self"] as const) {
  test(`a ${mode} roll is placed by its player, and tells others only that it was taken`, async ({ table }) => {
    const { gm, player, others, mara } = await seatMara(table, "Player 2");
    const [other] = others;
    await gm.give(mara, "Player 2", "OBSERVER");
    await setSetting(gm, "trackSize", 4);
    await player.setVisibility(mode);
    await table.rest();
    const observed = await other.open(mara);
    // The log is drawn from here on, so that each card is also seen as it arrives.
    other.cards();
    async function expectNoLeak() {
      await expect(other.lastCard()).toContainText("A hidden action was taken.");
      const heard = other.cards().or(other.page.locator("[aria-live]"));
      expect((await heard.elements()).map(({ outerHTML }) => outerHTML).join()).not.toMatch(SECRETS);
      await expect(panel(other)).toHaveCount(0);
      expect(await observed.innerHTML()).not.toMatch(/The floor gives|data-face/);
    }

    await ask(player, mara, "", "The floor gives");
    await button(panel(player), "Next").click();
    await tick(panel(player), "Push").click();
    player.forceDice(6, 2);
    await button(panel(player), "Roll").click();
    if (mode === "blind") await expect(player.notification("made as a private GM roll")).toBeVisible();
    await place(player, "The floor gives");
    const id = (await player.lastCard().element()).dataset.messageId;
    await expectNoLeak();
    await expect(gm.card(id)).toContainText(mode === "self" ? "A hidden action was taken." : "Avoided entirely");

    await button(panel(player), "Confirm").click();
    await chooseToForget(player, player.card(id), "Mend");
    await expect(player.lastCard()).toContainText("Mara forgets Mend");
    await expectNoLeak();

    await undoAction(gm, id);
    await confirmAction(gm, id, { placement: [0], forget: "Nurse" });
    await button(await survivorRow(gm), "Restore: Nurse").click();
    await expect(player.lastCard()).toContainText("Mara remembers “Nurse” again.");
    await expectNoLeak();
  });
}

test("a macro's private push stays out of the chronicle, and shows to all once revealed", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const [other] = others;
  await setSetting(gm, "trackSize", 4);
  await table.rest();
  await pay(player, mara, 4, "Stubborn");
  await player.setVisibility("gm");
  const id = await pay(player, mara, 6, "Mend");
  await expect(other.card(id)).toContainText("A hidden action was taken.");
  await table.rest();
  const chronicle = async () => {
    await gm.api.writeChronicle();
    return JSON.stringify(gm.game.journal.contents);
  };
  expect(await chronicle()).toContain("Stubborn");
  expect(await chronicle()).not.toContain("Mend");

  await gm.game.messages.get(id).update({ whisper: [], blind: false });
  await expect(fate(other.card(id), "The floor gives")).toContainText("Avoided entirely");
  await table.rest();
  expect(await chronicle()).toContain("Mend");
});

test("what the GM rolls for a survivor is its player's to finish, and no other player's", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const [other] = others;
  const id = await rollPush(gm, mara, 3);
  await expect(panel(other)).toContainText("The floor gives");
  await expect(panel(other).getByRole("button")).toHaveCount(1);
  await expect(button(panel(other), "Fold the action away")).toBeVisible();
  expect(gm.game.messages.get(id).author.name).toBe("Player 1");

  const stored = () => [gm.get(mara).toObject(), gm.game.messages.map(({ id }) => id)];
  const before = stored();
  await expect(confirmAction(other, id, { placement: [0] })).rejects.toThrow("You do not own Mara.");
  await expect(rollPush(other, mara, 1)).rejects.toThrow("You do not own Mara.");
  await expect(createSurvivor(other)).rejects.toThrow("permission to create actors");
  await table.rest();
  expect(stored()).toEqual(before);

  await gm.setVisibility("gm");
  const hidden = await rollPush(gm, mara, 2);
  for (const action of [id, hidden]) await button(await goTo(player, action), "Confirm").click();
  expect(oblivion(gm, mara)).toBe(5);
  await expect(other.card(hidden)).toContainText("A hidden action was taken.");
});

test("a second owner learns nothing from a private push, and cannot confirm it", async ({ table }) => {
  const { gm, player, others, mara } = await seatMara(table, "Player 2");
  const [partner] = others;
  await gm.give(mara, "Player 2");
  await player.setVisibility("gm");
  const id = await rollAction(player, mara, [3], { threats: ["The floor gives"], push: true });
  await table.rest();
  const sheet = await partner.open(mara);
  await expect(confirmAction(partner, id, { placement: [0] })).rejects.toThrow("not yours to see");
  await expect(sheet).not.toContainText("The floor gives");
  await confirmAction(player, id, { placement: [0] });
  await expect(track(sheet)).toHaveText("0 of 8");
});
