// Tells a campaign's story from the logs of its scenes.
import { idAndName } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import { htmlToText } from "../foundry/rich-text/html.ts";
import { sentencesOf } from "../rules/links.ts";
import { textForPlayers } from "../story/models/public-text.ts";
import { castMember, type Cast, type Ending, type Teller } from "../story/models/telling.ts";
import { linesOf, type Passage, type StoryLine } from "../story/rules/telling.ts";
import type { Campaign } from "./models/campaign.ts";
import { casualAttemptsIn, completeLog, concealedInLog } from "./models/scene-log.ts";
import { resultOf, sceneState, tallyOptionsOf } from "./models/scene-state.ts";
import type { SceneLog, StoryScene } from "./models/scene.ts";
import { delverById } from "./models/world.ts";
import { publicAttempts, tellingTrait, withoutPrivateAttempts } from "./rules/attempts.ts";
import { woundLine } from "./views/wound-line.ts";

/** Lines are kept by id, and the order of those keys can differ between clients and after a reload. */
const byId = <Line>(lines: Record<string, Line>): [id: string, line: Line][] =>
  Object.entries(lines).sort(([a], [b]) => (a < b ? -1 : 1));

/** Gives the attempts that every player may know of. */
function attemptPassages(scene: StoryScene, { party, actions, attempts }: SceneLog): Passage[] {
  const options = tallyOptionsOf(scene, party);
  const nameOf = (delverId: string): string =>
    party.find(({ id }) => id === delverId)?.name ?? scene.system.left[delverId] ?? "";
  const inTally = publicAttempts(actions, options).map((action) => ({ ...action, who: nameOf(action.delver) }));
  const others = attempts.filter(({ id }) => !inTally.some((action) => action.id === id));
  const concealed = concealedInLog(scene);
  const told = [...others, ...inTally].filter(({ id }) => !concealed.includes(id));
  return told.map(({ who: name, attempt, traits, success }) => {
    const result = success ? "succeeds" : "fails";
    const trait = tellingTrait(traits);
    const how = trait ? (trait.helps ? "bonus" : "flaw") : "plain";
    const line = attempt
      ? localize(`Story.${result}`, { name, attempt })
      : localize(`Wordless.${how}.${result}`, { name, trait: trait?.name ?? "" });
    const lines = linesOf("detail", line);
    return { kind: "attempt", name, text: attempt, isFailure: !success, threats: [], lines };
  });
}

function countActions(scene: StoryScene): number {
  const { party, records } = sceneState(scene);
  const actions = withoutPrivateAttempts(records, scene.system.revealed);
  return attemptPassages(scene, { ...scene.system.log, party, actions, attempts: casualAttemptsIn(scene) }).length;
}

const sentencesIn = (text: string): string[] =>
  text
    .split("\n")
    .flatMap(sentencesOf)
    .map((words) => words.trim());

/**
 * Gives "What happened" as the players may know it. Version 0.2.0 copied the outcome's sentences with hidden links into
 * it, so those are left out. Any sentence that the GM has written there is told.
 */
export function toldSummary(scene: StoryScene): string {
  const { summary, outcomes, summaryOutcome, preparedSummary } = scene.system;
  const outcome = summaryOutcome && outcomes[summaryOutcome];
  if (preparedSummary || !outcome?.includes("@")) return summary;
  const hidden = new Set(sentencesIn(htmlToText(outcome)));
  for (const sentence of sentencesIn(textForPlayers(outcome, scene))) hidden.delete(sentence);
  const isKept = (sentence: string): boolean => !hidden.has(sentence.trim());
  const lines = summary.split("\n").map((line) => sentencesOf(line).filter(isKept).join("").trim());
  return sentencesIn(summary).every(isKept) ? summary : lines.filter(Boolean).join("\n");
}

/** Tells how a scene ended, and what lasts from it. */
function outcomeLines(scene: StoryScene, log: SceneLog): StoryLine[] {
  const { party, successes, wounds, rewards, goalSteps } = log;
  const summary = toldSummary(scene);
  const result = resultOf(scene, party.length, successes);
  const goalLine = ([id, { who: name, name: goal }]: [string, SceneLog["goalSteps"][string]]): string => {
    const step = scene.system.goalNotes[id];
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

function step(_campaign: Campaign, scene: StoryScene): Passage[] {
  // A scene that has not ended may hold hidden actions, so nothing of its count is told.
  if (scene.system.status !== "ended") return linesOf("event", localize("Story.open"));
  const log = completeLog(scene);
  const names = formatList(log.party.map(({ name }) => name));
  const party: Passage = { kind: "party", lines: linesOf("detail", names && localize("Story.party", { names })) };
  return [party, ...attemptPassages(scene, log), ...outcomeLines(scene, log)];
}

function ending({ name, system }: Campaign): Ending | undefined {
  if (!system.ending) return undefined;
  return {
    title: localize(`Campaign.${system.ending}`),
    passages: linesOf("event", localize(`Notice.${system.ending}`, { name })),
    // Scenes that were played after the ending are its epilogue.
    position: system.playedSteps.filter((scene) => scene.system.number <= (system.endedAfter ?? Infinity)).length,
  };
}

/** Gives those who are seated, and then everyone else who was in a scene. */
function cast(campaign: Campaign): Cast {
  const logged = campaign.system.playedSteps.flatMap(({ system }) => system.log.party);
  const names = new Map([...campaign.system.characters.map(idAndName), ...logged].map(({ id, name }) => [id, name]));
  const party = [...names].map(([id, name]) => castMember(delverById(id)?.name ?? name, delverById(id)));
  return { party, forgotten: [] };
}

export const teller = (): Teller => ({ step, countActions, ending, cast });
