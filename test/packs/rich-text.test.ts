import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadPacks } from "../../tools/packs/load.ts";
import { copyOfProject } from "./project.ts";

test("a scene's plain text is neither marked up nor linked, and is marked as HTML", () => {
  const root = copyOfProject(/oubliettes-items/);
  const system = { description: "<b>*a*", notes: "[Nowhere]\n\n[[1d6]]", opening: "<b>" };
  writeFileSync(join(root, "packs/oubliettes/items/old.yml"), JSON.stringify({ name: "Old", type: "scene", system }));
  const { documents } = loadPacks(root).packs.find(({ name }) => name === "oubliettes-items");
  expect(documents.find(({ name }) => name === "Old").system).toEqual({
    description: "<p>&lt;b&gt;*a*</p>",
    notes: "<p><span>[</span>Nowhere]</p><p><span>[</span><span>[</span>1d6]]</p>",
    opening: "<b>",
    savedAsHtml: { description: true, notes: true },
  });
});
