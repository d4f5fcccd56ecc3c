// The Party and Plan pages of a story's sheet, which are lists that the GM can reorder.
import type { ToolView } from "../../foundry/applications/partials.ts";
import { actorsOf, idAndName, type ActorOrItem } from "../../foundry/data/documents.ts";
import type { GameId } from "../../foundry/game-id.ts";
import type { Named } from "../../rules/input.ts";
import { gameOfStory } from "../game.ts";
import type { Step } from "../models/step.ts";
import { canManage, type Story } from "../models/story.ts";
import type { IdeaKind } from "../operations/ideas.ts";
import { preparationView, type PreparationView } from "./story-views.ts";

interface OrderedRowView extends Named {
  uuid: string;
  isFirst: boolean;
  isLast: boolean;
}

function orderedRow(document: ActorOrItem, index: number, all: readonly unknown[]): OrderedRowView {
  return { ...idAndName(document), uuid: document.uuid, isFirst: index === 0, isLast: index === all.length - 1 };
}

/** What a game says of a character in the party. A line with an `icon` is shown as bad news. */
export interface SeatDetails {
  tag: string;
  lines: { id: string; heading?: string; isStruck?: boolean; text: string; icon?: string; tool?: ToolView }[];
}

export interface PartyPageView {
  gameId: GameId;
  canManage: boolean;
  seats: (OrderedRowView & SeatDetails & { img: string })[];
  unseated: Named[];
}

export function partyPageView(story: Story, details: (character: Actor.Implementation) => SeatDetails): PartyPageView {
  const { gameId, characters }: Story["system"] = story.system;
  const all: Actor.Implementation[] = canManage(story) ? actorsOf(gameOfStory(story).characterType) : [];
  return {
    gameId,
    canManage: canManage(story),
    seats: characters.map((character, index) => ({
      ...orderedRow(character, index, characters),
      ...details(character),
      img: character.img ?? "",
    })),
    unseated: all.filter((character) => !characters.includes(character)).map(idAndName),
  };
}

/** What a game says of a prepared scene or situation. */
export interface StepDetails {
  tag: string;
  isGrave?: boolean;
  hint?: string;
}

export interface PlanView {
  gameId: GameId;
  ideaKind: IdeaKind;
  canManage: boolean;
  canStart: boolean;
  steps: (OrderedRowView & StepDetails)[];
  preparation: PreparationView;
}

export function planView(story: Story, editable: boolean, details: (step: Step) => StepDetails): PlanView {
  const { gameId, preparedSteps, latestStep, hasEnded }: Story["system"] = story.system;
  const { ideaKinds, lifecycle } = gameOfStory(story);
  return {
    gameId,
    ideaKind: ideaKinds[0],
    canManage: canManage(story),
    canStart: (!latestStep || latestStep.system.status === "ended") && (!hasEnded || !!lifecycle.startsAfterEnding),
    steps: preparedSteps.map((step, index) => ({ ...orderedRow(step, index, preparedSteps), ...details(step) })),
    preparation: preparationView(story, editable),
  };
}
