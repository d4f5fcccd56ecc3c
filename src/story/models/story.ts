import { idOf, isAnyActor } from "../../foundry/data/documents.ts";
import { boolean, type Fields, html, keyed, number, schema, string, union } from "../../foundry/data/fields.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import type { GameId } from "../../foundry/game-id.ts";
import type { Asset } from "../rules/assets.ts";
import { closePage } from "./chronicle-pages.ts";
import type { People, Step } from "./step.ts";
import { type Words, wordsField } from "./words.ts";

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
  /** Seat numbers, by the id of each character. */
  party: Record<string, number>;
  /** The characters whom the GM has removed from the party. They do not join it again by themselves. */
  unseated: Record<string, boolean>;
  /** Kept messages and epilogues. Read them with `latestWords`, since the players may have newer ones. */
  words: Record<string, Words>;
  /** The lines that the GM has struck, by `lineIdOf`. */
  struck: Record<string, boolean>;
}

export const storyFields = (): Fields<StoryData> => ({
  description: string(),
  contentNote: string(),
  notes: html(),
  backdrop: string(),
  people: keyed(number()),
  party: keyed(number()),
  unseated: keyed(boolean()),
  words: keyed(wordsField()),
  struck: keyed(boolean()),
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

export type Story = Actor.Implementation & { system: StoryData & StoryState };

/** What is read from a story's data and its items. */
export interface StoryState<
  OwnStep extends Step = Step,
  Character extends Actor.Implementation = Actor.Implementation,
> {
  readonly gameId: GameId;
  /** In the order of the plan. */
  readonly preparedSteps: OwnStep[];
  /** In the order of play. */
  readonly playedSteps: OwnStep[];
  /** The last that was played. No other can be open. */
  readonly latestStep: OwnStep | undefined;
  readonly openStep: OwnStep | undefined;
  /** Whether the GM has declared the story over. */
  readonly hasEnded: boolean;
  /** The party, in the order of its seats. */
  readonly characters: Character[];
}

/** The system data of a campaign or a journey. */
export abstract class StoryModel<Data, OwnStep extends Step, Character extends Actor.Implementation>
  extends ActorModel<Data & StoryData>
  implements StoryState<OwnStep, Character>
{
  /** These are sorted once for each change to the story, so that a roll costs the same however long it has run. */
  declare preparedSteps: OwnStep[];
  declare playedSteps: OwnStep[];

  abstract get gameId(): GameId;

  abstract get hasEnded(): boolean;

  abstract get characters(): Character[];

  /** Gives its steps, in any order. */
  protected abstract steps(): OwnStep[];

  override prepareDerivedData(): void {
    const steps = this.steps().sort((a, b) => a.sort - b.sort || (idOf(a) < idOf(b) ? -1 : 1));
    this.preparedSteps = steps.filter(({ system }) => system.status === "prepared");
    this.playedSteps = steps
      .filter(({ system }) => system.status !== "prepared")
      .sort((a, b) => a.system.number - b.system.number);
    // Only the last step can be open. An earlier one is stored as open if a GM's late click was never undone.
    for (const { system } of this.playedSteps.slice(0, -1)) system.status = "ended";
  }

  get latestStep(): OwnStep | undefined {
    return this.playedSteps.at(-1);
  }

  get openStep(): OwnStep | undefined {
    return this.latestStep?.system.status === "open" ? this.latestStep : undefined;
  }

  override get hasBeenPlayed(): boolean {
    return this.playedSteps.length > 0;
  }

  /** Closes its journal page, so that an older copy that is imported under the same id cannot overwrite that page. */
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
  const system: unknown = isAnyActor(actor) && actor.system;
  return system instanceof StoryModel;
}

export function allStories(): Story[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter(isStory);
}

/** Whether this user gets the GM's controls for playing the story. */
export const canManage = (story: Actor.Implementation): boolean => game.user.isGM && canPlay(story);

/** The server's clock says when a story was last played. It is 0 if it never was. */
export const playedAt = ({ system }: Story): number => system.playedSteps.at(-1)?._stats.modifiedTime ?? 0;

/** When it was last played or, if it never was, made. */
export const touchedAt = (story: Story): number => playedAt(story) || (story._stats.createdTime ?? 0);
