import type { Situation } from "../models/situation.ts";
import { listThreats, type Threat } from "../rules/threats.ts";

/** For GMs only. */
export interface ReadyThreatsView {
  /** The situation's. */
  uuid: string;
  editable: boolean;
  threats: (Threat & { id: string })[];
}

export const readyThreatsView = ({ uuid, system }: Situation, editable: boolean): ReadyThreatsView => ({
  uuid,
  editable,
  threats: listThreats(system.threats),
});
