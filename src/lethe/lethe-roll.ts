import { facesOf } from "../foundry/dice.ts";
import { facesOnThreats, pushCost, type Placement } from "./rules/placement.ts";

interface LetheOptions extends Roll.Options {
  pushed?: boolean;
}

/** `Nd6`. Stored messages name this class, so it can never be renamed. */
export class LetheRoll extends Roll {
  declare options: LetheOptions;

  static of(dice: number, pushed: boolean): LetheRoll {
    const options: LetheOptions = { pushed };
    return new LetheRoll(`${dice}d6`, {}, options);
  }

  get pushed(): boolean {
    return !!this.options.pushed;
  }

  get faces(): number[] {
    return facesOf(this);
  }

  /** Gives the face that a placement puts on each threat, or 0 for none, and the oblivion that it costs. */
  resolve(placement: Placement): { faces: number[]; cost: number } {
    return { faces: facesOnThreats(this.faces, placement), cost: this.pushed ? pushCost(this.faces, placement) : 0 };
  }
}
