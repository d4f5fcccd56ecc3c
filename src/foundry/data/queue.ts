const queues = new Map<string, Promise<unknown>>();

/** Runs this client's operations with the same key one at a time, so that each reads what the last one wrote. */
export function enqueue<T>(key: string, operation: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(operation, operation);
  queues.set(key, result);
  return result;
}
