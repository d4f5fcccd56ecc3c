// Ouroboros & Oubliettes as a scorekeeper with a pencil would follow it. It shares no code with the system.
import type { Card } from "./chat-moves.ts";
import type { Copies } from "./copy-moves.ts";
import { CHARACTERS, characterOf, hears, isGM, type Audience } from "./people.ts";

export const BONUSES = ["Climbing", "Rope"];
export const FLAW = "Lying";

export interface Action {
  id: string;
  delver: string;
  success: boolean;
  pass?: boolean;
  scar?: string;
  audience: Audience;
  ruling?: "counted" | "void";
  /** Why it did not count when it was taken. That stands unless the GM counts it. */
  barred?: string;
  /** Whether it missed the scene's ending. */
  late?: boolean;
}

/** A claim on a wound. Those made at the same moment have the same turn. */
export interface Claim {
  delver: string;
  turn: number;
}

export interface Scene {
  number: number;
  dangerous: boolean;
  allowance: number;
  cast: string[];
  /** Those who have been taken out of it. What they did before stands. */
  left: string[];
  /** The cast when it ended; null while it is open or paused. */
  endedWith: string[] | null;
  paused: boolean;
  actions: Record<string, Action[]>;
  named: Claim[];
  volunteers: Claim[];
  /** The turn of the latest claim or sparing, and that at which each delver was last spared. */
  turn: number;
  spared: Record<string, number>;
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
  isPosted?: boolean;
}

export interface State extends Copies {
  /** The delvers in the order of their ids. */
  byId: string[];
  scene: Scene;
  /** The scene that was opened in this round. Others' moves may still land on the one before. */
  next?: Scene;
  wounds: Wound[];
  /** Wounds from earlier scenes that their bearers have yet to choose. */
  debts: { delver: string; scene: number }[];
  /** One that is half taken back is gone from its delver, and still listed. */
  rewards: { delver: string; name: string; scene: number; isGone?: boolean }[];
  /** The numbers of the earlier scenes that were BIG wins. */
  bigWins: number[];
  cards: TrialCard[];
  /** This round's lines in chat, by their cause. */
  news: Record<string, string>;
}

export const newScene = (number: number, dangerous: boolean, cast: string[]): Scene => ({
  number,
  dangerous,
  allowance: 3,
  cast,
  left: [],
  endedWith: null,
  paused: false,
  actions: Object.fromEntries(CHARACTERS.map((delver) => [delver, []])),
  named: [],
  volunteers: [],
  turn: 0,
  spared: {},
});

export const partyOf = (scene: Scene) => scene.endedWith ?? scene.cast;

export const isOpen = ({ endedWith, paused }: Scene) => !endedWith && !paused;

/** Why a delver who has used this many actions gets no more. */
export function barrier(scene: Scene, delver: string, used: number, party = partyOf(scene)) {
  if (!party.includes(delver)) return "outside the scene";
  return used < scene.allowance ? undefined : "past the allowance";
}

/** A delver's actions, each with its standing in the tracker's words. */
export function judged(scene: Scene, delver: string) {
  let used = 0;
  const isLate = ({ late }: Action) => !!(late && scene.endedWith);
  const inOrder = scene.actions[delver].toSorted((a, b) => +isLate(a) - +isLate(b));
  return inOrder.map((action) => {
    const unruled = action.barred ?? barrier(scene, delver, used, [...partyOf(scene), ...scene.left]) ?? "counted";
    const standing = isLate(action) ? "too late" : (action.ruling ?? unruled);
    if (standing === "counted") used++;
    const audience = scene.endedWith && standing === "counted" ? null : action.audience;
    return { ...action, standing, audience };
  });
}

export const counted = (scene: Scene, delvers = CHARACTERS) =>
  delvers.flatMap((delver) => judged(scene, delver)).filter(({ standing }) => standing === "counted");

export const actionsLeft = (scene: Scene, delver: string) =>
  scene.dangerous && isOpen(scene) && scene.cast.includes(delver)
    ? Math.max(0, scene.allowance - counted(scene, [delver]).length)
    : 0;

function outcome(players: number, successes: number) {
  if (2 * successes >= 5 * players) return "bigWin";
  if (successes >= 2 * players) return "win";
  return successes >= players ? "draw" : "failure";
}

const successesIn = (scene: Scene) => counted(scene).filter(({ success }) => success).length;

export const isBigWin = (scene: Scene) =>
  scene.dangerous && scene.endedWith?.length > 0 && outcome(scene.endedWith.length, successesIn(scene)) === "bigWin";

export const rewardsOf = ({ rewards }: State, number: number) => rewards.filter(({ scene }) => scene === number);

/** The number of the scene whose reward can be given: the BIG win just ended, or the last that has had none. */
export const sceneToReward = (state: State) =>
  isBigWin(state.scene)
    ? state.scene.number
    : state.bigWins.findLast((number) => rewardsOf(state, number).length === 0);

export function woundsDealt(scene: Scene) {
  if (!scene.dangerous || !scene.endedWith) return 0;
  return Math.max(0, scene.endedWith.length - successesIn(scene));
}

export const woundedIn = ({ wounds, scene }: State) =>
  wounds.filter((wound) => wound.scene === scene.number).map(({ delver }) => delver);

export function bearers(state: State, wounds = woundsDealt(state.scene)) {
  const { scene } = state;
  const taken = woundedIn(state);
  const inOrder = (claims: Claim[]) =>
    claims
      .filter(({ delver, turn }) => turn > (scene.spared[delver] ?? 0))
      .sort((a, b) => a.turn - b.turn || state.byId.indexOf(a.delver) - state.byId.indexOf(b.delver))
      .map(({ delver }) => delver);
  const waiting = [...inOrder(scene.named), ...inOrder(scene.volunteers)];
  return [...new Set([...taken, ...waiting])].slice(0, Math.max(taken.length, wounds));
}

export const notNeeded = (state: State) =>
  woundsDealt(state.scene) > 0 ? bearers(state, Infinity).slice(bearers(state).length) : [];

export const choosing = (state: State) => bearers(state).filter((delver) => !woundedIn(state).includes(delver));

/** Every wound that is yet to be chosen, the oldest first. */
export const owed = (state: State) => [
  ...state.debts,
  ...choosing(state).map((delver) => ({ delver, scene: state.scene.number })),
];

export const isShed = ({ scene }: State, { delver, name }: Wound) =>
  judged(scene, delver)
    .filter(({ standing }) => standing === "counted")
    .some(({ scar, success, audience }) => scar === name && success && !audience);

export const openWounds = (state: State, delver: string) =>
  state.wounds.filter((wound) => wound.delver === delver && !wound.closed && !isShed(state, wound));

const heldBy = ({ rewards }: State, delver: string) =>
  rewards.filter((reward) => reward.delver === delver && !reward.isGone);

/** The bonuses that a delver can roll or give up. A reward that a reopening could still take back is left alone. */
export function usableBonuses(state: State, delver: string) {
  const earned = heldBy(state, delver).filter((reward) => reward.scene < state.scene.number);
  const wounds = openWounds(state, delver);
  return [...BONUSES, ...earned.map(({ name }) => name)].filter((bonus) => !wounds.some(({ name }) => name === bonus));
}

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

/** Turns the page, if a scene was opened in this round. A volunteer whom the GM had not heard of is not held to it. */
export function moveOn(state: State) {
  const { scene, next } = state;
  if (!next) return;
  scene.volunteers = [];
  state.debts.push(
    ...choosing(state)
      .sort()
      .map((delver) => ({ delver, scene: scene.number })),
  );
  if (isBigWin(scene)) state.bigWins.push(scene.number);
  state.cards = state.cards.map((card) => cardNow(state, card));
  state.wounds = state.wounds.filter((wound) => !wound.closed && !isShed(state, wound));
  state.scene = next;
  delete state.next;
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
      ...[
        ...openWounds(state, delver).map(({ scar, name }) => `${scar ? "Scar" : "Out of use"}: ${name}`),
        ...state.debts.filter((debt) => debt.delver === delver).map((debt) => `Owes: Vault ${debt.scene}`),
      ].sort(),
    ];
  };
  const bonuses = (delver: string) => [...BONUSES, ...heldBy(state, delver).map(({ name }) => name)].sort();
  const posted = state.cards.filter(({ isPosted }) => isPosted);
  const seen = posted.filter(({ audience }) => hears(audience, user));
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
    status: isOpen(scene) ? status : null,
    paused: scene.paused,
    bonuses: Object.fromEntries(CHARACTERS.map((delver) => [delver, bonuses(delver)])),
    rewards: (isBigWin(scene) ? rewardsOf(state, scene.number) : [])
      .map(({ delver, name }) => `${delver} gains: ${name}`)
      .sort(),
    rewardDue: (isGM(user) && !isBigWin(scene) && sceneToReward(state)) || 0,
    meter: hasOutcome ? [successes, hidden] : [0, 0],
    rows: Object.fromEntries(CHARACTERS.map((delver) => [delver, row(delver)])),
    choosing: choosing(state).sort(),
    notNeeded: notNeeded(state).sort(),
    owes: owed(state).find(({ delver }) => delver === characterOf(user))?.scene ?? null,
    cards: cards.sort(),
    hidden: posted.length - seen.length,
    news: Object.values(state.news).sort(),
  };
}
