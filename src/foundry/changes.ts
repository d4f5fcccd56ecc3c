/** Told which subjects changed, after a burst of changes has passed. */
export type Watcher = (subjects: ReadonlySet<string>) => void;

/** The subject that concerns every window and card. */
export const EVERYTHING = "*";

/** Long enough for a roll's card, which follows its record, to be shown before any window is redrawn. */
const BURST_MS = 10;

export const watchers = new Set<Watcher>();

let subjects = new Set<string>();

/** Reports a change to a subject: the uuid of an actor or item, or whatever cards are filed under. */
export function changed(subject = EVERYTHING): void {
  if (!subjects.size) {
    // By then Foundry has redrawn the changed document's own sheet, which so need not be drawn twice.
    setTimeout(() => {
      const burst = subjects;
      subjects = new Set();
      for (const watcher of watchers) watcher(burst);
    }, BURST_MS);
  }
  subjects.add(subject);
}

export function watchDocuments(): void {
  for (const operation of ["create", "update", "delete"] as const) {
    Hooks.on(`${operation}Actor`, (actor: Actor.Implementation) => changed(actor.uuid));
    Hooks.on(`${operation}Item`, (item: Item.Implementation) => {
      changed(item.uuid);
      if (item.actor) changed(item.actor.uuid);
    });
  }
  Hooks.on("userConnected", () => changed());
}
