import { expect, test } from "vitest";
import { sceneToOffer } from "../../../src/oubliettes/rules/next-scene.ts";

const prepared = [{ id: "stair" }, { id: "pantry" }, { id: "sump" }];

test.each([
  ["", "stair"],
  ["<p>They fall into the sump.</p>", "stair"],
  ["<p>Next: @UUID[Actor.story.Item.sump]{The Sump}</p>", "sump"],
  ["@UUID[.sump] or @UUID[.pantry]", "sump"],
  ["@UUID[Actor.widow]{She} leaves @UUID[Actor.story.Item.played] for @UUID[Actor.story.Item.pantry]", "pantry"],
])("after the outcome %j comes the %s", (outcome, id) => {
  expect(sceneToOffer(prepared, outcome)).toEqual({ id });
});

test("an outcome's own scene comes before any link in its text, and the plan's next if that has been played", () => {
  expect(sceneToOffer(prepared, "@UUID[.sump]", "pantry")).toEqual({ id: "pantry" });
  expect(sceneToOffer(prepared, "@UUID[.sump]", "played")).toEqual({ id: "stair" });
});

test("nothing is offered when nothing is prepared", () => {
  expect(sceneToOffer([], "@UUID[.sump]")).toBeUndefined();
});
