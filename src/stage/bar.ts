import { mergeActions, type Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin } from "../foundry/applications/live-application.ts";
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { keepWindowsBelowBar } from "../foundry/applications/placement.ts";
import { canPlay } from "../foundry/data/permissions.ts";
import type { GameId } from "../foundry/game-id.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../story/game.ts";
import type { BarSeatView, GameBarView } from "../story/views/bar-view.ts";
import { pause } from "./pause.ts";
import { sessionZeroActions, sessionZeroButtons } from "./session-zero/bar.ts";

export interface BarView extends GameBarView {
  gameId: GameId;
  isFolded: boolean;
  seats: (BarSeatView & { isActing: boolean; canClick: boolean })[];
}

/** The strip at the top of the screen, which shows the scene and the party, and rolls with no window open. */
class StoryBar extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<BarView> {
  static override DEFAULT_OPTIONS = { id: "ol-bar", window: { frame: false, positioned: false } };

  protected override readonly template = "stage/bar";

  readonly #definition: Game;

  /** The character whose portrait this user has clicked. */
  #actingId = "";

  /** Where it ended on the screen when it was last drawn. */
  #bottom = 0;

  constructor(definition: Game) {
    super();
    this.#definition = definition;
  }

  protected override _insertElement(element: HTMLElement): void {
    ui.sidebar.element.ownerDocument.querySelector("#ui-top")?.append(element);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const before = this.#bottom;
    this.#bottom = this.element.getBoundingClientRect().bottom;
    if (this.#bottom > before && [...foundry.applications.instances.values()].some(({ hasFrame }) => hasFrame))
      keepWindowsBelowBar(before);
  }

  protected override view(): BarView {
    const view = this.#definition.barView(this.#actingId);
    return {
      ...view,
      gameId: this.#definition.id,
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

  protected override actions(): Actions {
    return mergeActions(this.#definition.barActions(), sessionZeroActions(this.#definition), {
      clickSeat: ({ id }) => this.#onSeat(id),
      fold: ({ value }) => game.settings.set(SYSTEM, "barFolded", !!value),
      pause,
    });
  }
}

let bar: StoryBar | undefined;

/** Shows a game's bar in place of any other. Without a game, it only takes the bar away. */
export async function showBar(definition: Game | undefined): Promise<void> {
  const next = definition && new StoryBar(definition);
  await bar?.close({ animate: false });
  bar = next;
  await bar?.render({ force: true });
}
