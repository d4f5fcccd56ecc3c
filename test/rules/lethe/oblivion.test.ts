import { expect, test } from "vitest";
import { addOblivion, chanceToForget, TRACK_SIZE, withinTrack } from "../../../src/lethe/rules/oblivion.ts";
import { product, range, throwsOf } from "../support.ts";

/** Marks the boxes one at a time. */
function marked({ value, size, carry }, cost) {
  let filled = false;
  for (let mark = 0; mark < cost; mark++) {
    if (!filled && value + 1 === size) [value, filled] = [0, true];
    else if (!filled || (carry && value + 1 < size)) value++;
  }
  return { value, filled };
}

const tracksOf = (sizes) =>
  sizes.flatMap((size) =>
    range(0, size - 1).flatMap((value) => [false, true].map((carry) => ({ value, size, carry }))),
  );

test("every cost on every track ends where marking box by box ends", () => {
  for (const track of tracksOf(range(4, 20))) {
    for (const cost of range(0, 6))
      expect(addOblivion(track, cost), JSON.stringify({ track, cost })).toEqual(marked(track, cost));
  }
});

test("the usual track has 8 boxes, which one push cannot fill", () => {
  expect(TRACK_SIZE).toEqual({ min: 4, max: 20, usual: 8 });
  expect(addOblivion({ value: 0, size: TRACK_SIZE.usual, carry: false }, 6)).toEqual({ value: 6, filled: false });
});

test("shrinking a track below its value takes no trait, but the next push does", () => {
  const shrunk = { value: 7, size: 4, carry: true };
  expect([withinTrack(7, 4), withinTrack(2, 4)]).toEqual([3, 2]);
  expect(addOblivion(shrunk, 0)).toEqual({ value: 3, filled: false });
  expect(addOblivion(shrunk, 1)).toEqual({ value: 0, filled: true });
});

test("the chance to forget is the share of throws in which every die placed is enough to fill the track", () => {
  for (const track of tracksOf([4, 8]).filter(({ carry }) => !carry)) {
    for (const [dice, threats] of product([range(1, 4), [1, 2, 3, 4, 12]])) {
      const room = track.size - track.value;
      const fatal = throwsOf(dice).filter(
        (faces) => faces.filter((face) => face >= room).length >= Math.min(dice, threats),
      );
      expect(chanceToForget(track, dice, threats)).toBe(fatal.length / 6 ** dice);
    }
  }
});
