// Wounds and rewards in Ouroboros & Oubliettes.
import {
  bearers,
  isBigWin,
  notNeeded,
  openWounds,
  owed,
  rewardsOf,
  sceneToReward,
  usableBonuses,
  woundedIn,
  woundsDealt,
  type State,
} from "./oubliettes-model.ts";
import { anyDelver, keepBearers, onceEnded, onTracker, say, STAGE, type Maker } from "./oubliettes-offers.ts";
import type { Step, Turn } from "./outcomes.ts";
import { CHARACTERS, isGM } from "./people.ts";
import type { Offering } from "./rounds.ts";

const ON_STAGE = { subject: STAGE, mayCut: true, vetoable: 1 };

const unhurt = (state: State) =>
  bearers(state).length < woundsDealt(state.scene)
    ? state.scene.endedWith.filter((delver) => !bearers(state).includes(delver))
    : [];

/** A claim counts for nothing once its scene has been reopened, or if a sparing at the same moment releases it. */
function claim({ scene }: State, { seen }: Turn<State>, list: "named" | "volunteers", delver: string) {
  const turn = seen.scene.turn + 1;
  if (!scene.endedWith && !scene.paused) return;
  if (list === "volunteers" && Object.values(scene.spared).includes(turn)) return;
  scene[list] = [...scene[list].filter((other) => other.delver !== delver), { delver, turn }];
  scene.turn = turn;
}

const volunteer: Maker = (offer) => {
  const { state, user } = offer;
  const delver = !isGM(user) && anyDelver(offer, unhurt(state));
  const act = { press: onTracker(`Volunteer: ${delver}`) };
  const steps = [(state, turn) => claim(state, turn, "volunteers", delver)];
  return delver && { kind: "volunteer", text: `volunteer ${delver}`, ...ON_STAGE, act, steps };
};

const nameWounded = onceEnded(({ state, chance }) => {
  const delver = chance.pick(unhurt(state));
  const act = { press: onTracker(`Wound: ${delver}`) };
  const steps = [(state, turn) => claim(state, turn, "named", delver)];
  return delver && { kind: "name wounded", text: `name ${delver}`, ...ON_STAGE, act, steps };
});

const lots = onceEnded(({ state }) => {
  const draw: Step<State> = (state, turn) => {
    const { seen, either, others } = turn;
    // Two GMs draw the same lots.
    if (
      others.some(({ kind }) => kind === "draw lots") &&
      state.scene.named.some((named) => named.turn > seen.scene.turn)
    )
      return true;
    const drawn = unhurt(seen).filter(() => either());
    for (const delver of drawn) claim(state, turn, "named", delver);
    return drawn.length === woundsDealt(seen.scene) - bearers(seen).length;
  };
  const isEveryone = unhurt(state).length <= woundsDealt(state.scene) - bearers(state).length;
  const act = { press: onTracker(isEveryone ? "Wound them all" : "Draw lots") };
  return unhurt(state).length > 1 && { kind: "draw lots", text: "draw lots", ...ON_STAGE, act, steps: [draw] };
});

const spare = onceEnded(({ state, chance }) => {
  const delver = woundsDealt(state.scene) > 0 && chance.pick(bearers(state));
  if (!delver) return false;
  const { number } = state.scene;
  const release: Step<State> = (state, turn) => {
    const { scene } = state;
    if (!scene.endedWith) return;
    keepBearers(state, turn);
    scene.turn = scene.spared[delver] = turn.seen.scene.turn + 1;
    scene.volunteers = [];
  };
  const takeBack: Step<State> = (state) => {
    state.wounds = state.wounds.filter((wound) => wound.delver !== delver || wound.scene !== number);
  };
  const text = `spare ${delver}`;
  const hasSurplus = notNeeded(state).length > 0;
  const line = woundedIn(state).includes(delver) && !hasSurplus ? "The GM takes back the wound" : "The GM spares";
  return {
    kind: "spare",
    text,
    ...ON_STAGE,
    act: { press: onTracker(`Spare: ${delver}`) },
    steps: [release, takeBack, say(text, line)],
    vetoable: 2,
    wholeBeside: ["reopen", "start scene", "take wound"],
  };
});

const takeWound: Maker = (offer) => {
  const { state, chance, serial } = offer;
  const debts = owed(state);
  const delver = anyDelver(
    offer,
    debts.map((debt) => debt.delver),
  );
  if (!delver) return false;
  const { scene } = debts.find((debt) => debt.delver === delver);
  const bonus = chance.odds(0.35) && chance.pick(usableBonuses(state, delver));
  const wound = { delver, scene, name: bonus || `Limp ${serial}.`, scar: !bonus };
  const apply: Step<State> = (state, { seen }) => {
    const debt = state.debts.findIndex((debt) => debt.delver === delver && debt.scene === scene);
    const isDue =
      state.scene.number === scene && state.scene.endedWith && state.scene.spared[delver] === seen.scene.spared[delver];
    if (debt >= 0) state.debts.splice(debt, 1);
    if (debt >= 0 || (isDue && !woundedIn(state).includes(delver))) state.wounds.push({ ...wound });
  };
  const press = {
    window: delver,
    ...(bonus ? { name: `Give up: ${bonus}` } : { name: "Write a scar", type: wound.name }),
  };
  return {
    kind: "take wound",
    text: `${delver} takes the wound ${wound.name} from scene ${scene}`,
    ...ON_STAGE,
    act: { press },
    steps: [apply],
    wholeBeside: ["reopen", "spare"],
  };
};

const heal: Maker = ({ state, user, chance }) => {
  const old = CHARACTERS.flatMap((delver) => openWounds(state, delver)).filter(
    ({ scene }) => scene < state.scene.number,
  );
  const wound = isGM(user) && chance.pick(old);
  if (!wound) return false;
  const { delver, name, scene } = wound;
  const text = `heal ${name} of ${delver}`;
  const apply: Step<State> = ({ wounds }) => {
    wounds.find((other) => other.delver === delver && other.scene === scene).closed = true;
  };
  const act = { press: { window: delver, name: `Heal: ${name}` } };
  return {
    kind: "heal",
    text,
    subject: delver,
    act,
    steps: [apply, say(text, `${delver} is healed`)],
    mayCut: true,
    vetoable: 1,
  };
};

const grant: Maker = ({ state, user, chance }) => {
  const number = isGM(user) && sceneToReward(state);
  if (!number || (number < state.scene.number && chance.odds(0.8)) || rewardsOf(state, number).length > 1) return false;
  const reward = { delver: chance.pick(CHARACTERS), name: `Relic ${chance.between(1, 1e6)}.`, scene: number };
  const text = `grant ${reward.name} to ${reward.delver} for scene ${number}`;
  const apply: Step<State> = ({ scene, rewards }, { stop }) => {
    const isTakenBack = scene.number === number && !scene.endedWith;
    if (isTakenBack || rewards.some(({ name }) => name === reward.name)) stop();
    else rewards.push(reward);
  };
  return {
    kind: number < state.scene.number ? "grant a late reward" : "grant a reward",
    text,
    ...ON_STAGE,
    act: {
      prepare: [{ ...onTracker("Who gets it"), type: reward.delver }],
      press: { ...onTracker("Name the reward"), type: reward.name },
    },
    steps: [apply, say(text, `${reward.delver} gains`)],
    vetoable: 2,
    wholeBeside: ["reopen"],
  };
};

const takeBackReward = onceEnded(({ state, chance }) => {
  const reward = isBigWin(state.scene) && chance.pick(rewardsOf(state, state.scene.number));
  if (!reward) return false;
  const text = `take back ${reward.name}`;
  const remove: Step<State> = ({ rewards }) =>
    void Object.assign(rewards.find(({ name }) => name === reward.name) ?? {}, { isGone: true });
  const unlist: Step<State> = (state) =>
    void (state.rewards = state.rewards.filter(({ name }) => name !== reward.name));
  return {
    kind: "take back a reward",
    text,
    ...ON_STAGE,
    act: { press: onTracker(`Take back: ${reward.name}`) },
    steps: [remove, unlist, say(text, "The GM takes back a reward")],
    vetoable: 2,
    wholeBeside: ["reopen", "start scene"],
  };
});

export const AFTERMATH_OFFERINGS: Offering<State>[] = [
  [15, volunteer],
  [10, nameWounded],
  [10, lots],
  [6, spare],
  [40, takeWound],
  [1, heal],
  [25, grant],
  [12, takeBackReward],
];
