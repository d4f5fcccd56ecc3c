import { join } from "node:path";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { drawIcons } from "../../tools/packs/icons.ts";
import { ROOT } from "../../tools/packs/project.ts";
import { copyOfProject, edit } from "./project.ts";

const icons = drawIcons(ROOT);
const rolled = [...icons].filter(([name]) => /^(delver|survivor)-\d+$/.test(name)).map(([, svg]) => svg);

/** Worlds store the paths of these. */
const RELEASED = `
  motif-oubliettes delver campaign bonus skill possession scene oubliettes-table oubliette oriel osric hanne
  bell candle scale hourglass flaw wound scar brannoch isk goal tuppence nettle map shell writ pipe aldith
  quill lirazel goat ghost raven hound listener survivor trait lethe-table lighthouse anselm ines bram juno dov
  teodor threat zofia marit pell wren`;

test("every icon of 0.1.0 is still drawn", () => {
  expect(
    RELEASED.trim()
      .split(/\s+/)
      .filter((name) => !icons.has(name)),
  ).toEqual([]);
});

test("no two rolled portraits have the same outlines, whatever their colours", () => {
  const outlines = rolled.map((svg) => svg.match(/ d="[^"]+"/g).join());
  expect(new Set(outlines).size).toBe(72);
});

test("all the icons together zip to less than 500 kB", () => {
  const sizes = [...icons.values()].map((svg) => deflateSync(strToU8(svg), { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);
});

test.each([
  ["hair: 14 black", "hair: 99 black", 'ines: Notionists has no hair "99"'],
  ["hair: 14 black", "hair: 14 mauve", "mauve"],
  ["face: 9 2 13 22", "face: 9 2 13", 'Notionists has no lips ""'],
  ["ines: { skin", "ines: { skim", 'unknown field "skim"'],
])("a face with %s changed to %s is refused", (from, to, message) => {
  const root = copyOfProject(/survivors/);
  edit(join(root, "packs/icons.yml"), from, to);
  expect(() => drawIcons(root)).toThrow(message);
});
