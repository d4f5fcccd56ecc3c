import { html, keyed, number, schema, string, union, type Fields } from "../../foundry/data/fields.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { closePage } from "../operations/chronicle.ts";
import type { Asset } from "../rules/assets.ts";

/** Positions in a list of people, by the id of each one's actor. */
export type People = Record<string, number>;

/** A person as the players were last shown them. */
export interface MetPerson {
  name: string;
  img: string;
  line: string;
  /** The id of the scene or situation in which they were first shown. Blank if that was before the first. */
  stepId: string;
  sort: number;
}

export interface StoryData {
  /** The premise, in plain text. */
  description: string;
  /** Plain text, which everyone is shown first. */
  contentNote: string;
  /** For the GM, as HTML. */
  notes: string;
  /** The uuid of a Scene, in the world or in a compendium. It stands behind the steps that name none. */
  backdrop: string;
  people: People;
  /** By the id of each one's actor. */
  met: Record<string, MetPerson>;
  assets: Record<string, Asset>;
}

export const storyFields = (): Fields<StoryData> => ({
  description: string(),
  contentNote: string(),
  notes: html(),
  backdrop: string(),
  people: keyed(number()),
  met: keyed(schema<MetPerson>({ name: string(), img: string(), line: string(), stepId: string(), sort: number() })),
  assets: keyed(
    schema<Asset>({
      name: string(),
      note: string(),
      sort: number(),
      state: union("prepared"),
      gainedIn: string(),
      spentIn: string(),
      gainedAs: string(),
      spentAs: string(),
    }),
  ),
});

/** A step is a scene or a situation: an item of its story, which is prepared in secret and then played. */
export interface StepData {
  /** The framing, which is read to the players, as HTML. */
  description: string;
  /** For the GM, as HTML. */
  notes: string;
  /** The uuid of the Scene that everyone is shown when it starts. */
  backdrop: string;
  people: People;
  /** What happened, in plain text. Players see it once the step has ended. */
  summary: string;
}

export const stepFields = (): Fields<StepData> => ({
  description: html(),
  notes: html(),
  backdrop: string(),
  people: keyed(number()),
  summary: string(),
});

export type Step = Item.Implementation & { system: StepData };

export type Story = Actor.Implementation & { system: StoryData & StoryState };

/** What the shared code needs to know of a story, beside its stored data. */
export interface StoryState {
  readonly gameId: GameId;
  /** In the order of the plan. */
  readonly preparedSteps: Step[];
  /** In the order of play, so the last may still be open. */
  readonly playedSteps: Step[];
}

/** The system data of a campaign or a journey. */
export abstract class StoryModel<Data> extends ActorModel<Data & StoryData> implements StoryState {
  abstract get gameId(): GameId;

  abstract get preparedSteps(): Step[];

  abstract get playedSteps(): Step[];

  override get hasBeenPlayed(): boolean {
    return this.playedSteps.length > 0;
  }

  /** An import can bring an older telling under the same id, which must not replace the page that has been written. */
  override async beforeRemoval(): Promise<void> {
    await closePage(this.parent.id ?? "");
  }

  /** Players follow the story on its sheet, so they must be able to see it. */
  protected override defaults(supplied: Actor.CreateData): Actor.UpdateData {
    const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const level = supplied.ownership?.default === OWNER ? OWNER : OBSERVER;
    return { ...super.defaults(supplied), ownership: { default: level } };
  }
}

export function isStory(actor: unknown): actor is Story {
  const system: unknown = actor instanceof CONFIG.Actor.documentClass && actor.system;
  return system instanceof StoryModel;
}

export function allStories(): Story[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter(isStory);
}

/** Whether this user gets the GM's controls for playing the story. */
export const canManage = (story: Actor.Implementation): boolean => game.user.isGM && canPlay(story);

/**
 * All of a game's writes to its stories wait in one queue. An operation that holds it must not call another that does.
 */
export const enqueueFor = <T>({ system }: Story, operation: () => Promise<T>): Promise<T> =>
  enqueue(system.gameId, operation);

/** The server's clock says when a story was last played. It is 0 if it never was. */
export const playedAt = ({ system }: Story): number => system.playedSteps.at(-1)?._stats.modifiedTime ?? 0;

/** When it was last played or, if it never was, made. */
export const touchedAt = (story: Story): number => playedAt(story) || (story._stats.createdTime ?? 0);
