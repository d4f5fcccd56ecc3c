import { answer, button, cardsWith, enter, field, press, tick } from "../support/controls.ts";
import { itemNames, packed, setSetting } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";
import {
  addWound,
  createDelvers,
  endScene,
  rollEach,
  rollTrial,
  row,
  startScene,
  toggleInScene,
} from "../support/oubliettes.ts";

test("a suspended bonus cannot be rolled until the GM heals its wound", async ({ table }) => {
  const [gm, player] = await table.joinAll("Gamemaster", "Player 1");
  const [wren] = await createDelvers(gm, "Wren");
  const { campaign } = await startScene(gm, [wren]);
  await endScene(gm);
  const [tracker, sheet] = [await gm.open(campaign), await player.open(wren)];

  await tick(sheet, "Combine: Rope").click();
  await press(sheet, "Volunteer", "Give up: Rope");
  await expect(gm.lastCard()).toContainText("Wren is wounded, and loses the use of: Rope");
  await expect(sheet).toContainText(/Rope\s+Out of use/);
  await expect(button(sheet, /Rope/)).toHaveCount(0);
  await expect(button(sheet, /^Plain roll/)).toContainText("50%");
  await expect(rollTrial(player, wren, [], "Rope")).rejects.toThrow("“Rope” is out of use until its wound heals.");

  await press(tracker, "Party", "Heal: Rope");
  await expect(player.lastCard()).toContainText("Wren is healed: Rope");
  await expect(button(sheet, "Rope")).toBeVisible();
  await expect(sheet.getByRole("group", { name: "Choose the wound" })).toHaveCount(0);

  await press(await gm.open(wren), "Edit traits", "Undo healing: Rope");
  await expect(player.lastCard()).toContainText("The GM undoes the healing of Wren: Rope");
  await expect(button(sheet, "Rope")).toHaveCount(0);
});

test("a scar rolls as a flaw and is shed by a success, even one that a bonus evened out", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren] = await createDelvers(gm, "Wren");
  const sheet = await gm.open(wren);
  await press(sheet, "Edit traits", "Take a wound");
  await enter(field(sheet, "Write a scar"), "Limp");
  await press(sheet, "Done");

  gm.forceDice(6, 3, 6, 6, 4);
  await press(sheet, "Limp");
  await expect(gm.lastCard()).toContainText("Failure");
  await press(sheet, "Lying");
  await expect(gm.lastCard()).toContainText("Success");
  await expect(sheet).toContainText("Scar: Limp");

  await tick(sheet, "Combine: Limp").click();
  await press(sheet, "Climbing");
  await expect(gm.lastCard()).toContainText(/One die.*A scar is shed: Limp/s);
  await expect(sheet).not.toContainText("Limp");
  await expect(button(sheet, "Lying")).toBeVisible();
});

test("lots fall on different delvers of the scene, and the GM can spare one", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk, ilse, tam] = await createDelvers(gm, "Wren", "Osk", "Ilse", "Tam");
  const { campaign } = await startScene(gm, [wren, osk, ilse, tam]);
  const tracker = await gm.open(campaign);
  await toggleInScene(tracker, "Tam");
  await rollTrial(gm, wren, [6]);
  expect(await endScene(gm)).toEqual({ outcome: "failure", wounds: 2 });
  const toll = tracker.getByRole("group", { name: "Wounds" });
  await expect(toll.getByRole("listitem")).toContainText(["Wren", "Osk", "Ilse"]);

  await press(toll, "Wound: Wren", "Draw lots");
  await expect(button(toll, /^Spare: /)).toHaveCount(2);
  await expect(toll).not.toContainText("Tam");
  await expect(button(toll, /^Wound: |Draw lots/)).toHaveCount(0);

  await press(toll, "Choose the wound: Wren");
  await press(gm.window("Wren"), "Give up: Rope");
  await gm.get(wren).sheet.close();
  await press(toll, "Spare: Wren");
  await expect(gm.lastCard()).toContainText("The GM takes back the wound of Wren.");
  expect(itemNames(gm, wren, "wound")).toEqual([]);
  await press(toll, "Draw lots");
  await expect(toll.getByRole("listitem")).toContainText(["Osk", "Ilse"]);
  await expect(toll).not.toContainText("Wren");
});

test("moving on asks about wounds that nobody bears, and one already borne stays owed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  const { campaign } = await startScene(gm, [wren, osk]);
  await endScene(gm);
  const tracker = await gm.open(campaign);
  await press(tracker, "Wound: Osk", "Start casual");
  await answer(gm, "1 wound from the last scene has not been taken.", "Yes");
  await press(tracker, "Story");

  const sheet = await gm.open(osk);
  await expect(sheet).toContainText("“The shaft” has left its mark.");
  await press(sheet, "Roll an idea for a scar");
  await expect(field(sheet, "Write a scar")).not.toHaveValue("");
  const scar = await field(sheet, "Write a scar").inputValue();
  await press(sheet, "Take the scar");
  await expect(sheet).not.toContainText("has left its mark");
  await expect(tracker.getByRole("listitem").first()).toContainText(`Osk takes a scar: ${scar}`);
});

test("a BIG win grants rewards, typed or dropped, and the GM can take one back", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  const { campaign } = await startScene(gm, [wren, osk]);
  const tracker = await gm.open(campaign);
  const sample = await packed(gm, "oubliettes-items", "bonus");
  await gm.drop(sample.uuid, row(tracker, "Osk"));
  await expect(gm.notification("Rewards follow a BIG win.")).toBeVisible();

  await rollEach(gm, wren, 6, 6, 6);
  await rollEach(gm, osk, 6, 6);
  expect(await endScene(gm)).toEqual({ outcome: "bigWin", wounds: 0 });
  await gm.drop(sample.uuid, row(tracker, "Osk"));
  await expect(gm.lastCard()).toContainText(`Osk gains: ${sample.name}`);
  await tracker.getByRole("combobox", { name: "Kind" }).selectOption("An ally");
  await enter(field(tracker, "Name the reward"), "A tame rat");
  await expect(gm.lastCard()).toContainText("Wren gains: A tame rat");

  await press(tracker, `Take back: ${sample.name}`);
  await expect(gm.lastCard()).toContainText(`The GM takes back a reward of Osk: ${sample.name}`);
  await expect(tracker).not.toContainText(sample.name);
  expect(itemNames(gm, osk, "bonus")).toEqual(["Brawling", "Maul"]);
  await expect(await gm.open(wren)).toContainText(/Ally\s+A tame rat\s+75%/);
});

test("campaign failure counts absentees, follows the scar setting, and lets the GM play on", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [wren, osk] = await createDelvers(gm, "Wren", "Osk");
  const { campaign } = await startScene(gm, [wren, osk], { dangerous: false });
  const tracker = await gm.open(campaign);
  await toggleInScene(tracker, "Osk");
  await endScene(gm);
  const lost = tracker.getByText("By the rules the campaign is lost");
  await expect(tracker).not.toContainText("could lose the campaign");

  for (const wound of ["Rope", "Climbing"]) await addWound(gm, wren, wound);
  await expect(tracker).toContainText("could lose the campaign: 1 wound would be enough.");
  await expect(lost).toHaveCount(0);
  await addWound(gm, osk, "Limp");
  await expect(lost).toBeVisible();
  await setSetting(gm, "scarsAreWounds", false);
  await expect(lost).toHaveCount(0);
  await setSetting(gm, "scarsAreWounds", true);

  await press(tracker, "Play on");
  await expect(cardsWith(gm, "“A new campaign” goes on.")).toHaveCount(1);
  await expect(lost).toHaveCount(0);
  await addWound(gm, osk, "Maul");
  await expect(lost).toBeVisible();
});
