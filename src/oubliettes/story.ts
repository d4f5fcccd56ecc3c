// Tells a campaign's story from the logs of its scenes.
import { actorsOf, idOf } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import type { ChroniclePage, ChronicleSection } from "../story/chronicle.ts";
import type { Campaign } from "./models/campaign.ts";
import { completeLog } from "./models/scene-log.ts";
import { resultOf } from "./models/scene-state.ts";
import type { SceneLog, StoryScene } from "./models/scene.ts";

function woundLine({ who: name, name: wound, isScar: scar }: SceneLog["wounds"][string]): string {
  return wound
    ? localize(scar ? "Notice.scarred" : "Notice.suspended", { name, wound })
    : localize("Story.wounded", { name });
}

/** Lines are kept by id, and the order of those keys can differ between clients and after a reload. */
const inOrder = <Line>(lines: Record<string, Line>): Line[] =>
  Object.entries(lines)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, line]) => line);

function sceneSection(scene: StoryScene): ChronicleSection {
  const { description: framing, status, dangerous } = scene.system;
  const heading = localize("Story.heading", { number: scene.system.number, name: scene.name });
  // A scene that has not ended may hold hidden actions, so nothing of its count is told.
  if (status !== "ended") return { heading, framing, lines: [localize("Story.open")] };
  const { party, successes, wounds, rewards, goalSteps } = completeLog(scene);
  const result = resultOf(scene, party.length, successes);
  const lines = [
    ...(party.length ? [localize("Story.party", { names: formatList(party.map(({ name }) => name)) })] : []),
    result
      ? localize(`Meter.${result.outcome}`, { count: successes })
      : localize(dangerous ? "Scene.over" : "Story.casual"),
    ...party.flatMap(({ id }) => wounds[id] ?? []).map(woundLine),
    ...inOrder(rewards).map(({ who, name }) => localize("Notice.reward", { name: who, reward: name })),
    ...inOrder(goalSteps).map(({ who, name }) => localize("Story.goal", { name: who, goal: name })),
  ];
  return { heading, framing, lines };
}

export function campaignStory(campaign: Campaign): ChronicleSection[] {
  const { playedScenes, ending, endedAfter } = campaign.system;
  const sections = playedScenes.map(sceneSection);
  if (!ending) return sections;
  // Scenes that were played after the ending are its epilogue.
  const position = playedScenes.filter(({ system }) => system.number <= (endedAfter ?? Infinity)).length;
  const lines = [localize(`Notice.${ending}`, { name: campaign.name })];
  return sections.toSpliced(position, 0, { heading: localize(`Campaign.${ending}`), lines });
}

export function chroniclePages(): ChroniclePage[] {
  return actorsOf("campaign").map((campaign) => ({
    id: idOf(campaign),
    title: campaign.name,
    sections: campaignStory(campaign),
  }));
}
