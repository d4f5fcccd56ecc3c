// A survivor's log is what has happened to them, in words. Cards and the story read it, and never the survivor's
// present name or traits. It is plain data, so it can be kept when the survivor is deleted.
import { byTime } from "../../rules/records.ts";
import { attemptOf, type Attempt } from "./attempts.ts";
import {
  readLedger,
  type Entry,
  type ForgetEntry,
  type PlaceInStory,
  type RestoreEntry,
  type StoredLedger,
} from "./entries.ts";
import { actionEntries, effectiveEntries, replayLedger, type LedgerState, type PushResult } from "./ledger.ts";
import type { Placement } from "./placement.ts";

/** A trait is forgotten, or is returned by the GM. */
export interface TraitEvent extends PlaceInStory {
  kind: "forget" | "restore";
  entryId: string;
  time: number;
  status: "inForce" | "undone" | "restored";
  survivorName: string;
  traitId: string;
  traitName: string;
  /** What the push was for. It is blank for a private one. */
  attempt: string;
  isLastTrait: boolean;
  memory: string;
  isTaken: boolean;
  /** The id of the push that took the trait, if one did. */
  pushId: string;
  isPrivate: boolean;
  /** False if it happened to the survivor of which this one is a copy. */
  isOwn: boolean;
}

/** How an action ended. One whose dice are still being placed has no result. */
export type ActionResult =
  | { status: "cancelled" }
  | {
      status: "confirmed";
      placement: Placement;
      inPart?: string[];
      outcome?: string;
      push: PushResult | null;
    };

export interface SurvivorLog {
  /** An event has the same key in a survivor's log and in those of its copies. */
  events: Record<string, TraitEvent>;
  /** By action id. */
  results: Record<string, ActionResult>;
  /** The actions that were taken in a journey, by id. Null stands for one that is private or not confirmed. */
  attempts: Record<string, Attempt | null>;
}

interface LogOwner {
  originId: string;
  rerollCount: number;
  traitIds: readonly string[];
}

function traitEvent(entry: ForgetEntry | RestoreEntry, state: LedgerState, originId: string): TraitEvent {
  const { kind, id, time, survivorName, traitId, traitName } = entry;
  const forgetting = state.forgettings.find((other) => other.entry === entry || other.restoredBy === entry);
  const isPrivate = !!forgetting?.push?.audience.length;
  const push = kind === "forget" ? forgetting?.push : null;
  // A trait may be chosen after play has moved on, but is told beside the push that took it.
  const { run, position } = push ?? entry;
  const isRestored = kind === "forget" && !!forgetting?.restoredBy;
  return {
    kind,
    entryId: id,
    time,
    status: forgetting ? (isRestored ? "restored" : "inForce") : "undone",
    survivorName,
    traitId,
    traitName,
    attempt: isPrivate ? "" : (forgetting?.push?.attempt ?? ""),
    isLastTrait: entry.kind === "forget" && entry.isLastTrait,
    memory: entry.kind === "forget" ? entry.memory : "",
    isTaken: entry.kind === "forget" && entry.isTaken,
    pushId: push?.id ?? "",
    run,
    position,
    isPrivate,
    isOwn: entry.originId === originId,
  };
}

function addCharacter(log: SurvivorLog, entries: readonly Entry[], isCurrent: boolean, owner: LogOwner): void {
  const state = replayLedger(entries, owner.traitIds);
  const effective = new Set(effectiveEntries(entries));
  for (const action of actionEntries(entries)) {
    const { id, order, placement, inPart, outcome, run, audience } = action;
    if (run) log.attempts[id] = order && effective.has(action) && !audience.length ? attemptOf(action) : null;
    // An action that was unfinished when the character was replaced can never be finished.
    if (!effective.has(action) || (!order && !isCurrent)) log.results[id] = { status: "cancelled" };
    else if (order)
      log.results[id] = {
        status: "confirmed",
        placement,
        inPart,
        outcome,
        push: state.pushes.get(id) ?? null,
      };
  }

  let time = 0;
  for (const entry of entries.toSorted((a, b) => a.order - b.order || byTime(a, b))) {
    if (entry.kind !== "forget" && entry.kind !== "restore") continue;
    // The story is sorted by time, which must agree with the ledger's order whatever the users' clocks said.
    time = Math.max(time + 1, entry.time);
    // Version 0.1.0 gave the same ids to the entries of different survivors, so the key holds the time too.
    log.events[`${entry.id}-${entry.time}`] = { ...traitEvent(entry, state, owner.originId), time };
  }
}

/** Gives the log of every character that has been played on one actor. */
export function logOf(entries: readonly Entry[], owner: LogOwner): SurvivorLog {
  const log: SurvivorLog = { events: {}, results: {}, attempts: {} };
  for (const count of new Set(entries.map(({ rerollCount }) => rerollCount))) {
    const own = entries.filter(({ rerollCount }) => rerollCount === count);
    addCharacter(log, own, count === owner.rerollCount, owner);
  }
  return log;
}

function mergeEvents(older: SurvivorLog["events"], newer: SurvivorLog["events"]): SurvivorLog["events"] {
  const paidPushes = new Set(Object.values(newer).map(({ pushId }) => pushId));
  const events = { ...older, ...newer };
  for (const [key, old] of Object.entries(older)) {
    const event = newer[key];
    // A restored backup names no runs, but what it holds still happened where it did.
    if (event && !event.run && old.run) events[key] = { ...event, run: old.run };
    // A backup can also be owed a trait again. One push takes one trait, so the later choice replaces the earlier.
    if (!event && old.pushId && paidPushes.has(old.pushId)) events[key] = { ...old, status: "undone" };
  }
  return events;
}

export const mergeLogs = (older: SurvivorLog | undefined, newer: SurvivorLog | undefined): SurvivorLog => ({
  events: mergeEvents(older?.events ?? {}, newer?.events ?? {}),
  results: { ...older?.results, ...newer?.results },
  attempts: { ...older?.attempts, ...newer?.attempts },
});

export interface ReplacedLedger {
  ledger: StoredLedger;
  rerollCount: number;
  traitIds: string[];
}

/** Adds to a survivor's log what the ledgers before the present one held. `entryIds` are those of the present one. */
export function withReplaced(
  log: SurvivorLog,
  replaced: readonly ReplacedLedger[],
  originId: string,
  entryIds: readonly string[],
): SurvivorLog {
  if (!replaced.length) return log;
  const logs = replaced.map(({ ledger, ...owner }) => logOf(readLedger(ledger), { ...owner, originId }));
  const earlier = logs.reduce((older, newer) => mergeLogs(older, newer));
  // An action that had ended may be unfinished in the backup.
  for (const id of entryIds) delete earlier.results[id];
  return mergeLogs(earlier, log);
}

/**
 * Gives the events that the story tells, oldest first, and each once however many copies hold it. If the survivor to
 * whom it happened is among the logs, theirs decides whether it is undone or private.
 */
export function storyEvents(logs: readonly SurvivorLog[]): (TraitEvent & { id: string })[] {
  const versions = new Map<string, TraitEvent[]>();
  for (const [key, event] of logs.flatMap(({ events }) => Object.entries(events))) {
    versions.set(key, [...(versions.get(key) ?? []), event]);
  }
  const told = [...versions].flatMap(([id, all]) => {
    const deciding = all.some(({ isOwn }) => isOwn) ? all.filter(({ isOwn }) => isOwn) : all;
    // Copies made under 0.1.0 each hold the event under their own name. "Mara" sorts before "Mara (Copy)".
    const [event] = deciding
      .filter(({ status, isPrivate, traitName }) => status !== "undone" && !isPrivate && traitName)
      .sort((a, b) => a.survivorName.localeCompare(b.survivorName) || a.traitName.localeCompare(b.traitName));
    return event ? [{ ...event, id }] : [];
  });
  return told.sort(byTime);
}
