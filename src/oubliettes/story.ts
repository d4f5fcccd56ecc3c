import type { Passage, Tale } from "../foundry/chronicle.ts";
import { actorsOf, idOf } from "../foundry/model.ts";
import { listed, t } from "../foundry/words.ts";
import type { Campaign } from "./models/campaign.ts";
import { aftermathOf, playOf } from "./models/play.ts";
import type { StoryScene } from "./models/scene.ts";

function passageOf(scene: StoryScene, campaign: Campaign): Passage {
  const { number, description: framing, ended, dangerous, run } = scene.system;
  const heading = t("Story.heading", { number, name: scene.name });
  // An open scene may hold hidden actions, so nothing of its count is told.
  if (!ended) return { heading, framing, lines: [t("Story.open")] };
  const { party, result } = playOf(scene);
  const { wounded, rewards } = aftermathOf(scene);
  const verdict = result
    ? t(`Meter.${result.outcome}`, { count: result.successes })
    : t(dangerous ? "Scene.over" : "Story.casual");
  const lines = [
    party.length ? t("Story.party", { names: listed(party.map(({ name }) => name)) }) : "",
    verdict,
    ...Object.values(wounded).map(({ who: name, wound, scar }) =>
      t(wound ? (scar ? "Notice.scarred" : "Notice.suspended") : "Story.wounded", { name, wound }),
    ),
    ...Object.values(rewards).map(({ who, name }) => t("Notice.reward", { name: who, reward: name })),
    ...campaign.system.delvers.map(({ name, system }) => {
      const goal = system.goalAdvancedIn(run);
      return goal ? t("Story.goal", { name, goal: goal.name }) : "";
    }),
  ];
  return { heading, framing, lines: lines.filter(Boolean) };
}

export function storyOf(campaign: Campaign): Passage[] {
  const { played, ending } = campaign.system;
  const passages = played.map((scene) => passageOf(scene, campaign));
  if (ending)
    passages.push({ heading: t(`Campaign.${ending}`), lines: [t(`Notice.${ending}`, { name: campaign.name })] });
  return passages;
}

export const campaignTales = (): Tale[] =>
  actorsOf("campaign").map((campaign) => ({ id: idOf(campaign), title: campaign.name, passages: storyOf(campaign) }));
