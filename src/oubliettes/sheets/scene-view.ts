// The tracker's first page.
import { tumbling } from "../../foundry/dice.ts";
import { actorsOf, idOf } from "../../foundry/model.ts";
import { percent, t } from "../../foundry/words.ts";
import { maySee } from "../../rules/audience.ts";
import { withIds } from "../../rules/records.ts";
import type { Campaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { aftermathOf, playOf, type Play } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { nextOutcome, OUTCOMES, sceneOdds, sceneResult, thresholds } from "../rules/outcome.ts";
import { actionsLeft, isCounted, tally, whoseTurn, type Judged } from "../rules/tally.ts";
import { MODES, type Mode } from "../rules/trial.ts";
import { woundsView } from "./delver-view.ts";
import { tollView } from "./toll-view.ts";

/** What this user has unfolded or picked on the tracker. */
export interface Focus {
  /** The action being corrected. */
  action: string;
  /** The delver for whom the GM is acting. */
  actingFor: string;
  /** The mode that the odds assume for every action to come. */
  assume: Mode;
}

function meterView({ actions, table }: Play, { assume }: Focus, ended: boolean): object {
  const { players, successes, hidden, left } = tally(actions, table, game.user, tumbling);
  const needed = thresholds(players);
  const { outcome } = sceneResult(players, successes);
  const next = nextOutcome(players, successes);
  const unknown = ended ? 0 : left + hidden;
  const odds = sceneOdds(
    players,
    successes,
    Array.from({ length: unknown }, () => assume),
  );
  const standing = t(`Meter.${outcome}`, { count: successes });
  const more = next && t(`Meter.more.${next.outcome}`, { count: next.more });
  const remaining = t("Meter.left", { count: left });
  return {
    players,
    hidden,
    outcome,
    words: ended
      ? standing
      : t(more ? "Meter.sentence" : "Meter.sentenceTop", { standing, more: more ?? "", remaining }),
    // Each stretch of the meter holds the successes that reach its outcome.
    stretches: OUTCOMES.slice(1).map((step, index) => {
      const from = needed[OUTCOMES[index] ?? step];
      const cells = Array.from({ length: needed[step] - from }, (_, cell) => from + cell < successes);
      return { step, cells, needed: needed[step], reached: successes >= needed[step] };
    }),
    odds: unknown > 0 && OUTCOMES.map((step) => ({ step, chance: percent(odds[step]), isNow: step === outcome })),
  };
}

function actionView(action: Judged, index: number, focus: Focus): object {
  const { id, standing, success, kind, flipped, faces, audience } = action;
  const isSeen = maySee(audience, game.user) && !tumbling.has(id);
  const look = isSeen ? (kind === "pass" && !success ? "pass" : success ? "success" : "failure") : "hidden";
  const label = t("Action.label", {
    number: index + 1,
    result: t(`Action.${look}`),
    standing: t(`Action.${standing}`),
  });
  const counted = isCounted(action);
  const details = game.user.isGM && { id, success, flipped, faces, isPrivate: audience.length > 0 };
  return { look, label, counted, isVoid: standing === "void", ...details, picked: id === focus.action };
}

function rowView(delver: Delver, scene: StoryScene | undefined, play: Play | undefined, focus: Focus): object {
  const id = idOf(delver);
  const { goal, traits } = delver.system;
  const isIn = !!play?.table.party.includes(id);
  const isCounting = isIn && !!scene?.system.dangerous && !scene.system.ended;
  const own = play?.actions.filter((action) => action.delver === id) ?? [];
  const left = play && isCounting ? actionsLeft(own, id, play.table.allowance) : 0;
  const canAct = game.user.isGM && isCounting;
  return {
    id,
    name: delver.name,
    img: delver.img,
    canOpen: delver.testUserPermission(game.user, "LIMITED"),
    isIn,
    isTurn: !!play && isCounting && whoseTurn(play.actions, play.table) === id,
    wounds: woundsView(delver, false),
    goal: goal && {
      name: goal.name,
      progress: goal.system.progress,
      achieved: goal.system.achieved,
      advanced: !!scene && !!delver.system.goalAdvancedIn(scene.system.run),
    },
    actions: own.map((action, index) => actionView(action, index, focus)),
    left,
    blanks: Array.from({ length: left }, () => 0),
    canAct,
    traits: canAct && focus.actingFor === id && traits.filter(({ barred }) => !barred),
    isActing: canAct && focus.actingFor === id,
  };
}

export function sceneView(campaign: Campaign, focus: Focus): object {
  const { latest: scene, party, prepared } = campaign.system;
  const { isGM } = game.user;
  const play = scene && playOf(scene);
  const acted = play?.actions.map(({ delver }) => delver) ?? [];
  const shown = campaign.system.seated([...new Set([...Object.keys(party), ...(play?.table.party ?? []), ...acted])]);
  const [next] = isGM ? prepared : [];
  const stage = {
    rows: shown.map((delver) => rowView(delver, scene, play, focus)),
    next: next && { id: next.id, name: next.name, dangerous: next.system.dangerous },
    assume: focus.assume,
    modes: MODES,
  };
  if (!scene || !play) return stage;

  const { description, notes, opening, dangerous, allowance, cast, number } = scene.system;
  const ended = scene.system.ended > 0;
  const gone = Object.keys(cast).filter((id) => !actorsOf("delver").some((delver) => delver.id === id));
  return {
    ...stage,
    isOpen: !ended,
    scene: {
      id: scene.id,
      name: scene.name,
      number,
      description,
      dangerous,
      allowance,
      ended,
      ...(isGM && { notes, opening }),
      gone: ended ? [] : gone.map((id) => cast[id]),
      isUntouched: !play.actions.some(isCounted),
      late: play.actions.filter(({ standing }) => standing === "late").length,
    },
    meter: play.result && meterView(play, focus, ended),
    toll: tollView(scene),
    bigWin: ended && play.result?.outcome === "bigWin" && { rewards: withIds(aftermathOf(scene).rewards) },
  };
}
