import { maySee, type Viewer } from "../../rules/audience.ts";
import { byTime, type Timed } from "../../rules/records.ts";

export const MAX_PARTY = 20;
export const MAX_ALLOWANCE = 20;

/** One effort in a dangerous scene, as it was recorded. */
export interface Action extends Timed {
  delver: string;
  /** "roll", or the GM's ruling: "success", "failure" or "pass". */
  kind: string;
  success: boolean;
  faces: number[];
  /** Ids of the scars in use. */
  scars: string[];
  audience: string[];
}

/** The GM's corrections, each by action id. `counted: false` voids an action. */
export interface Corrections {
  flipped: Readonly<Record<string, boolean>>;
  counted: Readonly<Record<string, boolean>>;
  revealed: Readonly<Record<string, boolean>>;
}

export type Standing = "counted" | "void" | "extra" | "outside" | "late";

/** An action after corrections: `success` and `audience` are what now holds. */
export interface Judged extends Action {
  standing: Standing;
  flipped: boolean;
}

export interface Table extends Corrections {
  /** Delver ids in seating order. */
  party: readonly string[];
  allowance: number;
}

export interface Tally {
  players: number;
  /** Counted actions, hidden ones included. */
  actions: number;
  successes: number;
  hidden: number;
  left: number;
}

export function judge(actions: readonly Action[], table: Table): Judged[] {
  const used = new Map<string, number>();
  return actions.toSorted(byTime).map((action) => {
    const taken = used.get(action.delver) ?? 0;
    const ruling = table.counted[action.id];
    let standing: Standing = ruling === false ? "void" : "counted";
    if (ruling === undefined) {
      if (!table.party.includes(action.delver)) standing = "outside";
      else if (taken >= table.allowance) standing = "extra";
    }
    if (standing === "counted") used.set(action.delver, taken + 1);
    const flipped = table.flipped[action.id] ?? false;
    const audience = table.revealed[action.id] ? [] : action.audience;
    return { ...action, standing, flipped, audience, success: action.success !== flipped };
  });
}

/** An ended scene hides nothing, and whatever missed the freeze is too late. */
export function judgeEnded(frozen: readonly Action[], since: readonly Action[], table: Table): Judged[] {
  const known = new Set(frozen.map((action) => action.id));
  const late = since.filter((action) => !known.has(action.id)).toSorted(byTime);
  return [
    ...judge(frozen, table).map((action) => (isCounted(action) ? { ...action, audience: [] } : action)),
    ...late.map((action): Judged => ({ ...action, standing: "late", flipped: false })),
  ];
}

export const isCounted = (action: Judged): boolean => action.standing === "counted";

export function actionsLeft(actions: readonly Judged[], delver: string, allowance: number): number {
  return Math.max(0, allowance - actions.filter((action) => isCounted(action) && action.delver === delver).length);
}

/** The count as one viewer may know it. Results in `unsettled` are unknown to everyone for now. */
export function tally(
  actions: readonly Judged[],
  table: Table,
  viewer: Viewer,
  unsettled?: ReadonlySet<string>,
): Tally {
  const counted = actions.filter(isCounted);
  const seen = counted.filter((action) => maySee(action.audience, viewer) && !unsettled?.has(action.id));
  return {
    players: table.party.length,
    actions: counted.length,
    successes: seen.filter((action) => action.success).length,
    hidden: counted.length - seen.length,
    left: table.party.reduce((sum, delver) => sum + actionsLeft(actions, delver, table.allowance), 0),
  };
}

/** The first delver with an action left, going round the table from whoever acted last. */
export function whoseTurn(actions: readonly Judged[], { party, allowance }: Table): string | undefined {
  const last = actions.findLast((action) => isCounted(action) && party.includes(action.delver));
  const next = last ? party.indexOf(last.delver) + 1 : 0;
  return [...party.slice(next), ...party.slice(0, next)].find((delver) => actionsLeft(actions, delver, allowance) > 0);
}
