import { findMessages } from "../../foundry/chat/message-index.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { updateDocument } from "../../foundry/data/writes.ts";
import { htmlToText } from "../../foundry/rich-text/html.ts";
import { MAX_TEXT, optionalText } from "../../rules/input.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";
import { enqueueStory, tryWrite } from "./queue.ts";

/**
 * Gives "What happened" for a scene that is ending. If it has ended this way before, the GM's words from then are kept.
 * Otherwise they start as the public part of the outcome that the GM prepared, and the GM's words are set aside.
 */
export function summaryAtEnd(
  { system }: StoryScene,
  outcome: Outcome | undefined,
  given?: string,
): Pick<SceneData, "summary" | "summaryOutcome" | "earlierSummary"> {
  const summaryOutcome = outcome ?? "";
  const prepared = (which: Outcome | ""): string =>
    which && htmlToText(system.outcomes[which] ?? "").slice(0, MAX_TEXT);
  const ownWords = system.summary === prepared(system.summaryOutcome) ? "" : system.summary;
  const summary = given ?? ((system.summaryOutcome === summaryOutcome && ownWords) || prepared(summaryOutcome));
  return {
    summary,
    summaryOutcome,
    earlierSummary: ownWords && ownWords !== summary ? ownWords : system.earlierSummary,
  };
}

export function rewriteSummary(scene: StoryScene, text: string): Promise<void> {
  return enqueueStory(async () => {
    requireGM();
    const summary = optionalText(text, scene.system.summary).trim();
    await scene.system.save({ summary });
    // The outcome card reads the scene. Its own copy is for when the scene has been deleted.
    const [card] = findMessages(scene.system.outcomeId);
    if (card) await tryWrite(() => updateDocument(card, { system: { summary } }));
  });
}
