import { FORMULA, MODES, trialSucceeds, type Mode } from "./rules/trial.ts";

/** `1d6`, `2d6kh` or `2d6kl`. Stored messages name this class, so it can never be renamed. */
export class TrialRoll extends Roll {
  get mode(): Mode {
    return MODES.find((mode) => FORMULA[mode] === this.formula) ?? "plain";
  }

  /** Every face, the discarded one too. */
  get faces(): number[] {
    return this.dice.flatMap((die) => die.results.map(({ result }) => result));
  }

  get succeeded(): boolean {
    return trialSucceeds(this.mode, this.faces);
  }
}
