import { button, press, tick } from "../support/controls.ts";
import { createDocument, packed, stored } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { expectToSurviveInterruption } from "../support/interrupt.ts";
import { behind, startScene } from "../support/oubliettes.ts";

const GIVE = "Import and give to a player";

const SAMPLES = [
  { pack: "delvers", name: "Tuppence", trait: "Leaving shiny things alone", item: "flaw" },
  { pack: "survivors", name: "Mr Pell", trait: "Teacher", item: "trait" },
];

async function giveTo(gm, player) {
  await gm.window(GIVE).getByRole("combobox").selectOption(player);
  await button(gm.window(GIVE), "Import").click();
}

for (const { pack, name, trait, item } of SAMPLES) {
  test(`${name} opens read-only in the locked pack, and nothing writes to it`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
    const { uuid } = await packed(gm, pack, name);
    const before = await stored(gm, uuid);
    const dropped = await createDocument(gm, "Item", { type: item, name: "Dropped", ownership: { default: 2 } });

    for (const [client, buttons, advice] of [
      [gm, [GIVE], GIVE],
      [player, [], "Ask the GM to import it first."],
    ]) {
      const sheet = await client.open(uuid);
      const content = sheet.locator(".window-content");
      await expect(content).toContainText(trait);
      await expect(content.getByRole("textbox")).toHaveCount(0);
      await expect(content.getByRole("button")).toHaveText(buttons);
      await client.drop(dropped, content);
      const [actor, { oubliettes, lethe }] = [await client.globals.fromUuid(uuid), client.api];
      const roll =
        actor.type === "delver" ? oubliettes.rollTrial(actor) : lethe.rollAction(actor, { threats: ["Noise"] });
      await expect(roll).rejects.toThrow(advice);
    }
    await gm.reload();
    expect(await stored(gm, uuid)).toEqual(before);
    await expect(player.cards()).toHaveCount(0);
  });

  test(`${name} is imported and given to a player in one step`, async ({ table }) => {
    const [gm, player] = await table.joinAll("Gamemaster", "Player 2");
    const { uuid } = await packed(gm, pack, name);
    const sheet = await gm.open(uuid);
    await button(sheet, GIVE).click();
    await press(gm.window(GIVE), "Close Window");
    expect(gm.game.actors.size).toBe(0);

    await button(sheet, GIVE).click();
    await expect(gm.window(GIVE).getByRole("combobox"), "whoever is online is offered").toHaveValue(
      player.game.user.id,
    );
    await giveTo(gm, "Player 2");
    await expect(gm.notification()).toContainText(`Player 2 now plays ${name}.`);
    const mine = player.game.user.character.uuid;
    const [copy, sample] = [await stored(player, mine), await stored(gm, uuid)];
    expect(copy).toMatchObject({ name, img: sample.img, system: sample.system, prototypeToken: { actorLink: true } });
    expect(copy.items.map(({ name }) => name)).toEqual(sample.items.map(({ name }) => name));
    await expect(button(await player.open(mine), trait)).toBeEnabled();
    const others = gm.get(mine).testUserPermission(gm.game.users.getName("Player 1"), "OBSERVER");
    expect(others).toBe(false);

    await gm.open(uuid);
    await gm.get(mine).sheet.close();
    await button(sheet, GIVE).click();
    await giveTo(gm, "Player 2");
    expect(player.game.user.character.uuid, "a second takes its place").not.toBe(mine);
  });

  test(`handing out ${name} finishes after any interruption, with one copy`, { timeout: 60_000 }, ({ table }) => {
    const assigned = (gm) => gm.game.users.getName("Player 2").character?.name;
    return expectToSurviveInterruption(table, {
      user: "Gamemaster",
      setUp: () => table.join("Gamemaster"),
      async act(gm) {
        await press(await gm.open((await packed(gm, pack, name)).uuid), GIVE);
        await giveTo(gm, "Player 2");
      },
      isDone: (gm) => !!assigned(gm),
      read: (gm) => [gm.game.actors.size, assigned(gm)],
    });
  });
}

test("a sample dropped on the tracker is imported first, and its copy is seated", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { campaign } = await startScene(gm, []);
  const tracker = await gm.open(campaign);
  await gm.drop(
    (await packed(gm, "delvers", "Tuppence")).uuid,
    tracker.getByRole("group", { name: "Scene", exact: true }),
  );
  await giveTo(gm, "Nobody yet");
  await expect(tick(await behind(tracker, "Tuppence"), "In the scene")).toBeChecked();
  expect(gm.game.actors.getName("Tuppence").hasPlayerOwner).toBe(false);
});
