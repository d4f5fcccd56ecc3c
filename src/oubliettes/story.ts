// Tells a campaign's story from the logs of its scenes.
import { actorsOf, idOf } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import { assetLines } from "../story/models/asset-lines.ts";
import { lastPlayedStory } from "../story/models/current.ts";
import { meetingLines } from "../story/models/meetings.ts";
import { playedAt } from "../story/models/story.ts";
import type { ChroniclePage, ChronicleSection } from "../story/models/telling.ts";
import { linesOf, type StoryLine } from "../story/rules/telling.ts";
import type { Campaign } from "./models/campaign.ts";
import { completeLog } from "./models/scene-log.ts";
import { resultOf } from "./models/scene-state.ts";
import type { SceneLog, StoryScene } from "./models/scene.ts";
import { publicAttempts } from "./rules/attempts.ts";
import { woundLine } from "./views/wound-line.ts";

/** Lines are kept by id, and the order of those keys can differ between clients and after a reload. */
const byId = <Line>(lines: Record<string, Line>): [id: string, line: Line][] =>
  Object.entries(lines).sort(([a], [b]) => (a < b ? -1 : 1));

/** Gives the attempts that every player may know of. */
export function toldAttempts(
  { system }: StoryScene,
  { party, actions, attempts }: SceneLog,
): Pick<SceneLog["attempts"][number], "who" | "attempt" | "success">[] {
  const { allowance, flipped, counted, revealed } = system;
  const options = { party: party.map(({ id }) => id), allowance, flipped, counted, revealed };
  const nameOf = (delverId: string): string => party.find(({ id }) => id === delverId)?.name ?? "";
  const inTally = publicAttempts(actions, options).map((action) => ({ ...action, who: nameOf(action.delver) }));
  const others = attempts.filter(({ id }) => !inTally.some((action) => action.id === id));
  // A card that was made private while no GM was there has not been taken out of the log.
  return [...others, ...inTally].filter(({ id }) => !game.messages.get(id)?.whisper.length);
}

function detailLines(scene: StoryScene, log: SceneLog): StoryLine[] {
  const names = log.party.map(({ name }) => name);
  const attempts = toldAttempts(scene, log).map(({ who: name, attempt, success }) =>
    localize(success ? "Story.succeeds" : "Story.fails", { name, attempt }),
  );
  return linesOf("detail", names.length ? localize("Story.party", { names: formatList(names) }) : "", ...attempts);
}

/** Tells how a scene ended, and what lasts from it. */
export function outcomeLines(scene: StoryScene, log: SceneLog): StoryLine[] {
  const { party, successes, wounds, rewards, goalSteps } = log;
  const { summary, goalNotes } = scene.system;
  const result = resultOf(scene, party.length, successes);
  const goalLine = ([id, { who: name, name: goal }]: [string, SceneLog["goalSteps"][string]]): string => {
    const step = goalNotes[id];
    return step ? localize("Story.goalStep", { name, goal, step }) : localize("Story.goal", { name, goal });
  };
  return [
    // The GM's own words say it better, where there are any.
    ...(summary.trim()
      ? linesOf("summary", summary)
      : linesOf("event", result ? localize(`Outcome.${result.outcome}.follows`) : "")),
    ...linesOf("numbers", result ? localize(`Meter.${result.outcome}`, { count: successes }) : ""),
    ...linesOf("event", ...party.flatMap(({ id }) => wounds[id] ?? []).map(woundLine)),
    ...linesOf(
      "event",
      ...byId(rewards).map(([, { who, name }]) => localize("Notice.reward", { name: who, reward: name })),
    ),
    ...linesOf("event", ...byId(goalSteps).map(goalLine)),
  ];
}

function endedSceneLines(scene: StoryScene): StoryLine[] {
  const log = completeLog(scene);
  return [...detailLines(scene, log), ...outcomeLines(scene, log)];
}

function sceneSection(campaign: Campaign, scene: StoryScene): ChronicleSection {
  const { description: framing, status, number } = scene.system;
  const stepId = idOf(scene);
  // A scene that has not ended may hold hidden actions, so nothing of its count is told.
  const lines = status === "ended" ? endedSceneLines(scene) : linesOf("event", localize("Story.open"));
  const heading = localize("Story.heading", { number, name: scene.name });
  return {
    heading,
    stepId,
    framing,
    lines: [...meetingLines(campaign, stepId), ...lines, ...assetLines(campaign, stepId)],
  };
}

export function campaignStory(campaign: Campaign): ChronicleSection[] {
  const { playedSteps, ending, endedAfter } = campaign.system;
  const sections = playedSteps.map((scene) => sceneSection(campaign, scene));
  if (!ending) return sections;
  // Scenes that were played after the ending are its epilogue.
  const position = playedSteps.filter(({ system }) => system.number <= (endedAfter ?? Infinity)).length;
  const lines = linesOf("event", localize(`Notice.${ending}`, { name: campaign.name }));
  return sections.toSpliced(position, 0, { heading: localize(`Campaign.${ending}`), lines });
}

export function chroniclePages(): ChroniclePage[] {
  return actorsOf("campaign").map((campaign) => ({
    id: idOf(campaign),
    title: campaign.name,
    premise: campaign.system.description,
    playedAt: campaign === lastPlayedStory("campaign") ? playedAt(campaign) : 0,
    sections: campaignStory(campaign),
  }));
}
