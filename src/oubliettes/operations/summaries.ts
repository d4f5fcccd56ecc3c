import { MAX_TEXT } from "../../rules/input.ts";
import { rolledHtml, rollField } from "../../story/models/kept-rolls.ts";
import { textForPlayers } from "../../story/models/public-text.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";
import { toldSummary } from "../story.ts";

/**
 * Gives "What happened" for a scene that is ending. If it has ended this way before, the GM's words from then are kept.
 * Otherwise they start as the public part of the outcome that the GM prepared, and the GM's words are set aside.
 */
export async function summaryAtEnd(
  scene: StoryScene,
  outcome: Outcome | undefined,
  given?: string,
): Promise<Pick<SceneData, "summary" | "summaryOutcome" | "preparedSummary" | "earlierSummary" | "rolls">> {
  const rolls = outcome ? await rollField(scene, `outcomes.${outcome}`) : {};
  const { system } = scene;
  const summaryOutcome = outcome ?? "";
  const prepared = (which: Outcome | "", totals = system.rolls): string =>
    which && textForPlayers(rolledHtml(scene, `outcomes.${which}`, totals), scene).slice(0, MAX_TEXT);
  const preparedSummary = prepared(summaryOutcome, rolls);
  const told = toldSummary(scene);
  // Versions before 0.3.0 did not store what was prepared.
  const ownWords = told === (system.preparedSummary || prepared(system.summaryOutcome)) ? "" : told;
  const summary = given ?? ((system.summaryOutcome === summaryOutcome && ownWords) || preparedSummary);
  return {
    summary,
    summaryOutcome,
    preparedSummary,
    rolls,
    earlierSummary: ownWords && ownWords !== summary ? ownWords : system.earlierSummary,
  };
}
