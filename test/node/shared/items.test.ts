import manifest from "../../../system.json" with { type: "json" };
import { editor, enter, field, tick, unfold, writeRichText } from "../support/controls.ts";
import { createDocument, itemUuid, stored } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import { createDelvers } from "../support/oubliettes.ts";

/** A control, the user's change to it, and a check of what it then shows. */
const ticked = (name, isOn) => ({
  change: (sheet) => tick(sheet, name).click(),
  shown: async (sheet) => expect((await tick(sheet, name).element()).ariaChecked).toBe(String(isOn)),
});
const chosen = (label) => ({
  change: (sheet) => sheet.getByRole("combobox", { name: "Kind" }).selectOption(label),
  shown: (sheet) => expect(sheet.getByRole("combobox", { name: "Kind" }).locator("[selected]")).toHaveText(label),
});
const typed = (role, name, text) => ({
  async change(sheet) {
    await sheet.getByRole(role, { name }).fill(text);
    await sheet.getByRole(role, { name }).blur();
  },
  shown: (sheet) => expect(sheet.getByRole(role, { name })).toHaveValue(text),
});

const written = (name, text) => ({
  change: (sheet) => writeRichText(editor(sheet, name), text),
  shown: (sheet) => expect(editor(sheet, name)).toHaveText(text),
});

const description = typed("textbox", "Description", "One line\nand another");

/** What each type's sheet has beside a name. */
const FORMS = {
  bonus: [description, chosen("Ally"), ticked("Gives a second die", false)],
  flaw: [description],
  goal: [description, ticked("Achieved", true)],
  wound: [description],
  scene: [
    typed("spinbutton", "Actions each", "5"),
    typed("textbox", "A chance for somebody's goal", "A door"),
    typed("textbox", "Hindrance on every roll", "Smoke"),
    typed("textbox", "Name the reward", "A key"),
    chosen("An ally"),
    ticked("Dangerous", true),
    ...["Read aloud at the start", "Notes (GM only)", "Failure", "Draw", "Win", "BIG win"].map((name) =>
      written(name, `On ${name}`),
    ),
  ],
  trait: [description, chosen("Verb")],
  threat: [description, typed("textbox", "How it lands in part", "It gutters")],
  situation: ["Read aloud at the start", "Notes (GM only)"].map((name) => written(name, `On ${name}`)),
};

for (const type of Object.keys(manifest.documentTypes.Item)) {
  test(`the sheet of a ${type} saves each of its fields`, async ({ table }) => {
    const [gm, assistant] = await table.joinAll("Gamemaster", "Assistant");
    const controls = FORMS[type];
    const uuid = await createDocument(gm, "Item", { type, name: "New" });
    const sheet = await gm.open(uuid);
    await enter(field(sheet, "Name"), `My ${type}`);
    for (const name of ["Outcomes", "Hindrance"]) await unfold(sheet, name);
    for (const { change } of controls) await change(sheet);
    await expect(sheet.locator(".window-title")).toContainText(`My ${type}`);

    expect(await stored(assistant, uuid)).toMatchObject({
      name: `My ${type}`,
      img: expect.stringContaining(`icons/${type}.svg`),
    });
    const elsewhere = await assistant.open(uuid);
    for (const { shown } of controls) await shown(elsewhere);
  });
}

test("an observer can read an item and change nothing, and an unplayed scene tells them nothing", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const shared = { system: { description: "Forty feet" }, ownership: { default: 2 } };
  const rope = await createDocument(gm, "Item", { type: "bonus", name: "Rope", ...shared });
  const campaign = await createDocument(gm, "Actor", {
    type: "campaign",
    name: "Descent",
    items: [{ type: "scene", name: "Ambush", system: { description: "Cultists", notes: "Twelve" } }],
  });

  const sheet = await player.open(rope);
  await expect(sheet).toContainText("Forty feet");
  await expect(sheet.getByRole("textbox")).toHaveCount(0);
  await expect(sheet.getByRole("combobox")).toBeDisabled();
  await sheet.getByRole("checkbox").click({ force: true });
  expect(player.writes).toEqual([]);
  await expect(tick(await gm.open(rope), "Gives a second die")).toBeChecked();

  const secret = await player.open(itemUuid(player, campaign, "Ambush"));
  await expect(secret).toContainText("This scene has not been played yet.");
  expect(await secret.innerHTML()).not.toMatch(/Ambush|Cultists|Twelve/);
});

test("a number out of range is refused with the range, and an edit shows on the owner's sheet", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const scene = await createDocument(gm, "Item", { type: "scene", name: "Bridge" });
  const before = await stored(gm, scene);
  await typed("spinbutton", "Actions each", "21").change(await gm.open(scene));
  await expect(gm.notification()).toContainText("“21” is not a whole number from 1 to 20.");
  expect(await stored(gm, scene)).toEqual(before);

  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await gm.open(wren);
  await tick(await gm.open(itemUuid(gm, wren, "Rope")), "Gives a second die").click();
  await expect(sheet).toContainText(/Rope\s*No die/);
});
