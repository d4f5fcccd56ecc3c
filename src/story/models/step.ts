// A step is a scene or a situation: an item of its story, which is prepared in secret and then played.
import {
  boolean,
  html,
  keyed,
  number,
  numberOrNull,
  schema,
  string,
  union,
  type Fields,
} from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/model.ts";
import { oneOf, withinRange } from "../../rules/input.ts";

/**
 * A step goes from prepared to open to ended. Reopening takes it through paused back to open. A paused step counts no
 * rolls and has no outcome.
 */
const STATUSES = ["prepared", "open", "ended", "paused"] as const;

/** Positions in a list of people, by the id of each one's actor. */
export type People = Record<string, number>;

/** What starting a step writes on it. */
export interface Opening {
  status: (typeof STATUSES)[number];
  /** An id for this playing of the step. Rolls, cards and whatever else happens in it carry the run. */
  run: string;
  /** Its place among its story's played steps. */
  number: number;
  /** Higher than that of every step opened before it, in any story of its game. It is 0 on a copy. */
  openingOrder: number;
}

/** Words or a picture that the story keeps as the table was shown them. */
export interface KeptPassage {
  /** It holds only what the players could know at the time. */
  html: string;
  sort: number;
  /** How many of the step's actions the story told by then. Null if the step had ended. */
  actionsBefore: number | null;
}

export interface StepData extends Opening {
  /** The framing, which is read to the players, as HTML. */
  description: string;
  /** For the GM, as HTML. */
  notes: string;
  /** The uuid of the Scene that everyone is shown when it starts. */
  backdrop: string;
  people: People;
  /** Whether it was made as it started, and so was never in the plan. */
  improvised: boolean;
  /** What happened, in plain text. Players see it once the step has ended. */
  summary: string;
  /** By an id that follows from the passage's source, so that keeping it twice leaves one. */
  passages: Record<string, KeptPassage>;
  /** The totals of the inline rolls in what has been told. See kept-rolls.ts. */
  rolls: Record<string, number>;
}

export const stepFields = (): Fields<StepData> => ({
  description: html(),
  notes: html(),
  backdrop: string(),
  people: keyed(number()),
  improvised: boolean(),
  summary: string(),
  passages: keyed(schema<KeptPassage>({ html: html(), sort: number(), actionsBefore: numberOrNull() })),
  rolls: keyed(number()),
  status: union("prepared"),
  run: string(),
  number: number(),
  openingOrder: number(),
});

export type Step = Item.Implementation & { system: StepData & { readonly preparation: object } };

// The compiler cannot list the fields of a model whose data is generic. Every step's schema has these.
const stepData = (model: object): StepData => model as StepData;

/** The system data of a scene or a situation. */
export abstract class StepModel<Data> extends ItemModel<Data & StepData> {
  /** The fields that only this game prepares, as they were before play changed them. */
  protected abstract get ownPreparation(): object;

  override prepareBaseData(): void {
    const step = stepData(this);
    step.status = oneOf(STATUSES, storedStatus(this.parent)) ?? (step.run ? "ended" : "prepared");
    step.number = withinRange(step.number, 0, Number.MAX_SAFE_INTEGER);
    step.openingOrder = withinRange(step.openingOrder, 0, Number.MAX_SAFE_INTEGER);
  }

  /** The system data of an unplayed copy. */
  get preparation(): object {
    const { description, notes, backdrop, people } = stepData(this);
    return foundry.utils.deepClone({ description, notes, backdrop, people, ...this.ownPreparation });
  }

  override get isSecret(): boolean {
    return !game.user.isGM && stepData(this).status === "prepared";
  }
}

/** `system.status` can differ from this, since a story reads every step but its last as ended. */
export const storedStatus = (step: Item.Implementation): string =>
  String(foundry.utils.getProperty(step._source, "system.status"));

export function isStep(item: unknown): item is Step {
  const system: unknown = item instanceof CONFIG.Item.documentClass && item.system;
  return system instanceof StepModel;
}
