// The walk through the bar, the pause and session zero. See walks.ts.
import { createDelver, createDocument, createSurvivor, endScene, forget, rollTrials, SYSTEM } from "./cast.ts";

export async function stage({ table, gm, player, text, texts, click, clickOn, look, lookAt }) {
  const bar = (seat) => seat.locator("#ol-bar");
  const lookAtBars = async (state) => {
    for (const seat of [gm, player]) await lookAt(`the bar, ${state}`, seat, bar(seat));
  };

  const lines = texts({ description: "Small", goodAt: "Climbing", badAt: "Lying", thing: "Rope", goal: "Home" });
  const wren = await createDelver(gm, { ...lines, name: text("Wren") });
  const taken = await createDelver(gm, { ...lines, name: text("Tam") }, "Player 2");
  const items = [{ type: "scene", name: text("Stair"), system: { dangerous: true } }];
  const flags = { [SYSTEM]: { readyCharacters: [wren, taken].map((uuid) => uuid.split(".")[1]) } };
  await createDocument(gm, "Actor", { type: "campaign", name: text("Descent"), items, flags });
  const pack = texts({ label: "Guild", name: "Odo", author: "Ann", licence: "CC0" });
  await gm.evaluate(
    async ([id, { label, name, ...credits }]) => {
      const { CompendiumCollection } = foundry.documents.collections;
      await CompendiumCollection.createCompendium({ type: "Actor", label, name: "guild" });
      // This many bring up the search field.
      const delvers = Array.from({ length: 11 }, () => ({ type: "delver", name, flags: { [id]: { credits } } }));
      await Actor.createDocuments(delvers, { pack: "world.guild" });
      await game.settings.set(id, "offeredPacks", [
        { collection: "world.guild", isOffered: true },
        { collection: `${id}.delvers`, isOffered: false },
      ]);
      await game.settings.set(id, "sessionZero", { game: "oubliettes", round: 1, isOpen: true });
    },
    [SYSTEM, pack],
  );
  await table.rest();
  await bar(gm).locator('[data-action="openOffer"]').click();
  await look("the GM's offer", gm.locator("#ol-offer"));
  const choice = player.locator("#ol-choice");
  await choice.locator("summary").click();
  await look("the choice of a character", choice);
  await lookAtBars("at session zero");
  await choice.locator(".ol-ready-character").first().click();
  await table.rest();

  await clickOn(bar(gm), "Start:");
  await table.rest();
  await rollTrials(player, wren, 1);
  await lookAtBars("in a dangerous scene");
  await endScene(gm);
  await lookAt("the bar, with a wound to bear", player, bar(player));
  await gm.evaluate(([id]) => game.settings.set(id, "sessionZero", { isOpen: false }), [SYSTEM]);

  const mara = await createSurvivor(
    gm,
    texts({ name: "Mara", noun: "Nurse", adjective: "Stubborn", verb: "Mend" }),
    "Player 1",
  );
  await forget(gm, mara, text("Nurse"));
  await gm.evaluate((situation) => void game.system.api.lethe.startSituation(situation), {
    name: text("Quay"),
  });
  await bar(player)
    .getByRole("button", { name: text("Mend"), exact: true })
    .click();
  await lookAtBars("with an action begun");

  await click(bar(player), "Pause the game");
  for (const seat of [gm, player]) await lookAt("the pause", seat, seat.locator("#ol-pause"));
}
