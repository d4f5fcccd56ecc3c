// Checks data against a zod schema, and words the first fault for the author of the file.
import * as z from "zod";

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

export const fields = z.record(z.string(), z.unknown());
export type Fields = z.infer<typeof fields>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function describe(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (isFields(value)) return "an object";
  const written = JSON.stringify(value);
  return written.length > 60 ? `${written.slice(0, 60)}…` : written;
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** Makes a schema's error message, for its `error` option. */
export const expected =
  (what: string) =>
  ({ input }: { input?: unknown }): string =>
    `expected ${what}, found ${describe(input)}`;

export const whole = z.int({ error: expected("a whole number") });

export const matching = (what: string, pattern: RegExp): z.ZodString =>
  z.string({ error: expected(what) }).regex(pattern);

function message(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type") return expected(TYPE_NAMES[issue.expected] ?? issue.expected)(issue);
  if (issue.code === "invalid_value") return expected(issue.values.join(" or "))(issue);
  if (issue.code === "invalid_union" && Array.isArray(issue.options) && isFields(issue.input)) {
    return expected(issue.options.join(" or "))({ input: issue.input[issue.discriminator ?? ""] });
  }
  if (issue.code === "unrecognized_keys" && issue.inst instanceof z.ZodObject) {
    return `unknown field ${describe(issue.keys[0])} (known: ${Object.keys(issue.inst.shape).join(", ")})`;
  }
  return undefined;
}

/** Names each step of a path. An entry of a list is called by its name if it has one. */
function places(value: unknown, [key, ...rest]: PropertyKey[]): string[] {
  if (key === undefined) return [];
  const child: unknown = value instanceof Object ? Reflect.get(value, key) : undefined;
  if (typeof key !== "number") return [String(key), ...places(child, rest)];
  return [isFields(child) && child.name ? describe(child.name) : `entry ${key + 1}`, ...places(child, rest)];
}

/** Gives the faults of a union's form if the value has the type and the field names of that form alone. */
function causes(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const typed = issue.errors.filter((form) => !form.some(({ code, path }) => code === "invalid_type" && !path.length));
  const [form, other] = typed.length > 1 ? typed.filter((issues) => !issues.some(isUnknownField)) : typed;
  return form && !other ? form.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

const isUnknownField = ({ code }: z.core.$ZodIssue): boolean => code === "unrecognized_keys";

/** Returns the value, typed, or throws a `SourceError` that names the place and the cause. */
export function check<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: message });
  if (result.success) return result.data;
  // A misspelt field is also a missing one, and the misspelling is the cause.
  const issues = result.error.issues.flatMap(causes);
  const issue = issues.find(isUnknownField) ?? issues[0];
  throw new SourceError([...places(value, issue?.path ?? []), issue?.message].join(": "));
}
