// The panel's two steps before the roll: what could go wrong, and what helps.
import type { DieView } from "../../foundry/applications/partials.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { formatPercent } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { sameName, type Named } from "../../rules/input.ts";
import { typedThreats } from "../models/draft.ts";
import { knownSurvivor } from "../models/known.ts";
import {
  canChange,
  canChoose,
  canLead,
  chosenThreats,
  hasGM,
  promptById,
  suggestionsFor,
  validHelp,
  type Prompt,
} from "../models/prompts.ts";
import { readyThreatsFor } from "../models/runs.ts";
import type { Survivor } from "../models/survivor.ts";
import { chanceToForget } from "../rules/oblivion.ts";
import { canPush, distinctThreats, poolSize, threatsWithoutDie } from "../rules/pool.ts";
import { maySeeTrack } from "./placing-view.ts";

export interface AnswerView {
  text: string;
  author: string;
  isChosen: boolean;
  canChoose: boolean;
  canChange: boolean;
  isRewording: boolean;
}

export interface QuestionView {
  canLead: boolean;
  picker: "you" | "gm" | "player";
  answers: AnswerView[];
  /** The open situation's threats, for a GM. An answer in the same words is shown as one of these. */
  hints: AnswerView[];
  typedThreat: string;
  isRewording: boolean;
  isReady: boolean;
}

/** The prompt is missing while this client is posting it. `rewording` is the answer that this user is changing. */
export function questionView(survivor: Survivor, promptId: string, rewording: string): QuestionView {
  const prompt = promptById(promptId);
  const suggestions = suggestionsFor(promptId);
  const answerView = (text: string): AnswerView => {
    const same = suggestions.filter(({ system }) => sameName(system.text, text));
    const isChosen = same.some(({ system }) => system.chosen);
    const isChangeable = !!prompt && same.length > 0 && same.every((suggestion) => canChange(prompt, suggestion));
    return {
      text,
      author: same[0]?.author?.name ?? "",
      isChosen,
      canChoose: !!prompt && canChoose(prompt, same),
      canChange: isChangeable,
      isRewording: isChangeable && text === rewording,
    };
  };
  const hints = readyThreatsFor(survivor).map(({ name }) => name);
  const answers = distinctThreats([...hints, ...suggestions.map(({ system }) => system.text)])
    .slice(hints.length)
    .map(answerView);
  const leads = !prompt || canLead(prompt);
  const isGMThere = prompt ? hasGM(prompt) : !!game.users.activeGM;
  const typedThreat = typedThreats.get(promptId) ?? "";
  return {
    canLead: leads,
    picker: game.user.isGM || (leads && !isGMThere) ? "you" : isGMThere ? "gm" : "player",
    answers,
    hints: hints.map((text) => ({ ...answerView(text), author: "" })),
    typedThreat,
    isRewording: answers.some(({ isRewording }) => isRewording),
    isReady: chosenThreats(promptId).length > 0,
  };
}

export interface HelpView {
  canLead: boolean;
  threats: string[];
  traits: (Named & { isTicked: boolean })[];
  push: boolean;
  canPush: boolean;
  dice: DieView[];
  threatsWithoutDie: number;
  /** The chance that the push costs a trait. It is blank if there is none, or for a user who may not see the track. */
  risk: string;
}

export function helpView(survivor: Survivor, prompt: Prompt): HelpView {
  const { remembered, track } = knownSurvivor(survivor);
  const { traitIds, push } = validHelp(survivor, prompt.system);
  const threats = chosenThreats(idOf(prompt));
  const fourthDie = game.settings.get(SYSTEM, "fourthDie");
  const dice = poolSize(traitIds.length, push, fourthDie);
  const risk = push && maySeeTrack(survivor) ? chanceToForget(track, dice, threats.length) : 0;
  return {
    canLead: canLead(prompt),
    threats,
    traits: remembered.map((trait) => ({ ...idAndName(trait), isTicked: traitIds.includes(idOf(trait)) })),
    push,
    canPush: canPush(traitIds.length, fourthDie),
    dice: Array.from({ length: dice }, () => ({ face: 0 })),
    threatsWithoutDie: threatsWithoutDie(dice, threats.length),
    risk: risk ? formatPercent(risk) : "",
  };
}
