/** Data fields. Cleaning casts, clamps and drops without a word; only then does validation throw. */
import { asData, deepClone, isData, type Data } from "../../shared/objects.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  validate?: (value: unknown) => unknown;
  validateKey?: (key: string) => unknown;
  blank?: boolean;
  trim?: boolean;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  label?: string;
  hint?: string;
}

const OPTIONS =
  "required nullable initial choices validate validateKey blank trim min max step integer positive label hint";

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    const unknown = Object.keys(options).find((option) => !OPTIONS.split(" ").includes(option));
    if (unknown) throw new Error(`The practice table's fields have no option "${unknown}".`);
    this.options = { required: false, nullable: false, ...options };
  }

  /** The value of a required field that has no `initial`. */
  protected abstract _empty(): unknown;
  protected abstract _cast(value: unknown): unknown;
  /** What is wrong with a cleaned value, if anything. */
  protected abstract _fault(value: unknown, path: string): string | false;

  /** `source` is the object that the field belongs to, for an `initial` that is a function. */
  clean(given: unknown, source: Data): unknown {
    const { initial, required, nullable } = this.options;
    if (given === null && nullable) return null;
    let value: unknown =
      given ?? (typeof initial === "function" ? Reflect.apply(initial, this, [source]) : deepClone(initial));
    if (value === undefined && required) value = this._empty();
    // Foundry's answer to a null that is not allowed differs between generations, so the table refuses it.
    return given === null ? null : value === undefined || value === null ? value : this._cast(value);
  }

  validate(value: unknown, path: string): void {
    const fault = this.#check(value, path);
    if (fault) throw new Error(`${path} ${fault}.`);
  }

  #check(value: unknown, path: string): string | false {
    const { required, nullable, choices, blank, validate } = this.options;
    if (value === undefined) return required === true && "may not be undefined";
    if (value === null) return !nullable && "may not be null";
    const offered = typeof choices === "function" ? choices() : choices;
    const allowed = Array.isArray(offered) ? offered : offered && Object.keys(offered);
    const isOffered = allowed?.some((choice) => choice === value || choice === JSON.stringify(value)) ?? true;
    if (!isOffered && !(blank && value === "")) return `may not be ${JSON.stringify(value)}`;
    return this._fault(value, path) || (validate?.(value) === false && `may not be ${JSON.stringify(value)}`);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }
  protected _empty(): unknown {
    return this.options.blank ? "" : this.options.nullable ? null : undefined;
  }
  protected _cast(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }
  protected _fault(value: unknown): string | false {
    return value === "" && !this.options.blank && "may not be a blank string";
  }
}

/** The class cleans nothing. The server does, if `htmlFields` in system.json names the field. */
export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, blank: true, ...options });
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }
  protected _empty(): unknown {
    return this.options.nullable ? null : undefined;
  }
  protected _cast(value: unknown): unknown {
    const { min = -Infinity, max = Infinity, step, integer, nullable } = this.options;
    if (value === "" && nullable) return null;
    const unit = step ?? (integer ? 1 : 0);
    return Math.min(max, Math.max(min, unit ? Math.round(Number(value) / unit) * unit : Number(value)));
  }
  protected _fault(value: unknown): string | false {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive === true && Number(value) <= 0 && "must be a positive number";
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
  protected _empty(): unknown {
    return false;
  }
  protected _cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
  protected _fault(): false {
    return false;
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
  protected _empty(): unknown {
    return {};
  }
  protected _cast(value: unknown): unknown {
    return deepClone(asData(value));
  }
  protected _fault(_value: unknown, _path: string): false {
    return false;
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
  }
  protected override _cast(value: unknown): Data {
    // Foundry reads the members of a model or any other instance that it is handed.
    const given: Data = typeof value === "object" ? { ...value } : {};
    const entries = Object.entries(this.fields).map(([key, field]) => [key, field.clean(given[key], given)] as const);
    return Object.fromEntries(entries.filter(([, cleaned]) => cleaned !== undefined));
  }
  protected override _fault(value: unknown, path: string): false {
    for (const [key, field] of Object.entries(this.fields)) field.validate(asData(value)[key], `${path}.${key}`);
    return false;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = element;
  }
  protected override _cast(value: unknown): Data {
    const entries = Object.entries(asData(value)).filter(([key]) => this.options.validateKey?.(key) !== false);
    return Object.fromEntries(entries.map(([key, inner]) => [key, this.element.clean(inner, {})]));
  }
  protected override _fault(value: unknown, path: string): false {
    for (const [key, inner] of Object.entries(asData(value))) this.element.validate(inner, `${path}.${key}`);
    return false;
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.element = element;
  }
  protected _empty(): unknown {
    return [];
  }
  /** `{0: x}`, which is what the key `list.0` expands to, replaces the whole array too. */
  protected _cast(value: unknown): unknown[] {
    const list: unknown[] = isData(value)
      ? Object.assign([], value)
      : value instanceof Set
        ? [...value]
        : [value].flat();
    return Array.from(list, (inner) => this.element.clean(inner, {}));
  }
  protected _fault(value: unknown, path: string): string | false {
    const { min = 0, max = Infinity } = this.options;
    const list: unknown[] = [value].flat();
    list.forEach((inner, index) => this.element.validate(inner, `${path}.${index}`));
    return (list.length < min || list.length > max) && `must have ${min} to ${max} elements`;
  }
}
