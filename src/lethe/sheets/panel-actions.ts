// What can be done to the action that the panel shows.
import { type ActionsOn } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { droppedDocument } from "../../foundry/applications/drops.ts";
import { isItem } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { MAX_TEXT } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { typedThreats } from "../models/draft.ts";
import { suggestionsFor } from "../models/prompts.ts";
import {
  abandonAction,
  changeHelp,
  changeSuggestion,
  chooseThreat,
  rollPrompt,
  settleThreats,
  suggest,
} from "../operations/asking.ts";
import { cancelAction } from "../operations/corrections.ts";
import { confirmAction, placeDie, takeBackDice, writeLine } from "../operations/placing.ts";
import { askTable, beginAction, typeAttempt } from "../operations/preparing.ts";
import { nextDie } from "../rules/placement.ts";
import type { OpenAction, PanelState } from "../views/panel-view.ts";

/** The field is emptied at once, for the next answer. If the answer is refused, it is put back. */
async function sendThreat({ survivor, id }: OpenAction, name: string): Promise<void> {
  typedThreats.set(id, undefined);
  try {
    await suggest(survivor, id, { name, inPart: "" });
  } catch (error) {
    typedThreats.set(id, typedThreats.get(id) ?? name);
    throw error;
  }
}

export function askingActions(state: PanelState): ActionsOn<OpenAction> {
  const change = async ({ survivor, id }: OpenAction, name: string, text: string | null): Promise<void> => {
    await changeSuggestion(survivor, id, name, text);
    state.rewording = "";
  };
  return {
    typeAttempt: ({ survivor }, { value }) => typeAttempt(survivor, value),
    askTable: ({ survivor }) => askTable(survivor),
    typeThreat: ({ id }, { value }) => typedThreats.set(id, value.slice(0, MAX_TEXT) || undefined),
    suggest: (action, { value }) => sendThreat(action, value),
    dropThreat: async ({ survivor, id, draft }, { dropped }) => {
      const item = await droppedDocument(dropped);
      const threat = isItem(item, "threat") ? { name: item.name, inPart: item.system.inPart } : refuse("notThreat");
      await (draft ? beginAction(survivor, { threat }) : suggest(survivor, id, threat));
    },
    chooseThreat: ({ survivor, id }, event) => chooseThreat(survivor, id, event.id, !!event.value),
    beginRewording: (_, { id }) => (state.rewording = id),
    rewordThreat: (action, { id, value }) => change(action, id, value),
    withdrawThreat: (action, { id }) => change(action, id, null),
    next: async (action) => {
      const typed = typedThreats.get(action.id)?.trim();
      if (typed) await sendThreat(action, typed);
      typedThreats.set(action.id, undefined);
      state.rewording = "";
      await settleThreats(action.survivor, action.id, true);
    },
    back: ({ survivor, id }) => settleThreats(survivor, id, false),
    tickTrait: ({ survivor, id }, { id: traitId, value }) =>
      changeHelp(survivor, id, ({ traitIds }) => ({
        traitIds: value ? [...traitIds, traitId] : traitIds.filter((other) => other !== traitId),
      })),
    tickPush: ({ survivor, id }, { value }) => changeHelp(survivor, id, () => ({ push: !!value })),
    roll: ({ survivor, id }) => rollPrompt(survivor, id),
    abandon: async ({ survivor, id, prompt }) => {
      const hasAnswers = prompt && suggestionsFor(id).some(({ author }) => !author?.isSelf);
      if (hasAnswers && !(await confirm(localize("Prepare.abandon"), localize("Panel.withdraw")))) return;
      await abandonAction(survivor, id);
    },
  };
}

/** In these actions, a `data-id` is the index of a die or of a threat. */
export function placingActions(state: PanelState): ActionsOn<OpenAction> {
  const { pickedDice } = state;
  const put = ({ survivor, id, key }: OpenAction, threat: number | null, die?: number): Promise<void> => {
    pickedDice.delete(key);
    return placeDie(survivor, id, threat, die);
  };
  const pickUp = ({ key }: OpenAction, die: number): unknown =>
    pickedDice.get(key) === die ? pickedDice.delete(key) : pickedDice.set(key, die);
  return {
    pickUpDie: (action, { id }) => pickUp(action, Number(id)),
    pickThreat: (action, { id }) => {
      const { faces = [], draftPlacement = [] } = action.entry ?? {};
      const [picked, onThreat] = [pickedDice.get(action.key), draftPlacement[Number(id)] ?? null];
      // With an empty hand, the click picks up the die that is on the threat. A second click puts it down again.
      const isHandEmpty = (picked ?? nextDie(faces, draftPlacement)) === undefined;
      if (onThreat !== null && (isHandEmpty || picked === onThreat)) return pickUp(action, onThreat);
      return isHandEmpty || put(action, Number(id), picked);
    },
    // The hand has no index, and a die that is dropped there is taken back.
    dropDie: (action, { id, dropped }) =>
      dropped.type === "Die" && put(action, id ? Number(id) : null, Number(dropped.id)),
    takeBackDice: ({ survivor, id, key }) => {
      pickedDice.delete(key);
      return takeBackDice(survivor, id);
    },
    typeOutcome: ({ id, entry }, { value }) => (state.typingId = value === entry?.outcome ? "" : id),
    writeOutcome: async ({ survivor, id }, { value }) => {
      await writeLine(survivor, id, "outcome", value);
      state.typingId = "";
    },
    confirm: ({ survivor, id }) => confirmAction(survivor, id),
    cancel: ({ survivor, id }) => cancelAction(survivor, id, true),
  };
}
