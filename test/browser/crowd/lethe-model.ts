// The Waters of Lethe, played one step at a time with a pencil and a rubber. It shares no code with the system.
import type { Card } from "./chat-moves.ts";
import type { Copies } from "./copy-moves.ts";
import { CHARACTERS, characterOf, hears, isGM, type Audience } from "./people.ts";

export const TRAITS = ["Smith", "Stubborn", "Sing"];

export type Placement = (number | null)[];

export interface Action {
  /** In alphabetical order, which need not be that of the card. */
  threats: string[];
  faces: number[];
  pushed: boolean;
  audience: Audience;
  stage: "placing" | "confirmed" | "cancelled";
  /** The dice as they lie on the card, and as they were confirmed. */
  draft: Placement;
  placement?: Placement;
  charge?: { before: number; cost: number; took?: string };
}

export interface Question {
  attempt: string;
  /** Whether somebody has gone on to what helps. */
  isSettled: boolean;
  using: string[];
  push: boolean;
  suggestions: { text: string; author: string; isChosen: boolean }[];
}

export interface Survivor {
  /** What their player has asked the table, until it is answered or withdrawn. */
  question: Question | null;
  oblivion: number;
  forgotten: string[];
  /** The attempts that filled the track and have yet to take a trait. */
  owed: string[];
  /** The pushes since the GM's last edit, which can be undone from the end. */
  undoable: string[];
  actions: Record<string, Action>;
  /** What has changed the track and the traits, in order. `attempt` alone is a push, and with `took` what it took. */
  history: { attempt?: string; took?: string; set?: number; restored?: string }[];
  /** This round's lines in chat, or null if a race leaves them open. */
  news: Record<string, { line: string; audience: Audience }> | null;
}

export interface State extends Copies {
  size: number;
  carry: boolean;
  survivors: Record<string, Survivor>;
  cards: (Card & { survivor: string })[];
}

export const isLost = ({ forgotten }: Survivor) => forgotten.length === TRAITS.length;

export const remembered = ({ forgotten }: Survivor) => TRAITS.filter((trait) => !forgotten.includes(trait));

export const canAct = (survivor: Survivor) => !isLost(survivor) && survivor.owed.length === 0;

export const isAtHelp = (question: Question) => question.isSettled && threatsOf(question).length > 0;

/** Dice that are all alike, and enough for the open threats, place themselves. */
export function forced(faces: number[], draft: Placement): Placement {
  const hand = faces.map((_, die) => die).filter((die) => !draft.includes(die));
  const open = draft.filter((die) => die === null).length;
  if (hand.length < open || hand.some((die) => faces[die] !== faces[hand[0]])) return draft;
  return draft.map((die) => die ?? hand.shift());
}

/** A threat that is named twice counts once. */
export const threatsOf = ({ suggestions }: Question) =>
  [...new Set(suggestions.filter(({ isChosen }) => isChosen).map(({ text }) => text))].sort();

export function costOf({ pushed, faces }: Action, placement: Placement) {
  return pushed ? Math.min(...placement.filter((die) => die !== null).map((die) => faces[die])) : 0;
}

export function confirm({ size, carry }: State, survivor: Survivor, attempt: string, placement: Placement) {
  const action = survivor.actions[attempt];
  if (action.stage !== "placing") return;
  Object.assign(action, { stage: "confirmed", placement });
  if (!action.pushed) return;
  action.charge = { before: survivor.oblivion, cost: costOf(action, placement) };
  survivor.undoable.push(attempt);
  survivor.history.push({ attempt });
  survivor.oblivion += action.charge.cost;
  if (survivor.oblivion < size) return;
  survivor.oblivion = carry ? Math.min(survivor.oblivion - size, size - 1) : 0;
  if (!isLost(survivor)) survivor.owed.push(attempt);
}

/** Gives the action that is paid for, if any is. */
export function forget(survivor: Survivor, trait: string) {
  if (survivor.owed.length === 0 || survivor.forgotten.includes(trait)) return undefined;
  survivor.history.push({ attempt: survivor.owed[0], took: trait });
  const action = survivor.actions[survivor.owed.shift()];
  action.charge.took = trait;
  survivor.forgotten = TRAITS.filter((other) => other === trait || survivor.forgotten.includes(other));
  if (isLost(survivor)) survivor.owed = [];
  return action;
}

export const canUndo = ({ actions, undoable }: Survivor, attempt: string) =>
  actions[attempt].stage === "confirmed" && (!actions[attempt].pushed || undoable.at(-1) === attempt);

export function undo(survivor: Survivor, attempt: string) {
  const action = survivor.actions[attempt];
  const { charge, placement } = action;
  Object.assign(action, { stage: "placing", draft: placement, placement: undefined, charge: undefined });
  if (!charge) return;
  survivor.undoable.pop();
  survivor.history = survivor.history.filter((change) => change.attempt !== attempt);
  survivor.oblivion = charge.before;
  survivor.owed = survivor.owed.filter((other) => other !== attempt);
  survivor.forgotten = survivor.forgotten.filter((trait) => trait !== charge.took);
}

/** Plays the history again without the pushes that the user has not heard, but for those before `heardUpTo`. */
function knownTo(state: State, survivor: Survivor, user: string, heardUpTo = -1): Survivor {
  const isHeard = (attempt: string) =>
    isGM(user) ||
    hears(survivor.actions[attempt].audience, user) ||
    survivor.history.findIndex((change) => change.attempt === attempt) < heardUpTo;
  const known = { ...structuredClone(survivor), oblivion: 0, forgotten: [], owed: [] };
  let hasMissed = false;
  for (const [index, { attempt, took, set, restored }] of survivor.history.entries()) {
    if (!attempt) {
      known.oblivion = set ?? known.oblivion;
      known.forgotten = known.forgotten.filter((trait) => trait !== restored);
    } else if (!isHeard(attempt)) hasMissed = true;
    else if (took) forget(known, took);
    else {
      const { charge, placement } = survivor.actions[attempt];
      // An open push that fills the track, or seems to, gives away those before it.
      const fills = Math.max(charge.before, known.oblivion) + charge.cost >= state.size;
      if (fills && hasMissed) return knownTo(state, survivor, user, index);
      known.actions[attempt].stage = "placing";
      confirm(state, known, attempt, placement);
    }
  }
  return known;
}

/** A player owns one survivor and may look at the next one's sheet. */
export function watchedBy(user: string) {
  const own = CHARACTERS.indexOf(characterOf(user));
  return isGM(user) ? CHARACTERS : [...new Set([CHARACTERS[own], CHARACTERS[(own + 1) % CHARACTERS.length]])];
}

function describe(attempt: string, { stage, threats, faces, draft, placement, charge }: Action, seesTrack: boolean) {
  const placed = (placement ?? draft).map((die) => faces[die] ?? "-").join("") + ` against ${threats.join()}`;
  if (stage === "cancelled") return `${attempt}: cancelled`;
  if (stage === "placing") return `${attempt}: ${faces.toSorted((a, b) => a - b).join("")} placing ${placed}`;
  return `${attempt}: confirmed ${placed} ${charge ? `${seesTrack ? `${charge.before} + ` : ""}${charge.cost}` : ""}`.trim();
}

function describeQuestion(question: Question) {
  const threats = threatsOf(question);
  const lines = new Set(question.suggestions.map(({ text }) => (threats.includes(text) ? `${text} ticked` : text)));
  return `${question.attempt}: ${isAtHelp(question) ? `against ${threats.join()}` : [...lines].sort().join("; ")}`;
}

export function expected(state: State, user: string) {
  const { size, cards } = state;
  const survivors = Object.fromEntries(CHARACTERS.map((name) => [name, knownTo(state, state.survivors[name], user)]));
  const watched = watchedBy(user);
  const each = (names: string[], view: (survivor: Survivor, name: string) => unknown) =>
    Object.fromEntries(names.map((name) => [name, view(survivors[name], name)]));
  const actionOn = ({ survivor, attempt }) => survivors[survivor].actions[attempt];
  return {
    status: each(CHARACTERS, (survivor) => ({
      oblivion: survivor.oblivion,
      size,
      traits: remembered(survivor),
      lost: isLost(survivor),
    })),
    sheets: each(watched, ({ oblivion, owed, forgotten }) => ({
      track: owed.length > 0 ? "Full" : `${oblivion} of ${size}`,
      struck: forgotten,
    })),
    panel: Object.values(survivors)
      .flatMap(({ actions, question }) => [
        ...Object.entries(actions)
          .filter(([, { stage, audience }]) => stage === "placing" && (isGM(user) || hears(audience, user)))
          .map(([attempt, action]) => describe(attempt, action, true)),
        ...(question ? [describeQuestion(question)] : []),
      ])
      .sort(),
    cards: cards
      .filter(({ audience }) => hears(audience, user))
      .map((card) => describe(card.attempt, actionOn(card), watched.includes(card.survivor)))
      .sort(),
    questions: Object.values(survivors)
      .flatMap(({ question }) => (question ? `${question.attempt}: ${threatsOf(question).join()}` : []))
      .sort(),
    // Foundry shows others that a private roll was made, but nothing of a private message without dice.
    hidden: cards.filter((card) => !hears(card.audience, user) && actionOn(card).faces.length > 0).length,
    news: each(CHARACTERS, ({ news }) =>
      Object.values(news ?? {})
        .filter(({ audience }) => hears(audience, user))
        .map(({ line }) => line)
        .sort(),
    ),
  };
}
