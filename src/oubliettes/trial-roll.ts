import { facesOf } from "../foundry/dice.ts";
import { FORMULA, MODES, trialSucceeds, type Mode } from "./rules/trial.ts";

/** `1d6`, `2d6kh` or `2d6kl`. Stored messages name this class, so it can never be renamed. */
export class TrialRoll extends Roll {
  get mode(): Mode {
    return MODES.find((mode) => FORMULA[mode] === this.formula) ?? "plain";
  }

  get faces(): number[] {
    return facesOf(this);
  }

  get succeeded(): boolean {
    return trialSucceeds(this.mode, this.faces);
  }
}
