import { expect, test } from "../support/index.ts";

test(
  "the interface's regions lie where the manual says, and let clicks through",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const span = async (selector) => {
      const { x, width } = await gm.locator(selector).boundingBox();
      return [x, x + width];
    };
    expect(await Promise.all(["#scene-controls", "#scene-navigation", "#ui-top", "#sidebar"].map(span))).toEqual([
      [16, 88],
      [104, 304],
      [256, 1024],
      [932, 1280],
    ]);
    expect(await gm.evaluate(() => document.elementFromPoint(400, 300).id)).toBe("board");
  },
);
