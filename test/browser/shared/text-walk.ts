// The walk of walks.ts that passes the window in which text is imported.
import { strToU8, zipSync } from "fflate";
import { field, showTab } from "./cast.ts";

export async function importedText({ gm, text, label, click, look, lookAt }) {
  await showTab(gm, "actors");
  await click(gm.locator(".ol-shortcuts"), "Import text or pack");
  const window = gm.window(label("Import text or pack"));
  await look("the import window", window);

  // The format's labels are not in lang/, so only the preview is looked at, of a story that has no fields.
  const preview = window.getByRole("region", { name: label("Preview") });
  // In Markdown, backticks and entities are marks unless they are escaped.
  const typed = (words) => text(words).replace(/[`&]/g, "\\$&");
  const story = (game) =>
    `# ${typed("Descent")}\nGame: ${game}\n## Person: ${typed("Pim")}\n## ${typed("Well")}\n> [井戸]`;
  const input = field(window, label("The text"));
  for (const game of ["Oubliettes", "Lethe"]) {
    await input.fill(story(game));
    await window.locator(`.ol-${game.toLowerCase()} mark`).waitFor();
    await lookAt(`a preview for ${game}`, gm, preview);
  }
  await input.fill(`# ${typed("Descent")}\n> 下へ\n## 古い井戸\n### 一の間\n> 濡れた\n### 二の間\n> 乾いた`);
  await window.locator(".ol-import-questions").waitFor();
  await lookAt("the questions about another tool's text", gm, preview);
  await input.fill(`${story("Lethe")}\n## Person:`);
  await window.locator(".is-grave").waitFor();
  await lookAt("a text that is refused", gm, preview);

  const files = {
    "README.md": `# ${typed("Crew")}\nAuthor: ${typed("Author")}\nLicence: ${typed("Terms")}`,
    "井戸.md": `Name: ${typed("Mara")}\n${typed("Calm")}\nNoun: ${typed("Nurse")}\nVerb: 直す`,
  };
  const buffer = Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, words]) => [name, strToU8(words)]))),
  );
  await window.locator('input[type="file"]').setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
  await window.locator(".ol-import-cast").waitFor();
  await look("a pack's preview", window);
  await click(window, "Import");
  await showTab(gm, "compendium");
  const entry = gm.locator('[data-pack^="world."]');
  await entry.locator("summary").evaluate((summary) => summary.click());
  await entry.getByRole("button", { name: label("Save as a pack") }).dispatchEvent("click");
  await look("the dialog that saves a pack", gm.window(label("Save as a pack")));
}
