// A copy of a delver or a campaign keeps its past, but nothing that ties it to the original's game. If the copy is
// imported over its original, those ties are restored, so that the GM can still take back what a scene gave.
import { idOf, itemById, itemsOf } from "../../foundry/data/documents.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import { derivedId } from "../../rules/records.ts";
import { lineIdOf } from "../../story/models/telling.ts";
import { NO_USER, withoutPrivateAttempts } from "../rules/attempts.ts";
import type { Campaign } from "./campaign.ts";
import type { Delver } from "./delver.ts";
import { casualAttemptsIn, completeLog } from "./scene-log.ts";
import { sceneState } from "./scene-state.ts";
import type { SceneData, StoryScene } from "./scene.ts";
import { shedBy } from "./traits.ts";
import { allPlayedScenes, delversOf, sceneByRun } from "./world.ts";

type ItemSource = ActorSource["items"][number];

/** A wound from a scene has the scene's run as its id. This is its id in a copy. */
const copiedWoundId = (run: string): string => derivedId("copy", run);

/** Gives an item a new id. Another item that has that id, such as a wound from an earlier import, gets a random one. */
function changeId(source: ActorSource, item: ItemSource, id: string): void {
  const holder = source.items.find(({ _id }) => _id === id);
  if (holder) Object.assign(holder, { _id: foundry.utils.randomID() });
  Object.assign(item, { _id: id });
}

/** Gives a goal this many steps. The first belong to these runs, and the rest to no scene. */
const goalSteps = (count: number, runs: readonly string[] = []): Record<string, boolean> =>
  Object.fromEntries(Array.from({ length: count }, (_, step) => [runs[step] ?? `copied${step}`, true]));

export function detachDelver(delver: Delver, source: ActorSource): void {
  for (const item of source.items) {
    const wound = itemById(delver, "wound", item._id);
    const goal = itemById(delver, "goal", item._id);
    if (wound) item.system.clearedBy = shedBy(delver, wound);
    if (goal) item.system.steps = goalSteps(goal.system.progress);
    if (item.type === "bonus") item.system.run = "";
  }
  for (const item of source.items.filter(({ type, _id }) => type === "wound" && sceneByRun(_id)))
    changeId(source, item, copiedWoundId(item._id));
  Object.assign(source.system, { actions: {}, casualAttempts: {}, volunteered: { outcomeId: "", order: 0 } });
}

function reattachToScene(delver: Delver, source: ActorSource, scene: StoryScene): void {
  const { run } = scene.system;
  const { wounds, rewards } = completeLog(scene);
  const wound = source.items.find(({ _id }) => _id === copiedWoundId(run));
  // The GM may have taken that wound back, and dealt another.
  const takenAs = wound && (foundry.utils.getProperty(wound, "system.takenAs.name") || wound.name);
  if (wound && takenAs === wounds[idOf(delver)]?.name) changeId(source, wound, run);
  const others = delversOf(scene).filter((other) => other !== delver);
  const theirRewards = others.flatMap(({ system }) => system.rewardsFrom(run)).map(idOf);
  for (const item of source.items) if (item._id in rewards && !theirRewards.includes(item._id)) item.system.run = run;
}

/** Undoes `detachDelver` for whatever the world's scenes gave this delver. `source` is about to replace them. */
export function reattachDelver(delver: Delver, source: ActorSource): void {
  for (const scene of allPlayedScenes().filter((played) => delversOf(played).includes(delver)))
    reattachToScene(delver, source, scene);
  for (const goal of itemsOf(delver, "goal")) {
    const item = source.items.find(({ _id }) => _id === goal.id);
    const runs = Object.keys(goal.system.steps).filter((run) => goal.system.steps[run]);
    if (item) item.system.steps = goalSteps(Object.keys(item.system.steps ?? {}).length, runs);
  }
  // An import takes back no roll, and no offer to bear a wound.
  const { actions, casualAttempts, volunteered } = delver.system.toObject();
  Object.assign(source.system, { actions, casualAttempts, volunteered });
}

/** An action has the id of its card in chat, and that card belongs to the original. `run` is the copy's. */
const copiedActionId = (run: string, id: string): string => derivedId(run, id);

export function detachScene(scene: StoryScene): Partial<SceneData> & { run: string } {
  const { status, flipped, counted, revealed, extra } = scene.system;
  const run = foundry.utils.randomID();
  const rekeyed = (corrections: Record<string, boolean>): Record<string, boolean> =>
    Object.fromEntries(Object.entries(corrections).map(([id, value]) => [copiedActionId(run, id), value]));
  const log = completeLog(scene);
  const actions = withoutPrivateAttempts(status === "ended" ? log.actions : sceneState(scene).records, revealed).map(
    (action) => ({
      ...action,
      id: copiedActionId(run, action.id),
      scars: [],
      audience: action.audience.length ? [NO_USER] : [],
    }),
  );
  return {
    run,
    // Only one scene in the world can be open.
    status: status === "open" ? "paused" : status,
    openingOrder: 0,
    flipped: rekeyed(flipped),
    counted: rekeyed(counted),
    revealed: rekeyed(revealed),
    extra: rekeyed(extra),
    woundsSettled: status === "ended",
    chosenOrder: {},
    sparedOrder: {},
    log: { ...log, actions, attempts: status === "ended" ? log.attempts : casualAttemptsIn(scene) },
  };
}

export function detachCampaign({ playedSteps, struck: original }: Campaign["system"], source: ActorSource): void {
  const struck = (source.system.struck = { ...original });
  for (const item of source.items) {
    const step = playedSteps.find(({ id }) => id === item._id);
    if (!step) continue;
    const detached = detachScene(step);
    Object.assign(item.system, detached);
    // A struck action stays struck under its new id.
    for (const { id } of sceneState(step).records.filter((action) => struck[lineIdOf({ step }, action)]))
      struck[lineIdOf({ step }, { id: copiedActionId(detached.run, id) })] = true;
  }
}

/** Identifies one playing of a scene by what a copy keeps of it. */
function playingOf({ status, number, reopenCount, log }: SceneData): string {
  return JSON.stringify([status, number, reopenCount, log.party, log.actions.map(({ time }) => time)]);
}

/** Undoes `detachCampaign` for each scene that has ended, and ended in the same way in the imported `source`. */
export function reattachCampaign(playedSteps: readonly StoryScene[], source: Pick<ActorSource, "items">): void {
  for (const scene of playedSteps.filter(({ system }) => system.status === "ended")) {
    const item = source.items.find(({ _id, type }) => _id === scene.id && type === "scene");
    const imported: object | undefined = item?.system;
    // Foundry has validated the source against the scene's schema.
    if (!imported || playingOf(imported as SceneData) !== playingOf(scene.system)) continue;
    const stored = Object.entries(scene.system.toObject());
    const detached = detachScene(scene);
    Object.assign(imported, Object.fromEntries(stored.filter(([field]) => field in detached)));
  }
}
