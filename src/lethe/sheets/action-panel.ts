import { bindActions, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin } from "../../foundry/applications/live-application.ts";
import { focusNextStep, isTypingOn } from "../../foundry/applications/patch.ts";
import { mainPage } from "../../foundry/applications/window-position.ts";
import { changeListeners } from "../../foundry/data/changes.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { survivorAt, type Survivor } from "../models/survivor.ts";
import { beginAction, type BeginOptions } from "../operations/preparing.ts";
import {
  actionKey,
  openActions,
  panelView,
  shownAction,
  type OpenAction,
  type PanelState,
  type PanelView,
} from "../views/panel-view.ts";
import { askingActions, placingActions } from "./panel-actions.ts";

const state: PanelState = { isFolded: false, selectedKey: "", pickedDice: new Map(), rewording: "", typingId: "" };

/** The panel below the bar, on which everyone who may see an action follows it and takes their part in it. */
class ActionPanel extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<PanelView> {
  static override DEFAULT_OPTIONS = { id: "ol-action", window: { frame: false, positioned: false } };

  protected override readonly template = "lethe/panel";

  /** The key of the action that was last drawn. */
  #shownKey = "";

  #wasRolled = false;

  /** A frameless application has no place in Foundry's order of windows, so it is either above them all or below. */
  raise(isRaised: boolean): void {
    if (this.rendered) this.element.classList.toggle("is-raised", isRaised);
  }

  protected override _insertElement(element: HTMLElement): void {
    mainPage().body.append(element);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const key = this.element.querySelector<HTMLElement>(".ol-action-head")?.dataset.id ?? "";
    const isRolled = !!this.element.querySelector(".ol-hand");
    // An action comes to the front when it begins and when it is rolled, but never over what the user is typing.
    const isNews = key !== this.#shownKey || (isRolled && !this.#wasRolled);
    if (key && isNews && !isTypingOn(mainPage())) this.element.classList.add("is-raised");
    this.#shownKey = key;
    this.#wasRolled = isRolled;
  }

  protected override view(): PanelView {
    return panelView(state);
  }

  /** Gives the action that is on screen. Once the user has touched it, no other takes its place until it is over. */
  #touchedAction(): OpenAction | undefined {
    state.selectedKey = this.#shownKey;
    return openActions(state).find(({ key }) => key === this.#shownKey);
  }

  /** Escape ends a rewording, lets go of a die, or else folds the panel. It never discards the action. */
  #onEscape(): void {
    // Folding would remove the field of an outcome that is not yet saved.
    if (this.#touchedAction()?.id === state.typingId) return;
    if (this.view().shown?.question?.isRewording) state.rewording = "";
    else if (!state.pickedDice.delete(this.#shownKey)) state.isFolded = true;
  }

  protected override actions(): Actions {
    return mergeActions(
      bindActions(askingActions(state), () => this.#touchedAction()),
      bindActions(placingActions(state), () => this.#touchedAction()),
      {
        select: ({ id }) => Object.assign(state, { selectedKey: id, isFolded: false, rewording: "" }),
        fold: ({ value }) => (state.isFolded = !!value),
        escape: () => this.#onEscape(),
      },
    );
  }
}

const panel = new ActionPanel();

/** Opens the panel when there is an action to show. A macro that closes every application closes this one too. */
function updatePanel(): Promise<void> {
  return enqueue("panel", async () => {
    const isOpen = foundry.applications.instances.has(panel.id);
    if (!isOpen && shownAction(openActions(state), state)) await panel.render({ force: true });
  });
}

export function watchActions(): void {
  changeListeners.add(() => void updatePanel());
  for (const type of ["pointerdown", "focusin"]) {
    mainPage().addEventListener(type, (event) => panel.raise(event.composedPath().includes(panel.element)));
  }
  Hooks.on("renderApplicationV2", (app, _element, _context, { isFirstRender }) => {
    if (app.hasFrame && isFirstRender) panel.raise(false);
  });
  void updatePanel();
}

/** Shows an action on the panel, and focuses its next step. The id is that of its prompt or its entry. */
export async function showAction(survivorUuid: string, id: string): Promise<void> {
  const survivor = survivorAt(survivorUuid);
  if (!survivor) return;
  Object.assign(state, { selectedKey: actionKey(survivor, id), isFolded: false, rewording: "" });
  await enqueue("panel", () => panel.render({ force: true }));
  focusNextStep(panel.element);
}

/** Begins an action, or goes on with the one that is not yet rolled, and shows it. */
export async function openAction(survivor: Survivor, options: BeginOptions = {}): Promise<void> {
  await showAction(survivor.uuid, await beginAction(survivor, options));
}
