import { array, boolean, keyed, number, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { stepFields, StepModel, type StepData } from "../../story/models/step.ts";
import type { ThreatResult } from "../rules/attempts.ts";
import type { LogEntry, SituationLog } from "../rules/situation-log.ts";
import type { ReadyThreat } from "../rules/threats.ts";

export type Situation = Item.OfType<"situation">;

export interface SituationData extends StepData {
  threats: Record<string, ReadyThreat>;
  /** Written when play moves on. See rules/situation-log.ts. */
  log: SituationLog;
}

/** One step of a journey. */
export class SituationModel extends StepModel<SituationData> {
  static override defineSchema(): Fields<SituationData> {
    return {
      ...stepFields(),
      threats: keyed(schema<ReadyThreat>({ name: string(), inPart: string(), sort: number() })),
      log: keyed(
        schema<LogEntry>({
          kind: union("attempt"),
          position: number(),
          survivorName: string(),
          attempt: string(),
          traitNames: array(string()),
          threats: array(schema<ThreatResult>({ text: string(), face: number(), inPart: string() })),
          outcome: string(),
          cost: number(),
          traitName: string(),
          memory: string(),
          isLastTrait: boolean(),
        }),
      ),
    };
  }

  override get gameId(): GameId {
    return "lethe";
  }

  protected override get ownPreparation(): object {
    return { threats: this.threats };
  }
}
