// Starting, ending, reopening and putting back a step, for both games.
//
// Each takes `seen`, the `positionOf` the story when the GM clicked, and is refused if play has moved on from there.
// A macro gives none, and acts on the story as it then is. The write that sets the step's final status comes last, so
// an operation that is cut off finishes on the next click.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { findMessages } from "../../foundry/chat/message-index.ts";
import { noticeMessage, noticeText, postOnce } from "../../foundry/chat/post.ts";
import { idOf, versionOf } from "../../foundry/data/documents.ts";
import { allPlayers } from "../../foundry/data/permissions.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { htmlForCard } from "../../foundry/rich-text/html.ts";
import { optionalLine, optionalText } from "../../rules/input.ts";
import { derivedId } from "../../rules/records.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { gameById, gameOfStory } from "../game.ts";
import { backdropToKeep } from "../models/backdrops.ts";
import { storiesOf } from "../models/current.ts";
import { rolledHtml, rollField } from "../models/kept-rolls.ts";
import { freeCharacters, partyAtNextStart, thosePresent } from "../models/party.ts";
import { isStep, storedStatus, type Opening, type Step } from "../models/step.ts";
import { isStory, type Story } from "../models/story.ts";
import { listAssets } from "../rules/assets.ts";
import { nextPosition } from "../rules/order.ts";
import { moveAssetEventsBack } from "./assets.ts";
import { Guard } from "./guard.ts";
import { giveSeats } from "./party.ts";
import { passageCards } from "./passages.ts";
import { asGM, inPlay } from "./queue.ts";
import { moveWordsBack } from "./words.ts";

/** A step that was not prepared. Without a name, it goes by its number. */
export interface NewStep {
  name?: string | undefined;
  system?: Record<string, unknown>;
}

/** Gives the game's open or paused step. A copy's paused step does not count, since it was never opened here. */
function stepInPlay(story: Story, except?: Step): Step | undefined {
  const isInPlay = ({ system: { status, openingOrder } }: Step): boolean =>
    status === "open" || (status === "paused" && openingOrder > 0);
  return storiesOf(story.type)
    .flatMap(({ system }: Story) => system.latestStep ?? [])
    .find((step) => step !== except && isInPlay(step));
}

const refuseFor = ({ name, system }: Step): never =>
  refuse(system.status === "open" ? "sceneOpen" : "scenePaused", { name });

function requireNoStepInPlay(story: Story, except?: Step): void {
  const rival = stepInPlay(story, except);
  if (rival) refuseFor(rival);
}

/** Gives where play stands in a story. Every start, end, reopening and putting back changes it. */
export function positionOf(story: Story): string {
  const { latestStep: step, hasEnded, playedSteps } = story.system;
  const { run, openingOrder } = step?.system ?? {};
  const rival = stepInPlay(story, step);
  return [playedSteps.length, step && storedStatus(step), run, openingOrder, hasEnded, rival?.uuid].join();
}

/** Runs a GM's operation that is meant only for the position that they saw. */
export function atPosition<T>(story: Story, seen: string | undefined, move: (guard: Guard) => Promise<T>): Promise<T> {
  return inPlay(story, async () => {
    const guard = new Guard(() => positionOf(story), seen);
    await guard.check();
    return move(guard);
  });
}

export const nextOpeningOrder = (story: Story): number =>
  nextPosition(storiesOf(story.type).map(({ system }: Story) => system.latestStep?.system.openingOrder ?? 0));

/**
 * Two GMs who click at once derive the same run, so the later write changes nothing that a roll could read. The chat
 * log is among the causes because an adventure that is imported again can have the same ids and times.
 */
const newRun = (story: Story, step?: Step): string =>
  derivedId(...versionOf(story), ...versionOf(step ?? story), game.messages.contents.at(-1)?.id ?? "");

function unsavedStep(story: Story, { name, system = {} }: NewStep, number: number): Step {
  const { stepType: type, lifecycle } = gameOfStory(story);
  const data = { _id: foundry.utils.randomID(), type, name: optionalLine(name) || lifecycle.untitled(number), system };
  const step: unknown = new CONFIG.Item.documentClass(foundry.utils.deepClone(data), { parent: story });
  if (!isStep(step)) throw new Error(`An item of the type "${type}" is not a step.`);
  return step;
}

/** Starts a prepared step or a new one. Without `characters`, those who are present are in it. */
export function startStep(
  story: Story,
  next: Step | NewStep,
  { seen, characters }: { seen?: string; characters?: Actor.Implementation[] | undefined } = {},
): Promise<Step> {
  return atPosition(story, seen, async (guard) => {
    const { lifecycle } = gameOfStory(story);
    const { latestStep }: Story["system"] = story.system;
    requireNoStepInPlay(story);
    if (latestStep?.system.status === "paused") refuseFor(latestStep);
    if (story.system.hasEnded && !lifecycle.startsAfterEnding) refuse("storyEnded", { name: story.name });
    const number = (latestStep?.system.number ?? 0) + 1;
    const step = isStep(next) ? next : unsavedStep(story, next, number);
    if (step.system.status !== "prepared") refuse("movedOn");

    const run = newRun(story, isStep(next) ? next : undefined);
    const opening: Opening = { status: "open", run, number, openingOrder: nextOpeningOrder(story) };
    const joining = partyAtNextStart(story);
    // Somebody who plays alone has given no character to a player.
    const party = characters ?? (joining.length ? joining : freeCharacters(story));
    const rolls = await rollField(step, "description");
    const framingHtml = htmlForCard(rolledHtml(step, "description", rolls));
    const present = characters ?? thosePresent(party);
    const offline = characters ? [] : partyAtNextStart(story, allPlayers()).filter((other) => !present.includes(other));
    const start = lifecycle.start(story, step, { ...opening, framingHtml }, present, offline);
    await lifecycle.writeLogs(story);
    await giveSeats(story, party);

    const system = { ...start.system, ...opening, rolls, improvised: !isStep(next) };
    const { name, type } = step;
    const open = (): Promise<void> =>
      isStep(next)
        ? guard.save(step, system)
        : guard.createItem(story, {
            _id: idOf(step),
            type,
            name,
            system: { backdrop: backdropToKeep(story), ...next.system, ...system },
          });
    await saveAndAnnounce(open, hasValue(step, "run", run), start.card);
    await lifecycle.afterStart?.();
    const started: unknown = story.items.get(idOf(step));
    return isStep(started) ? started : refuse("notSaved");
  });
}

/** Ends the open step. `summary` is what happened, and the game says what it is without one. */
export function endStep(story: Story, { seen, summary }: { seen?: string; summary?: unknown } = {}): Promise<Step> {
  return atPosition(story, seen, async (guard) => {
    const { lifecycle } = gameOfStory(story);
    const step: Step = story.system.openStep ?? refuse("movedOn");
    const system = await lifecycle.end(
      step,
      summary === undefined ? undefined : optionalText(summary).trim(),
      seen !== undefined,
    );
    const card = lifecycle.endCard(step, system.summary);
    const end = (): Promise<void> => guard.save(step, { ...system, status: "ended" });
    if (!card) await end();
    if (!card || (await saveAndAnnounce(end, hasValue(step, "status", "ended"), card))) lifecycle.afterEnd?.(step);
    return step;
  });
}

/**
 * Reopens the latest step. It is paused first, which keeps any other from starting while what followed from its end is
 * deleted. If that is cut off, it stays paused, and reopening it again finishes the job.
 */
export function reopenStep(story: Story, seen?: string): Promise<void> {
  return atPosition(story, seen, async (guard) => {
    const { id, lifecycle } = gameOfStory(story);
    const step: Step | undefined = story.system.latestStep;
    if (!step || step.system.status === "open") return refuse("movedOn");
    requireNoStepInPlay(story, step);
    // A copy's step may have no run.
    const run = step.system.run || newRun(story, step);
    const reopen = async (): Promise<void> => {
      await guard.save(step, { status: "paused", run, openingOrder: nextOpeningOrder(story) });
      // No other step can start while this one is paused, so only its own status needs guarding.
      const whilePaused = new Guard(() => storedStatus(step), "paused");
      await whilePaused.save(step, { ...(await lifecycle.reopen(story, step)), status: "open" });
    };
    const notice = { key: lifecycle.reopenedNotice, data: { name: step.name } };
    await saveAndAnnounce(reopen, hasValue(step, "status", "open"), noticeMessage(id, notice, versionOf(step)));
  });
}

/** Returns a step that was started by mistake to its place in the plan. */
export function putBackStep(story: Story, seen?: string): Promise<void> {
  return atPosition(story, seen, async () => {
    const { id, lifecycle } = gameOfStory(story);
    const step: Step = story.system.openStep ?? refuse("movedOn");
    if (lifecycle.isUnderWay(step)) throw new Refusal(lifecycle.underWayRefusal);
    // It is also too late if a roll, a shown passage, a change to an asset or a goal's step arrives first.
    const shownIds = (): string[] => Object.keys(step.system.passages);
    const recorded = (): unknown[] => [
      shownIds(),
      listAssets(story.system.assets).flatMap((asset) => (asset.state === "prepared" ? [] : [asset.id, asset.state])),
      lifecycle.recordedIn?.(step),
    ];
    const guard = new Guard(() => [positionOf(story), lifecycle.isUnderWay(step), recorded()]);
    const { run } = step.system;
    // Another GM who has put it back too relies on what this click has already written.
    guard.keepsTimelyWrites = () => step.system.run !== run;
    const notice = noticeMessage(id, noticeText("putBack", { name: step.name }), [run]);
    await moveAssetEventsBack(story, step, guard);
    const unopened: Opening = { status: "prepared", run: "", number: 0, openingOrder: 0 };
    const untold = { passages: deleteKeys(shownIds()), rolls: deleteKeys(Object.keys(step.system.rolls)) };
    const system = { ...(await lifecycle.putBack(step, guard)), ...unopened, ...untold };
    for (const card of [...findMessages(run), ...passageCards(step, shownIds())]) await guard.deleteCard(card);
    await saveAndAnnounce(() => guard.save(step, system), hasValue(step, "status", "prepared"), notice);
    await moveWordsBack(story, step);
  });
}

/** Tells a user if the step that they rolled in was put back while their roll was on its way. */
export async function warnIfPutBack<T>(step: Step | undefined, saving: Promise<T>): Promise<T> {
  const result = await saving;
  if (step?.system.status === "prepared") notify("warn", localize("Trial.putBack"));
  return result;
}

/** Changes "What happened", on the step and on the card that ended it. If there was nothing to say then, it posts that card. */
export function rewriteSummary(step: Step, text: string): Promise<void> {
  return asGM(step, async () => {
    const summary = optionalText(text, step.system.summary).trim();
    // The card comes first, so that a step that has the new words never has a card with the old ones.
    const lifecycle = gameById(step.system.gameId)?.lifecycle;
    const cards = findMessages(lifecycle?.endCardKey(step) ?? "");
    for (const card of cards) await updateDocument(card, { system: { summary } });
    const isLatest = isStory(step.parent) && step.parent.system.latestStep === step && step.system.status === "ended";
    const firstCard = isLatest && summary && !step.system.summary && !cards.length && lifecycle?.endCard(step, summary);
    if (firstCard) await postOnce(firstCard);
    await updateDocument(step, { system: { summary } });
  });
}
