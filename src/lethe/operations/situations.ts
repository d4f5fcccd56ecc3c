// What this game adds to starting, ending, reopening and putting back a situation.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { cardMessage } from "../../foundry/chat/post.ts";
import { unsortedActorsOf } from "../../foundry/data/documents.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Lifecycle } from "../../story/lifecycle.ts";
import { inPlay } from "../../story/operations/queue.ts";
import type { Journey } from "../models/journey.ts";
import { allLogs } from "../models/logs.ts";
import type { Situation } from "../models/situation.ts";
import { effectiveEntries } from "../rules/ledger.ts";
import { completeLog, playRecord } from "../rules/situation-log.ts";

/** The card that starts a situation has its run for a key. This is the key of the card that ends it. */
const endCardKey = ({ system }: Situation): string => `${system.run}-end`;

/** Writes onto the latest situation what has happened in it, as play moves on. The caller holds the queue. */
export async function writeLatestLog({ system }: Journey): Promise<void> {
  const latest = system.latestStep?.system;
  const log = latest && completeLog(latest.log, latest.run, playRecord(allLogs()));
  if (log && Object.keys(log).length) await latest.save({ log });
}

/** Whether anything that counts has happened in it, in public or in private. */
export function isUnderWay({ system: { run, log } }: Situation): boolean {
  const entries = unsortedActorsOf("survivor").flatMap(({ system }) => effectiveEntries(system.entries));
  const hasAction = entries.some((entry) => entry.run === run && entry.kind === "action");
  return hasAction || Object.keys(completeLog(log, run, playRecord(allLogs()))).length > 0;
}

export const SITUATION_LIFECYCLE: Lifecycle<Journey, Situation> = {
  untitled: (number) => localize("Situation.numbered", { number }),
  // A survivor who leaves the party keeps their ledger, so nothing of theirs needs writing down.
  async writeLogs(journey, survivorId) {
    if (!survivorId) await writeLatestLog(journey);
  },
  start(journey, { name }, { run: key, number, framingHtml }) {
    const contentNote = number === 1 ? journey.system.contentNote : "";
    const card = { key, journeyUuid: journey.uuid, name, number, contentNote, framingHtml };
    return { system: {}, card: cardMessage("situation", { ...card, hasEnded: false, summary: "" }) };
  },
  // Without a summary, a situation that has ended before keeps the one from then.
  end: (situation, summary = situation.system.summary) => ({ summary }),
  endCard(situation, summary) {
    const { name, parent, system } = situation;
    const card = { key: endCardKey(situation), journeyUuid: parent?.uuid ?? "", name, number: system.number, summary };
    return summary ? cardMessage("situation", { ...card, hasEnded: true, contentNote: "", framingHtml: "" }) : null;
  },
  endCardKey,
  async reopen(_journey, situation) {
    for (const card of findMessages(endCardKey(situation))) await deleteDocument(card);
    return {};
  },
  reopenedNotice: "reopenedSituation",
  isUnderWay,
  underWayRefusal: "situationUnderWay",
  putBack: ({ system }) => ({ log: deleteKeys(Object.keys(system.log)) }),
};

/** Sets whether a consequence outlasts its situation. The story tells it either way. */
export const keepConsequence = (journey: Journey, id: string, isKept: boolean): Promise<void> =>
  inPlay(journey, () => journey.system.save({ kept: { [id]: isKept } }));
