// Starting and ending situations, and taking either back.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { findMessages } from "../../foundry/chat/message-index.ts";
import { cardMessage, noticeMessage, noticeText, type NewMessage } from "../../foundry/chat/post.ts";
import { itemById, unsortedActorsOf, versionOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { awaitCreated, createItem, deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { htmlForCard } from "../../foundry/rich-text/html.ts";
import { listOf, optionalLine, optionalText, requiredLine, sameName } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { moveAssetEventsBack } from "../../story/operations/assets.ts";
import { startUnlessEnded } from "../../story/operations/late-start.ts";
import { nextPosition, positionBeforeAll } from "../../story/rules/order.ts";
import type { Journey } from "../models/journey.ts";
import { allLogs } from "../models/logs.ts";
import { allPlayedSituations, endCardKey, journeyInPlay, nextJourney, unusedKey } from "../models/runs.ts";
import type { Situation } from "../models/situation.ts";
import { effectiveEntries } from "../rules/ledger.ts";
import { distinctThreats } from "../rules/pool.ts";
import { completeLog, playRecord } from "../rules/situation-log.ts";
import { MAX_READY_THREATS } from "../rules/threats.ts";
import { completeParty } from "./party.ts";
import { manage } from "./queue.ts";

export interface NewSituation {
  name?: string;
  threats?: readonly string[];
}

const nextNumber = ({ system }: Journey): number => (system.latestSituation?.system.number ?? 0) + 1;

const nextOpening = (): number => nextPosition(allPlayedSituations().map(({ system }) => system.openingOrder));

function requireNothingOpen(journey: Journey): void {
  if (journey.system.ending.isDeclared) refuse("journeyEnded", { name: journey.name });
  const open = journeyInPlay()?.system.openSituation;
  if (open) refuse("sceneOpen", { name: open.name });
}

function notice(key: "reopenedSituation" | "putBack", situation: Situation): NewMessage {
  const event = [situation.system.run, ...versionOf(situation)];
  return noticeMessage("lethe", noticeText(key, { name: situation.name }), event);
}

/** Writes onto the latest situation what has happened in it, as play moves on. The caller holds the queue. */
export async function writeLatestLog({ system }: Journey): Promise<void> {
  const latest = system.latestSituation?.system;
  const log = latest && completeLog(latest.log, latest.run, playRecord(allLogs()));
  if (log && Object.keys(log).length) await latest.save({ log });
}

async function writeStart(journey: Journey, situation: Situation): Promise<void> {
  await completeParty(journey);
  await writeLatestLog(journey);
  const framingHtml = await htmlForCard(situation.system.description);
  // Another GM may have started something while those two were being saved.
  if (situation.system.status !== "prepared") return;
  requireNothingOpen(journey);
  const [run, number] = [unusedKey(situation), nextNumber(journey)];
  const open = (): Promise<unknown> =>
    situation.system.save({ status: "open", run, number, openingOrder: nextOpening() });
  await saveAndAnnounce(
    () => startUnlessEnded(situation.uuid, open),
    hasValue(situation, "run", run),
    cardMessage("situation", {
      key: run,
      journeyUuid: journey.uuid,
      name: situation.name,
      number,
      contentNote: number === 1 ? journey.system.contentNote : "",
      framingHtml,
      hasEnded: false,
      summary: "",
    }),
  );
}

export function startSituation(journey: Journey, situation: Situation): Promise<void> {
  return manage(journey, async () => {
    if (situation.system.status !== "prepared") return;
    requireNothingOpen(journey);
    await writeStart(journey, situation);
  });
}

function journeyForMacro(): Promise<Journey> {
  return enqueue("lethe", async () => {
    if (!nextJourney()) await awaitCreated(Actor.create({ type: "journey", name: localize("Journey.untitled") }));
    return nextJourney() ?? refuse("notSaved");
  });
}

/** Starts a situation that was not prepared. Without a journey, it joins the next one, which is made if need be. */
export async function startNewSituation(options: NewSituation, given?: Journey): Promise<Situation> {
  requireGM();
  const title = optionalLine(options.name);
  const names = distinctThreats(
    Array.from(listOf(options.threats, "threats"), (text) => requiredLine(text, "blankThreat")),
  );
  if (names.length > MAX_READY_THREATS) refuse("tooManyReadyThreats", { limit: MAX_READY_THREATS });
  const journey = given ?? (await journeyForMacro());
  return manage(journey, async () => {
    requireNothingOpen(journey);
    const number = nextNumber(journey);
    const name = title || localize("Situation.numbered", { number });
    // A second GM, or a second try, finds the item that the first made. One that has been put to other use is left.
    const isOther = (other?: Situation): boolean =>
      !!other && (other.system.status !== "prepared" || !sameName(other.name, name));
    let _id = derivedId(name, number, ...names);
    while (isOther(itemById(journey, "situation", _id))) _id = derivedId(_id);
    const threats = Object.fromEntries(
      names.map((text, sort) => [derivedId(text, sort), { name: text, inPart: "", sort }]),
    );
    await createItem(journey, { _id, type: "situation", name, system: { threats } });
    const situation = itemById(journey, "situation", _id) ?? refuse("notSaved");
    await writeStart(journey, situation);
    return situation;
  });
}

/** Without a summary, a situation that has ended before keeps the one from then. */
export function endSituation(journey: Journey, text?: string): Promise<void> {
  return manage(journey, async () => {
    const situation = journey.system.openSituation;
    if (!situation) return;
    const { run, number, summary: earlier } = situation.system;
    const summary = text === undefined ? earlier : optionalText(text).trim();
    const card = { journeyUuid: journey.uuid, name: situation.name, number, contentNote: "", framingHtml: "", summary };
    await saveAndAnnounce(
      () => situation.system.save({ status: "ended", ...(summary !== earlier && { summary }) }),
      hasValue(situation, "status", "ended"),
      cardMessage("situation", { ...card, key: endCardKey(run), hasEnded: true }),
    );
  });
}

export function endOpenSituation(summary?: string): Promise<void> {
  requireGM();
  const journey = journeyInPlay();
  return journey?.system.openSituation ? endSituation(journey, summary) : refuse("noSituation");
}

export function rewriteSummary(situation: Situation, text: string): Promise<void> {
  return enqueue("lethe", async () => {
    requireGM();
    const summary = optionalText(text, situation.system.summary).trim();
    // The card comes first, so that a situation that has the new words never has a card with the old ones.
    for (const card of findMessages(endCardKey(situation.system.run)))
      await updateDocument(card, { system: { summary } });
    await situation.system.save({ summary });
  });
}

export function reopenSituation(journey: Journey): Promise<void> {
  return manage(journey, async () => {
    const situation = journey.system.latestSituation;
    if (!situation || journey.system.openSituation) return;
    requireNothingOpen(journey);
    const run = situation.system.run || unusedKey(situation);
    // The card goes first, so that an interrupted reopening can be tried again.
    for (const card of findMessages(endCardKey(run))) await deleteDocument(card);
    await saveAndAnnounce(
      () => situation.system.save({ status: "open", run, openingOrder: nextOpening() }),
      hasValue(situation, "status", "open"),
      notice("reopenedSituation", situation),
    );
  });
}

/** Whether anything that counts has happened in it, in public or in private. */
export function isUnderWay({ system: { run, log } }: Situation): boolean {
  const entries = unsortedActorsOf("survivor").flatMap(({ system }) => effectiveEntries(system.entries));
  const hasAction = entries.some((entry) => entry.run === run && entry.kind === "action");
  return hasAction || Object.keys(completeLog(log, run, playRecord(allLogs()))).length > 0;
}

/** Returns the open situation to the top of the plan. */
export function putBack(journey: Journey): Promise<void> {
  return manage(journey, async () => {
    const situation = journey.system.openSituation;
    if (!situation) return;
    if (isUnderWay(situation)) refuse("situationUnderWay");
    await moveAssetEventsBack(journey, situation);
    const sort = positionBeforeAll(
      journey.system.preparedSituations.map((other) => other.sort),
      situation.sort,
    );
    const system = {
      status: "prepared",
      run: "",
      number: 0,
      openingOrder: 0,
      log: deleteKeys(Object.keys(situation.system.log)),
    };
    await saveAndAnnounce(
      () => updateDocument(situation, { sort, system }),
      hasValue(situation, "status", "prepared"),
      notice("putBack", situation),
    );
  });
}
