import { update } from "../support/documents.ts";
import { button, cardsWith, press, spoken, unfold } from "../support/controls.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  behind,
  correct,
  createDelvers,
  endScene,
  expectFaces,
  meter,
  odds,
  rollTrial,
  row,
  sceneStatus,
  startScene,
} from "../support/oubliettes.ts";

const HIDDEN = "A hidden action was taken.";

/** A card's markup, attributes and all, without its id and age. */
const markup = async (seat, id) =>
  (await seat.card(id).element()).outerHTML.replaceAll(id, "").replace(/<time.*?<\/time>/s, "");

for (const mode of ["gm", "blind", "self"]) {
  test(`a ${mode} roll tells others only that it was made, until it is revealed or the scene ends`, async ({
    table,
  }) => {
    const [gm, player, other] = await table.joinAll("Gamemaster", "Player 1", "Player 2");
    const [wren] = await createDelvers(gm, "Wren");
    for (const scar of ["Limp", "Stammer"]) await addWound(gm, wren, scar);
    const { campaign } = await startScene(gm, [wren]);
    const [tracker, watching, sheet] = [await gm.open(campaign), await other.open(campaign), await player.open(wren)];
    // The logs are drawn from here on, so that each card is also seen as it arrives.
    for (const seat of [gm, player, other]) seat.cards();

    await player.setVisibility(mode);
    player.forceDice(6, 5);
    await press(sheet, "Limp");
    const hit = gm.game.messages.contents.at(-1).id;
    const miss = await rollTrial(player, wren, [1]);
    await rollTrial(player, wren, [4, 4], "Stammer");

    for (const seat of mode === "blind" ? [other, player] : [other]) {
      await expect(cardsWith(seat, HIDDEN)).toHaveCount(3);
      expect(await markup(seat, hit)).toBe(await markup(seat, miss));
      expect(sceneStatus(seat)).toEqual({ players: 1, actions: 3, successes: 0, hidden: 3, outcome: "failure" });
      await expect(spoken(seat, /Wren: (Success|Failure)/)).toHaveCount(0);
    }
    if (mode !== "blind") await expectFaces(player.card(hit), 6, 5);
    expect(sceneStatus(gm)).toMatchObject({ successes: 2, hidden: 0 });
    await expect(meter(watching)).toHaveText(/^0 successes.* 3 actions are hidden\.$/);
    await update(gm, campaign, { "system.showsOdds": true });
    await unfold(watching, "Odds");
    await expect(odds(watching)).toHaveText(["13% Failure", "38% Draw", "38% Win", "13% BIG win"]);
    await expect(row(watching, "Wren")).toContainText(/Scar: Limp.*Scar: Stammer/s);

    // Nothing at all changes for a watcher when a hidden result does.
    const before = await watching.innerHTML();
    await correct(tracker, "Wren", 2, "Flip");
    await expect(other.lastCard()).toContainText("The GM flips a hidden action of Wren.");
    expect(await watching.innerHTML()).toBe(before);

    await correct(tracker, "Wren", 1, "Reveal");
    await expect(other.lastCard()).toContainText("The GM reveals an action of Wren.");
    await expectFaces(other.card(hit), 6, 5);
    await expect(other.card(hit)).toContainText("A scar is shed: Limp");
    await expect(meter(watching)).toHaveText(/^1 success.* 2 actions are hidden\.$/);

    await endScene(gm);
    await expect(meter(watching)).toHaveText("3 successes: a BIG win.");
    await expect(row(watching, "Wren")).not.toContainText("Scar");
  });
}

test("what the GM privately rolls or rules on the tracker stays out of the tally and the story", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  const [tracker, watching] = [await gm.open(campaign), await player.open(campaign)];

  await gm.setVisibility("gm");
  gm.forceDice(6, 6);
  await press(await behind(tracker, "Wren"), /Climbing/, "It works");
  await expect(meter(tracker)).toContainText("2 successes");
  await expect(meter(watching)).toHaveText(/^0 successes.* 1 action left\. 2 actions are hidden\.$/);
  await expect(cardsWith(player, /Climbing|succeeds/)).toHaveCount(0);

  await press(watching, "Story");
  await expect(watching.getByRole("listitem")).toHaveText(/^\s*1\. The shaft\s*This scene is still being played\.\s*$/);
  await gm.api.writeChronicle();
  const chronicle = JSON.stringify(gm.game.journal.contents.map((entry) => entry.toObject()));
  expect(chronicle).toContain("The shaft");
  expect(chronicle).not.toMatch(/success/);
});

test("Foundry's own reveal and conceal carry the tally and the scar with them", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  for (const scar of ["Limp", "Stammer"]) await addWound(gm, wren, scar);
  const sheet = await player.open(wren);
  await player.setVisibility("blind");

  const noScene = await rollTrial(player, wren, [6, 6], "Stammer");
  await expect(gm.card(noScene)).toContainText("The scar stays while this roll is hidden.");
  await expect(button(sheet, "Stammer")).toBeVisible();
  await press(gm.card(noScene), "Reveal");
  await expect(button(sheet, "Stammer")).toHaveCount(0);

  await startScene(gm, [wren]);
  const id = await rollTrial(player, wren, [6, 6], "Limp");
  for (const hidden of [0, 1]) {
    await gm.game.messages.get(id).update({ whisper: hidden ? [gm.game.user.id] : [], blind: !!hidden });
    await expect(button(sheet, "Limp")).toHaveCount(hidden);
    expect(sceneStatus(player)).toMatchObject({ successes: 1 - hidden, hidden });
  }
});
