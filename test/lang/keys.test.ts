import { expect, test } from "vitest";
import { TRAIT_KINDS } from "../../src/lethe/rules/pool.ts";
import { OUTCOMES } from "../../src/oubliettes/rules/outcome.ts";
import { MODES } from "../../src/oubliettes/rules/trial.ts";
import { english, manifest, placeholders, stem } from "./strings.ts";
import { uses } from "./uses.ts";

const GAMES = ["oubliettes", "lethe"];
const BONUS_KINDS = ["skill", "possession", "ally", "ability", "other"];
const LINES = ["goodAt", "badAt", "thing", "goal", ...TRAIT_KINDS];
const UNCOUNTED = ["void", "extra", "outside", "late"];
const BARRED = ["suspended", "onlyNote"];
const ENDINGS = ["victory", "defeat"];
const ITEMS = Object.keys(manifest.documentTypes.Item);

/** Keys that are put together in play, and what can stand for the `*`. */
const FAMILIES = {
  "TYPES.Actor.*": Object.keys(manifest.documentTypes.Actor),
  "TYPES.Item.*": ITEMS,
  "OL.Action.*": ["success", "failure", "pass", "hidden", "counted", ...UNCOUNTED],
  "OL.Campaign.*": ENDINGS,
  "OL.Delver.*": BARRED,
  "OL.Fate.*": [0, 1, 2, 3, 4, 5, 6],
  "OL.Game.*": GAMES,
  "OL.Item.field.*": ["kind", "grantsDie", "achieved", "dangerous", "allowance", "opening", "notes"],
  "OL.Kind.*": [...BONUS_KINDS, "flaw", "scar", ...TRAIT_KINDS],
  "OL.Line.*.hint": LINES,
  "OL.Line.*.label": LINES,
  "OL.Meter.*": OUTCOMES,
  "OL.Meter.mode.*": MODES,
  "OL.Meter.more.*": OUTCOMES.slice(1),
  "OL.Mode.*": MODES,
  "OL.Outcome.*.follows": OUTCOMES,
  "OL.Outcome.*.name": OUTCOMES,
  "OL.Placing.hint.*": ["pick", "put", "ready"],
  "OL.Reward.kind.*": BONUS_KINDS,
  "OL.Setting.clash.*": ["cancel", "bad", "good"],
  "OL.Sheet.about.*": ["delver", "survivor", ...ITEMS],
  "OL.Tracker.page.*": ["scene", "party", "plan", "story"],
  "OL.Trial.standing.*": UNCOUNTED,
  "OL.Welcome.*": GAMES,
};

/** Causes and lines that reach `refuse` or `notice` in a variable, so that their values cannot be told apart. */
const HANDED_ON = {
  "OL.Refusal.*": [...BARRED, "noName", "noSuchDie", "dieTwice", "diceUnplaced"],
  "OL.Notice.*": ["success", "failure", "pass", "succeed", "fail", "void", "count", "reveal", ...ENDINGS],
};

/** The functions that take a key, seen from inside. Their callers are read instead. */
const RELAYS = new Set(["OL.*", "OL.**", "OL.Setting.*.name", "OL.Setting.*.hint", "OL.Tour.*"]);

const asked = uses.flatMap((use) => {
  if (RELAYS.has(use.key)) return [];
  const members = FAMILIES[use.key] ?? HANDED_ON[use.key] ?? ["*"];
  const given = use.key in HANDED_ON ? undefined : use.given;
  return members.map((member) => ({ ...use, key: use.key.replace("*", member), given }));
});

const known = new Set(Object.keys(english).map(stem));
const isPlural = (key) => `${key}.one` in english;
const places = (found) => [...new Set(found.map(({ file, key }) => `${file}: ${key}`))];

test("every key that the source or a template asks for exists", () => {
  expect(places(asked.filter(({ key }) => !known.has(key)))).toEqual([]);
});

test("every English string is asked for", () => {
  const used = new Set(asked.map(({ key }) => key));
  expect([...known].filter((key) => key.startsWith("OL.") && !used.has(key))).toEqual([]);
});

test("a string is a plural exactly where it is given a count", () => {
  const wrong = asked.filter(({ key, given = [] }) => given.includes("count") !== isPlural(key));
  expect(places(wrong)).toEqual([]);
});

test("every placeholder is given a value", () => {
  const needs = (key) => placeholders(english[key] ?? english[`${key}.other`] ?? "");
  const short = asked.filter(({ key, given }) => given && needs(key).some((name) => !given.includes(name)));
  expect(places(short)).toEqual([]);
});

test("the manifest's document types, and no others, have names", () => {
  const types = Object.entries(manifest.documentTypes).flatMap(([document, subtypes]) =>
    Object.keys(subtypes).map((type) => `TYPES.${document}.${type}`),
  );
  expect(new Set([...known].filter((key) => !key.startsWith("OL.")))).toEqual(new Set(types));
});
