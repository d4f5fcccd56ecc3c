// Writing down what has happened, before the delvers that it is read from can change. The caller holds the queue.
import { actorsOf, isItem } from "../../foundry/data/documents.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { withIds } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { Guard } from "../../story/operations/guard.ts";
import { completeLog, hasUnloggedReward } from "../models/scene-log.ts";
import type { StoryScene } from "../models/scene.ts";
import { shedBy } from "../models/traits.ts";
import { allPlayedScenes, delversOf, isRecentScene } from "../models/world.ts";
import { woundAssignment } from "../models/wound-assignment.ts";
import { enqueueStory, tryWrite } from "./queue.ts";

/**
 * Gives the order of each bearer's claim. Saved as the GM's choice, it keeps their wound theirs whatever happens next.
 */
export function bearerClaims(scene: StoryScene): Record<string, number> {
  const { candidates, bearers } = woundAssignment(scene);
  const bearing = candidates.filter(({ id }) => bearers.includes(id));
  return Object.fromEntries(
    bearing.map(({ id, chosenOrder, volunteeredOrder }) => [id, Math.max(chosenOrder, volunteeredOrder, 1)]),
  );
}

export async function writeLog(scene: StoryScene): Promise<void> {
  const { successes, wounds, rewards, goalSteps, actions, attempts } = completeLog(scene);
  const { log } = scene.system;
  // Later words are no reason to refuse a player. They are sent only if there are any, since an array is replaced whole.
  const hasWords =
    game.user.isGM && JSON.stringify([actions, attempts]) !== JSON.stringify([log.actions, log.attempts]);
  const lines = { successes, wounds, rewards, goalSteps, ...(hasWords && { actions, attempts }) };
  if (JSON.stringify({ ...log, ...lines }) === JSON.stringify(log)) return;
  if (!game.user.isGM) refuse("logBehind", { name: scene.name });
  // These lines are wrong if another GM reopens the scene or puts it back before they arrive.
  const guard = new Guard(() => [scene.system.run, scene.system.reopenCount, scene.system.status === "paused"]);
  await guard.save(scene, { log: lines, chosenOrder: bearerClaims(scene) });
}

/**
 * Writes the logs that can be behind: those of each campaign's recent scenes, and any with a wound that was chosen late.
 */
export async function writeLogs(delverId?: string): Promise<void> {
  const isBehind = (scene: StoryScene): boolean =>
    isRecentScene(scene) || Object.values(scene.system.log.wounds).some(({ name }) => !name);
  const concerns = (scene: StoryScene): boolean => !delverId || delversOf(scene).some(({ id }) => id === delverId);
  for (const scene of allPlayedScenes().filter(isBehind).filter(concerns)) await writeLog(scene);
}

/** A player cannot write a scene's log, so the active GM does it for the rewards that players take. */
export async function watchForRewards(): Promise<void> {
  const catchUp = (): Promise<void> => enqueueStory(() => tryWrite(() => writeLogs()));
  Hooks.on("createItem", (item: unknown, _options: unknown, userId: string) => {
    const isByPlayer = isItem(item, "bonus") && !!item.system.run && !game.users.get(userId)?.isGM;
    if (isByPlayer && game.user.isActiveGM) void catchUp();
  });
  if (game.user.isActiveGM && actorsOf("delver").some(hasUnloggedReward)) await catchUp();
}

/** Saves which scars are shed, so that it no longer has to be read from a scene. */
export async function saveShedScars(): Promise<void> {
  for (const delver of actorsOf("delver").filter(({ isOwner }) => isOwner)) {
    for (const wound of delver.system.wounds) {
      const clearedBy = shedBy(delver, wound);
      if (clearedBy !== wound.system.clearedBy) await wound.system.save({ clearedBy });
    }
  }
}

/** Deletes the delvers' records of the actions in all but the recent scenes. */
export async function deleteOldActions(): Promise<void> {
  const recent = new Set(
    allPlayedScenes()
      .filter(isRecentScene)
      .map(({ system }) => system.run),
  );
  const oldIds = (records: Record<string, { run: string }>): string[] =>
    withIds(records).flatMap(({ id, run }) => (recent.has(run) ? [] : id));
  const deleting = actorsOf("delver").map(async ({ system }) => {
    const [actions, attempts] = [oldIds(system.actions), oldIds(system.casualAttempts)];
    if (actions.length || attempts.length)
      await system.save({ actions: deleteKeys(actions), casualAttempts: deleteKeys(attempts) });
  });
  await Promise.all(deleting);
}
