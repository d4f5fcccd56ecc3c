import { bar } from "../stage/support.ts";
import { button, press } from "../support/controls.ts";
import { createDocument } from "../support/documents.ts";
import { expect, test } from "../support/index.ts";

test.for([
  { type: "campaign", step: "scene", ending: "Declare victory" },
  { type: "journey", step: "situation", ending: "End the journey" },
])("after the last prepared $step the bar offers the ending, and then the book", async (game, { table }) => {
  const { type, step, ending } = game;
  const gm = await table.join("Gamemaster");
  const uuid = await createDocument(gm, "Actor", { type, name: "Descent", items: [{ type: step, name: "Last" }] });
  await press(bar(gm), "Start: Last", `End ${step}`, "The ending");
  const sheet = await gm.open(uuid);
  await press(sheet, ending);
  await press(bar(gm), "The book");
  await expect(button(sheet, "Print the book")).toBeVisible();
});
