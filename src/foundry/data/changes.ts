// Foundry redraws a sheet or card only when its own document changes. Ours also show other documents, so they listen
// here. A change is reported under a key: the uuid of an actor or item, or the index key of a chat message.

export type ChangeListener = (changedKeys: ReadonlySet<string>) => void;

/** The key of a change that can concern any window or card, such as a setting's. */
export const EVERYTHING = "*";

/** Changes are collected for this long, which lets a roll's card appear before any window is redrawn. */
const DEBOUNCE_MS = 10;

export const changeListeners = new Set<ChangeListener>();

let pendingKeys = new Set<string>();

function flush(): void {
  const changedKeys = pendingKeys;
  pendingKeys = new Set();
  for (const listener of changeListeners) listener(changedKeys);
}

export function reportChange(key = EVERYTHING): void {
  if (!pendingKeys.size) setTimeout(flush, DEBOUNCE_MS);
  pendingKeys.add(key);
}

export function watchDocuments(): void {
  for (const operation of ["create", "update", "delete"] as const) {
    Hooks.on(`${operation}Actor`, (actor: Actor.Implementation) => reportChange(actor.uuid));
    Hooks.on(`${operation}RollTable`, () => reportChange("tables"));
    Hooks.on(`${operation}Item`, (item: Item.Implementation) => {
      reportChange(item.uuid);
      if (item.actor) reportChange(item.actor.uuid);
    });
  }
  // An actor's items go with it, and no hook is called for them.
  Hooks.on("deleteActor", (actor: Actor.Implementation) => actor.items.forEach(({ uuid }) => reportChange(uuid)));
  Hooks.on("userConnected", () => reportChange());
}
