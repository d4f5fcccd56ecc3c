import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { formatPercent, localize } from "../../foundry/i18n.ts";
import type { SceneState } from "../models/scene-state.ts";
import { nextOutcome, OUTCOMES, sceneOdds, sceneResult, thresholds, type Outcome } from "../rules/outcome.ts";
import { tally, type Tally } from "../rules/tally.ts";
import { MODES, type Mode } from "../rules/trial.ts";

/** The stretch of the meter that leads up to one outcome. It has a cell for each success, true if that is won. */
interface StretchView {
  outcome: Outcome;
  cells: boolean[];
  needed: number;
  isReached: boolean;
}

export interface MeterView {
  players: number;
  hidden: number;
  summary: string;
  stretches: StretchView[];
  /** Empty once every result is known. */
  odds: { outcome: Outcome; chance: string }[];
  modes: { mode: Mode; isAssumed: boolean }[];
}

function summaryOf({ players, successes, left }: Tally, hasEnded: boolean): string {
  const result = localize(`Meter.${sceneResult(players, successes).outcome}`, { count: successes });
  if (hasEnded) return result;
  const remaining = localize("Meter.left", { count: left });
  const next = nextOutcome(players, successes);
  if (!next || next.outcome === "failure") return localize("Meter.sentenceTop", { result, remaining });
  const more = localize(`Meter.more.${next.outcome}`, { count: next.more });
  return localize("Meter.sentence", { result, more, remaining });
}

/** The odds assume that every action whose result this user does not know is rolled in `assumedMode`. */
export function meterView({ actions, tallyOptions }: SceneState, assumedMode: Mode, hasEnded: boolean): MeterView {
  const count = tally(actions, tallyOptions, game.user, isAnimating);
  const { players, successes, hidden, left } = count;
  const needed = thresholds(players);
  const unknownRolls = Array.from({ length: hasEnded ? 0 : left + hidden }, () => assumedMode);
  const odds = sceneOdds(players, successes, unknownRolls);
  return {
    players,
    hidden,
    summary: summaryOf(count, hasEnded),
    stretches: OUTCOMES.slice(1).map((outcome, index) => {
      const from = needed[OUTCOMES[index] ?? outcome];
      const cells = Array.from({ length: needed[outcome] - from }, (_, cell) => from + cell < successes);
      return { outcome, cells, needed: needed[outcome], isReached: successes >= needed[outcome] };
    }),
    odds: unknownRolls.length ? OUTCOMES.map((outcome) => ({ outcome, chance: formatPercent(odds[outcome]) })) : [],
    modes: MODES.map((mode) => ({ mode, isAssumed: mode === assumedMode })),
  };
}
