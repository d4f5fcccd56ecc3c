// A copy of a delver or a campaign keeps its past, but nothing that ties it to the original's game.
import { itemById } from "../../foundry/data/documents.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import { derivedId } from "../../rules/records.ts";
import { withoutPrivateAttempts } from "../rules/attempts.ts";
import type { Delver } from "./delver.ts";
import { casualAttemptsIn, completeLog } from "./scene-log.ts";
import { sceneState } from "./scene-state.ts";
import type { SceneData, StoryScene } from "./scene.ts";
import { shedBy } from "./traits.ts";
import { sceneByRun } from "./world.ts";

/** Stands in for the user ids of a private action's audience. Only GMs see an action that names no real user. */
const NO_USER = "nobody";

export function detachDelver(delver: Delver, source: ActorSource): void {
  for (const item of source.items) {
    const wound = itemById(delver, "wound", item._id);
    const goal = itemById(delver, "goal", item._id);
    const reward = itemById(delver, "bonus", item._id);
    // A wound's id can be the run of a scene, by which reopening that scene would find it.
    if (wound && sceneByRun(item._id)) Object.assign(item, { _id: derivedId("copy", item._id) });
    if (wound) item.system.clearedBy = shedBy(delver, wound);
    if (reward) item.system.run = "";
    if (goal)
      item.system.steps = Object.fromEntries(
        Array.from({ length: goal.system.progress }, (_, step) => [`copied${step}`, true]),
      );
  }
  Object.assign(source.system, { actions: {}, casualAttempts: {}, volunteered: { outcomeId: "", order: 0 } });
}

export function detachScene(scene: StoryScene): Partial<SceneData> {
  const { status, flipped, counted, revealed } = scene.system;
  const run = foundry.utils.randomID();
  // An action has the id of its card in chat, and that card belongs to the original.
  const newId = (id: string): string => derivedId(run, id);
  const rekeyed = (corrections: Record<string, boolean>): Record<string, boolean> =>
    Object.fromEntries(Object.entries(corrections).map(([id, value]) => [newId(id), value]));
  const log = completeLog(scene);
  const actions = withoutPrivateAttempts(status === "ended" ? log.actions : sceneState(scene).records, revealed).map(
    (action) => ({
      ...action,
      id: newId(action.id),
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
    woundsSettled: status === "ended",
    chosenOrder: {},
    sparedOrder: {},
    log: { ...log, actions, attempts: status === "ended" ? log.attempts : casualAttemptsIn(scene) },
  };
}

export function detachCampaign(playedSteps: readonly StoryScene[], source: Pick<ActorSource, "items">): void {
  for (const item of source.items) {
    const scene = playedSteps.find(({ id }) => id === item._id);
    if (scene) Object.assign(item.system, detachScene(scene));
  }
}
