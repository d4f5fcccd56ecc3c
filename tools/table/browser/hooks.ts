import { strict } from "./strict.ts";

type Callback = (...args: unknown[]) => unknown;
interface Listener {
  id: number;
  callback: Callback;
  once: boolean;
}

const listeners = new Map<string, Listener[]>();
let lastId = 0;

/** Foundry carries on after an error in a system's code, and so does the table. Here it counts as uncaught. */
export function guarded(run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    return reportError(error);
  }
}

function on(hook: string, callback: Callback, { once = false } = {}): number {
  if (hook === "renderChatMessage") throw new Error("The renderChatMessage hook is deprecated.");
  listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, callback, once }]);
  return lastId;
}

function off(hook: string, which: number | Callback): void {
  const others = listeners.get(hook)?.filter(({ id, callback }) => id !== which && callback !== which);
  listeners.set(hook, others ?? []);
}

function run(hook: string, { id, callback, once }: Listener, args: unknown[]): unknown {
  if (once) off(hook, id);
  return guarded(() => callback(...args));
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook: string, callback: Callback): number => on(hook, callback, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean =>
    (listeners.get(hook) ?? []).every((listener) => run(hook, listener, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listeners.get(hook) ?? []) run(hook, listener, args);
    return true;
  },
});
