import { expect, test } from "vitest";
import { audienceOf, maySee } from "../../src/rules/audience.ts";

const USERS = ["gm", "assistant", "roller", "other"].map((id, index) => ({ id, isGM: index < 2 }));

test.each([
  ["a public roll", [], false, ["gm", "assistant", "roller", "other"]],
  ["a private GM roll", ["gm", "assistant"], false, ["gm", "assistant", "roller"]],
  ["a blind roll", ["gm", "assistant"], true, ["gm", "assistant"]],
  ["a self roll", ["roller"], false, ["gm", "assistant", "roller"]],
  ["a whisper to another player", ["other"], false, ["gm", "assistant", "roller", "other"]],
])("who may see the record of %s", (_, whisper, blind, seers) => {
  const audience = audienceOf(whisper, blind, "roller");
  expect(USERS.filter((user) => maySee(audience, user)).map(({ id }) => id)).toEqual(seers);
});

test("a public roll names nobody, so that users who join later see it too", () => {
  expect(audienceOf([], false, "roller")).toEqual([]);
});

test("an author who is also whispered to is named once", () => {
  expect(audienceOf(["gm", "assistant"], false, "gm")).toEqual(["gm", "assistant"]);
});
