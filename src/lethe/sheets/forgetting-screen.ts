// The screen on which a player chooses a trait to forget, and on which the table then watches it sink.
import type { Actions } from "../../foundry/applications/actions.ts";
import { LiveApplicationMixin } from "../../foundry/applications/live-application.ts";
import { announceToScreenReaders } from "../../foundry/applications/live-region.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { focusNextStep, isTypingOn } from "../../foundry/applications/patch.ts";
import { mainPage } from "../../foundry/applications/window-position.ts";
import { changeListeners } from "../../foundry/data/changes.ts";
import { actorsOf, idOf } from "../../foundry/data/documents.ts";
import { LocalStore } from "../../foundry/data/local-store.ts";
import { playersOf } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { localize } from "../../foundry/i18n.ts";
import { MAX_TEXT } from "../../rules/input.ts";
import { ForgettingCard } from "../cards/forgetting-card.ts";
import { knownSurvivor } from "../models/known.ts";
import { type Survivor, survivorAt } from "../models/survivor.ts";
import { forgetTrait } from "../operations/forgetting.ts";
import { type Choice, choiceView, type ForgettingView, mustChoose, sinkingView } from "../views/forgetting-view.ts";

/** The animations in _forgetting.scss take this long. */
const SINKING_MS = 8000;
const LOST_MS = 14_000;

const focused = (): HTMLElement | null => mainPage().querySelector(":focus");

class ForgettingScreen extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<ForgettingView> {
  static override DEFAULT_OPTIONS = { id: "ol-forgetting", window: { frame: false, positioned: false } };

  protected override readonly template = "lethe/forgetting";

  #choice: Choice | undefined;

  /** The memories that this user has typed, by the trait's uuid. They outlast a reload, and putting the choice off. */
  readonly #memories = new LocalStore<string>("memories");

  /** The cards that have arrived and are still to be watched, oldest first. */
  #cards: ForgettingCard[] = [];

  #playing: { card: ForgettingCard; timer: ReturnType<typeof setTimeout> } | undefined;

  /** The card arrives a round trip after the trait is saved, and the screen stays open in between. */
  #isSaving = false;

  /** The user has gone on typing, so the water makes room for them. */
  #isSmall = false;

  #isChoiceShown = false;

  /** The window or card from which the choice took the focus. */
  #openedFrom: HTMLElement | null | undefined;

  /** The stage's pause, which a game may not import. */
  onPause = (): void => {};

  choose(survivor: Survivor): Promise<void> {
    if (this.#choice?.survivorUuid !== survivor.uuid) {
      const [first, second] = knownSurvivor(survivor).remembered;
      // The last trait leaves nothing to pick.
      this.#choice = { survivorUuid: survivor.uuid, traitId: (!second && first?.id) || "" };
    }
    this.#endPlaying();
    return this.update();
  }

  watch(card: ForgettingCard): Promise<void> {
    this.#cards.push(card);
    return this.update();
  }

  /** Drops what is over, starts what is next, and opens or closes the screen to match. */
  update(): Promise<void> {
    return enqueue("forgetting", async () => {
      if (!mustChoose(survivorAt(this.#choice?.survivorUuid ?? ""))) this.#choice = undefined;
      this.#cards = this.#cards.filter((card) => card.isWatchable);
      const { choice, sinking } = this.view();
      this.#play(sinking ? this.#cards[0] : undefined);
      const isNewChoice = choice && !this.#isChoiceShown;
      this.#isChoiceShown = !!choice;
      if (!choice && !sinking && !this.#isSaving) return this.#hide();
      await (this.rendered ? this.refresh() : this.render({ force: true }));
      if (!isNewChoice) return;
      if (isTypingOn(mainPage()) || focused()?.closest("#ol-pause"))
        return announceToScreenReaders(localize("Forget.waiting", { name: choice.name }));
      this.#openedFrom = focused()?.closest<HTMLElement>(".application, .message-content");
      focusNextStep(this.element);
    });
  }

  #play(card: ForgettingCard | undefined): void {
    if (card === this.#playing?.card) return;
    clearTimeout(this.#playing?.timer);
    this.#playing = card && { card, timer: setTimeout(() => this.#dismiss(), card.isLastTrait ? LOST_MS : SINKING_MS) };
    // Chat announces the card's headline, which leaves out the memory.
    if (card?.memory) announceToScreenReaders(localize("Memory.line", { memory: card.memory }));
  }

  async #hide(): Promise<void> {
    if (!this.rendered) return;
    const hadFocus = this.element.contains(focused());
    this.#isSmall = false;
    await this.close({ animate: false });
    if (hadFocus && this.#openedFrom) focusNextStep(this.#openedFrom);
  }

  #endPlaying(): void {
    this.#cards = this.#cards.filter((card) => card !== this.#playing?.card);
  }

  #dismiss(): void {
    if (this.#playing) this.#endPlaying();
    else this.#choice = undefined;
    void this.update();
  }

  onKeyDown(event: KeyboardEvent): void {
    if (!this.rendered || event.key !== "Escape" || event.isComposing) return;
    if (isTypingOn(mainPage()) && !this.element.contains(focused())) return;
    // Foundry would use this key to close every window.
    event.stopPropagation();
    this.#dismiss();
  }

  /** Somebody who goes on typing behind the screen must see their words. The bar opens the choice again. */
  onInput(): void {
    if (this.#isChoiceShown && this.rendered && !this.element.contains(focused())) this.#dismiss();
    if (!this.#playing) return;
    this.#isSmall = true;
    void this.refresh();
  }

  async #forget(): Promise<void> {
    const survivor = survivorAt(this.#choice?.survivorUuid ?? "");
    const trait = survivor?.items.get(this.#choice?.traitId ?? "");
    if (!survivor || !trait) return;
    this.#isSaving = true;
    try {
      await forgetTrait(survivor, idOf(trait), this.#memories.get(trait.uuid));
      this.#memories.set(trait.uuid, undefined);
    } finally {
      this.#isSaving = false;
      await this.update();
    }
  }

  /** Another survivor's forgetting waits until this user has chosen, so that it does not interrupt them. */
  protected override view(): ForgettingView {
    const choice = this.#choice ? choiceView(this.#choice, this.#memories) : null;
    const [card] = this.#cards;
    const sinking = card && !choice ? sinkingView(card) : null;
    return { choice, sinking, isSmall: this.#isSmall && !!sinking };
  }

  protected override actions(): Actions {
    return {
      pickTrait: ({ id }) => this.#choice && (this.#choice.traitId = id),
      // One character too many is kept, so that a text past the limit is refused and not cut short.
      typeMemory: ({ id, value }) => this.#memories.set(id, value.slice(0, MAX_TEXT + 1)),
      forgetTrait: () => this.#forget(),
      dismiss: () => this.#dismiss(),
      pause: this.onPause,
    };
  }
}

const screen = new ForgettingScreen();

/** Opens the choice if the survivor owes a trait. One with blank traits must write them first, on their sheet. */
export function openForgetting(survivor: Survivor): Promise<void> {
  return survivor.system.isFinished ? screen.choose(survivor) : openSheet(survivor);
}

/** A macro can name the trait as it confirms, so this waits for that operation to end. */
async function offerChoice(survivor: Survivor): Promise<void> {
  await enqueue(survivor.uuid, () => Promise.resolve());
  if (mustChoose(survivor)) await screen.choose(survivor);
}

/** This player's survivors who owed a trait at the last change. */
let owing: Survivor[] = [];

/** The choice opens once for a survivor's player, whoever confirmed the push. */
function offerOwnChoices(): void {
  const before = owing;
  owing = actorsOf("survivor").filter((actor) => playersOf(actor).includes(game.user) && mustChoose(actor));
  const survivor = owing.find((actor) => !before.includes(actor));
  if (survivor) void offerChoice(survivor);
}

/** Only a card that arrives from now on is watched, so a reload replays nothing. */
export function watchForgettings(pause: () => void): void {
  screen.onPause = pause;
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof ForgettingCard) void screen.watch(system);
  });
  Hooks.on("oubliettes-lethe.confirm", (survivor) => void offerChoice(survivor));
  changeListeners.add(() => void screen.update());
  changeListeners.add(offerOwnChoices);
  mainPage().addEventListener("keydown", (event) => screen.onKeyDown(event), { capture: true });
  mainPage().addEventListener("input", () => screen.onInput());
  offerOwnChoices();
}
