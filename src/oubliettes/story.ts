// Tells a campaign's story from the logs of its scenes.
import { idAndName, itemsOf } from "../foundry/data/documents.ts";
import { formatList, localize } from "../foundry/i18n.ts";
import { htmlToText } from "../foundry/rich-text/html.ts";
import { sentencesOf } from "../rules/links.ts";
import { textForPlayers } from "../story/models/public-text.ts";
import { castMember, type Cast, type CastMember, type Ending, type Teller } from "../story/models/telling.ts";
import { lineOf, linesOf, type Passage } from "../story/rules/telling.ts";
import type { Campaign } from "./models/campaign.ts";
import type { Delver } from "./models/delver.ts";
import type { BonusKind } from "./models/items.ts";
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
  return told.map(({ id, who: name, attempt, traits, success, callId }) => {
    const result = success ? "succeeds" : "fails";
    const trait = tellingTrait(traits);
    const how = trait ? (trait.helps ? "bonus" : "flaw") : "plain";
    const line = attempt
      ? localize(`Story.${result}`, { name, attempt })
      : localize(`Wordless.${how}.${result}`, { name, trait: trait?.name ?? "" });
    const lines = linesOf("detail", line);
    return {
      kind: "attempt",
      id,
      name,
      text: attempt,
      sentence: line,
      hasTrait: !!trait,
      saidIn: callId,
      isFailure: !success,
      threats: [],
      lines,
    };
  });
}

function countActions(scene: StoryScene, except?: ReadonlySet<string>): number {
  const isMeant = ({ id }: { id: string }): boolean => !except?.has(id);
  const { party, records } = sceneState(scene);
  const actions = withoutPrivateAttempts(records.filter(isMeant), scene.system.revealed);
  const attempts = casualAttemptsIn(scene).filter(isMeant);
  return attemptPassages(scene, { ...scene.system.log, party, actions, attempts }).length;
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
function outcomeLines(scene: StoryScene, log: SceneLog): Passage[] {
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
      ? lineOf("summary", summary, summary)
      : lineOf("event", `outcome ${result?.outcome}`, result ? localize(`Outcome.${result.outcome}.follows`) : "")),
    ...linesOf("numbers", result ? localize(`Meter.${result.outcome}`, { count: successes }) : ""),
    ...party.flatMap(({ id }) => lineOf("event", `wound ${id}`, wounds[id] ? woundLine(wounds[id]) : "")),
    ...byId(rewards).flatMap(([id, { who, name }]) =>
      lineOf("event", id, localize("Notice.reward", { name: who, reward: name })),
    ),
    ...byId(goalSteps).flatMap((entry) => lineOf("event", `goal ${entry[0]}`, goalLine(entry))),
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
    passages: [],
    lastWords: localize(`Notice.${system.ending}`, { name }),
    // Scenes that were played after the ending are its epilogue.
    position: system.playedSteps.filter((scene) => scene.system.number <= (system.endedAfter ?? Infinity)).length,
  };
}

function castTraits(delver: Delver): CastMember["traits"] {
  const labelled = (kind: BonusKind | "flaw" | "goal", { name }: { name: string }): CastMember["traits"][number] => ({
    name,
    label: localize(`Kind.${kind}`),
    isForgotten: false,
  });
  return [
    ...itemsOf(delver, "bonus").map((bonus) => labelled(bonus.system.kind, bonus)),
    ...itemsOf(delver, "flaw").map((flaw) => labelled("flaw", flaw)),
    ...itemsOf(delver, "goal").map((goal) => labelled("goal", goal)),
  ];
}

/** Gives those who are seated, and then everyone else who was in a scene, or left one. */
function cast(campaign: Campaign): Cast {
  const logged = campaign.system.playedSteps.flatMap(({ system }) => [
    ...system.log.party,
    ...Object.entries(system.left).map(([id, name]) => ({ id, name })),
  ]);
  const names = new Map([...campaign.system.characters.map(idAndName), ...logged].map(({ id, name }) => [id, name]));
  const party = [...names].map(([id, name]) => {
    const delver = delverById(id);
    return { ...castMember(delver?.name ?? name, delver), traits: delver ? castTraits(delver) : [] };
  });
  return { party, forgotten: [] };
}

export const teller = (): Teller => ({ step, countActions, ending, cast });
