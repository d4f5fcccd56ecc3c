// What users do in Ouroboros & Oubliettes, and what each move does to the model.
import {
  actionsLeft,
  bearers,
  cardNow,
  choosing,
  counted,
  isShed,
  judged,
  newScene,
  openWounds,
  owed,
  woundedIn,
  woundsDealt,
  type State,
} from "./oubliettes-model.ts";
import type { Move, Step } from "./outcomes.ts";
import { CHARACTERS, characterOf, GMS, isGM, VISIBILITIES } from "./people.ts";
import type { Offer, Offering } from "./rounds.ts";

export const BONUSES = ["Climbing", "Rope"];
export const FLAW = "Lying";

type Maker = Offering<State>[1];

/** Delvers' own subjects sort before this one, so the stage's moves find the round's actions already written. */
const STAGE = "stage";

const onTracker = (name: string, row?: string) => ({ window: "campaign", row, name });
const say =
  (cause: string, line: string): Step<State> =>
  (state) =>
    void (state.news[cause] = line);
const without = (list: string[], entry: string) => list.filter((other) => other !== entry);
const has = (round: Move<State>[], ...kinds: string[]) => round.some(({ kind }) => kinds.includes(kind));
const anyDelver = ({ user, chance }: Offer<State>, among = CHARACTERS) =>
  isGM(user) ? chance.pick(among) : among.find((delver) => delver === characterOf(user));

const whileOpen =
  (make: Maker): Maker =>
  (offer) =>
    isGM(offer.user) && !offer.state.scene.endedWith && make(offer);
const onceEnded =
  (make: Maker): Maker =>
  (offer) =>
    isGM(offer.user) && !!offer.state.scene.endedWith && make(offer);

/** Scars are settled by a later write, so a reload before it leaves one standing until the next roll or correction. */
const scarsInPlay = ({ scene }: State) => Object.values(scene.actions).some((list) => list.some(({ scar }) => scar));

const roll: Maker = (offer) => {
  const { state, user, chance, round, serial } = offer;
  const delver = anyDelver(offer);
  // Most rolls should be ones that count, and GMs have other things to do.
  const isIdle = isGM(user) || !actionsLeft(state.scene, delver);
  if (isIdle && chance.odds(round.some(({ subject }) => subject === STAGE) ? 0.6 : 0.85)) return false;
  const visibility = chance.pick(VISIBILITIES);
  const audience = { public: null, gm: [...GMS, user], blind: GMS, self: [user] }[visibility];
  const opening = round.find(({ kind }) => ["start scene", "reopen", "turn dangerous"].includes(kind));
  const delay = opening && chance.odds(0.6) ? chance.between(1, 250) : 0;

  const wounds = openWounds(state, delver);
  const usable = BONUSES.filter((bonus) => !wounds.some(({ name }) => name === bonus));
  const bonus = !delay && chance.odds(0.3) ? chance.pick(usable) : undefined;
  const scar = !delay && chance.odds(0.7) ? chance.pick(wounds.filter((wound) => wound.scar))?.name : undefined;
  const flaw = scar ?? (chance.odds(0.4) ? FLAW : undefined);
  const faces = Array.from({ length: !bonus === !flaw ? 1 : 2 }, () => chance.between(1, 6));
  const success = (bonus ? Math.max(...faces) : Math.min(...faces)) >= 4;
  const using = [bonus, flaw].filter(Boolean);
  const attempt = `Attempt ${serial}`;

  const record: Step<State> = (state, { seen, either }) => {
    // A delayed roll may have heard of the opening, and then belongs to the scene as opened.
    const heard = delay > 0 && either();
    const isOpen = heard || !seen.scene.endedWith;
    const isDangerous = heard && opening.kind !== "reopen" ? state.scene.dangerous : seen.scene.dangerous;
    if (isOpen && isDangerous) state.scene.actions[delver].push({ id: attempt, delver, success, scar, audience });
    const shed = !isOpen && success && !audience && state.wounds.find(({ name }) => name === scar);
    if (shed) shed.closed = true;
  };
  return {
    kind: `roll ${scar ? "with a scar " : ""}(${visibility})`,
    text: `${attempt} by ${delver}, ${visibility}, using [${using.join()}], dice ${faces.join()}`,
    subject: delay ? `then ${delver}` : delver,
    act: { call: ["rollTrial", delver, { using, attempt }], visibility, faces, delay },
    steps: [record, (state) => void state.cards.push({ attempt, author: user, audience, delver, faces, success })],
    mayCut: !scar && !scarsInPlay(state),
  };
};

const trespass: Maker = ({ user, chance }) => {
  const delver = !isGM(user) && chance.odds(0.3) && chance.pick(without(CHARACTERS, characterOf(user)));
  const act = { call: ["rollTrial", delver], refused: "You do not own" };
  return delver && { kind: "refused roll", text: `roll for ${delver}`, subject: user, act, steps: [] };
};

const rule = whileOpen(({ state: { scene }, chance }) => {
  const delver = chance.pick(CHARACTERS.filter((delver) => actionsLeft(scene, delver)));
  if (!delver) return false;
  const [name, line] = chance.pick([
    ["Automatic success", "succeeds without"],
    ["Automatic failure", "fails without"],
    ["Pass", "passes"],
  ]);
  const id = `${name} ${delver} ${scene.actions[delver].length}`;
  const action = { id, delver, success: name === "Automatic success", pass: name === "Pass", audience: null };
  const record: Step<State> = ({ scene: { actions } }) => {
    if (!actions[delver].some((other) => other.id === id)) actions[delver].push({ ...action });
  };
  return {
    kind: "rule without dice",
    text: id,
    subject: delver,
    act: { unfold: [onTracker("Act for", delver)], press: onTracker(name, delver) },
    steps: [record, say(id, `${delver} ${line}`)],
    mayCut: !scarsInPlay({ scene }),
  };
});

const correct = (kind: "flip" | "void" | "count" | "reveal") =>
  whileOpen(({ state, chance }) => {
    const applies = ({ standing, audience }) =>
      ({ flip: true, void: standing !== "void", count: standing !== "counted", reveal: audience })[kind];
    const numbered = CHARACTERS.flatMap((delver) =>
      judged(state.scene, delver).map((action, index) => ({ ...action, index })),
    );
    const candidates = numbered.filter(applies);
    const withScars = candidates.filter(({ scar }) => scar);
    const target = chance.pick(withScars.length > 0 && chance.odds(0.5) ? withScars : candidates);
    if (!target) return false;
    const { id, delver, index } = target;
    const { name, verb, change } = {
      flip: { name: "Flip", verb: target.audience ? "flips" : "turns", change: { success: !target.success } },
      void: { name: "Void", verb: "voids", change: { ruling: "void" } },
      count: { name: "Count it", verb: "counts", change: { ruling: "counted" } },
      reveal: { name: "Reveal", verb: "reveals", change: { audience: null } },
    }[kind];
    const apply: Step<State> = ({ scene, cards }) => {
      Object.assign(
        scene.actions[delver].find((action) => action.id === id),
        change,
      );
      if (kind === "reveal") Object.assign(cards.find(({ attempt }) => attempt === id) ?? {}, change);
    };
    return {
      kind,
      text: `${kind} action ${index + 1} of ${delver} (${id})`,
      subject: delver,
      act: { unfold: [onTracker(`Action ${index + 1}:`, delver)], press: onTracker(name, delver) },
      steps: [apply, say(`${kind} ${id}`, `The GM ${verb}`)],
      mayCut: kind !== "reveal" && !scarsInPlay(state),
    };
  });

const recast = whileOpen(({ state, chance }) => {
  const delver = chance.pick(CHARACTERS);
  const joins = !state.scene.cast.includes(delver);
  const text = `${delver} ${joins ? "joins" : "leaves"}`;
  const apply: Step<State> = ({ scene }) => {
    scene.cast = CHARACTERS.filter((other) => (other === delver ? joins : scene.cast.includes(other)));
  };
  const act = { press: onTracker("In the scene", delver) };
  return { kind: "join or leave", text, subject: STAGE, act, steps: [apply, say(text, text)] };
});

const allow = whileOpen(({ state: { scene }, chance }) => {
  const allowance = chance.between(1, 4);
  if (!scene.dangerous || allowance === scene.allowance) return false;
  const text = `allow ${allowance} actions`;
  return {
    kind: "set allowance",
    text,
    subject: STAGE,
    act: { press: { ...onTracker("Actions each"), type: String(allowance) } },
    steps: [(state) => void (state.scene.allowance = allowance), say(text, "Actions for each")],
  };
});

const turn = whileOpen(
  ({ state }) =>
    !state.scene.dangerous && {
      kind: "turn dangerous",
      text: "turn the scene dangerous",
      subject: STAGE,
      act: { press: onTracker("Turn dangerous") },
      steps: [(state) => void (state.scene.dangerous = true), say("turn", "scene")],
    },
);

const end = whileOpen(({ state, chance, round }) => {
  // Scenes end early as often as not, so that many fail and deal wounds.
  if (counted(state.scene).length === 0 && chance.odds(0.7)) return false;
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
  return {
    kind: "end scene",
    text: "end the scene",
    subject: STAGE,
    act: { call: ["endScene"], delay },
    steps: [freeze, say("end", "outcome")],
    mayCut: !scarsInPlay(state) && !CHARACTERS.some((delver) => openWounds(state, delver).some(({ scar }) => scar)),
  };
});

const reopen = onceEnded(({ state }) => {
  const apply: Step<State> = (state) => {
    const { scene } = state;
    Object.assign(scene, { endedWith: null, named: [], volunteers: [], spared: [] });
    for (const action of Object.values(scene.actions).flat()) delete action.late;
    state.wounds = state.wounds.filter((wound) => wound.scene !== scene.number);
  };
  const asks = bearers(state).length > 0;
  return {
    kind: "reopen",
    text: `reopen the scene${asks ? ", taking back its wounds" : ""}`,
    subject: STAGE,
    act: { press: onTracker("Reopen"), asks },
    steps: [apply, say("reopen", "The GM reopens")],
  };
});

const start = onceEnded(({ state, chance, round }) => {
  const number = state.scene.number + 1;
  const dangerous = chance.odds(0.85);
  const party = CHARACTERS.filter(() => chance.odds(0.85));
  const text = `start ${dangerous ? "dangerous" : "casual"} scene ${number} with [${party.join()}]`;
  const isTollOpen = bearers(state).length < woundsDealt(state.scene) || choosing(state).length > 0;
  if ((isTollOpen && chance.odds(0.8)) || round.some((move) => move.kind === "start scene" && move.text !== text))
    return false;
  const apply: Step<State> = (state) => {
    if (state.scene.number === number) return;
    state.debts.push(
      ...choosing(state)
        .sort()
        .map((delver) => ({ delver, scene: number - 1 })),
    );
    state.cards = state.cards.map((card) => cardNow(state, card));
    state.wounds = state.wounds.filter((wound) => !wound.closed && !isShed(state, wound));
    state.scene = newScene(number, dangerous, party);
  };
  const act = { call: ["startScene", { name: `Vault ${number}`, dangerous, party }] };
  return { kind: "start scene", text, subject: STAGE, act, steps: [apply, say("start", "scene")] };
});

const unhurt = (state: State) =>
  bearers(state).length < woundsDealt(state.scene)
    ? state.scene.endedWith.filter((delver) => !bearers(state).includes(delver))
    : [];

/** A claim on a wound counts for nothing once its scene has been reopened or left behind. */
const claim =
  (change: (scene: State["scene"], turn: Parameters<Step<State>>[1]) => unknown): Step<State> =>
  ({ scene }, turn) =>
    scene.endedWith ? change(scene, turn) : undefined;

function name(scene: State["scene"], delver: string) {
  if (!scene.named.includes(delver)) scene.named.push(delver);
  scene.spared = without(scene.spared, delver);
}

const volunteer: Maker = (offer) => {
  const { state, user } = offer;
  const delver = !isGM(user) && anyDelver(offer, unhurt(state));
  if (!delver || state.scene.spared.includes(delver)) return false;
  const act = { press: onTracker(`Volunteer: ${delver}`) };
  const steps = [claim((scene) => scene.volunteers.push(delver))];
  return { kind: "volunteer", text: `volunteer ${delver}`, subject: STAGE, act, steps, mayCut: true };
};

const nameWounded = onceEnded(({ state, chance }) => {
  const delver = chance.pick(unhurt(state));
  const act = { press: onTracker(`Wound: ${delver}`) };
  const steps = [claim((scene) => name(scene, delver))];
  return delver && { kind: "name wounded", text: `name ${delver}`, subject: STAGE, act, steps, mayCut: true };
});

const lots = onceEnded(({ state }) => {
  const draw = claim((scene, { seen, either }) => {
    // Two GMs draw the same lots.
    if (scene.named.some((delver) => unhurt(seen).includes(delver))) return true;
    const drawn = unhurt(seen).filter(() => either());
    for (const delver of drawn) name(scene, delver);
    return drawn.length === woundsDealt(seen.scene) - bearers(seen).length;
  });
  const act = { press: onTracker("Draw lots") };
  return unhurt(state).length > 0 && { kind: "draw lots", text: "draw lots", subject: STAGE, act, steps: [draw] };
});

const spare = onceEnded(({ state, chance }) => {
  const delver = chance.pick(bearers(state));
  const apply: Step<State> = (state, { seen }) => {
    const { scene } = state;
    if (scene.endedWith)
      Object.assign(scene, { named: without(scene.named, delver), spared: [...without(scene.spared, delver), delver] });
    state.wounds = state.wounds.filter((wound) => wound.delver !== delver || wound.scene !== seen.scene.number);
  };
  const act = { press: onTracker(`Spare: ${delver}`) };
  return delver && { kind: "spare", text: `spare ${delver}`, subject: STAGE, act, steps: [apply] };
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
  const usable = BONUSES.filter((bonus) => !openWounds(state, delver).some(({ name }) => name === bonus));
  const bonus = chance.odds(0.35) && chance.pick(usable);
  const wound = { delver, scene, name: bonus || `Limp ${serial}.`, scar: !bonus };
  const apply: Step<State> = (state) => {
    const debt = state.debts.findIndex((debt) => debt.delver === delver && debt.scene === scene);
    const isDue = state.scene.number === scene && state.scene.endedWith && !state.scene.spared.includes(delver);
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
    subject: STAGE,
    act: { press },
    steps: [apply],
    mayCut: !has(offer.round, "reopen", "spare"),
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
  return { kind: "heal", text, subject: delver, act, steps: [apply, say(text, `${delver} is healed`)] };
};

export const OFFERINGS: Offering<State>[] = [
  [14, roll],
  [1, trespass],
  [4, rule],
  [5, correct("flip")],
  [4, correct("void")],
  [5, correct("count")],
  [5, correct("reveal")],
  [2, recast],
  [2, allow],
  [15, turn],
  [10, end],
  [4, reopen],
  [20, start],
  [15, volunteer],
  [10, nameWounded],
  [10, lots],
  [5, spare],
  [40, takeWound],
  [1, heal],
];
