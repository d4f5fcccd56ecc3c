import {
  type ActionEvent,
  type Actions,
  bindActions,
  type DragData,
  mergeActions,
} from "../../foundry/applications/actions.ts";
import { setActiveWindow } from "../../foundry/applications/active-window.ts";
import { BaseActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { confirm, confirmRemoval } from "../../foundry/applications/dialogs.ts";
import { dragDataOf, droppedDocument } from "../../foundry/applications/drops.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { type ActorOrItem, idOf, isActor, isActorOrItem } from "../../foundry/data/documents.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { gameOfStory } from "../game.ts";
import { loadBook, loadText } from "../load-late.ts";
import { backdropOf, backdropPicture } from "../models/backdrops.ts";
import type { Person } from "../models/person.ts";
import type { Step } from "../models/step.ts";
import { canManage, type Story } from "../models/story.ts";
import { gainNewAsset, prepareAsset, removeAsset, rewordAsset, setAssetState } from "../operations/assets.ts";
import { pickTable } from "../operations/ideas.ts";
import type { NewStep } from "../operations/lifecycle.ts";
import { moveSeat, seat, unseat } from "../operations/party.ts";
import { addPageToNotes } from "../operations/passages.ts";
import { addPerson } from "../operations/people.ts";
import { findOrCreateStory, isStepOf, moveStep, prepareStep, rollStep } from "../operations/plan.ts";
import { postRecap } from "../operations/recap.ts";
import { strikeLine, takeOutWords, writeEpilogue } from "../operations/words.ts";
import { readyActions } from "../ready/actions.ts";
import { addReadyCharacter } from "../ready/operations.ts";
import { ASSET_STATES } from "../rules/assets.ts";
import {
  partyPageView,
  type PartyPageView,
  planView,
  type PlanView,
  type SeatDetails,
  type StepDetails,
} from "../views/list-views.ts";
import { storyPageView, type StoryPageView } from "../views/story-page-view.ts";
import type { ContentNoteView } from "../views/story-views.ts";
import { backdropActions } from "./backdrop-actions.ts";
import { handOut } from "./hand-out.ts";
import { askAndStart, LIFECYCLE_ACTIONS, preparedStep } from "./lifecycle-actions.ts";
import { passageActions } from "./passage-actions.ts";
import { peopleActions } from "./people-actions.ts";

/** "scene" is the page of whatever is being played, which in some games has another name. */
const PAGES = ["scene", "party", "plan", "story"] as const;

export type Page = (typeof PAGES)[number];

/** `ActorSheetV2` has a method for each of these, and ignores any other document. */
const SHEET_DROPS = ["Actor", "Item", "Folder", "ActiveEffect"];

export interface StoryHeaderView {
  name: string;
  editable: boolean;
  pages: { id: Page; label: string; isShown: boolean }[];
  /** Such as the number of the scene. */
  pacing: string;
  /** That of the latest scene or situation, or else of the story. */
  picture: string;
}

export interface StorySheetView<Own> extends ContentNoteView {
  header: HeaderView;
  /** Null for a user with limited permission. Only the page in view is filled in, so a long story slows nothing. */
  body:
    | (Own & {
        canManage: boolean;
        page: Page;
        pageLabel: string;
        header: StoryHeaderView;
        partyPage: PartyPageView | null;
        planPage: PlanView | null;
        storyPage: StoryPageView | null;
      })
    | null;
}

/** The sheet of a campaign or a journey. It has the actions of the partials in templates/story/parts/. */
export abstract class StorySheet<Own> extends BaseActorSheet<StorySheetView<Own>> {
  protected page: Page = "scene";

  protected abstract get story(): Story;

  /** What the GM has typed as the name of a new step. */
  protected newStepName = "";

  /** Takes anything but a person, a step or a character of this game. `rowId` is that of the row on which it was dropped, if any. */
  protected abstract onDropForGame(dropped: ActorOrItem, rowId: string): Promise<unknown>;

  /** The name of the first page, and a line such as the number of the scene. */
  protected abstract get headings(): { firstPage: string; pacing: string };

  /** What only this game shows, which includes the first page. */
  protected abstract ownView(): Own;

  protected abstract seatDetails(character: Actor.Implementation): SeatDetails;

  protected abstract stepDetails(step: Step): StepDetails;

  async openPage(page: Page): Promise<void> {
    this.page = page;
    await this.open();
  }

  #storyHeader(): StoryHeaderView {
    const { firstPage, pacing } = this.headings;
    const pages = PAGES.filter((page) => game.user.isGM || page !== "plan").map((id) => ({
      id,
      label: id === "scene" ? firstPage : localize(`Tracker.page.${id}`),
      isShown: id === this.page,
    }));
    const { story } = this;
    const picture = backdropPicture(backdropOf(story, story.system.latestStep));
    // The name is a field on every page but that of a step in play.
    const editable = this.isEditable && !(this.page === "scene" && story.system.openStep);
    return { name: story.name, editable, pages, pacing, picture };
  }

  protected override view(): StorySheetView<Own> {
    const { story, page, isEditable } = this;
    const forAll = { header: headerView(story, isEditable), contentNote: story.system.contentNote };
    if (story.limited) return { ...forAll, body: null };
    const header = this.#storyHeader();
    const body = {
      ...this.ownView(),
      canManage: canManage(story),
      page,
      pageLabel: header.pages.find(({ isShown }) => isShown)?.label ?? "",
      header,
      partyPage: page === "party" ? partyPageView(story, (character) => this.seatDetails(character)) : null,
      planPage:
        page === "plan" && game.user.isGM ? planView(story, isEditable, (step) => this.stepDetails(step)) : null,
      storyPage: page === "story" ? storyPageView(story, isEditable) : null,
    };
    return { ...forAll, body };
  }

  /** Shows the first page once a step has started, since that is where it is. */
  protected async start(next: Step | NewStep): Promise<void> {
    if (!(await askAndStart(this.story, next))) return;
    this.newStepName = "";
    this.page = "scene";
  }

  protected override async onDropDocument(dropped: ActorOrItem, rowId = ""): Promise<unknown> {
    const { story } = this;
    const document: unknown = dropped;
    if (isActor(document, "npc")) return this.#onDropPerson(document, rowId);
    if (isStepOf(story, document)) {
      if (game.user.isGM) this.page = "plan";
      return prepareStep(story, document);
    }
    if (!isActor(document, gameOfStory(story).characterType)) return this.onDropForGame(dropped, rowId);
    if (this.page === "plan") return addReadyCharacter(story, document);
    const character = document.pack ? await handOut(document) : document;
    return character && seat(story, character, { joinsOpenStep: this.page === "scene" });
  }

  #stepForDrop(rowId: string): Step | undefined {
    const { latestStep, preparedSteps } = this.story.system;
    return this.page === "scene" ? latestStep : preparedSteps.find(({ id }) => id === rowId);
  }

  #onDropPerson(dropped: Person, rowId: string): Promise<void> {
    const step = this.#stepForDrop(rowId);
    if (!step) this.page = "plan";
    return addPerson(step ?? this.story, dropped);
  }

  async #onDropPage(dropped: DragData, rowId = ""): Promise<void> {
    const step = this.#stepForDrop(rowId) ?? refuse("noStepForPage");
    await addPageToNotes(step, await droppedDocument(dropped));
    // The Plan page does not show a step's notes.
    if (this.page !== "scene") await openSheet(step);
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    const dropped = dragDataOf(event);
    await super._onDrop(event);
    if (!dropped.uuid || SHEET_DROPS.includes(dropped.type ?? "")) return;
    setActiveWindow(this.element);
    await runAndNotify(() => this.#onDropPage(dropped));
    await this.refresh();
  }

  /** Moves a seat or a prepared step to the position that `findPosition` picks in its list. */
  async #moveRow(id: string, findPosition: (order: string[]) => number): Promise<void> {
    const { story } = this;
    const seatIds = story.system.characters.map(idOf);
    const isSeat = seatIds.includes(id);
    const position = findPosition(isSeat ? seatIds : story.system.preparedSteps.map(idOf));
    if (position >= 0) await (isSeat ? moveSeat(story, id, position) : moveStep(story, id, position));
  }

  async #onDropOnRow({ id, dropped }: ActionEvent): Promise<void> {
    const { characters, preparedSteps }: Story["system"] = this.story.system;
    // Only a row of a list is dragged with its id, so a character from the sidebar is not moved.
    const row = [...characters, ...preparedSteps].find(({ uuid }) => dropped.id && uuid === dropped.uuid);
    if (row) return this.#moveRow(idOf(row), (order) => order.indexOf(id));
    const document = await droppedDocument(dropped);
    if (isActorOrItem(document)) await this.onDropDocument(document, id);
    else if (document) await this.#onDropPage(dropped, id);
  }

  #assetActions(): Actions {
    const { story } = this;
    return {
      prepareAsset: ({ value }) => prepareAsset(story, value),
      gainNewAsset: ({ value }) => gainNewAsset(story, value),
      renameAsset: ({ id, value }) => rewordAsset(story, id, "name", value),
      describeAsset: ({ id, value }) => rewordAsset(story, id, "note", value),
      setAssetState: ({ id, value }) => setAssetState(story, id, oneOf(ASSET_STATES, value) ?? "prepared"),
      removeAsset: async ({ id }) => {
        if (await confirmRemoval(story.system.assets[id]?.name)) await removeAsset(story, id);
      },
    };
  }

  #playActions(): Actions {
    const { story } = this;
    return {
      typeStepName: ({ value }) => (this.newStepName = value),
      startStep: ({ id }) => this.start(preparedStep(story, id)),
      prepareStep: ({ value }) => prepareStep(story, value),
      rollStep: () => rollStep(story),
      rollNextStep: () => rollStep(story, { isNext: true }),
      seat: ({ id }) => {
        const character = game.actors.get(id);
        return character && seat(story, character);
      },
      unseat: ({ id }) => unseat(story, id),
    };
  }

  protected override actions(): Actions {
    const { story } = this;
    const steps = story.system.playedSteps.slice(-1);
    return mergeActions(
      super.actions(),
      this.#assetActions(),
      this.#playActions(),
      bindActions(LIFECYCLE_ACTIONS, () => story),
      backdropActions(story),
      passageActions(story),
      readyActions(story),
      peopleActions(story.system.gameId, [story, ...steps]),
      {
        changePage: ({ id }) => (this.page = oneOf(PAGES, id) ?? "scene"),
        moveUp: ({ id }) => this.#moveRow(id, (order) => order.indexOf(id) - 1),
        moveDown: ({ id }) => this.#moveRow(id, (order) => order.indexOf(id) + 1),
        dropOnRow: (event) => this.#onDropOnRow(event),
        pickTable: ({ id, value }) => {
          const kind = oneOf(gameOfStory(story).ideaKinds, id);
          return kind && pickTable(kind, value);
        },
        postRecap: () => postRecap(idOf(story)),
        writeEpilogue: ({ id, value }) => writeEpilogue(story, id, value),
        strikeLine: ({ id, value }) => strikeLine(story, id, !!value),
        takeOutWords: async ({ id }) => {
          // Once its message has left the chat, it cannot be kept again.
          if (await confirm(localize("Words.takeOut"), localize("Words.takeOutQuestion")))
            await takeOutWords(story, id);
        },
        copyText: async () => (await loadText()).copyText(story),
        saveText: async () => (await loadText()).saveText(story),
        savePack: async () => (await loadText()).savePack(story),
        printBook: async () => (await loadBook()).printBook(story, this.element),
        saveBook: async () => (await loadBook()).saveBook(story),
      },
    );
  }
}

/** Opens a story's sheet at a page. A module's sheet has no such pages, and is only opened. */
export async function openStoryPage(story: Story, page: Page): Promise<void> {
  const sheet: unknown = story.sheet;
  await (sheet instanceof StorySheet ? sheet.openPage(page) : openSheet(story));
}

/** Opens a game's current story at its first page. If there is none, a GM gets a new one. */
export const openStory = async (gameId: GameId): Promise<void> =>
  openStoryPage(await findOrCreateStory(gameId), "scene");
