// What the moves of The Waters of Lethe have in common.
import { canAct, forced, remembered, type Action, type State, type Survivor } from "./lethe-model.ts";
import { announcement, isAnnouncement, type Move, type Turn } from "./outcomes.ts";
import { CHARACTERS, characterOf, GMS, hears, isGM, playerOf, VISIBILITIES } from "./people.ts";
import type { Offer, Offering } from "./rounds.ts";

export type Change = (survivor: Survivor, state: State, turn: Turn<State>) => unknown;

interface Choice extends Offer<State> {
  name: string;
  survivor: Survivor;
  /** Where this user finds the survivor's controls. */
  place: { window: string; row?: string };
  /** One of the survivor's actions that this user may see and that passes the test. */
  anyAction: (test: (action: Action, attempt: string) => unknown) => [string?, Action?];
  hasCard: (attempt: string) => boolean;
  seesCard: (attempt: string) => boolean;
}

type Plan = Omit<Move<State>, "subject" | "steps"> & { changes: Change[] };

/** A move on the user's own survivor. A GM picks any, and players often find a GM already there. */
export function onSurvivor(
  who: "anyone" | "GM",
  plan: (choice: Choice) => Plan | false | undefined,
): Offering<State>[1] {
  return (offer) => {
    const { state, user, chance, round } = offer;
    if (who === "GM" && !isGM(user)) return false;
    const taken = round.map(({ subject }) => subject).filter((subject) => CHARACTERS.includes(subject));
    const [any, crowded] = [chance.pick(CHARACTERS), chance.odds(0.4)];
    const name = isGM(user) ? (crowded && taken[0]) || any : characterOf(user);
    const survivor = state.survivors[name];
    const card = (attempt: string) => state.cards.find((card) => card.attempt === attempt);
    const made = plan({
      ...offer,
      name,
      survivor,
      place: { window: name },
      anyAction: (test) =>
        chance.pick(
          Object.entries(survivor.actions).filter(
            ([attempt, action]) => (isGM(user) || hears(action.audience, user)) && test(action, attempt),
          ),
        ) ?? [],
      hasCard: (attempt) => !!card(attempt),
      seesCard: (attempt) => !!card(attempt) && hears(card(attempt).audience, user),
    });
    if (!made) return false;
    const steps = made.changes.map((change) => {
      const step = (state, turn) => change(state.survivors[name], state, turn);
      return isAnnouncement(change) ? announcement(step) : step;
    });
    return { mayCut: true, vetoable: 1, ...made, text: `${name}: ${made.text}`, subject: name, steps };
  };
}

export const onPanel = (row: string, attempt: string) => ({ window: "Action", row, attempt });

export const isPlacing = ({ stage }: Action) => stage === "placing";

export const mayRoll = (survivor: Survivor) =>
  canAct(survivor) && Object.values(survivor.actions).filter(isPlacing).length < 2;

/** Picks the traits, the push, the dice and the visibility of a roll, and gives what it does to the model. */
export function planRoll(
  { name, survivor, user, chance }: Choice,
  attempt: string,
  threats: string[],
  help?: { using: string[]; push: boolean },
) {
  const using = remembered(survivor).filter((trait) => help?.using.includes(trait) ?? chance.odds(0.4));
  const push = using.length < 3 && (help?.push ?? chance.odds(0.8));
  const faces = Array.from({ length: using.length + +push }, () => chance.between(1, 6));
  const picked = chance.pick(VISIBILITIES);
  // The model's players hear all that their own survivor does, so a GM never rolls for GMs alone.
  const visibility = GMS.includes(user) && picked !== "public" ? "gm" : picked;
  // The card is the player's even if a GM rolls, and a blind roll becomes a private one.
  const author = playerOf(name);
  const audience = visibility === "public" ? null : [author, ...(visibility === "self" ? [user] : GMS)];
  const draft = forced(
    faces,
    threats.map(() => null),
  );
  const action = {
    threats,
    faces,
    pushed: push,
    audience,
    draft,
    ...(faces.length > 0 ? { stage: "placing" } : { stage: "confirmed", placement: draft }),
  };
  const changes: Change[] = [
    // Of two rolls that answer one question, only one stands.
    ({ actions }, _, { stop }) => void (attempt in actions ? stop() : (actions[attempt] = structuredClone(action))),
    announcement((_, { cards }) => void cards.push({ attempt, author, audience, survivor: name })),
  ];
  const text = `${attempt}, ${visibility}, dice [${faces.join()}] on [${threats.join()}]${push ? ", pushed" : ""}`;
  return { using, push, faces, visibility, text, changes };
}
