// Fields that never reject or clamp: the rules guide play, and must not make stored data invalid.

export type Field<T> = foundry.data.fields.DataField<{ required: true }, T, T, T>;

export type Fields<Data> = { [Key in keyof Data]: Field<Data[Key]> };

const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

// Each model states its data as a plain interface, and these functions vouch for the field that holds each type.
const holding = <T>(field: object): Field<T> => field as Field<T>;

const always = { required: true, nullable: false } as const;

export const text = <T extends string = string>(initial = ""): Field<T> =>
  holding(new StringField({ ...always, blank: true, initial }));

export const number = (initial = 0): Field<number> => holding(new NumberField({ ...always, initial }));

export const numberOrNull = (): Field<number | null> =>
  holding(new NumberField({ required: true, nullable: true, initial: null }));

export const flag = (initial = false): Field<boolean> => holding(new BooleanField({ initial }));

export const list = <T>(element: Field<T>): Field<T[]> => holding(new ArrayField(element));

export const keyed = <T>(element: Field<T>): Field<Record<string, T>> => holding(new TypedObjectField(element));

export const group = <T>(fields: Fields<T>): Field<T> => holding(new SchemaField(fields));
