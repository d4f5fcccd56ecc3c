import { reportChange } from "../../foundry/data/changes.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import { MAX_TEXT } from "../../rules/input.ts";
import type { Delver } from "./delver.ts";
import { sceneHindering } from "./world.ts";

/** What a user has ticked and typed for a delver's next roll. The sheet and the hotbar both roll with it. */
export interface PreparedTrial {
  using: string[];
  edge: boolean;
  /** The user's own tick. While the scene has a hindrance, that takes its place. */
  hindrance: boolean;
  /** The run of the scene whose hindrance the user has unticked. */
  unhinderedIn: string;
  attempt: string;
  /**
   * Goes up when the attempt is used or dropped, which gives the sheet an empty field even while that has the focus.
   */
  serial: number;
}

const BLANK: PreparedTrial = { using: [], edge: false, hindrance: false, unhinderedIn: "", attempt: "", serial: 0 };

const store = new LocalStore<PreparedTrial>("trial");

export const preparedTrial = (delver: Delver): PreparedTrial => ({ ...BLANK, ...store.get(delver.uuid) });

/** Whether the delver's next roll is hindered. A scene's hindrance applies unless it is unticked for that roll. */
export function isHindered(delver: Delver): boolean {
  const { hindrance, unhinderedIn } = preparedTrial(delver);
  const scene = sceneHindering(delver);
  return scene ? unhinderedIn !== scene.system.run : hindrance;
}

export function toggleHindrance(delver: Delver): void {
  const run = sceneHindering(delver)?.system.run;
  const isOn = isHindered(delver);
  prepareTrial(delver, run ? { unhinderedIn: isOn ? run : "" } : { hindrance: !isOn });
}

export function prepareTrial(delver: Delver, changes: Partial<PreparedTrial>): void {
  store.set(delver.uuid, { ...preparedTrial(delver), ...changes });
  reportChange(delver.uuid);
}

export function clearPreparedTrial(delver: Delver): void {
  const { attempt, serial } = preparedTrial(delver);
  prepareTrial(delver, { ...BLANK, serial: attempt ? serial + 1 : serial });
}

/** The browser has little room for it. A text that is cut here is still too long to roll with. */
export const typeAttempt = (delver: Delver, text: string): void =>
  prepareTrial(delver, { attempt: text.slice(0, MAX_TEXT) });
