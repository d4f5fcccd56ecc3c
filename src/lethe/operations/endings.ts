import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { findMessages } from "../../foundry/chat/message-index.ts";
import { cardMessage, noticeMessage, noticeText } from "../../foundry/chat/post.ts";
import { versionOf } from "../../foundry/data/documents.ts";
import { MAX_LINE } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { atPosition, positionOf } from "../../story/operations/lifecycle.ts";
import type { Journey } from "../models/journey.ts";
import type { Survivor } from "../models/survivor.ts";
import { leftBeforeLost, type FinalSurvivor } from "../rules/ending.ts";
import { writeLatestLog } from "./situations.ts";

function finalSurvivor({ name, system }: Survivor): FinalSurvivor {
  if (system.state.owed.length) refuse("owesTrait", { name });
  const traits = system.remembered.map((trait) => ({
    name: trait.name,
    memory: trait.system.description.trim().slice(0, MAX_LINE),
  }));
  return { name, isLost: system.state.lost, traits };
}

/** Writes down who is left and what they remember, and tells the table. */
export function endJourney(journey: Journey): Promise<void> {
  return atPosition(journey, positionOf(journey), async (guard) => {
    const { ending, openStep, latestStep } = journey.system;
    if (ending.isDeclared) return;
    if (openStep) refuse("sceneOpen", { name: openStep.name });
    if (latestStep?.system.status === "paused") refuse("scenePaused", { name: latestStep.name });
    const survivors = leftBeforeLost(journey.system.characters.map(finalSurvivor));
    const cardKey = foundry.utils.randomID();
    await writeLatestLog(journey);
    await saveAndAnnounce(
      () => guard.save(journey, { ending: { isDeclared: true, cardKey, survivors } }),
      hasValue(journey, "ending.cardKey", cardKey),
      cardMessage("ending", { key: cardKey, title: journey.name, survivors }),
    );
  });
}

export function takeBackEnding(journey: Journey): Promise<void> {
  return atPosition(journey, positionOf(journey), async (guard) => {
    const { isDeclared, cardKey } = journey.system.ending;
    if (!isDeclared) return;
    const notice = noticeMessage("lethe", noticeText("playOn", { name: journey.name }), versionOf(journey));
    // The card goes first, so that this can be tried again if it is interrupted.
    for (const card of findMessages(cardKey)) await guard.deleteCard(card);
    await saveAndAnnounce(
      () => guard.save(journey, { ending: { isDeclared: false, cardKey: "", survivors: [] } }),
      hasValue(journey, "ending.isDeclared", false),
      notice,
    );
  });
}
