// What users do in The Waters of Lethe, and what each move does to the model.
import { onCopy } from "./copy-moves.ts";
import { canUndo, confirm, costOf, forced, forget, isLost, remembered, undo } from "./lethe-model.ts";
import type { Action, Placement, State } from "./lethe-model.ts";
import { isPlacing, mayRoll, onPanel, onSurvivor, planRoll, type Change } from "./lethe-offers.ts";
import { announcement } from "./outcomes.ts";
import { isGM, type Audience } from "./people.ts";
import type { Offering } from "./rounds.ts";

/** A private line is seen by its author too. Of two alike, the first stands. */
const say = (line: string, audience: Audience = null) =>
  announcement<Change>(
    ({ news }, _, { user }) => void (news[line] ??= { line, audience: audience && [...audience, user] }),
  );
const isLegal = ({ faces, draft }: Action) =>
  draft.filter((die) => die !== null).length === Math.min(faces.length, draft.length);

const roll = onSurvivor("anyone", (choice) => {
  const { name, survivor, chance, serial } = choice;
  if (!mayRoll(survivor)) return false;
  const attempt = `Attempt ${serial}`;
  const threats = ["Threat A", "Threat B", "Threat C"].slice(0, chance.between(1, 3));
  const { using, push, faces, visibility, text, changes } = planRoll(choice, attempt, threats);
  const act = { call: ["rollAction", name, { threats, using, push, attempt }], visibility, faces };
  return { kind: `roll (${visibility})`, text, act, changes };
});

const lay =
  (attempt: string, draft: Placement): Change =>
  ({ actions }) =>
    void (actions[attempt].draft = forced(actions[attempt].faces, draft));

const placeDie = onSurvivor("anyone", ({ name, anyAction, chance }) => {
  const [attempt, action] = anyAction(isPlacing);
  if (!action) return false;
  const { faces, draft } = action;
  // Dice are told apart by face, so only the first one in hand with each face can be named.
  const inHand = faces.map((_, die) => die).filter((die) => !draft.includes(die));
  const die = chance.pick(inHand.filter((die) => faces.indexOf(faces[die]) === die));
  if (die === undefined) return false;
  const threat = chance.between(0, draft.length - 1);
  const where = onPanel(name, attempt);
  return {
    kind: "place a die",
    text: `put die ${die} on threat ${threat} of ${attempt}`,
    act: {
      unfold: [{ ...where, name: `Die showing ${faces[die]}` }],
      press: { ...where, name: "Threat", nth: threat },
    },
    changes: [lay(attempt, draft.with(threat, die))],
  };
});

const placeNext = onSurvivor("anyone", ({ name, anyAction }) => {
  const [attempt, action] = anyAction((action) => isPlacing(action) && !isLegal(action));
  if (!action) return false;
  const { faces, draft } = action;
  const highest = Math.max(...faces.filter((_, die) => !draft.includes(die)));
  const die = faces.findIndex((face, die) => face === highest && !draft.includes(die));
  const threat = draft.indexOf(null);
  return {
    kind: "place the next die",
    text: `put the die in hand on threat ${threat} of ${attempt}`,
    act: { press: { ...onPanel(name, attempt), name: "Threat", nth: threat } },
    changes: [lay(attempt, draft.with(threat, die))],
  };
});

/** Two choices made at the same moment are for the same debt, so one may stand alone. */
const choose = (name: string, trait: string): Change[] => [
  (survivor, _, { seen, others, either, stop }) => {
    const isContested = others.some(({ subject, text }) => subject === name && text.includes("forget"));
    const isPaid = survivor.forgotten.some((other) => !seen.survivors[name].forgotten.includes(other));
    if ((isContested && isPaid && either()) || !forget(survivor, trait)) stop();
  },
  announcement<Change>((survivor, state, turn) => {
    const paid = Object.values(survivor.actions).find(({ charge }) => charge?.took === trait);
    if (paid) say("forgets", paid.audience)(survivor, state, turn);
  }),
];

const confirmByMacro = onSurvivor("anyone", ({ name, state, survivor, anyAction, hasCard, chance }) => {
  const [attempt, action] = anyAction((action, attempt) => isPlacing(action) && hasCard(attempt));
  if (!action) return false;
  const dice = chance.shuffle(action.faces.map((_, die) => die));
  const placement = chance.shuffle(action.draft.map((_, threat) => dice[threat] ?? null));
  const trait = chance.odds(0.4) ? chance.pick(remembered(survivor)) : undefined;
  const forgets = trait && survivor.oblivion + costOf(action, placement) >= state.size;
  return {
    kind: "confirm",
    text: `confirm ${attempt} as ${JSON.stringify(placement)}${forgets ? `, and forget ${trait}` : ""}`,
    act: { call: ["confirmAction", attempt, { placement, forget: trait }] },
    changes: [
      (survivor, state) => confirm(state, survivor, attempt, placement),
      ...(forgets ? choose(name, trait) : []),
    ],
    vetoable: forgets ? 2 : 1,
  };
});

const confirmByButton = onSurvivor("anyone", ({ name, anyAction }) => {
  const [attempt, action] = anyAction((action) => isPlacing(action) && isLegal(action));
  return (
    action && {
      kind: "confirm",
      text: `confirm ${attempt} as it lies, ${JSON.stringify(action.draft)}`,
      act: { press: { ...onPanel(name, attempt), name: "Confirm" } },
      changes: [(survivor, state) => confirm(state, survivor, attempt, action.draft)],
    }
  );
});

const forgetTrait = onSurvivor("anyone", ({ name, survivor, chance, place }) => {
  const trait = survivor.owed.length > 0 && chance.pick(remembered(survivor));
  const act = {
    prepare: [
      { ...place, name: "Choose what to forget" },
      { window: "forgetting", name: `Forget ${trait}` },
    ],
    press: { window: "forgetting", name: `Let “${trait}” go` },
  };
  return trait && { kind: "forget", text: `forget ${trait}`, act, changes: choose(name, trait) };
});

const undoAction = onSurvivor("GM", ({ survivor, anyAction, hasCard }) => {
  const [attempt, action] = anyAction((_, attempt) => canUndo(survivor, attempt) && hasCard(attempt));
  const apply: Change = (survivor) => {
    if (isPlacing(survivor.actions[attempt])) return true;
    return canUndo(survivor, attempt) && undo(survivor, attempt);
  };
  const act = { call: ["undoAction", attempt] };
  return (
    action && {
      kind: "undo",
      text: `undo ${attempt}`,
      act,
      changes: [apply, say("undoes", action.audience)],
    }
  );
});

const restage =
  (attempt: string, from: string, stage: Action["stage"]): Change =>
  ({ actions }) => {
    if (actions[attempt].stage === from) actions[attempt].stage = stage;
    return actions[attempt].stage === stage;
  };

const cancel = onSurvivor("GM", ({ name, anyAction }) => {
  const [attempt, action] = anyAction(isPlacing);
  const act = { press: { ...onPanel(name, attempt), name: "Cancel this action" } };
  const changes = [restage(attempt, "placing", "cancelled"), say("cancels", action?.audience)];
  return action && { kind: "cancel", text: `cancel ${attempt}`, act, changes };
});

const resume = onSurvivor("GM", ({ anyAction, seesCard }) => {
  const [attempt, action] = anyAction(({ stage }, attempt) => stage === "cancelled" && seesCard(attempt));
  const act = { press: { window: "chat", attempt, name: "Bring this action back" } };
  const changes = [restage(attempt, "cancelled", "placing"), say("brings back", action?.audience)];
  return action && { kind: "bring back", text: `bring back ${attempt}`, act, changes };
});

const setTrack = onSurvivor("GM", ({ state, survivor, chance, place }) => {
  if (survivor.owed.length > 0) return false;
  // Each mark sets the track to itself, but for the top one, which clears itself.
  const mark = chance.between(1, state.size - 1);
  const value = mark === survivor.oblivion ? mark - 1 : mark;
  return {
    kind: "set track",
    text: `set the track to ${value}`,
    act: { press: { ...place, name: `Set oblivion to ${value}` } },
    changes: [
      (survivor) =>
        Object.assign(survivor, { oblivion: value, undoable: [], history: [...survivor.history, { set: value }] }),
      say("sets"),
    ],
  };
});

const restore = onSurvivor("GM", ({ survivor, chance, place }) => {
  const trait = (isLost(survivor) || chance.odds(0.3)) && chance.pick(survivor.forgotten);
  if (!trait) return false;
  const taker = Object.values(survivor.actions).find(({ charge }) => charge?.took === trait);
  const apply: Change = (survivor) => {
    for (const { charge } of Object.values(survivor.actions)) if (charge?.took === trait) delete charge.took;
    survivor.history.push({ restored: trait });
    Object.assign(survivor, { forgotten: survivor.forgotten.filter((other) => other !== trait), undoable: [] });
  };
  const act = { press: { ...place, name: `Restore: ${trait}` } };
  return {
    kind: "restore",
    text: `restore ${trait}`,
    act,
    changes: [apply, say("remembers", taker.audience)],
  };
});

const reveal = onSurvivor("GM", ({ anyAction, seesCard }) => {
  const [attempt] = anyAction(({ audience }, attempt) => audience && seesCard(attempt));
  const apply: Change = ({ actions }, { cards }) => {
    actions[attempt].audience = cards.find((card) => card.attempt === attempt).audience = null;
  };
  return (
    attempt && {
      kind: "reveal",
      text: `reveal ${attempt}`,
      act: { call: ["revealCard", attempt] },
      changes: [apply],
      mayCut: false,
      vetoable: 0,
    }
  );
});

const trespass: Offering<State>[1] = ({ state, user, chance }) => {
  const card = !isGM(user) && chance.pick(state.cards.filter(({ author }) => author !== user));
  const act = { call: ["confirmAction", card?.attempt], refused: "You do not own" };
  return card && { kind: "refused confirm", text: `confirm ${card.attempt}`, subject: user, act, steps: [] };
};

/** A copy holds the original's actions, whose cards are still in chat. */
const correctCopy = onCopy<State>(({ name }) => ({
  kind: "correct a copy",
  text: `undo, restore or set something of ${name}`,
  act: { call: ["correctSomehow", name, ["Undo latest", "Restore", "Set oblivion"]] },
  steps: [],
}));

export const OFFERINGS: Offering<State>[] = [
  [14, roll],
  [6, placeDie],
  [9, placeNext],
  [18, confirmByMacro],
  [14, confirmByButton],
  [20, forgetTrait],
  [6, undoAction],
  [3, cancel],
  [8, resume],
  [3, setTrack],
  [14, restore],
  [3, reveal],
  [1, trespass],
  [3, correctCopy],
];
