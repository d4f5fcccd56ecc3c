import { expect, test } from "../support/index.ts";
import { button, createDocument, sampleOf, startScene, stored } from "./cast.ts";

const GIVE = "Import and give to a player";

const SAMPLES = [
  { pack: "delvers", name: "Tuppence", trait: "Leaving shiny things alone", item: "flaw" },
  { pack: "survivors", name: "Mr Pell", trait: "Teacher", item: "trait" },
];

async function giveTo(gm, player) {
  await gm.window(GIVE).getByRole("combobox").selectOption({ label: player });
  await button(gm.window(GIVE), "Import").click();
}

for (const { pack, name, trait, item } of SAMPLES) {
  test(`${name} opens read-only in the locked pack, and nothing writes to it`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const uuid = await sampleOf(gm, pack, name);
    const before = await stored(gm, uuid);
    const dropped = await createDocument(gm, "Item", { type: item, name: "Dropped", ownership: { default: 2 } });
    await table.rest();

    for (const [seat, buttons, advice] of [
      [gm, [GIVE], GIVE],
      [player, [], "Ask the GM to import it first."],
    ]) {
      const sheet = await seat.open(uuid);
      const content = sheet.locator(".window-content");
      await expect(content).toContainText(trait);
      await expect(content.getByRole("textbox")).toHaveCount(0);
      await expect(content.getByRole("button")).toHaveText(buttons);
      await seat.drop(dropped, content);
      const refusal = await seat.evaluate(async (uuid) => {
        const [actor, { oubliettes, lethe }] = [await fromUuid(uuid), game.system.api];
        const roll =
          actor.type === "delver" ? oubliettes.rollTrial(actor) : lethe.rollAction(actor, { threats: ["Noise"] });
        return roll.catch(({ message }) => message);
      }, uuid);
      expect(refusal).toContain(advice);
    }
    await gm.reload();
    expect(await stored(gm, uuid)).toEqual(before);
    await expect(player.cards()).toHaveCount(0);
  });

  test(`${name} is imported and given to a player in one step`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 2");
    const uuid = await sampleOf(gm, pack, name);
    const sheet = await gm.open(uuid);
    await button(sheet, GIVE).click();
    await gm.window(GIVE).locator('[data-action="close"]').click();
    await table.rest();
    expect(await gm.evaluate(() => game.actors.size)).toBe(0);

    await button(sheet, GIVE).click();
    await expect(gm.window(GIVE).locator("option:checked"), "whoever is online is offered").toHaveText("Player 2");
    await giveTo(gm, "Player 2");
    await expect(gm.notification()).toContainText(`Player 2 now plays ${name}.`);
    await table.rest();
    const mine = await player.evaluate(() => game.user.character.uuid);
    const [copy, sample] = [await stored(player, mine), await stored(gm, uuid)];
    expect(copy).toMatchObject({ name, img: sample.img, system: sample.system, prototypeToken: { actorLink: true } });
    expect(copy.items.map(({ name }) => name)).toEqual(sample.items.map(({ name }) => name));
    await expect(button(await player.open(mine), trait)).toBeEnabled();
    const others = await gm.evaluate(
      (uuid) => fromUuidSync(uuid).testUserPermission(game.users.getName("Player 1"), "OBSERVER"),
      mine,
    );
    expect(others).toBe(false);

    await gm.open(uuid);
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .sheet.close()
          .then(() => {}),
      mine,
    );
    await button(sheet, GIVE).click();
    await giveTo(gm, "Player 2");
    await expect.poll(() => player.evaluate(() => game.user.character.uuid), "a second takes its place").not.toBe(mine);
  });
}

test("a sample dropped on the tracker is imported first, and its copy is seated", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const tracker = await gm.open(await startScene(gm, "Bridge", []));
  await gm.drop(await sampleOf(gm, "delvers", "Tuppence"), tracker.getByRole("group", { name: "Scene", exact: true }));
  await giveTo(gm, "Nobody yet");
  await expect(tracker.getByRole("checkbox", { name: "In the scene: Tuppence" })).toBeChecked();
  expect(await gm.evaluate(() => game.actors.getName("Tuppence").hasPlayerOwner)).toBe(false);
});
