import manifest from "../../../system.json" with { type: "json" };
import { expect, test } from "../support/index.ts";
import { closeWindows, createDelver, createDocument, enter, field, itemOf, stored } from "./cast.ts";

const tick = (name) => (sheet) => sheet.getByRole("checkbox", { name }).click();
const choose = (label) => (sheet) => sheet.getByRole("combobox", { name: "Kind" }).selectOption({ label });
const type = (role, name, text) => async (sheet) => {
  await sheet.getByRole(role, { name }).fill(text);
  await sheet.getByRole(role, { name }).blur();
};

/** What each type's sheet adds to a name and a description, and what that saves. */
const FORMS = {
  bonus: [[choose("Ally"), tick("Gives a second die")], { kind: "ally", grantsDie: false }],
  flaw: [[], {}],
  goal: [[tick("Achieved")], { achieved: true }],
  wound: [[], {}],
  scene: [
    [
      type("spinbutton", "Actions each", "5"),
      type("textbox", "Opening for a goal", "A door"),
      type("textbox", "Notes", "A trap"),
    ],
    { allowance: 5, opening: "A door", notes: "A trap" },
  ],
  trait: [[choose("Verb")], { kind: "verb" }],
  threat: [[], {}],
};

test("the sheet of every item type saves each of its fields", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const kind of Object.keys(manifest.documentTypes.Item)) {
    const [steps, saved] = FORMS[kind];
    const uuid = await createDocument(gm, "Item", { type: kind, name: "New" });
    const sheet = await gm.open(uuid);
    await enter(field(sheet, "Name"), `My ${kind}`);
    for (const step of [type("textbox", "Description", "One line\nand another"), ...steps]) await step(sheet);
    await table.rest();
    expect(await stored(gm, uuid)).toMatchObject({
      name: `My ${kind}`,
      img: expect.stringContaining(`icons/${kind}.svg`),
      system: { description: "One line\nand another", ...saved },
    });
    await expect(sheet.locator(".window-title")).toContainText(`My ${kind}`);
    await closeWindows(gm);
  }
});

test("an observer can read an item and change nothing, and an unplayed scene tells them nothing", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const shared = { system: { description: "Forty feet" }, ownership: { default: 2 } };
  const rope = await createDocument(gm, "Item", { type: "bonus", name: "Rope", ...shared });
  const campaign = await createDocument(gm, "Actor", {
    type: "campaign",
    name: "Descent",
    items: [{ type: "scene", name: "Ambush", system: { description: "Cultists", notes: "Twelve" } }],
  });
  await table.rest();

  const sheet = await player.open(rope);
  await expect(sheet).toContainText("Forty feet");
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
  await expect(sheet.getByRole("combobox")).toBeDisabled();
  await sheet.getByRole("checkbox").click({ force: true });
  await table.rest();
  expect((await stored(gm, rope)).system.grantsDie).toBe(true);

  const secret = await player.open(await itemOf(player, campaign, "Ambush"));
  await expect(secret).toContainText("This scene has not been played yet.");
  expect(await secret.innerHTML()).not.toMatch(/Ambush|Cultists|Twelve/);
});

test("a number out of range is refused with the range, and an edit shows on the owner's sheet", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const scene = await createDocument(gm, "Item", { type: "scene", name: "Bridge" });
  const before = await stored(gm, scene);
  await type("spinbutton", "Actions each", "21")(await gm.open(scene));
  await expect(gm.notification()).toContainText("“21” is not a whole number from 1 to 20.");
  expect(await stored(gm, scene)).toEqual(before);

  const wren = await createDelver(gm);
  const sheet = await gm.open(wren);
  await tick("Gives a second die")(await gm.open(await itemOf(gm, wren, "Rope")));
  await expect(sheet).toContainText(/Rope\s*No die/);
});
