import { actorsOf, idOf } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import type { ChroniclePage, ChronicleSection } from "../story/chronicle.ts";
import { aftermathOf } from "./models/aftermath.ts";
import type { Campaign } from "./models/campaign.ts";
import { sceneState } from "./models/scene-state.ts";
import type { StoryScene } from "./models/scene.ts";

function sceneSection(scene: StoryScene, campaign: Campaign): ChronicleSection {
  const { number, description: framing, ended, dangerous, run } = scene.system;
  const heading = localize("Story.heading", { number, name: scene.name });
  // An open scene may hold hidden actions, so nothing of its count is told.
  if (!ended) return { heading, framing, lines: [localize("Story.open")] };
  const { party, result } = sceneState(scene);
  const { wounded, rewards } = aftermathOf(scene);
  const verdict = result
    ? localize(`Meter.${result.outcome}`, { count: result.successes })
    : localize(dangerous ? "Scene.over" : "Story.casual");
  const lines = [
    party.length ? localize("Story.party", { names: formatList(party.map(({ name }) => name)) }) : "",
    verdict,
    ...Object.values(wounded).map(({ who: name, wound, scar }) =>
      localize(wound ? (scar ? "Notice.scarred" : "Notice.suspended") : "Story.wounded", { name, wound }),
    ),
    ...Object.values(rewards).map(({ who, name }) => localize("Notice.reward", { name: who, reward: name })),
    ...campaign.system.delvers.map(({ name, system }) => {
      const goal = system.goalAdvancedIn(run);
      return goal ? localize("Story.goal", { name, goal: goal.name }) : "";
    }),
  ];
  return { heading, framing, lines: lines.filter(Boolean) };
}

export function campaignStory(campaign: Campaign): ChronicleSection[] {
  const { playedScenes, ending } = campaign.system;
  const sections = playedScenes.map((scene) => sceneSection(scene, campaign));
  if (ending)
    sections.push({
      heading: localize(`Campaign.${ending}`),
      lines: [localize(`Notice.${ending}`, { name: campaign.name })],
    });
  return sections;
}

export function chroniclePages(): ChroniclePage[] {
  return actorsOf("campaign").map((campaign) => ({
    id: idOf(campaign),
    title: campaign.name,
    sections: campaignStory(campaign),
  }));
}
