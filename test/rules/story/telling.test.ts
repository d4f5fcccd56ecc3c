import { expect, test } from "vitest";
import { assetEventsIn, changeOfState, listAssets } from "../../../src/story/rules/assets.ts";
import { excerpt, linesOf, recapOf } from "../../../src/story/rules/telling.ts";

test("a recap gives the summary and what lasts, and falls back on the framing's first paragraph", () => {
  const rest = [...linesOf("detail", "With Wren."), ...linesOf("numbers", "3"), ...linesOf("event", "A scar", " ")];
  expect(recapOf([...linesOf("summary", "They fell."), ...rest], "A bridge.").lines).toEqual(["They fell.", "A scar"]);
  expect(recapOf(rest, "A bridge.\nIt sways.").lines).toEqual(["A bridge.", "A scar"]);
});

test("a recap tells every lasting event, and counts the minor ones that it leaves out", () => {
  const wounds = ["1", "2", "3", "4", "5", "6"];
  const minor = linesOf("event", "a", "b", "c").map((line) => ({ ...line, isMinor: true }));
  expect(recapOf([...minor, ...linesOf("event", ...wounds)], "")).toEqual({ lines: ["b", "c", ...wounds], leftOut: 1 });
});

test("an excerpt ends between words or, failing that, between characters", () => {
  expect(excerpt("x".repeat(300))).toHaveLength(300);
  expect(excerpt("wordy ".repeat(100))).toMatch(/^(wordy )+wordy…$/);
  expect(excerpt(`a${"🐉".repeat(200)}`)).toBe(`a${"🐉".repeat(149)}…`);
});

test("an asset moves one state at a time, and is told in the scenes where that stands", () => {
  expect([changeOfState({ state: "prepared" }, "spent", "a"), changeOfState({ state: "held" }, "held", "a")]).toEqual([
    null,
    null,
  ]);
  const map = { name: "Map", note: "", sort: 1, gainedIn: "a", spentIn: "b" };
  const told = (state) =>
    ["a", "b"].map((id) => assetEventsIn({ map: { ...map, state } }, id).map(({ event }) => event));
  expect(told("spent")).toEqual([["assetGained"], ["assetSpent"]]);
  expect(told("held")).toEqual([["assetGained"], []]);
  expect(told("prepared")).toEqual([[], []]);
  expect(listAssets({ map: { ...map, state: "unknown" } })[0].state).toBe("prepared");
});
