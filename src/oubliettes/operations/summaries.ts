import { cardMessage, findPosted, postOnce, type NewMessage } from "../../foundry/chat/post.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { MAX_TEXT, optionalText } from "../../rules/input.ts";
import { rolledHtml, rollField } from "../../story/models/kept-rolls.ts";
import { textForPlayers } from "../../story/models/public-text.ts";
import { Guard } from "../../story/operations/guard.ts";
import { rewriteSummary } from "../../story/operations/lifecycle.ts";
import { asGM } from "../../story/operations/queue.ts";
import { sceneState } from "../models/scene-state.ts";
import type { SceneData, StoryScene } from "../models/scene.ts";
import type { Outcome } from "../rules/outcome.ts";
import { toldSummary } from "../story.ts";

/**
 * Gives "What happened" for a scene that is ending. If it has ended this way before, the GM's words from then are kept.
 * Otherwise those are set aside, and the public part of the prepared outcome is told or, if `isDraft`, waits for the GM.
 */
export async function summaryAtEnd(
  scene: StoryScene,
  outcome: Outcome | undefined,
  given: string | undefined,
  isDraft: boolean,
): Promise<Pick<SceneData, "summary" | "draft" | "summaryOutcome" | "preparedSummary" | "earlierSummary" | "rolls">> {
  const rolls = outcome ? await rollField(scene, `outcomes.${outcome}`) : {};
  const { system } = scene;
  const summaryOutcome = outcome ?? "";
  const prepared = (which: Outcome | "", totals = system.rolls): string =>
    which && textForPlayers(rolledHtml(scene, `outcomes.${which}`, totals), scene).slice(0, MAX_TEXT);
  const preparedSummary = prepared(summaryOutcome, rolls);
  const told = toldSummary(scene);
  // Versions before 0.3.0 did not store what was prepared.
  const ownWords = told === (system.preparedSummary || prepared(system.summaryOutcome)) ? "" : told;
  const ownDraft = system.draft === system.preparedSummary ? "" : system.draft;
  const isSameOutcome = system.summaryOutcome === summaryOutcome;
  const kept = given ?? ((isSameOutcome && ownWords) || undefined);
  const summary = kept ?? (isDraft ? "" : preparedSummary);
  const draft = isDraft && kept === undefined ? (isSameOutcome && ownDraft) || preparedSummary : "";
  const setAside = [ownWords, ownDraft].find((words) => words && words !== summary && words !== draft);
  return { summary, draft, summaryOutcome, preparedSummary, rolls, earlierSummary: setAside ?? system.earlierSummary };
}

/** A casual scene's card has only what happened, so there is none without that. */
export function outcomeMessage(scene: StoryScene, summary: string): NewMessage | null {
  const { party, successes, result } = sceneState(scene);
  const { outcomeId } = scene.system;
  const card = { key: outcomeId, scene: scene.uuid, outcomeId, name: scene.name, successes, summary };
  return result || summary ? cardMessage("outcome", { ...card, players: result ? party.length : 0 }) : null;
}

export const rewordDraft = (scene: StoryScene, text: string): Promise<void> =>
  asGM(scene, () =>
    new Guard(() => !!scene.system.draft, true).save(scene, { draft: optionalText(text, scene.system.draft).trim() }),
  );

export async function tellDraft(scene: StoryScene, text: string): Promise<void> {
  // The GM has just emptied it, or another GM has told it.
  if (!text.trim() || !scene.system.draft) return;
  await asGM(scene, async () => {
    // The card moves to the foot of chat, or the words would appear above whatever has been said since the end.
    const message = outcomeMessage(scene, optionalText(text).trim());
    const card = message && findPosted(message);
    if (card && card !== game.messages.contents.at(-1)) await deleteDocument(card);
    if (message) await postOnce(message);
  });
  await rewriteSummary(scene, text);
  await asGM(scene, () => scene.system.save({ draft: "" }));
}
