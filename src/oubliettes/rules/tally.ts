import { maySee, type Viewer } from "../../rules/audience.ts";
import { oneOf } from "../../rules/input.ts";
import { byTime, type Timed } from "../../rules/records.ts";
import { sceneResult } from "./outcome.ts";

export const MAX_PARTY = 20;
export const MAX_ALLOWANCE = 20;
export const USUAL_ALLOWANCE = 3;

/** The ways in which the GM can settle an action without dice. */
export const RULINGS = ["success", "failure", "pass"] as const;

export type Ruling = (typeof RULINGS)[number];

/** Takes the place of what an action would tell. */
export const UNTOLD: Pick<SceneAction, "attempt" | "traits"> = { attempt: "", traits: [] };

/** A bonus or a flaw, by the name that it had when it was rolled. */
export interface UsedTrait {
  name: string;
  helps: boolean;
}

/** One action of a delver in a dangerous scene, as it was recorded. */
export interface SceneAction extends Timed {
  delver: string;
  kind: "roll" | Ruling;
  success: boolean;
  faces: number[];
  /** The ids of the scars that were used. */
  scars: string[];
  audience: string[];
  attempt: string;
  traits: UsedTrait[];
  /** Why it did not count when it was taken. That stands, whatever changes later, unless the GM counts it. */
  uncounted: "extra" | "outside" | "";
  /** Set only by 0.2.0, on a roll begun after its scene had ended. Such a roll sheds a scar though it is late. */
  afterEnd: boolean;
  /** The id of the player's words that it answers, if any. */
  callId: string;
}

/** Whether an action counts and, if not, why: the GM voided it, it was past the allowance, and so on. */
export type CountStatus = "counted" | "void" | "extra" | "outside" | "late";

/** An action after the GM's corrections, which can change its `success` and its `audience`. */
export interface JudgedAction extends SceneAction {
  countStatus: CountStatus;
  flipped: boolean;
}

/** An action as one user may know it. */
export interface KnownAction extends JudgedAction {
  result: Ruling | "hidden";
}

/** All that decides which of a scene's actions count. The corrections are by action id. */
export interface TallyOptions {
  /** Delver ids in seating order. */
  party: readonly string[];
  /** The ids of those who have left. What they did in the scene still counts. */
  left?: readonly string[];
  allowance: number;
  flipped: Readonly<Record<string, boolean>>;
  /** True counts an action whatever the rules say, and false voids it. */
  counted: Readonly<Record<string, boolean>>;
  revealed: Readonly<Record<string, boolean>>;
  /** The actions that were past the allowance when another was voided. They do not take its place. */
  extra?: Readonly<Record<string, boolean>>;
}

export interface Tally {
  players: number;
  /** The number of counted actions, hidden ones included. */
  actions: number;
  successes: number;
  hidden: number;
  left: number;
}

/** Gives why the next action of a delver who has used this many would not count. It is blank if it would. */
export function whyUncounted(isInScene: boolean, used: number, allowance: number): SceneAction["uncounted"] {
  if (!isInScene) return "outside";
  return used >= allowance ? "extra" : "";
}

export function judge(actions: readonly SceneAction[], options: TallyOptions): JudgedAction[] {
  const { party, left = [], allowance, extra = {} } = options;
  const usedByDelver = new Map<string, number>();
  return actions.toSorted(byTime).map((action) => {
    const used = usedByDelver.get(action.delver) ?? 0;
    const correction = options.counted[action.id];
    let countStatus: CountStatus = correction === false ? "void" : "counted";
    if (correction === undefined) {
      const wasInScene = party.includes(action.delver) || left.includes(action.delver);
      countStatus =
        oneOf(["extra", "outside"] as const, extra[action.id] ? "extra" : action.uncounted) ??
        (whyUncounted(wasInScene, used, allowance) || "counted");
    }
    if (countStatus === "counted") usedByDelver.set(action.delver, used + 1);
    const flipped = options.flipped[action.id] ?? false;
    const audience = options.revealed[action.id] ? [] : action.audience;
    return { ...action, countStatus, flipped, audience, success: action.success !== flipped };
  });
}

/**
 * Judges a scene that has ended. `logged` holds the actions as they were at its end, and their results are no longer
 * hidden. Any other action in `current` came too late.
 */
export function judgeEnded(
  logged: readonly SceneAction[],
  current: readonly SceneAction[],
  options: TallyOptions,
): JudgedAction[] {
  const loggedIds = new Set(logged.map((action) => action.id));
  const late = current.filter((action) => !loggedIds.has(action.id)).toSorted(byTime);
  return [
    ...judge(logged, options).map((action) => (isCounted(action) ? { ...action, audience: [] } : action)),
    ...late.map((action): JudgedAction => ({ ...action, countStatus: "late", flipped: false })),
  ];
}

export const isCounted = (action: JudgedAction): boolean => action.countStatus === "counted";

export function actionsLeft(actions: readonly JudgedAction[], delver: string, allowance: number): number {
  return Math.max(0, allowance - actions.filter((action) => isCounted(action) && action.delver === delver).length);
}

/** Blanks what the viewer may not know of each action. A result that `isWithheld` is treated as hidden too. */
export function knownActions(
  actions: readonly JudgedAction[],
  viewer: Viewer,
  isWithheld?: (id: string) => boolean,
): KnownAction[] {
  return actions.map((action) => {
    if (!maySee(action.audience, viewer) || isWithheld?.(action.id))
      return { ...action, result: "hidden", kind: "roll", success: false, faces: [], scars: [], ...UNTOLD };
    const miss = action.kind === "pass" ? "pass" : "failure";
    return { ...action, result: action.success ? "success" : miss };
  });
}

/** Counts the scene as one viewer may know it. */
export function tally(
  actions: readonly JudgedAction[],
  { party, allowance }: TallyOptions,
  viewer: Viewer,
  isWithheld?: (id: string) => boolean,
): Tally {
  const counted = knownActions(actions, viewer, isWithheld).filter(isCounted);
  return {
    players: party.length,
    actions: counted.length,
    successes: counted.filter(({ success }) => success).length,
    hidden: counted.filter(({ result }) => result === "hidden").length,
    left: party.reduce((sum, delver) => sum + actionsLeft(actions, delver, allowance), 0),
  };
}

/** Whether every action is used, and the outcome depends on results that are hidden. */
export const awaitsHidden = ({ players, successes, hidden, left }: Tally): boolean =>
  !left && hidden > 0 && sceneResult(players, successes).outcome !== sceneResult(players, successes + hidden).outcome;

/** Gives the first delver with an action left, in seating order from whoever acted last. */
export function whoseTurn(actions: readonly JudgedAction[], { party, allowance }: TallyOptions): string | undefined {
  const last = actions.findLast((action) => isCounted(action) && party.includes(action.delver));
  const next = last ? party.indexOf(last.delver) + 1 : 0;
  return [...party.slice(next), ...party.slice(0, next)].find((delver) => actionsLeft(actions, delver, allowance) > 0);
}
