import { MAX_TEXT } from "../../rules/input.ts";
import { textForPlayers } from "../../story/models/public-text.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";

/**
 * Gives "What happened" for a scene that is ending. If it has ended this way before, the GM's words from then are kept.
 * Otherwise they start as the public part of the outcome that the GM prepared, and the GM's words are set aside.
 */
export function summaryAtEnd(
  scene: StoryScene,
  outcome: Outcome | undefined,
  given?: string,
): Pick<SceneData, "summary" | "summaryOutcome" | "earlierSummary"> {
  const { system } = scene;
  const summaryOutcome = outcome ?? "";
  const prepared = (which: Outcome | ""): string =>
    which && textForPlayers(system.outcomes[which] ?? "", scene).slice(0, MAX_TEXT);
  const ownWords = system.summary === prepared(system.summaryOutcome) ? "" : system.summary;
  const summary = given ?? ((system.summaryOutcome === summaryOutcome && ownWords) || prepared(summaryOutcome));
  return {
    summary,
    summaryOutcome,
    earlierSummary: ownWords && ownWords !== summary ? ownWords : system.earlierSummary,
  };
}
