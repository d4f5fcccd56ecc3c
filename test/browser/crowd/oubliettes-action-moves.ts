// The actions that delvers take in Ouroboros & Oubliettes, and the GM's corrections to them.
import { onCopy } from "./copy-moves.ts";
import { actionsLeft, barrier, counted, FLAW, isOpen, judged, openWounds, usableBonuses } from "./oubliettes-model.ts";
import type { Scene, State } from "./oubliettes-model.ts";
import { anyDelver, isLucky, onTracker, say, STAGE, whileOpen, type Maker } from "./oubliettes-offers.ts";
import { announcement, type Step, type Turn } from "./outcomes.ts";
import { CHARACTERS, characterOf, GMS, isGM, VISIBILITIES } from "./people.ts";
import type { Offering } from "./rounds.ts";

/** What a roll that was begun a moment after an opening may know of the scene, and the scene that it is made in. */
function heardLater(state: State, { seen, either, others }: Turn<State>, delver: string): [Scene, Scene] {
  const isHeard = either();
  const scene = isHeard ? (state.next ?? state.scene) : state.scene;
  const known = structuredClone(isHeard ? scene : seen.scene);
  if (isHeard && !state.next && known.cast.join() !== seen.scene.cast.join() && either()) known.cast = seen.scene.cast;
  if (!isHeard && others.some(({ kind }) => kind === "reopen") && either())
    Object.assign(known, { paused: true, endedWith: null });
  const wasSeen = ({ id }) => seen.scene.actions[delver].some((action) => action.id === id);
  known.actions[delver] = scene.actions[delver].filter((action) => wasSeen(action) || either());
  return [known, scene];
}

const roll: Maker = (offer) => {
  const { state, user, chance, round, serial } = offer;
  const delver = anyDelver(offer);
  // Most rolls should be ones that count, and GMs have other things to do.
  const isIdle = isGM(user) || !actionsLeft(state.scene, delver);
  const hasScar = openWounds(state, delver).some(({ scar }) => scar);
  if (isIdle && chance.odds(hasScar || round.some(({ subject }) => subject === STAGE) ? 0.6 : 0.85)) return false;
  const visibility = chance.pick(VISIBILITIES);
  const audience = { public: null, gm: [...GMS, user], blind: GMS, self: [user] }[visibility];
  const openings = round.filter(({ kind }) => ["start scene", "reopen", "turn dangerous"].includes(kind));
  // Where two openings race, a later roll could fall into the scene that is taken back.
  const delay = new Set(openings.map(({ text }) => text)).size === 1 && chance.odds(0.6) ? chance.between(1, 250) : 0;

  const bonus = !delay && chance.odds(0.3) ? chance.pick(usableBonuses(state, delver)) : undefined;
  const wound =
    !delay && chance.odds(0.7) ? chance.pick(openWounds(state, delver).filter(({ scar }) => scar)) : undefined;
  const scar = wound?.name;
  const flaw = scar ?? (chance.odds(0.4) ? FLAW : undefined);
  const faces = Array.from({ length: !bonus === !flaw ? 1 : 2 }, () => chance.between(isLucky(state.scene) ? 4 : 1, 6));
  const success = (bonus ? Math.max(...faces) : Math.min(...faces)) >= 4;
  const using = [bonus, flaw].filter(Boolean);
  const attempt = `Attempt ${serial}`;

  const record: Step<State> = (state, turn) => {
    const [known, scene] = delay ? heardLater(state, turn, delver) : [turn.seen.scene, state.scene];
    state.cards.push({ attempt, author: user, audience, delver, faces, success });
    if (isOpen(known) && known.dangerous) {
      const barred = barrier(known, delver, counted(known, [delver]).length);
      const action = { id: attempt, delver, success, scar, audience, barred };
      // Of two actions that did not know of each other, either may be listed first.
      const actions = scene.actions[delver];
      let place = actions.length;
      while (
        delay &&
        place > 0 &&
        !known.actions[delver].some(({ id }) => id === actions[place - 1].id) &&
        turn.either()
      )
        place--;
      actions.splice(place, 0, action);
    } else if (!isOpen(known) && success && !audience && scar) {
      state.wounds.find(({ name }) => name === scar).closed = true;
    }
  };
  const post = announcement<Step<State>>(
    ({ cards }) => void (cards.find((card) => card.attempt === attempt).isPosted = true),
  );
  const withScar = wound ? `with a ${wound.scene === state.scene.number ? "new " : ""}scar ` : "";
  return {
    kind: `roll ${withScar}(${visibility})`,
    text: `${attempt} by ${delver}, ${visibility}, using [${using.join()}], dice ${faces.join()}`,
    subject: delay ? `then ${delver}` : delver,
    act: { call: ["rollTrial", delver, { using, attempt }], visibility, faces, delay },
    steps: [record, post],
    mayCut: true,
    vetoable: 1,
  };
};

const trespass: Maker = ({ user, chance }) => {
  const delver =
    !isGM(user) && chance.odds(0.3) && chance.pick(CHARACTERS.filter((other) => other !== characterOf(user)));
  const act = { call: ["rollTrial", delver], refused: "You do not own" };
  return delver && { kind: "refused roll", text: `roll for ${delver}`, subject: user, act, steps: [] };
};

const rule = whileOpen(({ state: { scene }, chance }) => {
  const delver = chance.pick(CHARACTERS.filter((delver) => actionsLeft(scene, delver)));
  if (!delver) return false;
  const rulings = [
    ["It works", "succeeds without"],
    ["It fails", "fails without"],
    ["Pass", "passes"],
  ];
  const [name, line] = isLucky(scene) ? rulings[0] : chance.pick(rulings);
  const id = `${name} ${delver} ${scene.actions[delver].length}`;
  const action = { id, delver, success: name === "It works", pass: name === "Pass", audience: null };
  const record: Step<State> = ({ scene: { actions } }) => {
    if (!actions[delver].some((other) => other.id === id)) actions[delver].push({ ...action });
  };
  return {
    kind: "rule without dice",
    text: id,
    subject: delver,
    act: { unfold: [onTracker("More", delver)], press: onTracker(name, delver) },
    steps: [record, say(id, `${delver} ${line}`)],
    mayCut: true,
    vetoable: 1,
  };
});

const correct = (kind: "flip" | "void" | "count" | "reveal") =>
  whileOpen(({ state, chance }) => {
    const cardOf = ({ cards }: State, id: string) => cards.find(({ attempt }) => attempt === id);
    const applies = ({ id, standing, audience }) =>
      ({
        flip: !isLucky(state.scene),
        void: !isLucky(state.scene) && standing !== "void",
        count: standing !== "counted",
        reveal: audience ?? cardOf(state, id)?.audience,
      })[kind];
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
    const past = numbered.filter((other) => other.delver === delver && other.standing === "past the allowance");
    const apply: Step<State> = ({ scene }) => {
      for (const action of kind === "void" ? scene.actions[delver] : [])
        if (past.some((other) => other.id === action.id)) action.barred = "past the allowance";
      Object.assign(
        scene.actions[delver].find((action) => action.id === id),
        change,
      );
    };
    const steps = [
      ...(kind !== "reveal" || target.audience ? [apply, say(`${kind} ${id}`, `The GM ${verb}`)] : []),
      ...(kind === "reveal" ? [(state) => void Object.assign(cardOf(state, id) ?? {}, change)] : []),
    ];
    return {
      kind,
      text: `${kind} action ${index + 1} of ${delver} (${id})`,
      subject: delver,
      act: {
        unfold: [onTracker("More", delver)],
        press: { ...onTracker(name, delver), group: `Action ${index + 1}:` },
      },
      steps,
      mayCut: true,
      vetoable: kind === "reveal" && target.audience && cardOf(state, id) ? 2 : 1,
      undoneBy: ["void", "count"],
    };
  });

/** A copy is outside the scene, so its roll counts for nothing and sheds no scar of the original's. */
const rollCopy = onCopy<State>(
  ({ name, of }) =>
    of !== "campaign" && {
      kind: "roll for a copy",
      text: `roll for ${name}`,
      act: { call: ["rollWithScars", name], faces: [6, 6] },
      steps: [],
    },
);

export const ACTION_OFFERINGS: Offering<State>[] = [
  [14, roll],
  [1, trespass],
  [4, rule],
  [5, correct("flip")],
  [4, correct("void")],
  [5, correct("count")],
  [5, correct("reveal")],
  [3, rollCopy],
];
