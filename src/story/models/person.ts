import { actorById } from "../../foundry/data/documents.ts";
import { type Fields, html, string } from "../../foundry/data/fields.ts";
import { ActorModel } from "../../foundry/data/model.ts";
import type { GameId } from "../../foundry/game-id.ts";
import type { Source } from "../../foundry/migrations/migrate-source.ts";
import { gameById, games } from "../game.ts";
import { inOrder } from "../rules/order.ts";
import type { People } from "./step.ts";
import { allStories, playedAt, type Story } from "./story.ts";

export type Person = Actor.OfType<"npc">;

interface PersonData {
  /** The public line, in plain text. */
  description: string;
  /** These two are for the GM. The notes are HTML. */
  want: string;
  notes: string;
}

/** Somebody in a story who never rolls. */
export class PersonModel extends ActorModel<PersonData> {
  static override defineSchema(): Fields<PersonData> {
    return { description: string(), want: string(), notes: html() };
  }

  override get portraits(): readonly string[] {
    return gameById(gameOf(this.parent))?.portraits ?? [];
  }

  /** The GM may be keeping a person's name from the players. */
  protected override defaultToken(): Source {
    return { disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL, displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER };
  }
}

/** Gives those of the people who still exist. */
export const peopleIn = (people: People): Person[] => inOrder(people).flatMap((id) => actorById(id, "npc") ?? []);

/** Gives a story's own people, and then those of its scenes or situations. */
export function peopleOfStory({ system }: Story): Person[] {
  const lists = [system, ...[...system.playedSteps, ...system.preparedSteps].map((step) => step.system)];
  return [...new Set(lists.flatMap(({ people }) => peopleIn(people)))];
}

/** Checks by id, because a story that is being imported can list a person who is not yet in the world. */
export function listsPerson({ system }: Story, id: string): boolean {
  const steps = [...system.playedSteps, ...system.preparedSteps];
  return id in system.people || steps.some((step) => id in step.system.people);
}

/** Gives the story that lists a person, or else the one last played. */
export function storyOf({ id }: Actor.Implementation): Story | undefined {
  const stories = allStories().sort((a, b) => playedAt(b) - playedAt(a));
  return stories.find((story) => listsPerson(story, id ?? "")) ?? stories[0];
}

/** Gives the game whose colours and portraits a person uses: their story's, or else one that has characters. */
export function gameOf(person: Actor.Implementation): GameId | "" {
  const played = (): GameId | undefined =>
    games.find(({ characterType }) => game.actors.some(({ type }) => type === characterType))?.id;
  return storyOf(person)?.system.gameId ?? played() ?? games[0]?.id ?? "";
}
