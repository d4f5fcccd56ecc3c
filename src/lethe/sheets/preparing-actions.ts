import type { ActionsOn } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { localize } from "../../foundry/i18n.ts";
import { isRollingPrivately } from "../models/audience.ts";
import type { Survivor } from "../models/survivor.ts";
import {
  abandonAction,
  addThreat,
  askTable,
  removeThreat,
  rollPreparedAction,
  togglePush,
  toggleTrait,
  typeLine,
} from "../operations/preparing.ts";

/** The actions of parts/prepared-action.hbs. */
export const PREPARING_ACTIONS: ActionsOn<Survivor> = {
  typeAttempt: (survivor, { value }) => typeLine(survivor, "attempt", value),
  typeThreat: (survivor, { value }) => typeLine(survivor, "typedThreat", value),
  addThreat: (survivor, { value }) => addThreat(survivor, value),
  removeThreat: (survivor, { value }) => removeThreat(survivor, value),
  tickThreat: (survivor, { id, value }) => (value ? addThreat(survivor, id) : removeThreat(survivor, id)),
  toggleTrait: (survivor, { id }) => toggleTrait(survivor, id),
  togglePush,
  askTable: async (survivor) => {
    if (isRollingPrivately() && !(await confirm(localize("Prepare.ask"), localize("Prepare.askInPublic")))) return;
    await askTable(survivor);
  },
  roll: rollPreparedAction,
  abandonAction,
};
