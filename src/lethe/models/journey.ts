import { reportChange } from "../../foundry/data/changes.ts";
import { idOf, itemsOf, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { array, boolean, keyed, number, schema, string, type Field, type Fields } from "../../foundry/data/fields.ts";
import type { ActorSource } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { inSeatingOrder } from "../../story/models/party.ts";
import { storyFields, StoryModel, type StoryData } from "../../story/models/story.ts";
import type { FinalSurvivor } from "../rules/ending.ts";
import { completeLog, playRecord } from "../rules/situation-log.ts";
import { allLogs } from "./logs.ts";
import type { Situation } from "./situation.ts";
import type { Survivor } from "./survivor.ts";

export type Journey = Actor.OfType<"journey">;

/** The key under which a change to any journey is reported. A question's card cannot know which one will be played. */
export const JOURNEYS = "journeys";

export interface JourneyData {
  /** By consequence id: whether it outlasts its situation. */
  kept: Record<string, boolean>;
  /** Written by 0.2.0 only. By consequence id: above 0 if the GM cleared it, and 0 if they brought it back. */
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

export class JourneyModel extends StoryModel<JourneyData, Situation, Survivor> {
  static override defineSchema(): Fields<JourneyData & StoryData> {
    return {
      ...storyFields(),
      kept: keyed(boolean()),
      cleared: keyed(number()),
      ending: schema({ isDeclared: boolean(), cardKey: string(), survivors: finalSurvivorsField() }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // 0.2.0 left the seat of a survivor whom the GM had removed.
    this.party = Object.fromEntries(Object.entries(this.party).filter(([id]) => !this.unseated[id]));
  }

  protected override steps(): Situation[] {
    return itemsOf(this.parent, "situation");
  }

  /** A survivor with no seat joins by acting in the latest situation. */
  override get characters(): Survivor[] {
    const run = this.latestStep?.system.run;
    const hasJoined = ({ id, system }: Survivor): boolean =>
      !this.unseated[id ?? ""] && system.entries.some((entry) => entry.run === run);
    const joined = run ? unsortedActorsOf("survivor").filter(hasJoined) : [];
    return inSeatingOrder("survivor", this.party, [...Object.keys(this.party), ...joined.map(idOf)]);
  }

  override get hasEnded(): boolean {
    return this.ending.isDeclared;
  }

  override get gameId(): GameId {
    return "lethe";
  }

  /** A copy keeps the story so far, and has no situation in play until its GM starts or reopens one. */
  override detachCopy({ system, items }: ActorSource): void {
    if (this.ending.cardKey) system.ending = { ...this.ending, cardKey: "" };
    if (!this.hasBeenPlayed) return;
    const record = playRecord(allLogs());
    for (const { id, system: played } of this.playedSteps) {
      const log = completeLog(played.log, played.run, record);
      const source = items.find(({ _id }) => _id === id);
      if (source) Object.assign(source.system, { status: "ended", run: "", openingOrder: 0, log });
    }
  }

  /** Situations get their runs back, so that their cards and their survivors' ledgers still belong to them. */
  override keepThroughImport({ items }: ActorSource): void {
    for (const { id, system: played } of this.playedSteps) {
      const source = items.find(({ _id, system }) => _id === id && system.number === played.number);
      if (source) Object.assign(source.system, { run: played.run, openingOrder: played.openingOrder });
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
