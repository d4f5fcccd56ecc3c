import { expect, test } from "vitest";
import { isPassed, sceneToOffer } from "../../../src/oubliettes/rules/next-scene.ts";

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

const route = (id, ledTo = [], linked = []) => ({ id, ledTo, linked });

test("a side scene is passed once a later scene that it leads on to has been played", () => {
  const [gate, hall] = [route("gate", ["pantry", "throne"]), route("hall")];
  expect(isPassed(route("pantry", [], ["hall"]), [gate, hall])).toBe(true);
  expect(isPassed(route("pantry", ["hall"]), [gate, hall])).toBe(true);
  expect(isPassed(route("pantry", [], ["hall"]), [gate])).toBe(false);
  // A short cut's target, and a scene that only recalls an earlier one, are still to come.
  expect(isPassed(route("throne", [], ["gate"]), [gate, hall])).toBe(false);
  expect(isPassed(route("crypt", [], ["hall"]), [gate, hall])).toBe(false);
});
