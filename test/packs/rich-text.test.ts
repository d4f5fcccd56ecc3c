import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { textToHtml } from "../../src/foundry/rich-text/html.ts";
import { loadPacks } from "../../tools/packs/load.ts";
import { plainToHtml } from "../../tools/packs/rich-text.ts";
import { escapeHTML } from "../../tools/table/browser/html.ts";
import { copyOfProject } from "./project.ts";

test("the build turns plain text into the same HTML as the system does", () => {
  vi.stubGlobal("foundry", { utils: { escapeHTML } });
  const piece = fc.constantFrom("<b>", "*", "[[1d6]]", "@Link[a]", "https://a", "WWW.a", "\n", "\r\n", " ", "&'\"");
  const text = fc.array(fc.oneof(piece, fc.string())).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, (plain) => void expect(plainToHtml(plain)).toBe(textToHtml(plain))),
    { seed: 5 },
  );
});

test("a scene's plain text is neither marked up nor linked, and is marked as HTML", () => {
  const root = copyOfProject();
  const system = { description: "<b>*a*", notes: "@Link[Nowhere]\n\n[[1d6]]", opening: "<b>" };
  writeFileSync(join(root, "packs/oubliettes/items/old.yml"), JSON.stringify({ name: "Old", type: "scene", system }));
  const { documents } = loadPacks(root).packs.find(({ name }) => name === "oubliettes-items");
  expect(documents.find(({ name }) => name === "Old").system).toEqual({
    description: "<p>&lt;b&gt;*a*</p>",
    notes: "<p><span>@</span>Link<span>[</span>Nowhere]</p><p><span>[</span><span>[</span>1d6]]</p>",
    opening: "<b>",
    savedAsHtml: { description: true, notes: true },
  });
});
