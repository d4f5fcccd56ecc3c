import { mergeActions, type Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin } from "../foundry/applications/live-application.ts";
import { openSheet } from "../foundry/applications/open-sheet.ts";
import { keepWindowsBelowBar } from "../foundry/applications/window-position.ts";
import { canPlay } from "../foundry/data/permissions.ts";
import { enqueue } from "../foundry/data/queue.ts";
import type { GameId } from "../foundry/game-id.ts";
import { format } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import type { Game } from "../story/game.ts";
import { currentStory } from "../story/models/current.ts";
import { storyBarActions } from "../story/sheets/bar-actions.ts";
import type { BarButtonView, BarSeatView, GameBarView } from "../story/views/bar-view.ts";
import { barGame } from "./bar-game.ts";
import { pause } from "./pause.ts";
import { openRules } from "./rules.ts";
import { sessionZeroActions, sessionZeroButtons } from "./session-zero/bar.ts";

export interface BarView extends GameBarView {
  gameId: GameId;
  isFolded: boolean;
  /** A GM has the rules on the welcome card, and no room here. */
  hasRules: boolean;
  /** Opens the story's window. */
  story: BarButtonView | null;
  seats: (BarSeatView & { isActing: boolean; canClick: boolean })[];
}

/** The strip at the top of the screen, which shows the scene and the party, and rolls with no window open. */
class StoryBar extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<BarView> {
  static override DEFAULT_OPTIONS = { id: "ol-bar", window: { frame: false, positioned: false } };

  protected override readonly template = "stage/bar";

  /** `show` sets this before the bar is first drawn. */
  #definition!: Game;

  /** The character whose portrait this user has clicked. */
  #actingId = "";

  async show(definition: Game | undefined): Promise<void> {
    // A macro or a module that closes every application closes the bar too, so this asks Foundry whether it is open.
    const isOpen = foundry.applications.instances.has(this.id);
    if (!definition && isOpen) await this.close({ animate: false }).then(keepWindowsBelowBar);
    if (!definition || (isOpen && definition === this.#definition)) return;
    this.#definition = definition;
    await this.render({ force: true });
  }

  protected override _insertElement(element: HTMLElement): void {
    ui.sidebar.element.ownerDocument.querySelector("#ui-top")?.append(element);
    // After a pointer's click, Space or Enter must not press the button again. A keyboard's click has `detail` 0.
    element.addEventListener("click", ({ detail }) => {
      if (detail) element.querySelector<HTMLElement>(":focus:not(select, input)")?.blur();
    });
    // The bar is taller on a narrow screen.
    element.ownerDocument.defaultView?.addEventListener("resize", keepWindowsBelowBar);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    keepWindowsBelowBar();
  }

  protected override view(): BarView {
    const view = this.#definition.barView(this.#actingId);
    const { storyType, shortcut } = this.#definition;
    const hasStory = game.user.isGM || currentStory(storyType);
    return {
      ...view,
      gameId: this.#definition.id,
      isFolded: !touredGame && game.settings.get(SYSTEM, "barFolded"),
      hasRules: !game.user.isGM,
      story: hasStory ? { action: "openStory", icon: shortcut.icon, label: format(shortcut.label) } : null,
      seats: view.seats.map((seat) => ({
        ...seat,
        isActing: seat.id === view.character?.id,
        canClick: !!game.actors.get(seat.id)?.visible,
      })),
      waiting: [...sessionZeroButtons(!view.seats.length), ...view.waiting],
    };
  }

  /** Brings the traits of a character whom this user can play to the bar. Otherwise it opens the sheet. */
  async #onSeat(id: string): Promise<void> {
    const character = game.actors.get(id);
    if (character && canPlay(character) && this.view().character?.id !== id) this.#actingId = id;
    else await openSheet(character);
  }

  protected override actions(): Actions {
    const definition = this.#definition;
    return mergeActions(definition.barActions(), storyBarActions(definition), sessionZeroActions(definition), {
      clickSeat: ({ id }) => this.#onSeat(id),
      fold: ({ value }) => game.settings.set(SYSTEM, "barFolded", !!value),
      openRules: () => openRules(definition),
      pause,
    });
  }
}

const bar = new StoryBar();

/** The game that a tour is explaining. Its bar is shown unfolded, even in an empty world. */
let touredGame: Game | undefined;

/** Opens or closes the bar, or turns it to another game. An open bar follows every other change by itself. */
export const updateBar = (): Promise<void> => enqueue("bar", () => bar.show(touredGame ?? barGame()));

export function tourBar(definition: Game | undefined): Promise<void> {
  touredGame = definition;
  return updateBar().then(() => bar.refresh());
}
