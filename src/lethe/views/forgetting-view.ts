import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idAndName, idOf } from "../../foundry/data/documents.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Named } from "../../rules/input.ts";
import type { ForgettingCard, ForgettingCardView } from "../cards/forgetting-card.ts";
import { knownSurvivor } from "../models/known.ts";
import { forgettingEvent } from "../models/logs.ts";
import { survivorAt, type Survivor, type Trait } from "../models/survivor.ts";

export interface Choice {
  survivorUuid: string;
  /** Blank until a trait is picked. Picking one writes nothing. */
  traitId: string;
}

interface TraitChoiceScreenView {
  name: string;
  isLast: boolean;
  traits: (Named & { memory: string; isPicked: boolean })[];
  /** The `question` is blank if the trait has a memory already. */
  picked: { uuid: string; name: string; question: string; answer: string } | null;
}

/** A letter or a word that sinks by itself. `turn` is from 0 for the first to sink, up to 1. */
interface Piece {
  text: string;
  turn: number;
}

interface SinkingView extends ForgettingCardView {
  id: string;
  letters: Piece[];
  words: Piece[];
}

export interface ForgettingView {
  choice: TraitChoiceScreenView | null;
  sinking: SinkingView | null;
  isSmall: boolean;
}

const QUESTIONS = ["first", "second", "third"] as const;

/** The question follows from the trait's name, so nothing is stored and a newly rolled trait brings its own. */
export function memoryQuestion({ name, system }: Trait): string {
  const sum = new TextEncoder().encode(name).reduce((total, byte) => total + byte, 0);
  return localize(`Memory.question.${system.kind}.${QUESTIONS[sum % QUESTIONS.length] ?? "first"}`);
}

export const mustChoose = (survivor: Survivor | undefined): survivor is Survivor =>
  !!survivor && canPlay(survivor) && survivor.system.isFinished && knownSurvivor(survivor).state.owed.length > 0;

/** Null while the push's dice are still moving. */
export function choiceView(choice: Choice, answers: LocalStore<string>): TraitChoiceScreenView | null {
  const survivor = survivorAt(choice.survivorUuid);
  if (!mustChoose(survivor)) return null;
  const { state, remembered } = knownSurvivor(survivor);
  if (state.owed.some(({ id }) => isAnimating(id))) return null;
  const picked = remembered.find((trait) => idOf(trait) === choice.traitId);
  return {
    name: survivor.name,
    isLast: remembered.length === 1,
    traits: remembered.map((trait) => ({
      ...idAndName(trait),
      memory: trait.system.description,
      isPicked: trait === picked,
    })),
    picked: picked
      ? {
          uuid: picked.uuid,
          name: picked.name,
          question: picked.system.description.trim() ? "" : memoryQuestion(picked),
          answer: answers.get(picked.uuid) ?? "",
        }
      : null,
  };
}

/** Steps of this size, taken modulo 1, spread evenly and never repeat. */
const GOLDEN_RATIO = 0.618;

function piecesOf(text: string, granularity: "grapheme" | "word"): Piece[] {
  const segments = [...new Intl.Segmenter(undefined, { granularity }).segment(text)];
  return segments.map(({ segment }, index) => ({ text: segment, turn: ((index + 1) * GOLDEN_RATIO) % 1 }));
}

/** Null while the push's dice are still moving. It holds only what the card shows to this user. */
export function sinkingView(card: ForgettingCard): SinkingView | null {
  if (isAnimating(forgettingEvent(card.survivorUuid, card.entryId)?.pushId ?? "")) return null;
  const view = card.view();
  const [letters, words] = [piecesOf(view.traitName, "grapheme"), piecesOf(view.memory, "word")];
  return { ...view, id: card.entryId, letters, words };
}
