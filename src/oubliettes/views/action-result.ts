import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { maySee } from "../../rules/audience.ts";
import type { JudgedAction } from "../rules/tally.ts";

export type VisibleResult = "success" | "failure" | "pass" | "hidden";

/** Gives as much of an action's result as this user may know by now. */
export function visibleResult({ id, kind, success, audience }: JudgedAction): VisibleResult {
  if (!maySee(audience, game.user) || isAnimating(id)) return "hidden";
  if (success) return "success";
  return kind === "pass" ? "pass" : "failure";
}
