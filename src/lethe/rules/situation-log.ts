// A situation's log is what every player may know of it: the public attempts, and the traits that went or came back.
import { withIds } from "../../rules/records.ts";
import type { Attempt } from "./attempts.ts";
import { storyEvents, type SurvivorLog, type TraitEvent } from "./log.ts";

export interface LogEntry extends Omit<Attempt, "run"> {
  kind: "attempt" | "forget" | "take" | "restore";
  traitNames: string[];
  outcome: string;
  traitName: string;
  memory: string;
  isLastTrait: boolean;
}

/** By the id of an action, or the key of a trait's event. */
export type SituationLog = Record<string, LogEntry>;

export function entryOfAttempt(made: Attempt): LogEntry {
  const { position, survivorName, attempt, traitNames = [], threats, outcome = "", cost } = made;
  return {
    kind: "attempt",
    position,
    survivorName,
    attempt,
    traitNames,
    threats,
    outcome,
    cost,
    traitName: "",
    memory: "",
    isLastTrait: false,
  };
}

export function entryOfEvent(event: TraitEvent): LogEntry {
  const { position, survivorName, attempt, traitName, memory, isLastTrait } = event;
  const kind = event.isTaken ? "take" : event.kind;
  const ofAttempt = entryOfAttempt({ run: "", position, survivorName, attempt, threats: [], cost: 0 });
  return { ...ofAttempt, kind, traitName, memory, isLastTrait };
}

/** What the survivors' logs hold of the journeys. */
export interface PlayRecord {
  /** What is to be told, by run. */
  told: ReadonlyMap<string, SituationLog>;
  /** The keys of all that the logs know of, including what is undone or private. */
  knownKeys: ReadonlySet<string>;
}

export function playRecord(logs: readonly SurvivorLog[]): PlayRecord {
  const told = new Map<string, SituationLog>();
  const add = (run: string, key: string, entry: LogEntry): unknown =>
    run && told.set(run, Object.assign(told.get(run) ?? {}, { [key]: entry }));
  const attempts = logs.flatMap((log) => Object.entries(log.attempts));
  for (const [id, attempt] of attempts) if (attempt) add(attempt.run, id, entryOfAttempt(attempt));
  for (const event of storyEvents(logs)) add(event.run, event.id, entryOfEvent(event));
  const events = logs.flatMap((log) => Object.entries(log.events)).filter(([, { run }]) => run);
  return { told, knownKeys: new Set([...attempts, ...events].map(([key]) => key)) };
}

/**
 * Joins what is written on a situation with what the survivors hold of its run. Theirs decides, since an action can be
 * finished, undone or concealed after play has moved on. Both are in the words of the time.
 */
export function completeLog(written: SituationLog, run: string, { told, knownKeys }: PlayRecord): SituationLog {
  if (!run) return written;
  const live = told.get(run);
  const toldElsewhere = (key: string): boolean => [...told.values()].some((log) => key in log);
  // A copy that is reopened has a run of its own, and keeps the past that it shares with the original.
  const kept = Object.entries(written).filter(([key]) => !knownKeys.has(key) || toldElsewhere(key));
  return { ...Object.fromEntries(kept), ...live };
}

/** A forgetting has the position of its push, and is told after it. */
export function inStoryOrder(log: SituationLog): (LogEntry & { id: string })[] {
  const rank = ({ kind }: LogEntry): number => Number(kind !== "attempt");
  return withIds(log).sort((a, b) => a.position - b.position || rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
}
