// An action before its roll. It is this user's alone: until they roll or ask, nothing is spent or posted.
import type { Controls } from "../../foundry/controls.ts";
import { idOf } from "../../foundry/model.ts";
import { setting } from "../../foundry/settings.ts";
import { percent } from "../../foundry/words.ts";
import { requiredLine, toggled } from "../../rules/input.ts";
import { chosenThreats, isAnswered, suggestionsFor } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { askTable } from "../operations/asking.ts";
import { rollAction, type Action } from "../operations/rolling.ts";
import { chanceToForget } from "../rules/oblivion.ts";
import { canPush, checkThreats, poolSize, threatsWithoutDie } from "../rules/pool.ts";

export class Intent {
  readonly #survivor: Survivor;
  #using: string[] = [];
  #push = false;
  #threats: string[] = [];
  /** A threat typed but not yet added, which counts all the same. */
  #typing = "";
  #attempt: string;
  #prompt: string;
  #isRolled = false;

  constructor(survivor: Survivor, prompt = "", attempt = "") {
    this.#survivor = survivor;
    this.#prompt = prompt;
    this.#attempt = attempt;
  }

  get isOver(): boolean {
    return this.#isRolled || (!!this.#prompt && isAnswered(this.#survivor, this.#prompt));
  }

  answers(prompt: string): boolean {
    return this.#prompt === prompt;
  }

  use(trait: string): void {
    if (!this.#using.includes(trait)) this.#using.push(trait);
  }

  addThreat(threat: string): void {
    const text = requiredLine(threat, "blankThreat");
    checkThreats([...chosenThreats(this.#prompt), ...this.#threats, text]);
    this.#threats.push(text);
    // A threat that is dropped or offered leaves the typed one in its field.
    if (threat === this.#typing) this.#typing = "";
  }

  #action(): Required<Action> {
    const using = this.#survivor.system.remembered.map(idOf).filter((id) => this.#using.includes(id));
    const own = [...this.#threats, this.#typing.trim()].filter(Boolean);
    return {
      using,
      push: this.#push && canPush(using.length, setting("fourthDie")),
      threats: [...chosenThreats(this.#prompt), ...own],
      attempt: this.#attempt,
      prompt: this.#prompt,
    };
  }

  view(): object {
    const { remembered, track } = this.#survivor.system;
    const { using, push, threats, prompt } = this.#action();
    const fourthDie = setting("fourthDie");
    const dice = poolSize(using.length, push, fourthDie);
    // With no GM to tick them, the player may take up the table's suggestions.
    const offered = game.users.activeGM ? [] : suggestionsFor(prompt).map(({ system }) => system.text);
    return {
      prompt,
      attempt: this.#attempt,
      typing: this.#typing,
      chosen: chosenThreats(prompt),
      offered: offered.filter((text) => !threats.includes(text)),
      own: [...this.#threats],
      traits: remembered.map((trait) => ({ id: trait.id, name: trait.name, ticked: using.includes(idOf(trait)) })),
      push,
      canPush: canPush(using.length, fourthDie),
      dice: Array.from({ length: dice }, () => 0),
      threats: threats.length,
      bare: threatsWithoutDie(dice, threats.length),
      risk: push && threats.length > 0 && percent(chanceToForget(track, dice, threats.length)),
    };
  }

  controls(): Controls {
    return {
      attempt: ({ value }) => (this.#attempt = value),
      typing: ({ value }) => (this.#typing = value),
      addThreat: ({ value }) => this.addThreat(value),
      dropThreat: ({ value }) => this.#threats.splice(Number(value), 1),
      tick: ({ id }) => (this.#using = toggled(this.#using, id)),
      push: () => (this.#push = !this.#push),
      ask: async () => {
        this.#prompt = await askTable(this.#survivor, this.#attempt, this.#action().threats);
        this.#threats = [];
        this.#typing = "";
      },
      roll: async () => {
        await rollAction(this.#survivor, this.#action());
        this.#isRolled = true;
      },
    };
  }
}
