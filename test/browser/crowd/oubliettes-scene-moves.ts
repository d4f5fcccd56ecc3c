// What the GM does to a scene in Ouroboros & Oubliettes.
import { dropCopy, onCopy } from "./copy-moves.ts";
import {
  bearers,
  choosing,
  counted,
  isBigWin,
  isOpen,
  newScene,
  rewardsOf,
  woundsDealt,
  type State,
} from "./oubliettes-model.ts";
import { isLucky, keepBearers, onceEnded, onTracker, say, STAGE, whileOpen, type Maker } from "./oubliettes-offers.ts";
import type { Step } from "./outcomes.ts";
import { CHARACTERS, isGM } from "./people.ts";
import type { Offering } from "./rounds.ts";

const ONE_WRITE = { subject: STAGE, mayCut: true, vetoable: 1 };

const recast = whileOpen(({ state, chance }) => {
  const delver = chance.pick(CHARACTERS);
  const joins = !state.scene.cast.includes(delver);
  const text = `${delver} ${joins ? "joins" : "leaves"}`;
  const apply: Step<State> = ({ scene }) => {
    scene.cast = CHARACTERS.filter((other) => (other === delver ? joins : scene.cast.includes(other)));
    if (!joins) scene.left = [...new Set([...scene.left, delver])];
  };
  const act = { unfold: [onTracker("More", delver)], press: onTracker("In the scene", delver) };
  return { kind: "join or leave", text, ...ONE_WRITE, act, steps: [apply, say(text, text)] };
});

const allow = whileOpen(({ state: { scene }, chance }) => {
  const allowance = chance.between(1, 4);
  if (!scene.dangerous || isLucky(scene) || allowance === scene.allowance) return false;
  const text = `allow ${allowance} actions`;
  return {
    kind: "set allowance",
    text,
    ...ONE_WRITE,
    undoneBy: ["set allowance"],
    act: { press: { ...onTracker("Actions each"), type: String(allowance) } },
    steps: [(state) => void (state.scene.allowance = allowance), say(text, "Actions for each")],
  };
});

const turn = whileOpen(
  ({ state }) =>
    !state.scene.dangerous && {
      kind: "turn dangerous",
      text: "turn the scene dangerous",
      ...ONE_WRITE,
      act: { press: onTracker("Turn dangerous") },
      steps: [(state) => void (state.scene.dangerous = true), say("turn", "scene")],
    },
);

const end = whileOpen(({ state, chance, round }) => {
  // Scenes end early as often as not, so that many fail and deal wounds.
  if (counted(state.scene).length === 0 && chance.odds(0.7)) return false;
  const isWon = isBigWin({ ...state.scene, endedWith: state.scene.cast });
  if (isLucky(state.scene) && state.scene.cast.length < 3 && !isWon && chance.odds(0.8)) return false;
  const twin = round.find(({ kind }) => kind === "end scene");
  if (twin?.act.delay) return false;
  const delay = !twin && chance.odds(0.4) ? chance.between(1, 120) : 0;
  const freeze: Step<State> = ({ scene }, { seen, either }) => {
    if (scene.endedWith) return;
    scene.endedWith = delay && scene.cast.join() !== seen.scene.cast.join() && either() ? scene.cast : seen.scene.cast;
    for (const delver of CHARACTERS) {
      const fresh = scene.actions[delver].slice(seen.scene.actions[delver].length);
      for (const action of fresh) if (!delay || either()) action.late = true;
    }
  };
  // Only an outcome is announced. Whether there is one must not depend on a race.
  const hasCard = state.scene.dangerous && state.scene.cast.length > 0;
  if (delay && (!hasCard || state.scene.cast.length === 1)) return false;
  return {
    kind: "end scene",
    text: "end the scene",
    ...ONE_WRITE,
    act: { call: ["endScene"], delay, mayLose: "had moved on" },
    steps: [freeze, ...(hasCard ? [say("end", "outcome")] : [])],
  };
});

const hasAftermath = (state: State) => bearers(state).length + rewardsOf(state, state.scene.number).length > 0;

const reopen: Maker = ({ state, user }) => {
  if (!isGM(user) || isOpen(state.scene)) return false;
  const { number } = state.scene;
  const backsOff: Step<State> = ({ scene, next }, { seen, stop }) => {
    if (!next) return;
    Object.assign(scene, { paused: false, endedWith: seen.scene.endedWith });
    stop();
  };
  const pause: Step<State> = (state, turn) => {
    Object.assign(state.scene, { paused: true, endedWith: null });
    backsOff(state, turn);
  };
  const takeBack: Step<State> = (state, { isInterrupted, either }) => {
    const stays = ({ scene }) => scene !== number || (isInterrupted && either());
    Object.assign(state, { wounds: state.wounds.filter(stays), rewards: state.rewards.filter(stays) });
  };
  const open: Step<State> = (state) => {
    Object.assign(state.scene, { paused: false, named: [], volunteers: [], turn: 0, spared: {} });
    for (const action of Object.values(state.scene.actions).flat()) delete action.late;
  };
  const asks = !state.scene.paused && hasAftermath(state) ? "Reopening takes back" : undefined;
  return {
    kind: "reopen",
    text: `reopen the scene${asks ? ", taking back its wounds and rewards" : ""}`,
    subject: STAGE,
    act: { press: onTracker("Reopen"), asks },
    steps: [pause, takeBack, open, say("reopen", "The GM reopens")],
    mayCut: true,
    vetoable: 3,
    wholeBeside: ["start scene", "reopen"],
  };
};

const start = onceEnded(({ state, chance }) => {
  const { scene } = state;
  const number = scene.number + 1;
  const dangerous = chance.odds(0.85);
  const lacksReward = isBigWin(scene) && rewardsOf(state, scene.number).length === 0;
  const isUnsettled = lacksReward || bearers(state).length < woundsDealt(scene) || choosing(state).length > 0;
  if (isUnsettled && chance.odds(0.8)) return false;

  const name = `Vault ${number}, shaft ${chance.between(1, 1e6)}`;
  const few = chance.shuffle(CHARACTERS).slice(0, chance.between(1, 2));
  const chosen = CHARACTERS.filter((delver) => (isLucky({ number }) ? few.includes(delver) : chance.odds(0.85)));
  // The tracker's buttons take everyone who is connected, and ask before they leave a reward behind.
  const party = lacksReward ? CHARACTERS : chosen;
  const act = lacksReward
    ? {
        prepare: [{ ...onTracker("Name a new scene"), type: name }],
        press: onTracker(dangerous ? "Start dangerous" : "Start casual"),
        asks: "Nobody has the reward",
      }
    : { call: ["startScene", { name, dangerous, party }], mayLose: "is still open|is paused|had moved on" };
  const open: Step<State> = (state, { stop }) => {
    if (state.next || isOpen(state.scene) || state.scene.paused) stop();
    else state.next = newScene(number, dangerous, party);
  };
  return {
    kind: "start scene",
    text: `start the ${dangerous ? "dangerous" : "casual"} scene ${name} with [${party.join()}]`,
    subject: STAGE,
    act,
    steps: [keepBearers, open, say("start", "scene")],
    mayCut: true,
    vetoable: 2,
    wholeBeside: ["start scene", "reopen"],
  };
});

/** While the copy's scene is open, the copy is the campaign in play, so nobody else moves. */
const reopenCopy = onCopy<State>(
  ({ name, of }, { scene }) =>
    of === "campaign" &&
    !isOpen(scene) && {
      kind: "play on in a copy",
      text: `reopen the last scene of ${name}, and delete it`,
      act: { call: ["reopenAndDelete", name] },
      steps: [dropCopy(name), say("copy", "The GM reopens")],
      isAlone: true,
    },
);

export const SCENE_OFFERINGS: Offering<State>[] = [
  [2, recast],
  [2, allow],
  [15, turn],
  [10, end],
  [5, reopen],
  [40, (offer) => offer.state.scene.paused && reopen(offer)],
  [20, start],
  [15, reopenCopy],
];
