/** A fault in a file that somebody can mend. Its message is shown without a stack. */
export class SourceError extends Error {}

/** Runs `work`, and puts `place` in front of any fault that it finds. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof SourceError) throw new SourceError(`${place}: ${error.message}`);
    throw error;
  }
}

/** Returns the value, typed, or throws a `SourceError` that says what was expected. */
export type Shape<T> = (value: unknown) => T;
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function describe(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (isFields(value)) return "an object";
  const written = JSON.stringify(value);
  return written.length > 60 ? `${written.slice(0, 60)}…` : written;
}

export const expecting =
  <T>(what: string, test: (value: unknown) => value is T): Shape<T> =>
  (value) => {
    if (test(value)) return value;
    throw new SourceError(`expected ${what}, found ${describe(value)}`);
  };

export const text = expecting("text", (value) => typeof value === "string");
export const flag = expecting("true or false", (value) => typeof value === "boolean");
export const whole = expecting("a whole number", (value): value is number => Number.isSafeInteger(value));
export const number = expecting("a number", (value): value is number => Number.isFinite(value));
export const fields = expecting("an object", isFields);
const anyList = expecting("a list", (value): value is unknown[] => Array.isArray(value));

export const matching = (what: string, pattern: RegExp): Shape<string> =>
  expecting(what, (value): value is string => typeof value === "string" && pattern.test(value));

export const oneOf = <const T extends string | number>(...choices: T[]): Shape<T> =>
  expecting(choices.join(" or "), (value): value is T => choices.some((choice) => choice === value));

export const optional =
  <T>(shape: Shape<T>): Shape<T | undefined> =>
  (value) =>
    value === undefined ? undefined : shape(value);

export const nullable =
  <T>(shape: Shape<T>): Shape<T | null> =>
  (value) =>
    value === null ? null : shape(value);

/** A list, which may be left out when empty. A faulty entry is called by its name if it has one. */
export const list =
  <T>(shape: Shape<T>): Shape<T[]> =>
  (value) =>
    anyList(value === undefined ? [] : value).map((entry, index) =>
      within(isFields(entry) && entry.name ? describe(entry.name) : `entry ${index + 1}`, () => shape(entry)),
    );

/** An object with keys of its own choosing. */
export const keyed =
  <T>(shape: Shape<T>): Shape<Record<string, T>> =>
  (value) =>
    Object.fromEntries(Object.entries(fields(value)).map(([key, entry]) => [key, within(key, () => shape(entry))]));

/** An object with these fields and no others: Foundry would drop a misspelt one without a word. */
export const record =
  <S extends Record<string, Shape<unknown>>>(shapes: S): Shape<{ [K in keyof S]: ReturnType<S[K]> }> =>
  (value) => {
    const given = fields(value);
    const stranger = Object.keys(given).find((key) => !Object.hasOwn(shapes, key));
    if (stranger !== undefined) {
      throw new SourceError(`unknown field ${describe(stranger)} (known: ${Object.keys(shapes).join(", ")})`);
    }
    const checked = Object.entries(shapes).map(([key, shape]) => [key, within(key, () => shape(given[key]))] as const);
    // Object.fromEntries forgets which key holds which type.
    return Object.fromEntries(checked.filter(([, entry]) => entry !== undefined)) as {
      [K in keyof S]: ReturnType<S[K]>;
    };
  };

/** A record whose fields may each be left out. */
export const partial = (shapes: Record<string, Shape<unknown>>): Shape<Fields> =>
  record(Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, optional(shape)])));
