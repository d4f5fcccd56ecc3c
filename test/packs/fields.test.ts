// The pack tools run without Foundry, so they have their own list of fields. This holds it to the data models.
import { expect, test, vi } from "vitest";
import { CHARACTER_FIELDS, ITEM_FIELDS } from "../../tools/packs/sources.ts";

/** A field that only makes an example of what it holds. */
const field = (example) =>
  class {
    constructor(argument) {
      this.example = example(argument);
    }
  };
const examples = (schema) => Object.fromEntries(Object.entries(schema).map(([key, { example }]) => [key, example]));

vi.stubGlobal("foundry", {
  abstract: { TypeDataModel: Object },
  data: {
    fields: {
      StringField: field(({ initial }) => initial),
      HTMLField: field(() => ""),
      NumberField: field(({ initial }) => initial),
      BooleanField: field(({ initial }) => initial),
      ArrayField: field(({ example }) => [example]),
      TypedObjectField: field(({ example }) => ({ key: example })),
      SchemaField: field(examples),
    },
  },
});

const models = {
  ...(await import("../../src/oubliettes/models/delver.ts")),
  ...(await import("../../src/oubliettes/models/items.ts")),
  ...(await import("../../src/oubliettes/models/scene.ts")),
  ...(await import("../../src/lethe/models/items.ts")),
  ...(await import("../../src/lethe/models/situation.ts")),
  ...(await import("../../src/lethe/models/survivor.ts")),
};

/** A source writes these in a form of its own, which the build turns into the stored one. */
const REWRITTEN = new Set(["threats", "reward"]);
const PACKED_UNPLAYED = new Set(["scene", "situation"]);

test.each(Object.entries({ ...CHARACTER_FIELDS, ...ITEM_FIELDS }))(
  "a %s source has its model's fields",
  (type, shapes) => {
    const model = models[`${type[0].toUpperCase()}${type.slice(1)}Model`];
    const system = examples(model.defineSchema());
    // `packs:add` drops these.
    for (const key of ["savedAsHtml", "casualAttempts", "replacedLedgers"]) delete system[key];
    for (const [key, shape] of Object.entries(shapes)) {
      expect(system).toHaveProperty(key);
      if (!REWRITTEN.has(key)) expect(shape.parse(system[key])).toEqual(system[key]);
    }
    // An exported character brings every field, so none may be unknown to the tools.
    if (!PACKED_UNPLAYED.has(type)) expect(Object.keys(shapes).sort()).toEqual(Object.keys(system).sort());
  },
);
