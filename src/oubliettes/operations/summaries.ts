import { MAX_TEXT } from "../../rules/input.ts";
import { rollField, withRolls } from "../../story/models/kept-rolls.ts";
import { textForPlayers } from "../../story/models/public-text.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";

/**
 * Gives "What happened" for a scene that is ending. If it has ended this way before, the GM's words from then are kept.
 * Otherwise they start as the public part of the outcome that the GM prepared, and the GM's words are set aside.
 */
export async function summaryAtEnd(
  scene: StoryScene,
  outcome: Outcome | undefined,
  given?: string,
): Promise<Pick<SceneData, "summary" | "summaryOutcome" | "earlierSummary" | "rolls">> {
  const rolls = outcome ? await rollField(scene, `outcomes.${outcome}`) : {};
  const { system } = scene;
  const summaryOutcome = outcome ?? "";
  const prepared = (which: Outcome | "", totals = system.rolls): string =>
    which &&
    textForPlayers(withRolls(system.outcomes[which] ?? "", `outcomes.${which}`, totals), scene).slice(0, MAX_TEXT);
  const ownWords = system.summary === prepared(system.summaryOutcome) ? "" : system.summary;
  const summary = given ?? ((system.summaryOutcome === summaryOutcome && ownWords) || prepared(summaryOutcome, rolls));
  return {
    summary,
    summaryOutcome,
    rolls,
    earlierSummary: ownWords && ownWords !== summary ? ownWords : system.earlierSummary,
  };
}
