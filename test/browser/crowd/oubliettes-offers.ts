// What the moves of Ouroboros & Oubliettes have in common.
import { bearers, isOpen, type Scene, type State } from "./oubliettes-model.ts";
import { announcement, type Move, type Step } from "./outcomes.ts";
import { CHARACTERS, characterOf, isGM } from "./people.ts";
import type { Offer, Offering } from "./rounds.ts";

export type Maker = Offering<State>[1];

/** Delvers' own subjects sort before this one, so the stage's moves find the round's actions already written. */
export const STAGE = "stage";

/** Every other scene has few delvers and kind dice, or a BIG win would hardly ever happen. */
export const isLucky = ({ number }: Pick<Scene, "number">) => number % 2 === 0;

export const onTracker = (name: string, row?: string) => ({ window: "campaign", row, name });

export const say = (cause: string, line: string) => announcement((state: State) => void (state.news[cause] = line));

export const has = (round: Move<State>[], ...kinds: string[]) => round.some(({ kind }) => kinds.includes(kind));

export const anyDelver = ({ user, chance }: Offer<State>, among = CHARACTERS) =>
  isGM(user) ? chance.pick(among) : among.find((delver) => delver === characterOf(user));

export const whileOpen =
  (make: Maker): Maker =>
  (offer) =>
    isGM(offer.user) && isOpen(offer.state.scene) && make(offer);
export const onceEnded =
  (make: Maker): Maker =>
  (offer) =>
    isGM(offer.user) && !!offer.state.scene.endedWith && make(offer);

/** Before a GM spares somebody or moves on, the volunteers who bear a wound are written down as named. */
export const keepBearers: Step<State> = ({ scene }, { seen }) => {
  for (const delver of bearers(seen)) {
    const claims = [...seen.scene.named, ...seen.scene.volunteers].filter((claim) => claim.delver === delver);
    const turn = Math.max(1, ...claims.map((claim) => claim.turn));
    scene.named = [...scene.named.filter((claim) => claim.delver !== delver), { delver, turn }];
  }
};
