import { button, editor, field, press, unfold } from "../support/controls.ts";
import { createDocument, deleteDocument, itemNames, itemUuid } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers, endScene, rollEach } from "../support/oubliettes.ts";

/** Tests can force only six-sided dice, so the last result takes the rest of the faces. */
const createTable = (gm, results) =>
  createDocument(gm, "RollTable", {
    name: "Mine",
    formula: "1d6",
    results: results.map((result, index) => ({
      range: [index + 1, index + 1 < results.length ? index + 1 : 6],
      ...result,
    })),
  });

async function planOf(gm) {
  const campaign = await createDocument(gm, "Actor", { type: "campaign", name: "Descent" });
  const tracker = await gm.open(campaign);
  await press(tracker, "Plan");
  for (const name of ["People", "Tables for the dice buttons"]) await unfold(tracker, name);
  return { campaign, tracker };
}

const pick = (tracker, name) => tracker.getByRole("combobox", { name }).selectOption("Mine");

test("with nothing prepared, clicks give a scene, a person and a reward, and post no roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign, tracker } = await planOf(gm);
  await gm.drop(wren, tracker);
  const posted = gm.game.messages.size;
  await press(tracker, "Roll a scene", "Roll a person", "Scene", "Roll a scene");
  expect(gm.game.messages.size).toBe(posted);
  const [later, next] = gm.get(campaign).items.contents;
  expect(next.name).not.toBe(later.name);
  expect(next.system.description).toMatch(/^<p>.{20}/);
  expect(gm.game.actors.find(({ type }) => type === "npc").system).toMatchObject({
    description: expect.stringMatching(/^[^<]{10,}$/),
    want: expect.stringMatching(/\w/),
  });

  await next.update({
    "system.dangerous": true,
    "system.hindrance": "",
    "system.allowance": 3,
    "system.reward.name": "",
  });
  await press(tracker, `Start: ${next.name}`);
  await rollEach(gm, wren, 6, 6, 6);
  await endScene(gm);
  await press(tracker, "Roll a reward", /^Grant: /);
  expect(itemNames(gm, wren, "bonus")).toContain(next.system.reward.name);
});

test("the GM's own table is rolled, with names, descriptions or documents, until it is deleted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const system = { opening: "A door", status: "ended", run: "old" };
  const own = await createDocument(gm, "Item", { type: "scene", name: "Vault", system });
  const mine = await createTable(gm, [
    { name: "Mill", description: "<p>It <em>turns</em>.</p>" },
    { name: "", description: "<p>A <strong>flood</strong></p>" },
    { type: "document", name: "Vault", documentUuid: own },
  ]);
  const { campaign, tracker } = await planOf(gm);
  await pick(tracker, /^Roll a scene/);
  // The second 1 is a result that the plan already has, so it is rolled again.
  for (const faces of [[1], [1, 2], [3]]) {
    gm.forceDice(...faces);
    await press(tracker, "Roll a scene");
  }
  expect(gm.get(campaign).system.preparedSteps.map(({ name }) => name)).toEqual(["Mill", "A flood", "Vault"]);
  await expect(
    editor(await gm.open(itemUuid(gm, campaign, "Mill")), "Read aloud at the start").locator("em"),
  ).toHaveText("turns");
  await expect(field(await gm.open(itemUuid(gm, campaign, "Vault")), /^A chance for/)).toHaveValue("A door");

  await deleteDocument(gm, mine);
  await press(tracker, "Roll a scene");
  await expect(button(tracker, /^Start: /)).toHaveCount(4);
});

test("a table that gives nothing is named, and nothing is made", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await createTable(gm, [{ name: "", description: "" }]);
  const { tracker } = await planOf(gm);
  await pick(tracker, /^Roll a person/);
  await press(tracker, "Roll a person");
  await expect(gm.notification()).toContainText("The roll on “Mine” gave no result.");
  expect(gm.game.actors.size).toBe(1);
});
