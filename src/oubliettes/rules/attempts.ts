// What the story may tell of a scene's trials.
import { isCounted, judge, type SceneAction, type TallyOptions } from "./tally.ts";

/** Gives the actions that counted, were made in the open, and say what was attempted. */
export const publicAttempts = (actions: readonly SceneAction[], options: TallyOptions): SceneAction[] =>
  judge(actions, options).filter((action) => isCounted(action) && !action.audience.length && action.attempt);

/** Players can read a scene's log, so the words of an action that is still private are left out of it. */
export const withoutPrivateAttempts = (
  actions: readonly SceneAction[],
  revealed: TallyOptions["revealed"],
): SceneAction[] =>
  actions.map((action) => (action.audience.length && !revealed[action.id] ? { ...action, attempt: "" } : action));
