import { prepareFerry, startFerry } from "../lethe/journey-support.ts";
import { button, press, tick } from "../support/controls.ts";
import { countCards, settled } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createSurvivor, forget, forgettingScreen, panel, pay, rollPush, seatMara } from "../support/lethe.ts";
import { createDelvers } from "../support/oubliettes.ts";
import { bar, rolls, seats, waiting } from "./support.ts";

const assign = (gm, user, uuid) => settled(gm, gm.game.users.getName(user).update({ character: gm.get(uuid).id }));

test("a trait begins an action and never rolls, even when threats already stand", async ({ table }) => {
  const { gm, player } = await startFerry(table);
  await press(rolls(player), "Nurse");
  await press(panel(player), "Ask the table");
  for (const name of ["The lamp dies", "The bell rings"]) await tick(panel(gm), name).click();
  await press(rolls(player), "Mend");
  expect(countCards(gm, "action")).toBe(0);
  await press(panel(player), "Next");
  await expect(panel(gm).getByRole("checkbox", { checked: true })).toHaveText(["Nurse", "Mend"]);
  await expect(waiting(player)).toHaveCount(0);
});

test("with no journey, the bar is the assigned survivor's, and a trait opens the action", async ({ table }) => {
  const { gm, player, mara } = await seatMara(table);
  await assign(gm, "Player 1", mara);
  await press(rolls(player), "Nurse");
  await expect(panel(player)).toContainText(/What do you attempt.*Nurse/s);
  expect(countCards(gm, "action")).toBe(0);
  await press(bar(gm), "Journey");
  await expect(gm.window("Journey:")).toContainText("Mara");
});

test("the party shows traits and oblivion, a trait that is owed, and who is Lost", async ({ table }) => {
  const { gm, player, mara } = await startFerry(table);
  await pay(player, mara, 4);
  expect(await seats(gm)).toEqual(["Mara · Nurse · Stubborn · Mend · Oblivion: 4 of 8"]);
  await pay(player, mara, 4);
  await expect(rolls(player)).toHaveCount(0);
  await press(forgettingScreen(player), "Not yet");
  await press(waiting(player), "Choose a trait to forget");
  await press(forgettingScreen(player), "Forget Nurse", "Let “Nurse” go");
  expect(await seats(gm)).toEqual(["Mara · Forgotten: Nurse · Stubborn · Mend · Oblivion: 0 of 8"]);
  await expect(button(rolls(player), "Nurse")).toHaveCount(0);
  for (const trait of ["Stubborn", "Mend"]) await forget(player, mara, trait);
  expect((await seats(gm))[0]).toMatch(/· Lost$/);
  await expect(rolls(player)).toHaveCount(0);
});

test("the GM steps through a journey, and players never see what is next", async ({ table }) => {
  const { gm, player } = await prepareFerry(table);
  expect(await bar(player).innerHTML()).not.toContain("Quay");
  await press(bar(gm), "Start: The Quay", "End situation");
  await expect(bar(player)).toContainText("Situation 1 is over");
  expect(await bar(player).innerHTML()).not.toContain("Deck");
  await press(bar(gm), "Start: The Deck", "End situation");
  await expect(button(bar(gm), "The ending")).toHaveCount(1);
});

test("a private roll's dice wait only for those who may see them", async ({ table }) => {
  const { gm, player, mara, others } = await startFerry(table, "Player 2");
  await gm.give(mara, "Player 2");
  await player.setVisibility("self");
  await rollPush(player, mara, 3);
  await expect(panel(player)).toContainText("The floor gives");
  await expect(panel(others[0])).toHaveCount(0);
});

test("in a world with both games, the bar is that of what is being played, or was played last", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  await createSurvivor(gm, "Player 1");
  await assign(gm, "Player 1", wren);
  await expect(rolls(player)).toContainText("Climbing");
  await settled(gm, gm.api.lethe.startSituation({ name: "Fog" }));
  await expect(rolls(player)).toContainText("Nurse");
  await settled(gm, gm.api.lethe.endSituation());
  await expect(rolls(player)).toContainText("Nurse");
  await settled(gm, gm.api.oubliettes.startScene({ name: "Shaft" }));
  await expect(rolls(player)).toContainText("Climbing");
});

test("a trait that the GM's blind roll has cost waits on the GM's bar, and its player is told who must choose", async ({
  table,
}) => {
  const { gm, player, mara } = await startFerry(table);
  await gm.setVisibility("blind");
  for (const cost of [4, 4]) await pay(gm, mara, cost);
  await expect(waiting(gm)).toContainText("Choose a trait to forget");
  await expect(bar(player)).not.toContainText("forget");
  await press(bar(player), "Nurse");
  await expect(player.notification()).toContainText("The GM must first choose a trait for Mara to forget.");
});
