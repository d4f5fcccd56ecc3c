// `npm run screenshots` plays a little of each game on the practice table, and writes the manual's pictures.
import { join } from "node:path";
import { ROOT } from "../../tools/project.ts";
import { watchForgettings } from "../browser/support/forgettings.ts";
import { test } from "../browser/support/index.ts";
import { showTab } from "../browser/support/sidebar.ts";

test.use({ practice: { demo: true } });

const WIDE = { viewport: { width: 1560, height: 880 }, reducedMotion: true };
const NARROW = { width: 1400, height: 880 };

const button = (within, name) => within.getByRole("button", { name });

/** A picture of the whole page, or of the windows given. */
async function shoot(table, seat, name, ...windows) {
  await table.rest();
  await seat.mouse.move(0, 0);
  await seat.evaluate(() => document.fonts.ready.then(() => document.activeElement.blur()));
  const boxes = await Promise.all(windows.map((window) => window.boundingBox()));
  const clip = boxes[0] && { ...boxes[0], width: boxes.at(-1).x + boxes.at(-1).width - boxes[0].x };
  await seat.screenshot({
    path: join(ROOT, "docs", "images", `${name}.jpg`),
    quality: 82,
    clip,
    animations: "disabled",
  });
}

async function rollBonus(seat, ...faces) {
  await seat.forceDice(...faces);
  await seat.evaluate(async () => {
    const { character } = game.user;
    const using = [character.items.find(({ type }) => type === "bonus").id];
    await game.system.api.oubliettes.rollTrial(character, { using });
  });
}

test("Ouroboros & Oubliettes", { tag: "@table" }, async ({ table }) => {
  const gm = await table.join("Gamemaster", WIDE);
  const player = await table.join("Player 1", WIDE);
  const others = await table.joinAll("Player 2", "Player 3", "Player 4");
  await Promise.all([gm.setTheme("light"), player.setTheme("dark")]);

  const bar = (seat) => seat.locator("#ol-bar");
  await button(bar(gm), "Campaign").click();
  const tracker = gm.window("Campaign:");
  await button(tracker, /^Start:/).click();
  await button(tracker, "End scene").click();
  await button(tracker, /^Start:/).click();
  await table.rest();

  await rollBonus(player, 2, 5);
  await rollBonus(others[0], 4, 6);
  await rollBonus(others[1], 1, 3);
  await rollBonus(others[2], 6, 2);
  await table.rest();
  await player.forceDice(5, 4);
  await bar(player).getByRole("textbox").fill("Go back for the bellfounder");
  await bar(player).locator(".ol-bar-rolls .is-grave").click();
  await shoot(table, player, "oubliettes");

  await bar(others[0]).getByRole("textbox").fill("I wet my cloak in the trough, and go up for the apprentice");
  await button(bar(others[0]), "Tell the GM").click();
  await shoot(table, gm, "tracker");
});

async function importTheLastFerry(table, gm) {
  await showTab(gm, "actors");
  await button(gm, "First steps").click();
  await table.rest();
  await button(gm.lastCard(), "Import the adventure").last().click();
}

test("The Waters of Lethe", { tag: "@table" }, async ({ table }) => {
  const gm = await table.join("Gamemaster", WIDE);
  const player = await table.join("Player 1", { ...WIDE, viewport: NARROW });
  const other = await table.join("Player 2");
  await Promise.all([gm.setTheme("dark"), player.setTheme("light")]);
  await gm.evaluate(async () => {
    const spare = game.actors.filter(
      (actor) =>
        !["Player 1", "Player 2", "Player 3"].some((name) =>
          actor.testUserPermission(game.users.getName(name), "OWNER"),
        ),
    );
    await Actor.deleteDocuments(spare.map(({ id }) => id));
  });

  await importTheLastFerry(table, gm);
  await button(gm.window("GM's guide"), "Close Window").click();
  await button(gm.window("Journey:"), /^Start:/).click();
  await table.rest();
  const panel = (seat) => seat.getByRole("region", { name: "Action", exact: true });
  const journey = gm.window("Journey:");
  await button(journey, /^More:/)
    .first()
    .click();
  await button(journey, "Set oblivion to 5").first().click();
  await shoot(table, gm, "journey", journey);
  await button(journey, "Close Window").click();
  await player
    .getByRole("group", { name: /^Roll for/ })
    .getByRole("button")
    .first()
    .click();
  await panel(player).getByRole("textbox").fill("Carry the sleeping children down to the street");
  await player.keyboard.press("Enter");
  for (const [seat, threat] of [
    [other, "The stairs wake something in the stacks"],
    [other, "A child forgets her name"],
    [gm, "The lantern is lost"],
    [gm, "You are seen from the square"],
  ]) {
    await panel(seat).getByLabel("Suggest a threat").fill(threat);
    await seat.keyboard.press("Enter");
    await table.rest();
  }
  await panel(gm).getByRole("checkbox", { name: "The stairs wake" }).click();
  await shoot(table, player, "asking");

  await button(panel(player), "Next").click();
  await panel(player).getByRole("checkbox", { name: "Push" }).click();
  await panel(player).getByRole("checkbox", { name: "Stubborn" }).click();
  await player.forceDice(6, 4, 3);
  await button(panel(player), "Roll").click();
  await panel(player).getByRole("button", { name: "The stairs wake" }).click();
  await shoot(table, player, "lethe");

  await panel(player).getByRole("button", { name: "The lantern is lost" }).click();
  await button(panel(player), "Confirm").click();
  await watchForgettings(player);
  const screen = player.locator("#ol-forgetting");
  await button(screen, /^Forget /)
    .last()
    .click();
  await button(screen, /^Let /).click();
  await player.setTheme("dark");
  await shoot(table, player, "forgetting");
});

test("session zero", { tag: "@table" }, async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1", WIDE)];
  await player.setTheme("light");
  await gm.evaluate(async () => void (await Actor.deleteDocuments([], { deleteAll: true })));
  await importTheLastFerry(table, gm);
  await table.rest();
  await button(gm.lastCard(), "Make characters").last().click();
  await shoot(table, player, "choice", player.window("Choose your character"));
});
