import {
  bindActions,
  mergeActions,
  type ActionEvent,
  type Actions,
  type ActionsOn,
} from "../../foundry/applications/actions.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { undoTaking } from "../operations/corrections.ts";
import { takeTrait } from "../operations/forgetting.ts";
import { openRows } from "../views/survivor-row-view.ts";
import { openAction } from "./action-panel.ts";
import { survivorActions } from "./survivor-actions.ts";

const ROW_ACTIONS: ActionsOn<Survivor> = {
  beginAction: (survivor) => openAction(survivor),
  toggleRow: ({ uuid }, { value }) => (value ? openRows.add(uuid) : openRows.delete(uuid)),
  takeTrait: (survivor, { id }) => takeTrait(survivor, id),
  undoTaking: (survivor, { id }) => undoTaking(survivor, id),
};

const survivorOfRow = ({ uuid }: ActionEvent): Survivor | undefined => survivorAt(uuid);

/** The actions of parts/survivor-row.hbs. */
export const survivorRowActions = (): Actions =>
  mergeActions(survivorActions(survivorOfRow), bindActions(ROW_ACTIONS, survivorOfRow));
