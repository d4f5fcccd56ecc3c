// A model states its data as a plain interface, and builds its schema from these functions. The compiler then checks
// that the two agree. No field rejects or clamps a value, since Foundry hides a document that fails validation.

export type Field<T> = foundry.data.fields.DataField<{ required: true }, T, T, T>;

export type Fields<Data> = { [Key in keyof Data]-?: Field<Data[Key]> };

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

// Foundry's types derive a field's value from its options, and give up on a generic element. So each function below
// states the value in its signature, and this is the one cast behind them.
const typed = <T>(field: foundry.data.fields.DataField.Any): Field<T> => field as Field<T>;

const REQUIRED = { required: true, nullable: false } as const;

export const string = (): Field<string> => typed(new StringField({ ...REQUIRED, blank: true, initial: "" }));

/** Rich text. Its path must also be listed under the type's `htmlFields` in system.json, for the server to clean it. */
export const html = (): Field<string> => typed(new HTMLField({ ...REQUIRED, blank: true, initial: "" }));

/** A member of a union of strings. Another value can still be stored by a macro, so readers need a fallback. */
export const union = <T extends string>(initial: NoInfer<T>): Field<T> =>
  typed(new StringField({ ...REQUIRED, blank: true, initial }));

export const number = (initial = 0): Field<number> => typed(new NumberField({ ...REQUIRED, initial }));

export const numberOrNull = (): Field<number | null> =>
  typed(new NumberField({ required: true, nullable: true, initial: null }));

export const boolean = (initial = false): Field<boolean> => typed(new BooleanField({ initial }));

export const array = <T>(element: Field<T>): Field<T[]> => typed(new ArrayField(element));

/**
 * An object with any keys. Two users who write different keys do not overwrite each other, as they would in an array.
 */
export const keyed = <T>(element: Field<T>): Field<Record<string, T>> => typed(new TypedObjectField(element));

export const schema = <T>(fields: Fields<T>): Field<T> => typed(new SchemaField(fields));
