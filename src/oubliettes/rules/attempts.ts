// What the story may tell of a scene's trials.
import { derivedId } from "../../rules/records.ts";
import { isCounted, judge, UNTOLD, type SceneAction, type TallyOptions, type UsedTrait } from "./tally.ts";

/** Gives the actions that counted and were made in the open, but for passes. */
export const publicAttempts = (actions: readonly SceneAction[], options: TallyOptions): SceneAction[] =>
  judge(actions, options).filter((action) => isCounted(action) && !action.audience.length && action.kind !== "pass");

/** Players can read a scene's log, so the words of an action that is still private are left out of it. */
export const withoutPrivateAttempts = (
  actions: readonly SceneAction[],
  revealed: TallyOptions["revealed"],
): SceneAction[] =>
  actions.map((action) => (action.audience.length && !revealed[action.id] ? { ...action, ...UNTOLD } : action));

/** Gives the trait by which a roll with no words is told. A flaw makes the better story, whichever way the roll went. */
export const tellingTrait = (traits: readonly UsedTrait[]): UsedTrait | undefined =>
  traits.find(({ helps }) => !helps) ?? traits[0];

/** Stands in for the user ids of a private action's audience. Only GMs see an action that names no real user. */
export const NO_USER = "nobody";

/** Two GMs who rule on one call at once give their rulings the same id. */
export const rulingIdOf = (callId: string): string => derivedId(callId);

/** A call can be rolled and ruled on at the same moment. One answer counts: a roll before a ruling, and then by id. */
export function withoutSecondAnswers<T extends { id: string; callId: string }>(records: readonly T[]): T[] {
  const rank = ({ id, callId }: T): string => `${Number(id === rulingIdOf(callId))}${id}`;
  const answers = Map.groupBy(records, ({ callId }) => callId);
  return records.filter(
    (record) => !record.callId || !answers.get(record.callId)?.some((other) => rank(other) < rank(record)),
  );
}
