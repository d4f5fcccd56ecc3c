import type { NewMessage } from "../foundry/chat/post.ts";
import type { NoticeKey, RefusalKey } from "../rules/language.ts";
import type { Opening, Step } from "./models/step.ts";
import type { Story } from "./models/story.ts";
import type { Guard } from "./operations/guard.ts";

/** The game's own changes to a step's system data, and the card that announces them. */
export interface StepChange {
  system: object;
  card: NewMessage;
}

export interface Question {
  title: string;
  text: string;
}

/** What a game adds to operations/lifecycle.ts and operations/party.ts. The caller of each holds the game's queue. */
export interface Lifecycle<OwnStory extends Story = Story, OwnStep extends Step = Step> {
  /** The name of a step that was given none. */
  untitled(number: number): string;
  /** What the GM must confirm before this is done to the latest step, if anything. "leave" is starting the next. */
  questionBefore?(move: "end" | "reopen" | "leave", step: OwnStep): Question | null;

  /** Writes down what has happened, before play moves on or the character with this id leaves the party. */
  writeLogs(story: OwnStory, characterId?: string): Promise<void>;
  /** Whether a step can start once the story has ended, as an epilogue. */
  startsAfterEnding?: boolean;
  /** It may refuse, and must write nothing. `framingHtml` has no secrets. The `offline` are left out only for that. */
  start(
    story: OwnStory,
    step: OwnStep,
    opening: Opening & { framingHtml: string },
    present: Actor.Implementation[],
    offline: Actor.Implementation[],
  ): StepChange;
  afterStart?(): Promise<void>;
  /** For a game whose open step has a party of its own. */
  setInStep?(step: OwnStep, characterId: string, isIn: boolean): Promise<void>;

  /** Gives the changes to its system data. `isByHand` is false for a macro, which has nobody to read a draft. */
  end(
    step: OwnStep,
    summary: string | undefined,
    isByHand: boolean,
  ): Promise<{ summary: string }> | { summary: string };
  afterEnd?(step: OwnStep): void;
  /** Whether the ended step has words that wait for the GM to tell them. */
  hasDraft?(step: OwnStep): boolean;
  /** Gives the card that announces the end and has a `summary`, or null if it would say nothing. */
  endCard(step: OwnStep, summary: string): NewMessage | null;
  endCardKey(step: OwnStep): string;

  /** Deletes what followed from the step's end, and gives the changes to its system data. */
  reopen(story: OwnStory, step: OwnStep): Promise<object>;
  reopenedNotice: NoticeKey;

  /** Whether anything has happened in the step that putting it back would lose. */
  isUnderWay(step: OwnStep): boolean;
  underWayRefusal: RefusalKey;
  /** Gives the ids of what else a GM has recorded in the step, which putting it back takes back. */
  recordedIn?(step: OwnStep): string[];
  /** Gives the changes that make the step's system data unplayed. Any other write must go through the guard. */
  putBack(step: OwnStep, guard: Guard): Promise<object> | object;
}
