/** Plain data, and the ways in which Foundry copies, expands and merges it. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

/** Copies arrays and plain objects. Instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  // Both casts: a copy has the shape of its original.
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as T;
}

function childOf(parent: Data, key: string): Data {
  const child = Object.hasOwn(parent, key) ? parent[key] : undefined;
  return isData(child) ? child : (parent[key] = {});
}

/** `{"a.b": 1}` becomes `{a: {b: 1}}`, at every depth and inside arrays. */
export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isData(value) ? expandObject(value) : value;
  const result: Data = {};
  for (const [path, value] of Object.entries(data)) {
    const keys = path.split(".");
    if (keys.includes("__proto__")) continue;
    const last = keys.pop() ?? path;
    keys.reduce(childOf, result)[last] = expand(value);
  }
  return result;
}

export function getProperty(root: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null && key in value ? Reflect.get(value, key) : undefined;
  return path.split(".").reduce(step, root);
}

/** Merges objects key by key and replaces arrays whole. `-=key` deletes a key and `==key` replaces its value. */
export function applyChange(target: Data, change: Data): Data {
  for (const [marked, value] of Object.entries(change)) {
    const key = marked.replace(/^[-=]=/, "");
    if (key === "__proto__" || value === undefined) continue;
    if (key !== marked) delete target[key];
    if (marked.startsWith("-=")) continue;
    if (isData(value)) applyChange(childOf(target, key), value);
    else target[key] = deepClone(value);
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: { inplace?: boolean } = {}): Data {
  const unknown = Object.keys(options).find((option) => option !== "inplace");
  if (unknown) throw new Error(`The practice table's mergeObject has no option "${unknown}".`);
  return applyChange(options.inplace === false ? deepClone(original) : original, expandObject(other));
}

/**
 * The least change that turns `before` into `after`. With `resend`, what was `asked` for goes in even if it is equal.
 */
export function difference(before: Data, after: Data, asked: Data, resend: boolean): Data {
  const change: Data = {};
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) change[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (Object.hasOwn(asked, `==${key}`)) change[`==${key}`] = value;
    else if (isData(old) && isData(value)) {
      const inner = difference(old, value, asData(asked[key]), resend);
      if (Object.keys(inner).length > 0) change[key] = inner;
    } else if (JSON.stringify(old) !== JSON.stringify(value) || (resend && key in asked)) change[key] = value;
  }
  return change;
}
