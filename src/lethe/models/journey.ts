import { reportChange } from "../../foundry/data/changes.ts";
import { idOf, itemsOf } from "../../foundry/data/documents.ts";
import { array, boolean, keyed, number, schema, string, type Field, type Fields } from "../../foundry/data/fields.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { storyFields, StoryModel, type StoryData } from "../../story/models/story.ts";
import type { FinalSurvivor } from "../rules/ending.ts";
import { completeLog, playRecord } from "../rules/situation-log.ts";
import { allLogs } from "./logs.ts";
import type { Situation } from "./situation.ts";

export type Journey = Actor.OfType<"journey">;

/** The key under which a change to any journey is reported. A question's card cannot know which one will be played. */
export const JOURNEYS = "journeys";

export interface JourneyData {
  /** Seat numbers by survivor id. */
  party: Record<string, number>;
  /** The survivors whom the GM has removed from the party. What they do is outside the journey. */
  unseated: Record<string, boolean>;
  /** The consequences that the GM has cleared, in the order of that. It is 0 for one that was brought back. */
  cleared: Record<string, number>;
  ending: { isDeclared: boolean; cardKey: string; survivors: FinalSurvivor[] };
}

export const finalSurvivorsField = (): Field<FinalSurvivor[]> =>
  array(
    schema<FinalSurvivor>({
      name: string(),
      isLost: boolean(),
      traits: array(schema({ name: string(), memory: string() })),
    }),
  );

export class JourneyModel extends StoryModel<JourneyData> {
  declare playedSituations: Situation[];
  declare preparedSituations: Situation[];

  static override defineSchema(): Fields<JourneyData & StoryData> {
    return {
      ...storyFields(),
      party: keyed(number()),
      unseated: keyed(boolean()),
      cleared: keyed(number()),
      ending: schema({ isDeclared: boolean(), cardKey: string(), survivors: finalSurvivorsField() }),
    };
  }

  override prepareDerivedData(): void {
    const all = itemsOf(this.parent, "situation").sort((a, b) => a.sort - b.sort || (idOf(a) < idOf(b) ? -1 : 1));
    this.preparedSituations = all.filter(({ system }) => system.status === "prepared");
    this.playedSituations = all
      .filter(({ system }) => system.status !== "prepared")
      .sort((a, b) => a.system.number - b.system.number);
  }

  get latestSituation(): Situation | undefined {
    return this.playedSituations.at(-1);
  }

  /** Two GMs can each start a situation at once. Only the last is then open, and the other reads as ended. */
  get openSituation(): Situation | undefined {
    const latest = this.latestSituation;
    return latest?.system.status === "open" && !this.ending.isDeclared ? latest : undefined;
  }

  override get gameId(): GameId {
    return "lethe";
  }

  override get preparedSteps(): Situation[] {
    return this.preparedSituations;
  }

  override get playedSteps(): Situation[] {
    return this.playedSituations;
  }

  /** A copy keeps the story so far, and has no situation in play until its GM starts or reopens one. */
  override detachCopy({ system, items }: ActorSource): void {
    if (this.ending.cardKey) system.ending = { ...this.ending, cardKey: "" };
    if (!this.hasBeenPlayed) return;
    const record = playRecord(allLogs());
    for (const { id, system: played } of this.playedSituations) {
      const log = completeLog(played.log, played.run, record);
      const source = items.find(({ _id }) => _id === id);
      if (source) Object.assign(source.system, { status: "ended", run: "", openingOrder: 0, log });
    }
  }
}

export function watchJourneys(): void {
  const report = ({ type }: { type: string }): unknown =>
    (type === "journey" || type === "situation") && reportChange(JOURNEYS);
  for (const operation of ["create", "update", "delete"] as const) {
    Hooks.on(`${operation}Actor`, (actor: Actor.Implementation) => void report(actor));
    Hooks.on(`${operation}Item`, (item: Item.Implementation) => void report(item));
  }
}
