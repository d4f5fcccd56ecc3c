// Races too rare for the random crowd to meet in a short run, staged exactly.
import { expect, test, type Seat, type Table } from "../support/index.ts";
import type { Act } from "./hands.ts";
import { installInPage } from "./in-browser.ts";

const join = (table: Table, ...users: string[]) =>
  Promise.all(users.map((user) => table.join(user, { prepare: installInPage })));

/** Each user acts without knowing of the others, and is heard in the order given. */
async function cross(table: Table, ...moves: [Seat, Act][]) {
  await table.rest();
  for (const [seat, act] of moves) await seat.evaluate((act) => hands.begin(act), act);
  for (const [seat] of moves) {
    await seat.evaluate(() => hands.release());
    await table.rest();
  }
}

/** Two GMs, and a scene that Ash has just failed. */
async function afterFailure(table: Table) {
  const [gm, assistant] = await join(table, "Gamemaster", "Assistant");
  const campaign = await gm.evaluate(async () => {
    const { createDelver, startScene, endScene } = game.system.api.oubliettes;
    const scene = await startScene({ name: "The gate", dangerous: true, party: [await createDelver({ name: "Ash" })] });
    await endScene();
    return scene.parent.uuid;
  });
  return { gm, assistant, tracker: await gm.open(campaign) };
}

const REOPEN = { press: { window: "campaign", name: "Reopen" } };

test("a wound named as another GM reopens the scene does not carry over to its next ending", async ({ table }) => {
  const { gm, assistant, tracker } = await afterFailure(table);
  await cross(table, [gm, REOPEN], [assistant, { press: { window: "campaign", name: "Wound: Ash" } }]);
  await gm.evaluate(() => game.system.api.oubliettes.endScene());
  await expect(tracker).toContainText("1 wound still needs a bearer.");
});

for (const first of ["start", "reopening"]) {
  test(`a scene reopened as another GM starts the next stays in the story, the ${first} heard first`, async ({
    table,
  }) => {
    const { gm, assistant, tracker } = await afterFailure(table);
    const moves: [Seat, Act][] = [
      [gm, { call: ["startScene", { name: "The well", dangerous: true, party: ["Ash"] }] }],
      [assistant, REOPEN],
    ];
    await cross(table, ...(first === "start" ? moves : moves.toReversed()));
    await tracker.getByRole("button", { name: "Story", exact: true }).click();
    await expect(tracker).toContainText("1. The gate");
  });
}

test("two GMs restoring different traits at once restore both", async ({ table }) => {
  const [gm, assistant] = await join(table, "Gamemaster", "Assistant");
  await gm.forceDice(6, 6, 6, 6);
  await gm.evaluate(async () => {
    const { createSurvivor, rollAction, confirmAction } = game.system.api.lethe;
    const ash = await createSurvivor({ name: "Ash", noun: "Smith", adjective: "Stubborn", verb: "Sing" });
    for (const forget of ["Smith", "Smith", "Sing", "Sing"]) {
      await confirmAction(await rollAction(ash, { threats: ["Fire"], push: true }), { placement: [0], forget });
    }
  });
  await cross(
    table,
    [gm, { press: { window: "Ash", name: "Restore: Smith" } }],
    [assistant, { press: { window: "Ash", name: "Restore: Sing" } }],
  );
  const { traits } = await gm.evaluate(() => game.system.api.lethe.status(game.actors.getName("Ash")));
  expect(traits).toEqual(["Smith", "Stubborn", "Sing"]);
});
