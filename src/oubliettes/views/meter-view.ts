import { formatPercent, localize } from "../../foundry/i18n.ts";
import { canManage } from "../../story/models/story.ts";
import type { Campaign } from "../models/campaign.ts";
import type { KnownScene } from "../models/scene-state.ts";
import { nextOutcome, OUTCOMES, sceneOdds, sceneResult, thresholds, type Outcome } from "../rules/outcome.ts";
import { awaitsHidden, type Tally } from "../rules/tally.ts";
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
  /** Whether the players see the odds. It is null for them. */
  showsOdds: { isOn: boolean } | null;
  /** Empty once every result is known, and for players if the GM has hidden them. */
  odds: { outcome: Outcome; chance: string }[];
  modes: { mode: Mode; isAssumed: boolean }[];
}

/** A scene is not called a failure while it can still be saved. */
function standing({ players, successes, actions, left }: Tally, hasEnded: boolean): string {
  const { outcome } = sceneResult(players, successes);
  if (hasEnded || !left || outcome !== "failure") return localize(`Meter.${outcome}`, { count: successes });
  return actions ? localize("Meter.soFar", { count: successes }) : localize("Meter.untried");
}

function summaryOf(count: Tally, hasEnded: boolean): string {
  const { players, successes, left } = count;
  const remaining = localize("Meter.left", { count: left });
  if (awaitsHidden(count))
    return localize("Meter.sentenceTop", { result: localize("Meter.soFar", { count: successes }), remaining });
  const result = standing(count, hasEnded);
  if (hasEnded) return result;
  const next = nextOutcome(players, successes);
  if (!next || next.outcome === "failure") return localize("Meter.sentenceTop", { result, remaining });
  const more = localize(`Meter.more.${next.outcome}`, { count: next.more });
  return localize("Meter.sentence", { result, more, remaining });
}

/** The odds assume that every action whose result this user does not know is rolled in `assumedMode`. */
export function meterView(campaign: Campaign, { tally: count }: KnownScene, assumedMode: Mode): MeterView {
  const { latestStep, showsOdds } = campaign.system;
  const hasEnded = latestStep?.system.status === "ended";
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
    showsOdds: canManage(campaign) ? { isOn: showsOdds } : null,
    odds:
      unknownRolls.length && (showsOdds || game.user.isGM)
        ? OUTCOMES.map((outcome) => ({ outcome, chance: formatPercent(odds[outcome]) }))
        : [],
    modes: MODES.map((mode) => ({ mode, isAssumed: mode === assumedMode })),
  };
}
