import { expect, test } from "vitest";
import { ArrayField, NumberField, SchemaField, StringField } from "../../tools/table/browser/data/fields.ts";
import { ForcedDeletion, toMarked } from "../../tools/table/browser/data/operators.ts";
import { applyMode } from "../../tools/table/browser/documents/visibility.ts";
import { Localization } from "../../tools/table/browser/i18n.ts";
import { Roll } from "../../tools/table/browser/roll.ts";
import { CONFIG, game } from "../../tools/table/browser/state.ts";
import { applyChange } from "../../tools/table/shared/objects.ts";

test("an unknown member throws, on a namespace and on an instance", () => {
  expect(() => Reflect.get(game, "scenes")).toThrow("has no game.scenes");
  expect(() => Reflect.get(new Roll("1d6"), "totl")).toThrow("has no Roll.totl");
  expect(Reflect.get(game, "dice3d")).toBeUndefined();
});

test("each generation refuses the other's names", () => {
  game.release = { generation: 13 };
  expect(toMarked({ "a.-=b": null })).toEqual({ a: { "-=b": null } });
  expect(() => applyMode({}, "public")).toThrow("not a mode on Foundry 13");
  game.release = { generation: 14 };
  expect(toMarked({ "a.b": new ForcedDeletion() })).toEqual({ a: { "-=b": null } });
  expect(() => toMarked({ "a.-=b": null })).toThrow("belongs to Foundry 13");
  expect(() => applyMode({}, "publicroll")).toThrow("not a mode on Foundry 14");
});

test("a missing language key or placeholder throws", () => {
  const i18n = Object.assign(new Localization(), { _fallback: { Toy: { hello: "Hello, {name}" } } });
  expect(i18n.format("Toy.hello", { name: "Ash" })).toBe("Hello, Ash");
  expect(() => i18n.localize("Toy.bye")).toThrow('"Toy.bye" is missing');
  expect(() => i18n.format("Toy.hello", {})).toThrow("no {name}");
});

test("cleaning clamps, trims and drops silently, and an array is replaced whole", () => {
  const row = new SchemaField({
    name: new StringField({ initial: "" }),
    size: new NumberField({ initial: 1, max: 8 }),
  });
  const schema = new SchemaField({ rows: new ArrayField(row) });
  expect(schema.clean({ rows: [{ name: " a ", size: "12", extra: 1 }] }, {})).toEqual({
    rows: [{ name: "a", size: 8 }],
  });
  const changed = applyChange({ rows: [{ name: "a", size: 5 }, { name: "b" }] }, toMarked({ "rows.0.name": "c" }));
  expect(schema.clean(changed, {})).toEqual({ rows: [{ name: "c", size: 1 }] });
  expect(() => schema.validate(schema.clean({ rows: [{ size: "x" }] }, {}), "toy")).toThrow("toy.rows.0.size must be");
});

test("a roll comes back only in a registered class, with only its dice and options", async () => {
  class ToyRoll extends Roll {}
  const draws = [0.99, 0];
  CONFIG.Dice.randomUniform = () => draws.shift();
  const roll = Object.assign(await new ToyRoll("2d6kh", {}, { kept: true }).evaluate(), { lost: true });
  const stored = JSON.stringify(roll);
  expect(() => Roll.fromJSON(stored)).toThrow('"ToyRoll" is not in CONFIG.Dice.rolls');
  CONFIG.Dice.rolls.push(ToyRoll);
  const revived = Roll.fromJSON(stored);
  expect(revived).toBeInstanceOf(ToyRoll);
  expect([revived.total, revived.options, "lost" in revived]).toEqual([6, { kept: true }, false]);
  expect(revived.dice[0].results[0]).toEqual({ result: 1, active: false, discarded: true });
});
