import { array, boolean, keyed, number, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { oneOf } from "../../rules/input.ts";
import { stepFields, type StepData } from "../../story/models/story.ts";
import type { ThreatResult } from "../rules/attempts.ts";
import { validCount } from "../rules/entries.ts";
import type { LogEntry, SituationLog } from "../rules/situation-log.ts";
import type { ReadyThreat } from "../rules/threats.ts";

export type Situation = Item.OfType<"situation">;

const STATUSES = ["prepared", "open", "ended"] as const;

export interface SituationData extends StepData {
  threats: Record<string, ReadyThreat>;
  status: (typeof STATUSES)[number];
  /** Its place among the journey's played situations. */
  number: number;
  /** Ledger entries and cards name this playing of it by its run. A copy has none. */
  run: string;
  /** Counts the openings in the whole world, and so tells which journey was played last. */
  openingOrder: number;
  /** Written when play moves on. See rules/situation-log.ts. */
  log: SituationLog;
}

/** One step of a journey. */
export class SituationModel extends ItemModel<SituationData> {
  static override defineSchema(): Fields<SituationData> {
    return {
      ...stepFields(),
      threats: keyed(schema<ReadyThreat>({ name: string(), inPart: string(), sort: number() })),
      status: union("prepared"),
      number: number(),
      run: string(),
      openingOrder: number(),
      log: keyed(
        schema<LogEntry>({
          kind: union("attempt"),
          position: number(),
          survivorName: string(),
          attempt: string(),
          threats: array(schema<ThreatResult>({ text: string(), face: number(), inPart: string() })),
          cost: number(),
          traitName: string(),
          memory: string(),
          isLastTrait: boolean(),
        }),
      ),
    };
  }

  override prepareDerivedData(): void {
    this.status = oneOf(STATUSES, this.status) ?? "prepared";
    this.number = validCount(this.number);
    this.openingOrder = validCount(this.openingOrder);
  }

  override get gameId(): GameId {
    return "lethe";
  }

  override get isSecret(): boolean {
    return !game.user.isGM && this.status === "prepared";
  }
}
