// Ouroboros & Oubliettes as a scorekeeper with a pencil would follow it. It shares no code with the system.
import type { Card } from "./chat-moves.ts";
import { CHARACTERS, characterOf, hears, isGM, type Audience } from "./people.ts";

export interface Action {
  id: string;
  delver: string;
  success: boolean;
  pass?: boolean;
  scar?: string;
  audience: Audience;
  ruling?: "counted" | "void";
  late?: boolean;
}

export interface Scene {
  number: number;
  dangerous: boolean;
  allowance: number;
  cast: string[];
  /** The cast when it ended; null while it is open. */
  endedWith: string[] | null;
  actions: Record<string, Action[]>;
  named: string[];
  volunteers: string[];
  spared: string[];
}

export interface Wound {
  delver: string;
  name: string;
  scar: boolean;
  scene: number;
  /** Healed, or shed for good. */
  closed?: boolean;
}

export interface TrialCard extends Card {
  delver: string;
  faces: number[];
  success: boolean;
  /** Why it did not count, once its scene is history. */
  remark?: string;
}

export interface State {
  scene: Scene;
  wounds: Wound[];
  /** Wounds from earlier scenes that their bearers have yet to choose. */
  debts: { delver: string; scene: number }[];
  cards: TrialCard[];
  /** This round's lines in chat, by their cause. */
  news: Record<string, string>;
}

export const newScene = (number: number, dangerous: boolean, cast: string[]): Scene => ({
  number,
  dangerous,
  allowance: 3,
  cast,
  endedWith: null,
  actions: Object.fromEntries(CHARACTERS.map((delver) => [delver, []])),
  named: [],
  volunteers: [],
  spared: [],
});

export const partyOf = (scene: Scene) => scene.endedWith ?? scene.cast;

/** A delver's actions, each with its standing in the tracker's words. */
export function judged(scene: Scene, delver: string) {
  let used = 0;
  const inOrder = scene.actions[delver].toSorted((a, b) => +!!a.late - +!!b.late);
  return inOrder.map((action) => {
    const unruled = !partyOf(scene).includes(delver)
      ? "outside the scene"
      : used < scene.allowance
        ? "counted"
        : "past the allowance";
    const standing = action.late ? "too late" : (action.ruling ?? unruled);
    if (standing === "counted") used++;
    const audience = scene.endedWith && standing === "counted" ? null : action.audience;
    return { ...action, standing, audience };
  });
}

export const counted = (scene: Scene, delvers = CHARACTERS) =>
  delvers.flatMap((delver) => judged(scene, delver)).filter(({ standing }) => standing === "counted");

export const actionsLeft = (scene: Scene, delver: string) =>
  scene.dangerous && !scene.endedWith && scene.cast.includes(delver)
    ? Math.max(0, scene.allowance - counted(scene, [delver]).length)
    : 0;

function outcome(players: number, successes: number) {
  if (2 * successes >= 5 * players) return "bigWin";
  if (successes >= 2 * players) return "win";
  return successes >= players ? "draw" : "failure";
}

export function woundsDealt(scene: Scene) {
  if (!scene.dangerous || !scene.endedWith) return 0;
  return Math.max(0, scene.endedWith.length - counted(scene).filter(({ success }) => success).length);
}

export const woundedIn = ({ wounds, scene }: State) =>
  wounds.filter((wound) => wound.scene === scene.number).map(({ delver }) => delver);

export function bearers(state: State) {
  const { scene } = state;
  const taken = woundedIn(state);
  const waiting = [...scene.named, ...scene.volunteers].filter((delver) => !scene.spared.includes(delver));
  return [...new Set([...taken, ...waiting])].slice(0, Math.max(taken.length, woundsDealt(scene)));
}

export const choosing = (state: State) => bearers(state).filter((delver) => !woundedIn(state).includes(delver));

/** Every wound that is yet to be chosen, the oldest first. */
export const owed = (state: State) => [
  ...state.debts,
  ...choosing(state).map((delver) => ({ delver, scene: state.scene.number })),
];

export const isShed = ({ scene }: State, { delver, name }: Wound) =>
  counted(scene, [delver]).some(({ scar, success, audience }) => scar === name && success && !audience);

export const openWounds = (state: State, delver: string) =>
  state.wounds.filter((wound) => wound.delver === delver && !wound.closed && !isShed(state, wound));

const REMARKS = {
  void: "the GM voided it",
  "past the allowance": "no actions were left",
  "outside the scene": "not in the scene",
  "too late": "the scene had ended",
};

/** A card, with what its scene has since made of the roll. */
export function cardNow({ scene }: State, card: TrialCard): TrialCard {
  const action = judged(scene, card.delver).find(({ id }) => id === card.attempt);
  return action ? { ...card, success: action.success, remark: REMARKS[action.standing] } : card;
}

export function expected(state: State, user: string) {
  const { scene } = state;
  const knows = ({ audience }: Action) => isGM(user) || hears(audience, user);
  const players = partyOf(scene).length;
  const all = counted(scene);
  const successes = all.filter((action) => knows(action) && action.success).length;
  const hidden = all.filter((action) => !knows(action)).length;
  const hasOutcome = scene.dangerous && players > 0;

  const row = (delver: string) => {
    const left = actionsLeft(scene, delver);
    return [
      ...judged(scene, delver).map((action, index) => {
        const result = action.success ? "success" : action.pass ? "pass" : "failure";
        return `Action ${index + 1}: ${knows(action) ? result : "hidden"}, ${action.standing}`;
      }),
      ...(left ? [`${left} ${left === 1 ? "action" : "actions"} left`] : []),
      ...openWounds(state, delver)
        .map(({ scar, name }) => `${scar ? "Scar" : "Out of use"}: ${name}`)
        .sort(),
    ];
  };
  const seen = state.cards.filter(({ audience }) => hears(audience, user));
  const cards = seen.map((card) => {
    const { attempt, faces, success, remark } = cardNow(state, card);
    return `${attempt}: ${faces.join("")} ${success ? "Success" : "Failure"}${remark ? ` Did not count: ${remark}.` : ""}`;
  });
  const status = {
    players,
    actions: all.length,
    successes,
    hidden,
    outcome: hasOutcome ? outcome(players, successes) : null,
  };
  return {
    status: scene.endedWith ? null : status,
    meter: hasOutcome ? [successes, hidden] : [0, 0],
    rows: Object.fromEntries(CHARACTERS.map((delver) => [delver, row(delver)])),
    choosing: choosing(state).sort(),
    // Once the next scene has started, only the bearer's sheet shows who won a race for a wound.
    owes: owed(state).find(({ delver }) => delver === characterOf(user))?.scene ?? null,
    cards: cards.sort(),
    hidden: state.cards.length - seen.length,
    news: Object.values(state.news).sort(),
  };
}
