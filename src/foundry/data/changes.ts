// Foundry redraws a sheet or card only when its own document changes. Ours also show other documents, so they listen
// here. A change is reported under a key: the uuid of an actor or item, a `partKey`, or a chat message's index key.
import { ActorModel } from "./model.ts";

export type ChangeListener = (changedKeys: ReadonlySet<string>) => void;

/** The key of a change that can concern any window or card, such as a setting's. */
export const EVERYTHING = "*";

/** A roll's card arrives just after its record. Waiting for it, at most this long, lets it appear first, and spares a second redraw. */
const ROLL_DELAY_MS = 10;

export const changeListeners = new Set<ChangeListener>();

let pendingKeys = new Set<string>();

function flush(): void {
  if (!pendingKeys.size) return;
  const changedKeys = pendingKeys;
  pendingKeys = new Set();
  for (const listener of changeListeners) listener(changedKeys);
}

export function reportChange(key = EVERYTHING, delay = 0): void {
  if (!pendingKeys.size) setTimeout(flush, delay);
  pendingKeys.add(key);
}

/** Ends the wait for a roll's card. */
export const reportCard = (): void => void setTimeout(flush);

/** The key of one of an actor's `partsOnCards`. */
export const partKey = (actorUuid: string, part: string): string => `${actorUuid} ${part}`;

/** Each actor's parts as they were after its last change, as JSON. */
const knownParts = new WeakMap<Actor.Implementation, Map<string, string>>();

function rememberParts(actor: Actor.Implementation): Map<string, string> {
  const { system }: { system: unknown } = actor;
  const parts = Object.entries(system instanceof ActorModel ? system.partsOnCards() : {});
  const known = new Map(parts.map(([part, value]) => [part, JSON.stringify(value)]));
  knownParts.set(actor, known);
  return known;
}

function reportActor(actor: Actor.Implementation, isRoll = false): void {
  reportChange(actor.uuid, isRoll ? ROLL_DELAY_MS : 0);
  const before = knownParts.get(actor) ?? new Map<string, string>();
  const after = rememberParts(actor);
  for (const part of new Set([...before.keys(), ...after.keys()])) {
    if (before.get(part) !== after.get(part)) reportChange(partKey(actor.uuid, part));
  }
}

/** A change to one of these redraws every card. `items` is here because Import Data calls no hook for each item. */
const SHOWN_ANYWHERE = ["name", "ownership", "items"];

export function watchDocuments(): void {
  Hooks.once("ready", () => game.actors.forEach(rememberParts));
  for (const operation of ["create", "update", "delete"] as const) {
    Hooks.on(`${operation}Actor`, (actor: Actor.Implementation, changes: object, options: unknown) => {
      reportActor(actor, "writeId" in Object(options));
      if (operation !== "update" || SHOWN_ANYWHERE.some((field) => field in changes)) reportChange();
    });
    Hooks.on(`${operation}RollTable`, () => reportChange("tables"));
    Hooks.on(`${operation}Item`, (item: Item.Implementation) => {
      reportChange(item.uuid);
      if (item.actor) reportActor(item.actor);
    });
  }
  Hooks.on("userConnected", () => reportChange());
}
