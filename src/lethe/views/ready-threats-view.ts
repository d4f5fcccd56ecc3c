import type { Situation } from "../models/situation.ts";
import { listThreats, type Threat } from "../rules/threats.ts";

/** For GMs only. */
export interface ReadyThreatsView {
  editable: boolean;
  threats: (Threat & { id: string })[];
}

export const readyThreatsView = ({ system }: Situation, editable: boolean): ReadyThreatsView => ({
  editable,
  threats: listThreats(system.threats),
});
