import { reportChange } from "../../foundry/data/changes.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import type { Delver } from "./delver.ts";

/** What a user has ticked and typed for a delver's next roll. The sheet and the hotbar both roll with it. */
export interface PreparedTrial {
  using: string[];
  edge: boolean;
  hindrance: boolean;
  attempt: string;
  /** Goes up when the attempt is used or dropped, which gives the sheet an empty field even while that has the focus. */
  serial: number;
}

const BLANK: PreparedTrial = { using: [], edge: false, hindrance: false, attempt: "", serial: 0 };

const store = new LocalStore<PreparedTrial>("trial");

export const preparedTrial = (delver: Delver): PreparedTrial => ({ ...BLANK, ...store.get(delver.uuid) });

export function prepareTrial(delver: Delver, changes: Partial<PreparedTrial>): void {
  store.set(delver.uuid, { ...preparedTrial(delver), ...changes });
  reportChange(delver.uuid);
}

export function clearPreparedTrial(delver: Delver): void {
  const { attempt, serial } = preparedTrial(delver);
  prepareTrial(delver, { ...BLANK, serial: attempt ? serial + 1 : serial });
}
