// A campaign as a book.
import { castMember } from "../book/cast.ts";
import { idAndName, idOf, isActor } from "../foundry/data/documents.ts";
import { localize } from "../foundry/i18n.ts";
import { iconPath } from "../foundry/system.ts";
import type { BookGame, CastMember, Chapter, Passage } from "../story/book-game.ts";
import { assetLines } from "../story/models/asset-lines.ts";
import { meetingLines } from "../story/models/meetings.ts";
import type { Campaign } from "./models/campaign.ts";
import { completeLog } from "./models/scene-log.ts";
import type { StoryScene } from "./models/scene.ts";
import { delverById } from "./models/world.ts";
import { campaignStory, outcomeLines, toldAttempts } from "./story.ts";
import { delverPaperView } from "./views/delver-paper-view.ts";

/** Gives those who are seated, and then everyone else who was in a scene. */
function partyOf(campaign: Campaign): CastMember[] {
  const logged = campaign.system.playedSteps.flatMap(({ system }) => system.log.party);
  const names = new Map([...campaign.system.characters.map(idAndName), ...logged].map(({ id, name }) => [id, name]));
  return [...names].map(([id, name]) => castMember(delverById(id)?.name ?? name, delverById(id)));
}

function scenePassages(scene: StoryScene): Passage[] {
  // A scene that has not ended may hold hidden actions.
  if (scene.system.status !== "ended") return [{ kind: "event", text: localize("Story.open") }];
  const log = completeLog(scene);
  const attempts = toldAttempts(scene, log).map(({ who: name, attempt: text, success }): Passage => ({
    kind: "attempt",
    name,
    text,
    isFailure: !success,
    threats: [],
  }));
  return [...attempts, ...outcomeLines(scene, log)];
}

function chaptersOf(campaign: Campaign): Chapter[] {
  return campaignStory(campaign).map(({ heading, stepId = "", lines }) => {
    const scene = campaign.system.playedSteps.find((other) => idOf(other) === stepId);
    if (!scene) return { title: heading, stepId, passages: lines };
    const passages = [...meetingLines(campaign, stepId), ...scenePassages(scene), ...assetLines(campaign, stepId)];
    const { outcomes, summaryOutcome } = scene.system;
    return { title: scene.name, stepId, passages, outcome: summaryOutcome && outcomes[summaryOutcome] };
  });
}

export const book: BookGame = {
  emblem: iconPath("motif-oubliettes"),
  tell(story) {
    const campaign: unknown = story;
    if (!isActor(campaign, "campaign")) throw new Error(`"${story.name}" is not a campaign.`);
    return { party: partyOf(campaign), chapters: chaptersOf(campaign), forgotten: [] };
  },
  characterSheet: (header, character) => ({
    template: "print/delver",
    view: delverPaperView(header, isActor(character, "delver") ? character : undefined),
  }),
};
