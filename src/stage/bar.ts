import { mergeActions, type Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin, singlePart } from "../foundry/applications/live-application.ts";
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { canPlay } from "../foundry/data/permissions.ts";
import type { GameId } from "../foundry/game-id.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { StageGame } from "../story/stage-game.ts";
import type { BarSeatView, GameBarView } from "../story/views/bar-view.ts";
import { sessionZeroButtons } from "../welcome/session-zero/bar-buttons.ts";
import { pause } from "./pause.ts";

export interface BarView extends GameBarView {
  gameId: GameId;
  isFolded: boolean;
  seats: (BarSeatView & { isActing: boolean; canClick: boolean })[];
}

type GameView = (actingId: string) => GameBarView;

/** The strip at the top of the screen, which shows the scene and the party, and rolls with no window open. */
class StoryBar extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<BarView> {
  static override DEFAULT_OPTIONS = { id: "ol-bar", window: { frame: false, positioned: false } };

  static override PARTS = singlePart("stage/bar");

  readonly #stageGame: StageGame;

  readonly #gameView: GameView;

  /** The character whose portrait this user has clicked. */
  #actingId = "";

  /** Where it ended on the screen when it was last drawn. */
  #bottom = 0;

  constructor(stageGame: StageGame, gameView: GameView) {
    super();
    this.#stageGame = stageGame;
    this.#gameView = gameView;
  }

  protected override _insertElement(element: HTMLElement): void {
    ui.sidebar.element.ownerDocument.querySelector("#ui-top")?.append(element);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const before = this.#bottom;
    this.#bottom = this.element.getBoundingClientRect().bottom;
    if (this.#bottom > before && [...foundry.applications.instances.values()].some(({ hasFrame }) => hasFrame))
      (await import("../foundry/applications/placement.ts")).keepWindowsBelowBar(before);
  }

  protected override view(): BarView {
    const view = this.#gameView(this.#actingId);
    return {
      ...view,
      gameId: this.#stageGame.id,
      isFolded: game.settings.get(SYSTEM, "barFolded"),
      seats: view.seats.map((seat) => ({
        ...seat,
        isActing: seat.id === view.character?.id,
        canClick: !!game.actors.get(seat.id)?.visible,
      })),
      waiting: [...sessionZeroButtons(!view.seats.length), ...view.waiting],
    };
  }

  /** The first click on a character whom this user can play brings their traits to the bar. Any other opens the sheet. */
  async #onSeat(id: string): Promise<void> {
    const character = game.actors.get(id);
    if (character && canPlay(character) && this.view().character?.id !== id) this.#actingId = id;
    else await openSheet(character);
  }

  /** The game's actions are fetched as the pointer arrives, so that the first roll does not wait for them. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("pointerover", () => void this.#stageGame.loadBarActions(), { once: true });
  }

  protected override async actions(): Promise<Actions> {
    const { barActions } = await this.#stageGame.loadBarActions();
    const { sessionZeroActions } = await import("../welcome/session-zero/bar-actions.ts");
    return mergeActions(barActions(), sessionZeroActions(this.#stageGame), {
      clickSeat: ({ id }) => this.#onSeat(id),
      fold: ({ value }) => game.settings.set(SYSTEM, "barFolded", !!value),
      pause,
    });
  }
}

let bar: StoryBar | undefined;

/** Shows a game's bar in place of any other. Without a game, it only takes the bar away. */
export async function showBar(stageGame: StageGame | undefined): Promise<void> {
  const next = stageGame && new StoryBar(stageGame, (await stageGame.loadBarView()).barView);
  await bar?.close({ animate: false });
  bar = next;
  await bar?.render({ force: true });
}
