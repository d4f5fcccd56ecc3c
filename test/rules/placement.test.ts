import fc from "fast-check";
import { expect, test } from "vitest";
import { placeBeside, rightOf } from "../../src/rules/placement.ts";

/** Between Foundry's controls and its sidebar, on a screen 1280 px wide. */
const AREA = { left: 104, width: 820 };

test("a window opens at the left, and the next beside it where there is room", () => {
  expect(placeBeside(AREA, [], 540)).toEqual({ left: 104, width: 540 });
  expect(placeBeside({ left: 104, width: 1460 }, [{ left: 104, width: 540 }], 640)).toEqual({ left: 652, width: 640 });
  expect(placeBeside(AREA, [{ left: 520, width: 400 }], 540)).toEqual({ left: 104, width: 408 });
});

test("two windows share an area that is too narrow for both", () => {
  expect(placeBeside(AREA, [{ left: 104, width: 540 }], 640)).toEqual({
    left: 492,
    width: 432,
    neighbour: { left: 104, width: 380 },
  });
});

test("a second window never covers the first, and both stay in the area", () => {
  const widths = fc.integer({ min: 380, max: 900 });
  fc.assert(
    fc.property(fc.integer({ min: 768, max: 2400 }), fc.nat(600), widths, widths, (width, offset, first, second) => {
      const area = { left: 104, width };
      const other = { left: 104 + offset, width: first };
      const { neighbour = other, ...own } = placeBeside(area, [other], second);
      expect(own.left >= rightOf(neighbour) || rightOf(own) <= neighbour.left).toBe(true);
      expect(own.left >= area.left && rightOf(own) <= rightOf(area) && own.width >= 380).toBe(true);
    }),
    { seed: 12 },
  );
});
