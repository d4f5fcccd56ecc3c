// What this game adds to starting, ending, reopening and putting back a scene.
import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { cardMessage, type NewMessage } from "../../foundry/chat/post.ts";
import { idOf, isActor } from "../../foundry/data/documents.ts";
import type { Changes } from "../../foundry/data/model.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Lifecycle, StepChange } from "../../story/lifecycle.ts";
import type { Opening } from "../../story/models/step.ts";
import { Guard } from "../../story/operations/guard.ts";
import { atPosition } from "../../story/operations/lifecycle.ts";
import { giveSeats, requireInWorld } from "../../story/operations/party.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { casualAttemptsIn, completeLog, isRewardDue, isUnderWay } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import { campaignOf, delverById, delversOf } from "../models/world.ts";
import { unassignedWounds, woundFrom } from "../models/wound-assignment.ts";
import { withoutPrivateAttempts } from "../rules/attempts.ts";
import type { Outcome } from "../rules/outcome.ts";
import { MAX_PARTY, tally } from "../rules/tally.ts";
import { writeInScene } from "./corrections.ts";
import { deleteOldActions, saveShedScars, writeLogs } from "./log.ts";
import { tryWrite } from "./queue.ts";
import { outcomeMessage, summaryAtEnd } from "./summaries.ts";

const clear = (record: object): Record<string, never> => deleteKeys(Object.keys(record));

const replace = (earlier: object, record: object): object => ({
  ...deleteKeys(Object.keys(earlier).filter((key) => !(key in record))),
  ...record,
});

export function requireDelver(actor: unknown): Delver {
  return isActor(actor, "delver") ? requireInWorld(actor) : refuse("notDelver");
}

type SceneCardFacts = Pick<SceneData, "run" | "number" | "dangerous"> & { framingHtml: string; turned: boolean };

function sceneCard({ name, system }: StoryScene, facts: SceneCardFacts, players: number): NewMessage {
  const { run, number, framingHtml, dangerous, turned } = facts;
  const { allowance } = system;
  const key = `${run}-${dangerous}`;
  return cardMessage("scene", { key, name, number, framingHtml, dangerous, turned, players, allowance });
}

function start(
  scene: StoryScene,
  opening: Opening & { framingHtml: string },
  delvers: Actor.Implementation[],
  away: Actor.Implementation[],
): StepChange {
  if (delvers.length > MAX_PARTY) refuse("tooManyDelvers", { limit: MAX_PARTY });
  const { asPlanned: planned, dangerous } = scene.system;
  const party = Object.fromEntries(delvers.map((delver) => [idOf(delver), delver.name]));
  const mayJoin = away.slice(0, MAX_PARTY - delvers.length);
  const offline = Object.fromEntries(mayJoin.map((delver) => [idOf(delver), true]));
  return {
    system: {
      planned,
      party: replace(scene.system.party, party),
      offline: replace(scene.system.offline, offline),
      left: clear(scene.system.left),
    },
    card: sceneCard(scene, { ...opening, dangerous, turned: false }, delvers.length),
  };
}

/** A casual scene records no actions, so the tally starts fresh. */
export function turnDangerous(campaign: Campaign, seen?: string): Promise<void> {
  return atPosition(campaign, seen, async (guard) => {
    const scene = campaign.system.openStep ?? refuse("sceneEnded");
    const { run, number } = scene.system;
    const facts = { run, number, framingHtml: "", dangerous: true, turned: true };
    const card = sceneCard(scene, facts, sceneState(scene).party.length);
    await saveAndAnnounce(() => guard.save(scene, { dangerous: true }), hasValue(scene, "dangerous", true), card);
  });
}

export interface EndSceneResult {
  outcome: Outcome | null;
  wounds: number;
}

/** Deletes the wounds and rewards that the delvers have from a scene. */
async function deleteAftermath(scene: StoryScene): Promise<void> {
  const fromScene = delversOf(scene).flatMap((delver) => [
    ...delver.system.rewardsFrom(scene.system.run),
    ...delver.system.wounds.filter((wound) => wound === woundFrom(scene, delver)),
  ]);
  for (const item of fromScene) await deleteDocument(item);
}

/** The changes that clear what an earlier outcome of the scene left on it. */
function withoutAftermath({ system: { chosenOrder, sparedOrder, log } }: StoryScene): Changes<SceneData> {
  return {
    chosenOrder: clear(chosenOrder),
    sparedOrder: clear(sparedOrder),
    releasedOrder: 0,
    woundsSettled: false,
    log: { wounds: clear(log.wounds), rewards: clear(log.rewards) },
  };
}

export const resultOfEnded = (scene: StoryScene): EndSceneResult =>
  sceneState(scene).result ?? { outcome: null, wounds: 0 };

async function end(
  scene: StoryScene,
  summary: string | undefined,
  isByHand: boolean,
): Promise<Changes<SceneData> & { summary: string }> {
  // A player who lost their connection just as the scene was reopened may have been left with its wound.
  await deleteAftermath(scene);

  const { party, records, successes, result } = sceneState(scene);
  const { revealed, offline } = scene.system;
  // A new player who joined by acting could not give their delver a seat.
  const joined = party.flatMap(({ id }) => (id in offline ? (delverById(id) ?? []) : []));
  const campaign = campaignOf(scene);
  if (campaign) await giveSeats(campaign, joined);
  const told = await summaryAtEnd(scene, result?.outcome, summary, isByHand);
  const cleared = withoutAftermath(scene);
  const log = {
    ...cleared.log,
    party,
    actions: withoutPrivateAttempts(records, revealed),
    attempts: casualAttemptsIn(scene),
    successes,
    goalSteps: completeLog(scene).goalSteps,
  };
  return { ...cleared, ...told, log };
}

/** A wound that a player takes once the scene is paused is deleted by that player. */
async function reopen(campaign: Campaign, scene: StoryScene): Promise<Changes<SceneData>> {
  const { reopenCount, number } = scene.system;
  await saveShedScars();
  await deleteAftermath(scene);
  // A defeat that followed from this scene's wounds goes with them. A victory stays until the GM takes it back.
  const { ending, endedAfter } = campaign.system;
  if (ending === "defeat" && (endedAfter ?? number) >= number) await campaign.system.save({ ending: "" });
  return { ...withoutAftermath(scene), reopenCount: reopenCount + 1 };
}

async function putBack(scene: StoryScene, guard: Guard): Promise<Changes<SceneData>> {
  const { run, asPlanned, party, offline, left, goalNotes, log } = scene.system;
  await saveShedScars();
  for (const goal of delversOf(scene).flatMap(({ system }) => system.goalAdvancedIn(run) ?? []))
    await guard.save(goal, { steps: { [run]: false } });
  const emptyLog = { party: [], actions: [], attempts: [], goalSteps: clear(log.goalSteps) };
  return {
    ...asPlanned,
    party: clear(party),
    offline: clear(offline),
    left: clear(left),
    goalNotes: clear(goalNotes),
    log: emptyLog,
  };
}

/** Gives what the GM would lose or leave undone by this move, or a blank. */
function warningBefore(move: "end" | "reopen" | "leave", scene: StoryScene): string {
  if (move === "end") {
    const { actions, tallyOptions, result } = sceneState(scene);
    const count = result ? tally(actions, tallyOptions, game.user).left : 0;
    return count ? localize("Scene.actionsRemain", { count }) : "";
  }
  if (move === "reopen") {
    const { wounds, rewards } = completeLog(scene);
    // The GM has already agreed to reopen a scene that is paused.
    const takesBack = scene.system.status === "ended" && Object.keys({ ...wounds, ...rewards }).length > 0;
    return takesBack ? localize("Scene.reopenWarning") : "";
  }
  if (isRewardDue(scene)) return localize("Scene.rewardNotGiven", { name: scene.name });
  const count = unassignedWounds(scene);
  return count ? localize("Scene.woundsFree", { count }) : "";
}

export const SCENE_LIFECYCLE: Lifecycle<Campaign, StoryScene> = {
  untitled: (number) => localize("Scene.untitled", { number }),
  questionBefore(move, scene) {
    const text = warningBefore(move, scene);
    return text ? { title: localize(move === "leave" ? "Scene.start" : `Scene.${move}`), text } : null;
  },
  async writeLogs(_campaign, delverId) {
    await writeLogs(delverId);
    await saveShedScars();
  },
  startsAfterEnding: true,
  start: (_campaign, ...args) => start(...args),
  afterStart: () => tryWrite(deleteOldActions),
  setInStep: writeInScene,
  end,
  afterEnd: (scene) => Hooks.callAll("oubliettes-lethe.sceneEnd", scene, resultOfEnded(scene)),
  hasDraft: (scene) => !!scene.system.draft,
  endCard: outcomeMessage,
  endCardKey: (scene) => scene.system.outcomeId,
  reopen,
  reopenedNotice: "reopened",
  isUnderWay,
  underWayRefusal: "sceneUnderWay",
  recordedIn: (scene) => Object.keys(scene.system.log.goalSteps),
  putBack,
};
