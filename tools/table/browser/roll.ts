/** One pool of like dice, keeping all, the highest or the lowest. */
import { asData, asList, asText, deepClone, type Data } from "../shared/objects.ts";
import { applyVisibility } from "./documents/visibility.ts";
import { Hooks } from "./hooks.ts";
import { el } from "./html.ts";
import { CONFIG, configOf, game } from "./state.ts";
import { Strict } from "./strict.ts";

interface Result {
  result: number;
  active: boolean;
  discarded?: boolean;
}

const FORMULA = /^(\d{0,3})d([1-9]\d{0,3})(kh|kl)?$/;

export class Die extends Strict {
  number: number;
  faces: number;
  modifiers: string[];
  results: Result[] = [];
  options: Data = {};

  constructor({ number = 1, faces = 6, modifiers = [] }: Partial<Pick<Die, "number" | "faces" | "modifiers">>) {
    super();
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  /** 0 gives the highest face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  _roll(): void {
    const faces = Array.from({ length: this.number }, () => this.mapRandomFace(CONFIG.Dice.randomUniform()));
    const [keep] = this.modifiers;
    const kept = faces.lastIndexOf(keep === "kh" ? Math.max(...faces) : Math.min(...faces));
    this.results = faces.map((result, index) =>
      keep && index !== kept ? { result, active: false, discarded: true } : { result, active: true },
    );
  }
}

export class Roll extends Strict {
  data: Data;
  options: Data;
  terms: [Die];
  _evaluated = false;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    super();
    const [, number, faces, keep] = FORMULA.exec(formula.trim()) ?? [];
    if (!faces) throw new Error(`The practice table rolls formulas like 3d6, 2d6kh and 2d6kl, not "${formula}".`);
    this.data = data;
    this.options = options;
    this.terms = [new Die({ number: Number(number || 1), faces: Number(faces), modifiers: keep ? [keep] : [] })];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    return FORMULA.test(formula.trim());
  }

  /** Only the formula, dice and options come back, in the registered class of the stored name. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`The roll class "${asText(data.class)}" is not in CONFIG.Dice.rolls.`);
    const roll = new Class(asText(data.formula), {}, deepClone(asData(data.options)));
    Object.assign(roll.terms[0], { results: deepClone(asList(asList(data.terms)[0]?.results)) });
    roll._evaluated = data.evaluated === true;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get dice(): Die[] {
    return [...this.terms];
  }

  get formula(): string {
    const [{ number, faces, modifiers }] = this.terms;
    return `${number}d${faces}${modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? this.terms[0].total : undefined;
  }

  async evaluate(options: Data = {}): Promise<this> {
    const unknown = Object.keys(options).find((option) => option !== "allowInteractive");
    if (unknown) throw new Error(`The practice table's Roll#evaluate has no option "${unknown}".`);
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    // Where Foundry would ask a user who rolls real dice.
    if (options.allowInteractive !== false) Hooks.callAll("tableAsksForDice", this);
    await Promise.resolve();
    this.terms[0]._roll();
    return this;
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((die) => Object.assign({ class: "Die", evaluated }, die));
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.terms[0].results.map(({ result }) => result).join(", ");
    const [formula, total] = isPrivate ? ["???", "?"] : [`${this.formula}: ${faces}`, String(this.total)];
    const lines = [el("div", { class: "dice-formula" }, formula), el("div", { class: "dice-total" }, total)];
    return Promise.resolve(el("div", { class: "dice-roll" }, ...lines).outerHTML);
  }

  async toMessage(given: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const data = {
      author: game.userId,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...given,
      rolls: [this],
    };
    const message = new (configOf("ChatMessage").documentClass)(applyVisibility(data, options)).toObject();
    return options.create === false ? message : configOf("ChatMessage").documentClass.create(message);
  }
}

CONFIG.Dice.rolls.push(Roll);
