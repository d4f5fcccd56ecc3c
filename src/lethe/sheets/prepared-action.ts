import type { ActionsOn } from "../../foundry/applications/actions.ts";
import type { DieView } from "../../foundry/applications/partials.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { formatPercent } from "../../foundry/i18n.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { requiredLine, toggled, type Named } from "../../rules/input.ts";
import { chosenThreats, isAnswered, suggestionsFor } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { askTable } from "../operations/asking.ts";
import { rollAction, type ActionOptions } from "../operations/rolling.ts";
import { chanceToForget } from "../rules/oblivion.ts";
import { canPush, checkThreats, poolSize, threatsWithoutDie } from "../rules/pool.ts";

export interface PreparedActionView {
  /** The id of the prompt that it answers, once the table has been asked. */
  promptId: string;
  attempt: string;
  typedThreat: string;
  chosenThreats: string[];
  ownThreats: string[];
  /** The table's suggestions, which the player may take up if no GM is there to choose them. */
  offeredThreats: string[];
  traits: (Named & { isTicked: boolean })[];
  push: boolean;
  canPush: boolean;
  dice: DieView[];
  threatCount: number;
  threatsWithoutDie: number;
  /** The chance that the push costs a trait. It is blank without a push. */
  risk: string;
}

/** An action before its roll. Nothing is spent or posted until the user rolls or asks the table. */
export class PreparedAction {
  readonly #survivor: Survivor;
  #using: string[] = [];
  #push = false;
  #threats: string[] = [];
  /** A threat that is typed but not yet added. It is rolled with the others. */
  #typedThreat = "";
  #attempt: string;
  #promptId: string;
  #isRolled = false;

  constructor(survivor: Survivor, promptId = "", attempt = "") {
    this.#survivor = survivor;
    this.#promptId = promptId;
    this.#attempt = attempt;
  }

  get isRolled(): boolean {
    return this.#isRolled || (!!this.#promptId && isAnswered(this.#survivor, this.#promptId));
  }

  answers(promptId: string): boolean {
    return this.#promptId === promptId;
  }

  useTrait(id: string): void {
    if (!this.#using.includes(id)) this.#using.push(id);
  }

  addThreat(threat: string): void {
    const text = requiredLine(threat, "blankThreat");
    checkThreats([...chosenThreats(this.#promptId), ...this.#threats, text]);
    this.#threats.push(text);
    // If the threat was dropped or taken from the suggestions, the one being typed stays in its field.
    if (threat === this.#typedThreat) this.#typedThreat = "";
  }

  #options(): Required<ActionOptions> {
    const using = this.#survivor.system.remembered.map(idOf).filter((id) => this.#using.includes(id));
    const own = [...this.#threats, this.#typedThreat.trim()].filter(Boolean);
    return {
      using,
      push: this.#push && canPush(using.length, game.settings.get(SYSTEM, "fourthDie")),
      threats: [...chosenThreats(this.#promptId), ...own],
      attempt: this.#attempt,
      prompt: this.#promptId,
    };
  }

  view(): PreparedActionView {
    const { remembered, track } = this.#survivor.system;
    const { using, push, threats, prompt } = this.#options();
    const fourthDie = game.settings.get(SYSTEM, "fourthDie");
    const dice = poolSize(using.length, push, fourthDie);
    const offered = game.users.activeGM ? [] : suggestionsFor(prompt).map(({ system }) => system.text);
    return {
      promptId: prompt,
      attempt: this.#attempt,
      typedThreat: this.#typedThreat,
      chosenThreats: chosenThreats(prompt),
      ownThreats: [...this.#threats],
      offeredThreats: offered.filter((text) => !threats.includes(text)),
      traits: remembered.map((trait) => ({ ...idAndName(trait), isTicked: using.includes(idOf(trait)) })),
      push,
      canPush: canPush(using.length, fourthDie),
      dice: Array.from({ length: dice }, () => ({ face: 0 })),
      threatCount: threats.length,
      threatsWithoutDie: threatsWithoutDie(dice, threats.length),
      risk: push && threats.length ? formatPercent(chanceToForget(track, dice, threats.length)) : "",
    };
  }

  static readonly ACTIONS: ActionsOn<PreparedAction> = {
    typeAttempt: (action, { value }) => (action.#attempt = value),
    typeThreat: (action, { value }) => (action.#typedThreat = value),
    addThreat: (action, { value }) => action.addThreat(value),
    removeThreat: (action, { value }) => action.#threats.splice(Number(value), 1),
    toggleTrait: (action, { id }) => (action.#using = toggled(action.#using, id)),
    togglePush: (action) => (action.#push = !action.#push),
    askTable: async (action) => {
      action.#promptId = await askTable(action.#survivor, action.#attempt, action.#options().threats);
      action.#threats = [];
      action.#typedThreat = "";
    },
    roll: async (action) => {
      await rollAction(action.#survivor, action.#options());
      action.#isRolled = true;
    },
  };
}
