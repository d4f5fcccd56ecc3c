// When a hidden roll becomes known, and to whom.
import { endSituation, startFerry, startSituation, take } from "../lethe/journey-support.ts";
import { bar, seats } from "../stage/support.ts";
import { cardsWith, enter, field, press } from "../support/controls.ts";
import { clearChat, deleteDocument, exported, settled, update } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { confirmAction, forget, oblivion, panel, pay, rollAction, rollPush, statusOf } from "../support/lethe.ts";
import {
  behind,
  correct,
  createDelvers,
  endScene,
  meter,
  rollEach,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";

const UNTOUCHED = { oblivion: 0, size: 8, traits: ["Nurse", "Stubborn", "Mend"], lost: false };

test("a private push changes nothing for others until it is revealed or its situation ends", async ({ table }) => {
  const { gm, player, others, mara } = await startFerry(table, "Player 2");
  const [other] = others;
  const before = await seats(other);
  await player.setVisibility("blind");
  const first = await pay(player, mara, 3);
  await pay(player, mara, 6, "Nurse");
  expect([statusOf(other, mara), await seats(other)]).toEqual([UNTOUCHED, before]);
  await update(gm, `ChatMessage.${first}`, { whisper: [] });
  expect(statusOf(other, mara)).toEqual({ ...UNTOUCHED, oblivion: 3 });
  await endSituation(gm);
  expect(await seats(other)).toEqual(await seats(player));
  expect(statusOf(other, mara).traits).toEqual(["Stubborn", "Mend"]);

  // A push between two situations waits for the end of the next.
  await pay(player, mara, 2);
  await startSituation(gm, { name: "Ashore" });
  expect(oblivion(other, mara)).toBe(0);
  await endSituation(gm);
  expect(oblivion(other, mara)).toBe(2);
});

test("an open push's card leaves out an earlier hidden one, until an open push fills the track", async ({ table }) => {
  const { gm, player, others, mara } = await startFerry(table, "Player 2");
  const [other] = others;
  await gm.give(mara, "Player 2", "OBSERVER");
  const first = await pay(player, mara, 4);
  const card = other.card(await pay(player, mara, 1));
  await expect(card).toContainText("4 + 1 made 5");
  await update(player, `ChatMessage.${first}`, { whisper: [gm.game.user.id] });
  await expect(card).toContainText("0 + 1 made 1");
  await pay(player, mara, 3, "Mend");
  await expect(card).toContainText("4 + 1 made 5");
  expect(statusOf(other, mara)).toEqual(statusOf(gm, mara));
});

test("an open push that only seems to fill the track shows the true one", async ({ table }) => {
  const { gm, player, others, mara } = await startFerry(table, "Player 2");
  await pay(player, mara, 6);
  await player.setVisibility("gm");
  await pay(player, mara, 2, "Nurse");
  await player.setVisibility("public");
  await pay(player, mara, 3);
  for (const client of [gm, ...others])
    expect(statusOf(client, mara)).toEqual({ ...UNTOUCHED, oblivion: 3, traits: ["Stubborn", "Mend"] });
});

test("a survivor whose last trait a Shadow takes is Lost for everyone", async ({ table }) => {
  const { gm, player, others, mara, sheet } = await startFerry(table, "Player 2");
  await player.setVisibility("gm");
  for (const trait of ["Nurse", "Stubborn"]) await forget(player, mara, trait);
  await press(sheet, "More: Mara");
  await take(sheet, "Mend");
  expect(statusOf(others[0], mara)).toEqual({ ...statusOf(gm, mara), lost: true });
});

test.for(["blind", "self"])("what a GM rolls in %s mode for a survivor is the GM's alone", async (mode, { table }) => {
  const { gm, player, mara } = await startFerry(table);
  await gm.setVisibility(mode);
  const id = await rollPush(gm, mara, 3);
  const message = player.game.messages.get(id);
  expect([message.author.name, message.isOwner]).toEqual(["Gamemaster", false]);
  await expect(player.card(id)).toContainText("A hidden action was taken.");
  await expect(confirmAction(player, id, { placement: [0] })).rejects.toThrow("not yours to see");
  await expect(panel(player)).toHaveCount(0);
  await press(panel(gm), "Confirm");
  await pay(gm, mara, 5, "Nurse");
  expect(statusOf(player, mara)).toEqual(UNTOUCHED);
  expect(statusOf(gm, mara).traits).toEqual(["Stubborn", "Mend"]);
});

test("a GM's blind push is in neither the player's Export Data nor their view of a copy", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  await gm.setVisibility("blind");
  const id = await rollAction(gm, mara, [3], { attempt: "Zq-x", threats: ["Zq-x"], push: true });
  await enter(field(panel(gm), "What came of it? (optional)"), "Zq-x");
  await confirmAction(gm, id, { placement: [0] });
  await pay(gm, mara, 6, "Nurse");
  expect(JSON.parse(exported(player, mara)).system.ledger).toEqual({});
  const { uuid: copy } = await settled(gm, gm.get(mara).clone({ name: "Copy" }, { save: true }));
  expect([statusOf(player, copy), statusOf(gm, copy)]).toEqual([UNTOUCHED, statusOf(gm, mara)]);

  await endSituation(gm);
  const file = exported(player, mara);
  expect(file).not.toContain("Zq-x");
  await settled(player, player.get(copy).importFromJSON(file));
  expect(statusOf(player, copy)).toEqual(statusOf(gm, mara));
});

for (const dangerous of [true, false]) {
  test.for(["kept", "deleted"])(
    `an attempt concealed with no GM there stays out of a ${dangerous ? "dangerous" : "casual"} scene, its card %s`,
    async (fate, { table }) => {
      const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
      const [wren] = await createDelvers(gm, "Wren");
      const { campaign } = await startScene(gm, [wren], { dangerous });
      const card = await settled(player, player.api.oubliettes.rollTrial(player.get(wren), { attempt: "Steal" }));
      await endScene(gm);
      const sheet = await player.open(campaign);
      await press(sheet, "Story");
      await expect(sheet).toContainText("Steal");
      await gm.close();
      await update(player, card.uuid, { whisper: [gm.game.user.id] });
      if (fate === "deleted") await deleteDocument(player, card.uuid);
      await expect(sheet).not.toContainText("Steal");
      await gm.reload();
      await clearChat(gm);
      await expect(sheet).not.toContainText("Steal");
      expect(JSON.stringify(player.get(campaign))).not.toContain("Steal");
    },
  );
}

test("there is no verdict while hidden actions could change it", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren, osk, ilse] = await createDelvers(gm, "Wren", "Osk", "Ilse");
  const { campaign } = await startScene(gm, [wren, osk, ilse]);
  await rollEach(gm, wren, 6, 6, 1);
  await rollEach(gm, osk, 1, 1);
  await gm.setVisibility("blind");
  await rollEach(gm, osk, 6);
  await rollEach(gm, ilse, 1, 1, 1);
  await expect(meter(await player.open(campaign))).toContainText("2 successes so far. 0 actions left.");
  expect(await bar(player).innerHTML()).not.toContain("a failure");
  await endScene(gm);
  await expect(meter(await player.open(campaign))).toContainText("3 successes: a draw.");
});

test.for(["its card", "the tracker"])(
  "a private automatic result that is revealed on %s shows in both places",
  async (place, { table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const { campaign } = await startScene(gm, await createDelvers(gm, "Wren"));
    const tracker = await gm.open(campaign);
    await gm.setVisibility("gm");
    await press(await behind(tracker, "Wren"), "It works");
    const line = cardsWith(player, "with no roll");
    await expect(line).toHaveCount(0);
    expect(sceneStatus(player).successes).toBe(0);
    if (place === "the tracker") await correct(tracker, "Wren", 1, "Reveal");
    else await update(gm, gm.game.messages.contents.at(-1).uuid, { whisper: [] });
    await expect(line).toHaveCount(1);
    expect(sceneStatus(player).successes).toBe(1);
  },
);
