import { asData, deepClone, type Data } from "../../shared/objects.ts";
import { SchemaField, type DataField } from "./fields.ts";

export type Schema = Record<string, DataField>;

const schemas = new WeakMap<object, SchemaField>();

export function schemaOf(Model: { defineSchema(): Schema }): SchemaField {
  const schema = schemas.get(Model) ?? new SchemaField(Model.defineSchema());
  schemas.set(Model, schema);
  return schema;
}

/** The `system` of a document. It is made afresh from the source after every change. */
export class TypeDataModel {
  declare readonly parent: unknown;
  declare readonly schema: SchemaField;
  declare readonly _source: Data;

  constructor(data: Data = {}, { parent = null }: { parent?: unknown } = {}) {
    const { schema } = new.target;
    const _source = new.target.cleanData(data);
    schema.validate(_source, "system");
    Object.defineProperties(this, {
      parent: { value: parent },
      schema: { value: schema },
      _source: { value: _source },
    });
    // Assigning throws if a field shares its name with a getter, as it does in Foundry.
    for (const key of Object.keys(schema.fields)) Object.assign(this, { [key]: deepClone(_source[key]) });
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(data: Data = {}): Data {
    return asData(this.schema.clean(this.migrateData(deepClone(data)), {}));
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
